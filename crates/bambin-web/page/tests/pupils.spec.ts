// Several children on one computer, and one child on several.

import { expect } from "@playwright/test";
import { Pupil, test } from "./pupil";

const STEPS = (title: string, count: number) =>
  `(exercice (format 1) (titre "${title}") (but "Arrivée" (equal? (position) '(${count} 0))))`;
const COURSE = {
  "cours.scm":
    '(cours (format 1) (titre "Sixième") (chapitre "Marcher" "deux.scm" "bambin:02-la-fraise"))',
  "deux.scm": STEPS("Deux pas", 2),
  "deux.solution.scm": "(repeter 2 (avancer)) ; le corrigé",
};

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
  await second.visit("Cours", "course/01-premier-pas");
  await expect(second.editor).toContainText("de Tortue");
  await second.page.locator("#who").click();
  await second.press("Zoé <b>");
  await second.goOn();
  await expect(second.editor).toContainText("de Zoé");
});

test("two tabs of one child agree", async ({ pupil, page }) => {
  const other = await pupil.otherTab();
  await pupil.run("(avancer) ; à effacer");
  await expect(other.page.locator("#progress-text")).toContainText("1 sur");
  await expect(other.editor).toContainText("à effacer");
  await pupil.press("Recommencer");
  await expect(other.editor).not.toContainText("à effacer");
  await other.press("Un indice\u00a0?");
  await expect(page.locator("#hints li")).toHaveCount(1);
  await expect(pupil.editor).not.toContainText("à effacer");
  await pupil.open({ "deux.scm": STEPS("Deux pas", 2) });
  await other.press("Cours");
  await expect(other.page.locator("#map")).toContainText("deux.scm");
  await pupil.press("Supprimer");
  await page.getByRole("dialog").getByRole("button", { name: "Supprimer" }).click();
  await expect(other.page.locator("#map")).not.toContainText("deux.scm");
  await pupil.press("Revenir en arrière");
  await expect(other.page.locator("#map")).toContainText("deux.scm");
});

test("a ✓ is about this program, whether or not it has been run", async ({ pupil }) => {
  await pupil.run("(avancer)");
  await expect(pupil.progress).toContainText("1 sur");
  await pupil.type(" (avancer");
  await expect(pupil.progress).toContainText("0 sur");
  await pupil.press("Annuler");
  await pupil.press("Recommencer");
  await pupil.write("; autre chose");
  await pupil.press("Historique");
  await pupil.page
    .getByRole("listitem")
    .filter({ hasText: "réussi" })
    .last()
    .getByRole("button")
    .click();
  await expect(pupil.progress).toContainText("1 sur");
});

test("a namesake is asked who she is, however she gives her name", async ({ pupil, page }) => {
  await pupil.type("; la première");
  for (const way of ["#pupil-name", "#new-name"]) {
    await page.locator("#who").click();
    if (way === "#new-name") {
      await page.locator("#pupils button").first().click();
      await page.locator("#who").click();
      await pupil.press("Corriger mon prénom");
    }
    await page.locator(way).fill(way === "#new-name" ? "Lièvre" : "tortue");
    await page.keyboard.press("Enter");
    await pupil.press("Non, je suis quelqu'un d'autre");
    await pupil.goOn();
    await expect(pupil.editor).not.toContainText("la première");
    await pupil.type("; une autre");
  }
  await page.locator("#who").click();
  const pictures = await page
    .locator("#pupils use")
    .evaluateAll((all) => all.map((it) => it.getAttribute("href")));
  // By name: Lièvre, then the two namesakes.
  expect(new Set(pictures.slice(1)).size).toBe(2);
});

test("several hand-ins seat nobody until the page knows what they are for", async ({
  pupil,
  page,
}) => {
  const signed = (pupil: string) =>
    JSON.stringify({ format: 1, pupil, programs: { "01-premier-pas": `; ${pupil}` } });
  await pupil.open({ "Léa.bambin": signed("Léa"), "Noé.bambin": signed("Noé") });
  await expect(page.getByRole("dialog")).toContainText("professeur");
  await pupil.press("Le mien est «\u00a0Léa.bambin\u00a0»");
  await pupil.goOnTo("; Léa");
  await page.locator("#who").click();
  await expect(page.locator("#pupils button")).toHaveText(["Léa", "Tortue"]);
});

