// Several children on one computer, and one child on several.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { Pupil, test } from "./pupil";

const STEPS = (title: string, count: number) =>
  `(exercice (format 1) (titre "${title}") (but "Arrivée" (equal? (position) '(${count} 0))))`;
const COURSE = {
  "cours.scm":
    '(cours (format 1) (titre "Sixième") (chapitre "Marcher" "deux.scm" "bambin:02-la-fraise"))',
  "deux.scm": STEPS("Deux pas", 2),
  "deux.solution.scm": "(repeter 2 (avancer)) ; le corrigé",
};

async function handIn(page: Page): Promise<[string, string]> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Rendre mon travail" }).click();
  return [
    (await download).suggestedFilename(),
    readFileSync(await (await download).path(), "utf8"),
  ];
}

test("each child has their own work, and finds it again by name", async ({ pupil, page }) => {
  await pupil.type("(avancer) ; de Tortue");
  await pupil.run();
  await expect(page.locator("#progress-text")).toContainText("1 sur");

  const second = await pupil.otherTab("Zoé <b>");
  await expect(second.editor).not.toContainText("de Tortue");
  await expect(second.page.locator("#progress-text")).toContainText("0 sur");
  await second.type("; de Zoé");
  await expect(pupil.editor).not.toContainText("de Zoé");
  await second.page.locator("#who").click();
  await second.giveName("tortue");
  await expect(second.editor).toContainText("de Tortue");
  await second.page.locator("#who").click();
  await second.press("Zoé <b>");
  await expect(second.editor).toContainText("de Zoé");
});

test("two tabs of one child agree", async ({ pupil, page }) => {
  const other = await pupil.otherTab();
  await pupil.run("(avancer) ; à effacer");
  await expect(other.page.locator("#progress-text")).toContainText("1 sur");
  await expect(other.editor).toContainText("à effacer");
  page.once("dialog", (dialog) => void dialog.accept());
  await pupil.press("Recommencer");
  await expect(other.editor).not.toContainText("à effacer");
  await other.press("Un indice\u00a0?");
  await expect(page.locator("#hints li")).toHaveCount(1);
  await expect(pupil.editor).not.toContainText("à effacer");
  await pupil.open({ "deux.scm": STEPS("Deux pas", 2) });
  await expect(other.page.locator("#activity")).toContainText("deux.scm");
  page.once("dialog", (dialog) => void dialog.accept());
  await pupil.press("Supprimer");
  await expect(other.page.locator("#activity")).not.toContainText("deux.scm");
});

test("the mark follows the latest run, even one that is not watched", async ({ pupil, page }) => {
  await pupil.write("(repeter 40 (tourner-droite)) (avancer)");
  await pupil.press("Lancer");
  await expect(page.locator("#progress-text")).toContainText("1 sur");
  await pupil.press("Arrêter");
  await expect(page.locator("#progress-text")).toContainText("1 sur");
  await pupil.run("(tourner-droite)");
  await expect(page.locator("#progress-text")).toContainText("0 sur");
});

test("a hand-in carries the work and the teacher's course to another computer", async ({
  pupil,
  page,
  browser,
}) => {
  await pupil.open(COURSE);
  await expect(page.locator("#title")).toHaveText("Deux pas");
  await pupil.type("(avancer) (avancer)");
  await pupil.press("Activité suivante");
  await expect(page.locator("#title")).toContainText("fraise");
  await pupil.write("; à finir");
  const [name, text] = await handIn(page);
  expect(name).toBe("Tortue.bambin");
  expect(JSON.parse(text)).toMatchObject({
    format: 2,
    pupil: "Tortue",
    course: "Sixième",
    programs: { deux: "(avancer) (avancer)", "02-la-fraise": "; à finir" },
  });
  expect(text + (await page.evaluate(() => JSON.stringify(localStorage)))).not.toContain(
    "le corrigé",
  );

  const home = new Pupil(await browser.newPage());
  await home.arrive(page.url(), "Maman");
  await home.open({ [name]: text });
  await expect(home.editor).toHaveText("; à finir");
  await expect(home.page.locator("#who-name")).toHaveText("Tortue");
  await expect(home.page.locator("#progress-text")).toContainText("1 sur 2");
  await home.write("; plus avancé");
  await home.open({ [name]: text });
  await expect(home.editor).toHaveText("; à finir");
  await home.page.locator("#activity").selectOption({ index: 2 });
  await expect(home.editor).toHaveText("; plus avancé");
  await home.open({ [name]: text.replace('"format": 2', '"format": 9') });
  await expect(home.notice.locator(".error")).toContainText(name);
  await home.page.close();
});

test("a course has an end", async ({ pupil }) => {
  await pupil.open({ "1.scm": STEPS("Un", 1), "2.scm": STEPS("Deux", 2) });
  await expect(pupil.page.locator("#title")).toHaveText("Un");
  await pupil.press("Activité suivante");
  await expect(pupil.page.locator("#title")).toHaveText("Deux");
  await pupil.run("(avancer) (avancer)");
  await pupil.press("Un exercice qui reste");
  await expect(pupil.page.locator("#title")).toHaveText("Un");
  await pupil.run("(avancer)");
  await pupil.press("Exercice suivant");
  await expect(pupil.page.locator("#title")).toHaveText("Deux");
  await pupil.run();
  await expect(pupil.notice).toContainText("fini tout le cours");
});
