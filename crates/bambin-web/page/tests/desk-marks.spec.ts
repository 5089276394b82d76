import { readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { bambin, contents, CORRIDOR, test, unzip, zip } from "./teacher";

const SOLUTION = CORRIDOR["couloir.solution.scm"];

function handIn(pupil: string, programs: Record<string, string>): string {
  return JSON.stringify({ format: 1, pupil, course: "Sixième B", programs });
}

/** As Moodle exports it. */
const COPIES = {
  "Élève Un_11_assignsubmission_file/un.bambin": handIn("Un", {
    "08-le-grand-pont": "(repeter 9 (avancer))",
    couloir: SOLUTION,
    "18-la-confiture": readFileSync("../../../worlds/course/18-la-confiture.solution.scm", "utf8"),
  }),
  "Élève Deux_12_assignsubmission_file/Couloir (2).txt": SOLUTION,
  "Élève Deux_12_assignsubmission_file/08-le-grand-pont.scm": "(define (f) (f))\n(f)",
  "Élève Deux_12_assignsubmission_file/devoir.docx": "PK",
  "=Élève <i>Trois_13_assignsubmission_file/couloir.scm": "(repeter 40 (avancer))",
  "=Élève <i>Trois_13_assignsubmission_file/18-la-confiture.scm": Buffer.from([0, 1, 0, 0, 255]),
  "Élève Quatre_14_assignsubmission_file/quatre.bambin": '{"format": 1, "pup',
  // It knows the lengths of the exercise's two corridors, and no other.
  "Élève Cinq_15_assignsubmission_file/couloir.scm":
    "(repeter 4 (avancer)) (si (peut-avancer?) (repeter 3 (avancer)))",
};

test("the page writes the reports of the command line", async ({ teacher, page }) => {
  const [course, archive] = [await teacher.openCourse(), zip(teacher.write("moodle", COPIES))];
  await teacher.drop(archive);
  const report = page.locator("#desk-report");
  await expect(teacher.rows).toHaveCount(5);
  await expect(teacher.rows.filter({ hasText: "Élève Un" })).toContainText("20");
  await expect(teacher.rows.filter({ hasText: "Élève Cinq" })).toContainText("✓*");
  await report.getByRole("link", { name: "=Élève <i>Trois" }).first().click();
  await expect(report.locator("h1")).toHaveText("=Élève <i>Trois");
  await teacher.press("Retour à la classe");
  await expect(report.locator("h1")).toHaveText("Sixième B");

  const ours = contents(unzip(await teacher.save("Enregistrer tous les rapports (.zip)")));
  bambin("grade", course, archive, "--out", `${course}-notes`);
  const theirs = contents(`${course}-notes`);
  for (const [name, text] of Object.entries(theirs)) {
    theirs[name] = text
      .replace(/<!-- bambin:\w+ -->/, "")
      .replace(/(?<="csv_checksum": ")\w+",\s+"checksum": "[^"]+/, "");
  }
  expect(ours).toEqual(theirs);
  const table = await teacher.save("Enregistrer le tableau (.csv)");
  expect(readFileSync(table, "utf8")).toBe(theirs["classe.csv"]);
  expect(await teacher.storage()).not.toContain("Élève");
  await teacher.press("Fermer les résultats");
  await teacher.agree("Effacer ces résultats");
  await expect(report).toHaveCount(0);
});

test("a table grows with late work, and outlasts bad files", async ({ teacher, page }) => {
  await teacher.openCourse();
  const archive = zip(teacher.write("moodle", COPIES));
  const { rows } = teacher;
  await teacher.drop(archive);
  await expect(rows).toHaveCount(5);
  const late = teacher.write("tard", {
    "Six.bambin": handIn("Six", { couloir: SOLUTION }),
    "coupé.zip": "PK\x03\x04",
    "jeu/monde.scm": "(creer-monde)",
    "jeu/programme.scm": "(avancer)",
  });
  await teacher.choose("Ajouter des copies", `${late}/Six.bambin`);
  await expect(rows).toHaveCount(6);
  const table = async () =>
    readFileSync(await teacher.save("Enregistrer le tableau (.csv)"), "utf8");
  const before = await table();
  // The table no longer depends on the disk.
  rmSync(`${late}/Six.bambin`);
  await teacher.drop(archive);
  for (const bad of [`${late}/coupé.zip`, zip(`${late}/jeu`)]) {
    await teacher.drop(bad);
    await expect(teacher.messages).toContainText(basename(bad));
  }
  expect(await table()).toBe(before);

  await expect(teacher.desk).not.toContainText("Le cours a changé");
  await teacher.press("1. Préparer");
  await teacher.press("Retirer « Le grand pont » du cours");
  await teacher.press("3. Corriger");
  await expect(teacher.desk).toContainText("Le cours a changé");
  await teacher.press("Corriger de nouveau");
  await expect(teacher.desk).not.toContainText("Le cours a changé");
  await expect(rows.filter({ hasText: "Six" })).toContainText("10");
  await page.locator("#language").click();
  await expect(teacher.report.locator("thead").first()).toContainText(/pupil/i);
});

test("a worker that hangs or dies costs one verdict", async ({ teacher, page }) => {
  await teacher.openCourse();
  await page.clock.install();
  // Fuel ends every known program, so these two are made to take their worker with them.
  await page.evaluate(() => {
    globalThis.Worker = class extends Worker {
      override postMessage(request: unknown): void {
        const text = JSON.stringify(request);
        if (!text.includes('"job":"mark"') || !text.includes("; fatal")) {
          return super.postMessage(request);
        }
        this.terminate();
        if (text.includes("dies")) this.dispatchEvent(new ErrorEvent("error"));
      }
    };
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
  });
  const comments = { A: "fatal, dies", B: "fine", C: "fatal, hangs", D: "fine too" };
  const files = Object.entries(comments).map(([pupil, comment]): [string, string] => [
    `${pupil}.bambin`,
    handIn(pupil, { couloir: `; ${comment}\n${SOLUTION}` }),
  ]);
  await teacher.press("3. Corriger");
  await teacher.choose("Choisir leur dossier", teacher.write("copies", Object.fromEntries(files)));
  await expect(page.getByRole("progressbar", { name: "2 sur 4" })).toBeVisible();
  await page.clock.fastForward("05:00");
  const report = page.locator("#desk-report");
  await expect(report.locator("td a")).toHaveText(["?", "✓", "?", "✓"]);
  await expect(report).toContainText(/arrêtée brutalement.*pris trop de temps/);
});

const SCREENS = {
  laptop: { width: 1366, height: 650 },
  tablet: { width: 820, height: 1180 },
  "tablet-wide": { width: 1180, height: 820 },
  phone: { width: 360, height: 740 },
  "phone-wide": { width: 740, height: 360 },
};

test("each view fits each screen, with no serious finding of axe", async ({
  teacher,
  page,
}, info) => {
  test.slow();
  const inspect = async (view: string) => {
    for (const [screen, viewport] of Object.entries(SCREENS).reverse()) {
      await page.setViewportSize(viewport);
      await page.screenshot({ path: info.outputPath(`${view}-${screen}.png`) });
      const overflows = await page
        .locator("html, .desk-body")
        .evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth));
      expect.soft(Math.max(...overflows), `${view} on a ${screen}`).toBe(0);
    }
    const { violations } = await new AxeBuilder({ page }).include("#desk").analyze();
    const serious = violations.filter(({ impact }) => /serious|critical/.test(impact ?? ""));
    const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, view).toEqual([]);
  };
  await teacher.openCourse();
  await expect(teacher.desk).toContainText("Vérifié");
  await inspect("course");
  await teacher.press("Ajouter des exercices de Bambin");
  await expect(page.getByRole("dialog")).toBeVisible();
  await inspect("library");
  await teacher.agree("Fermer");
  await teacher.press("Créer un exercice");
  await teacher.press("Dessiner le départ");
  await teacher.drawApple();
  await inspect("drawing");
  await teacher.press("Terminé");
  await teacher.press("Jouer la solution");
  await teacher.play("Avancer");
  await inspect("playing");
  await teacher.press("Terminé");
  await teacher.desk.locator("summary", { hasText: "Mots permis" }).click();
  await inspect("form");
  await teacher.press("2. Distribuer");
  await teacher.press("Créer le lien");
  await expect(page.getByLabel("Le lien du cours")).toBeVisible();
  await inspect("giving");
  await teacher.press("Essayer comme un élève");
  await expect(teacher.desk).toContainText("Le grand pont");
  await inspect("trying");
  await teacher.press("Retour au Bureau");
  await teacher.drop(zip(teacher.write("moodle", COPIES)));
  await expect(page.locator("#desk-report")).toBeVisible();
  await inspect("marks");
  await page.getByRole("link", { name: "Élève Deux" }).first().click();
  await expect(teacher.button("Retour à la classe")).toBeVisible();
  await inspect("pupil");
  await teacher.press("Verrouiller");
  await teacher.press("J'ai oublié mon code");
  await inspect("gate");
});