test("work that is in no file is recalled on leaving", async ({ pupil, page }) => {
  let reminders = 0;
  page.on("dialog", (dialog) => void (reminders++, dialog.accept()));
  await pupil.type("(avancer)");
  await page.reload();
  expect(reminders).toBe(1);
  await pupil.type(" ; fini");
  await pupil.handIn();
  await page.reload();
  expect(reminders).toBe(1);
});

test("a hand-in carries the work and the teacher's course to another computer", async ({
  pupil,
  page,
  browser,
}) => {
  await pupil.open(COURSE);
  await expect(page.locator("#course-title")).toHaveText("Sixième");
  await pupil.goOn();
  await expect(page.locator("#title")).toHaveText("Deux pas");
  await pupil.type("(avancer) (avancer)");
  await pupil.press("Activité suivante");
  await expect(page.locator("#title")).toContainText("fraise");
  await pupil.write("; à finir");
  const [name, text] = await pupil.handIn();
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
  await home.page.goto(page.url());
  await home.open({ [name]: text });
  await expect(home.progress).toContainText("1 sur 2");
  await expect(home.page.locator("#who-name")).toHaveText("Tortue");
  await home.goOnTo("; à finir");
  await home.write("; plus avancé");
  await home.open({ [name]: text });
  await expect(home.page.getByLabel("Celui de cet ordinateur")).toBeChecked();
  await home.press("Garder ceux qui sont cochés");
  await home.goOnTo("; plus avancé");
  await home.press("Annuler");
  await expect(home.editor).toHaveText("; à finir");
  await home.open({ [name]: text.replace('"format": 2', '"format": 9') });
  await expect(home.notice.locator(".error")).toContainText(name);
  await home.page.close();
});

test("exercises that are opened within one tick of the clock keep their order", async ({
  pupil,
  page,
}) => {
  await page.clock.setFixedTime(Date.now());
  const ranks = [1, 2, 3, 4, 5, 6];
  await pupil.open(Object.fromEntries(ranks.map((n) => [`${n}.scm`, STEPS(`Étape ${n}`, n)])));
  for (const rank of ranks) {
    if (rank > 1) await pupil.press("Activité suivante");
    await expect(page.locator("#title")).toHaveText(`Étape ${rank}`);
  }
});

test("a course has an end", async ({ pupil }) => {
  await pupil.open({ "1.scm": STEPS("Un", 1), "2.scm": STEPS("Deux", 2) });
  await expect(pupil.page.locator("#title")).toHaveText("Un");
  await pupil.press("Activité suivante");
  await expect(pupil.page.locator("#title")).toHaveText("Deux");
  await pupil.run("(avancer) (avancer)");
  await pupil.press("Finir un autre exercice");
  await expect(pupil.page.locator("#title")).toHaveText("Un");
  await pupil.run("(avancer)");
  await pupil.press("Exercice suivant");
  await expect(pupil.page.locator("#title")).toHaveText("Deux");
  await pupil.run();
  await expect(pupil.notice).toContainText("fini tout le cours");
});

test("a key that is pressed twice answers no question, and erased work can be taken back", async ({
  pupil,
  page,
}) => {
  await pupil.type("; à moi");
  await page.locator("#who").click();
  for (const [control, question] of [
    ["#pupil-name", "Est-ce toi"],
    ["#remove-me", "aucun fichier"],
  ] as const) {
    await page.locator("#pupil-name").fill("tortue");
    await page.locator(control).press("Enter");
    await expect(page.getByRole("dialog")).toContainText(question);
    for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
    await pupil.press("Ne rien changer");
  }
  await page.locator("#remove-me").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Effacer/ })
    .click();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("à moi");
  await pupil.press("Revenir en arrière");
  await pupil.goOn();
  await expect(pupil.editor).toContainText("; à moi");
});

test("a friend's copy of an exercise earns nothing, and says so", async ({ pupil, page }) => {
  await pupil.write("(avancer)");
  await pupil.press("Partager");
  await page.getByLabel("Joindre mon programme").check();
  await expect(page.locator("#contents")).toContainText("ton programme");
  await expect(page.locator("#link")).toHaveValue(/#v/);
  const friend = await pupil.otherTab("Noé", await page.locator("#link").inputValue());
  await expect(friend.notice).toContainText("ne compte pas");
  await expect(friend.progress).toContainText("0 sur");
  await friend.press("Mettre ce programme dans mon exercice");
  await expect(friend.progress).toContainText("1 sur");
});
