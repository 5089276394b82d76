// What opened files become, and what a link then holds.

import { execFileSync } from "node:child_process";
import { inflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { test } from "./pupil";

const CITY = "Robot 1 1 E 0\nBeepers 2 1 5\n";
const ERRAND = `(exercice (format 1) (titre "La course")
  (preparer (charger-monde "mondes/Ville.wld")) (but "Prise" (dans-le-sac? sonnette)))`;

function contents(link: string): { files: object; program: string | null } {
  const json = inflateSync(Buffer.from(link.replace(/.*#v1\./, ""), "base64url"));
  return JSON.parse(json.toString()) as ReturnType<typeof contents>;
}

test("the Atelier has the world of the command line", async ({ pupil, page }) => {
  await pupil.visit("Atelier");
  await pupil.run("(poser-dans-le-monde 4 7 pomme) (ecrire limite-x (regarder-dans-le-monde 4 7))");
  await expect(page.locator("#output")).toHaveText("10 (pomme banane)");
});

test("an old program and its world meet in the Atelier, in either order", async ({
  pupil,
  page,
}) => {
  const files: Record<string, string>[] = [
    { "tour.gvr": "move\npickbeeper\n" },
    { "ville.wld": CITY },
  ];
  for (const order of [files, [...files].reverse()]) {
    await page.locator("#who").click();
    await pupil.giveName(order === files ? "Un" : "Deux");
    for (const file of order) {
      await pupil.open(file);
      await expect(pupil.notice).toContainText(Object.keys(file).join());
    }
    await pupil.run();
    await expect(page.locator("#bag")).toHaveText("sonnette × 1");
  }
});

test("every file that is opened is there, and a faulty one costs only itself", async ({
  pupil,
  page,
}) => {
  await pupil.open({
    "a.wld": CITY,
    "b.wld": `${CITY}Wall 1 1 N`,
    "c.w": "Dimension: (2, 2)",
    "vide.scm": "",
  });
  await expect(pupil.notice).toContainText("est vide");
  await page.locator("#activity").click();
  await expect(page.locator(".gallery").last().locator("button")).toHaveText([
    "a.wld",
    "b.wld",
    "c.w",
  ]);

  await pupil.open({
    "aide.scm": "(apprendre dire (ecrire 7))",
    "tour.scm.txt": '(load "aide.scm") (dire)',
  });
  await expect(pupil.editor).toContainText("(dire)");
  await pupil.run();
  await expect(page.locator("#output")).toHaveText("7");
  await pupil.press("aide.scm");
  await expect(page.getByRole("dialog")).toContainText("(apprendre dire");
  await page.keyboard.press("Escape");

  await pupil.open({ "coupe.scm": "(repeter 3\n  (avan" });
  await expect(pupil.notice).toContainText("parenthèse");
  await expect(pupil.editor).toContainText("(repeter 3");
});

test("a script that builds and teaches shows its text, and can be taken for a world", async ({
  pupil,
}) => {
  await pupil.open({
    "parc.scm": "(creer-monde) (poser-dans-le-monde 1 1 'kiwi) (apprendre bond (avancer))",
  });
  await expect(pupil.editor).toContainText("apprendre bond");
  await pupil.open({ "pre.scm": "(define (semer) (poser-dans-le-monde 1 1 'kiwi)) (semer)" });
  await pupil.press("C'est un monde, pas un programme");
  await expect(pupil.description).toContainText("kiwi");
});

test("an exercise asks for the world that it lacks", async ({ pupil, page }) => {
  await pupil.open({ "course.scm": ERRAND });
  await expect(pupil.notice).toContainText("Il manque : Ville.wld");
  await pupil.open({ "ville.wld": CITY });
  await expect(page.locator("#title")).toHaveText("La course");
  await pupil.run("(avancer) (prendre sonnette)");
  await expect(pupil.notice.locator(".success")).toBeVisible();
});

test("a link holds only the files in use", async ({ pupil, page }) => {
  await pupil.open({
    "lourd.scm": `(define n 1) ;${"x".repeat(1_200_000)}`,
    "p.scm": '(load "lourd.scm")',
  });
  await expect(pupil.editor).toContainText("lourd");
  await pupil.write("(avancer)");
  expect(contents(await pupil.link())).toMatchObject({ program: "(avancer)" });
  await pupil.open({ "ville.wld": CITY });
  await expect(pupil.notice).toContainText("ville.wld");
  expect(contents(await pupil.link()).files).toEqual({});
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(1_300_000);
});

test("an exercise is shared without its answer, and its link leads back to the work", async ({
  pupil,
  page,
}) => {
  await pupil.open({ "course.scm": ERRAND, "ville.wld": CITY });
  await expect(page.locator("#title")).toHaveText("La course");
  await pupil.type("(avancer) (prendre sonnette)");
  const link = await pupil.link();
  expect(contents(link)).toMatchObject({ program: null, files: {} });
  await pupil.press("Partager");
  await expect(page.locator("#contents li")).toHaveText([/course\.scm/]);

  const child = await pupil.otherTab("Noé", link);
  await expect(child.page.locator("#title")).toHaveText("La course");
  await child.type("; mon essai");
  const count = await child.page.locator("#progress-text").textContent();
  const again = await pupil.otherTab("Noé", link);
  await expect(again.editor).toHaveText("; mon essai");
  await expect(again.page.locator("#progress-text")).toHaveText(count ?? "");
});

test("someone else's workshop is not taken for one's own", async ({ pupil }) => {
  await pupil.visit("Atelier");
  await pupil.type("; de Tortue");
  const friend = await pupil.otherTab("Noé", await pupil.link());
  await expect(friend.page.locator("#activity")).toHaveText(/^Reçu/);
  await friend.visit("Cours");
  await friend.visit("Atelier");
  await expect(friend.page.locator("#activity")).toHaveText("Mon atelier");
});

test("a corrected file takes the place of the one that the program loads", async ({
  pupil,
  page,
}) => {
  await pupil.open({
    "aide.scm": "(apprendre dire (ecrire 1))",
    "p.scm": '(load "aide.scm") (dire)',
  });
  await expect(pupil.editor).toContainText("(dire)");
  await pupil.open({ "Aide.scm": "(apprendre dire (ecrire 2))" });
  await expect(pupil.notice).toContainText("Aide.scm.");
  await pupil.run();
  await expect(page.locator("#output")).toHaveText("2");
});

test("neither a faulty world nor a huge program spreads to what is opened next", async ({
  pupil,
}) => {
  await pupil.open({ "faux.scm": "(creer-monde) (poser-dans-le-monde 99 99 'kiwi)" });
  await expect(pupil.notice.locator(".error")).toContainText("faux.scm");
  await pupil.open({ "gros.scm": `(avancer)\n${"; rien\n".repeat(20_000)}` });
  await expect(pupil.description).toContainText("banane");
  await pupil.open({ "ville.wld": CITY });
  await expect(pupil.description).toContainText("sonnette");
  await expect(pupil.editor).not.toContainText("rien");
});

test("the page asks what an archive is for, and opens its files", async ({ pupil, page }) => {
  const script = `import sys, zipfile
with zipfile.ZipFile(sys.stdout.buffer, "w") as archive:
    archive.writestr("tp/ville.wld", sys.argv[1])
    archive.writestr("tp/tour.gvr", "move\\npickbeeper")`;
  await pupil.open({ "tp.zip": execFileSync("python3", ["-c", script, CITY]) });
  await expect(page.getByRole("dialog")).toContainText("tp.zip");
  await pupil.press("Je veux m'en servir ici");
  await expect(pupil.description).toContainText("sonnette");
  await pupil.run();
  await expect(page.locator("#bag")).toHaveText("sonnette × 1");
});

test("a world is saved as it starts, or as the program leaves it", async ({ pupil, page }) => {
  await pupil.visit("Atelier");
  await pupil.write("(poser-dans-le-monde 3 3 'kiwi)");
  expect(await pupil.save(/en Bambin/)).not.toContain("kiwi");
  await pupil.press("Enregistrer");
  await page.getByLabel("tel que le programme le laisse").check();
  await pupil.press("Le monde, en Bambin (.scm)");
  await expect(page.locator("#download-text")).toHaveValue(/kiwi/);
});
