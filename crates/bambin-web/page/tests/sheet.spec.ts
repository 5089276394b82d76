import { expect } from "@playwright/test";
import { Blocks } from "./blocks";
import { test } from "./pupil";
import { test as deskTest } from "./teacher";

const TRIANGLE = "(baisser-crayon) (repeter 3 (avancer 150) (tourner-gauche 120))";
const EXERCISE = `(exercice (format 3) (titre "Le triangle") (preparer (creer-monde 'feuille))
  (monde-final "Le triangle est tracé" ${TRIANGLE}))`;

test("the buttons, the text and the blocks of a sheet take lengths and angles", async ({
  pupil,
  page,
}) => {
  await pupil.visit("Atelier", "sheet");
  await page.locator("#pad-angle").fill("60");
  await pupil.press("À gauche");
  await pupil.press("Avancer");
  await expect(page.locator("#whereabouts")).toHaveText("(25, 43.3) 60°");
  await page.reload();
  await expect(page.locator("#whereabouts")).toHaveText("(25, 43.3) 60°");
  await pupil.run(
    "(repeter 7 (avancer 80) (tourner-gauche (/ 360 7))) (tourner-gauche 60) (avancer 100) (ecrire (position))",
  );
  await expect(page.locator("#output")).toHaveText("(50 86.60254)");
  await page.locator("#back").click();
  await page.locator("#view-blocks").click();
  await expect(page.locator("#code")).toContainText("s-orienter");
  await expect(page.locator("#code")).not.toContainText("peindre");
});

test("an angle that was emptied can be typed again", async ({ pupil, page }) => {
  await pupil.visit("Atelier", "sheet");
  await pupil.type("(tourner-gauche 120)");
  await page.locator("#view-blocks").click();
  const blocks = new Blocks(pupil);
  await blocks.placed("120").click();
  await page.locator(".blocklyHtmlInput").fill("");
  await page.keyboard.press("Enter");
  await blocks.says("(tourner-gauche)");
  // The blocks are drawn again from the text.
  await page.locator("#view-text").click();
  await page.locator("#view-blocks").click();
  await blocks.type(blocks.program.locator(".blocklyTextInputField"), "45");
  await blocks.says("(tourner-gauche 45)");
});

test("the model lies under the drawing, and differences are marked", async ({ pupil, page }) => {
  await pupil.open({ "triangle.scm": EXERCISE });
  await expect(page.locator("#world .model")).toHaveCount(1);
  await page.locator("#view-text").click();
  await pupil.run("(baisser-crayon) (repeter 2 (avancer 150) (tourner-gauche 90))");
  await expect(page.locator("#world .missing, #world .extra")).toHaveCount(2);
  await pupil.run(TRIANGLE);
  await expect(page.locator("#goals .met")).toHaveCount(1);
});

deskTest("a teacher makes an exercise on a sheet", async ({ teacher, page }) => {
  await teacher.press("Créer un exercice");
  await teacher.type("Titre de l'exercice", "Le trait");
  await teacher.press("Dessiner le départ");
  await teacher.press("Prendre une feuille");
  await page.locator("#turtle-degrees").fill("90");
  await page.locator("#turtle-degrees").blur();
  await teacher.press("Tracer");
  await expect(page.locator("#description")).toContainText("Le dessin a un trait");
  await teacher.press("Terminé");
  await teacher.press("Jouer la solution");
  await teacher.press("Baisser");
  await teacher.press("Avancer");
  await expect(page.locator("#whereabouts")).toHaveText("(0, 50) 90°");
  await teacher.press("Terminé");
  await expect(page.getByLabel("la case de la tortue")).not.toBeChecked();
  await teacher.press("Enregistrer l'exercice");
  await expect(teacher.desk).toContainText("Vérifié");
});

test("a length may have a decimal comma, and no other text passes for a number", async ({
  pupil,
  page,
}) => {
  await pupil.visit("Atelier", "sheet");
  await page.locator("#pad-length").clear();
  await page.locator("#pad-length").pressSequentially("12,5");
  await pupil.press("Avancer");
  await expect(pupil.editor).toContainText("(avancer 12.5)");
  await page.locator("#pad-angle").fill("45°");
  await pupil.press("À gauche");
  await expect(pupil.notice).toContainText(/Angle.*un nombre/);
  await expect(page.locator("#pad-angle")).toHaveValue("45°");
  await expect(pupil.editor).not.toContainText("tourner-gauche");
});
