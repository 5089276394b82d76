import { expect } from "@playwright/test";
import { test } from "./pupil";

const GAME = `(a-chaque-tic (lambda ()
  (si (touche? "d") (avancer))
  (annoncer "Case" (car (position)))
  (si (equal? (position) '(2 0)) (gagner "Arrivée"))))`;

test("a game is written in the Atelier, played, changed and played again", async ({
  pupil,
  page,
}) => {
  await pupil.visit("Atelier");
  await pupil.run(GAME);
  await pupil.notice.getByRole("button", { name: "Jouer" }).click();
  await expect(page.locator("#game-title")).toHaveText("Mon jeu");
  await pupil.settle();
  await pupil.press("Jouer");
  await page.locator("#banner").click();
  await page.keyboard.press("d");
  await expect(page.locator("#banner")).toHaveText("Case 1");

  await pupil.press("Jeux");
  await pupil.press("Partager");
  await expect(pupil.notice).toContainText("en pause");
  await page.keyboard.press("Escape");
  await pupil.press("English");
  await expect(pupil.description).toContainText("The turtle is at (1, 0)");
  await pupil.press("Français");
  await pupil.press("Jouer");
  await page.keyboard.press("d");
  await expect(pupil.notice).toHaveText("Arrivée");

  await pupil.press("Voir le code");
  await pupil.type(" (avancer) (avancer)");
  await page.reload();
  await pupil.settle();
  await pupil.press("Jouer");
  await expect(pupil.notice).toHaveText("Arrivée");
});

test("our games speak the page's language, and a broken one shows its code", async ({
  pupil,
  page,
}) => {
  await pupil.visit("Jeux", "game/poulailler");
  await pupil.press("English");
  await expect(page.locator("#banner")).toContainText("Eggs");
  await expect(page.locator("#game-title")).toHaveText("The hen house");
  await pupil.press("Français");
  await pupil.open({ "jeu.scm": `(avencer)\n${GAME}` });
  await expect(pupil.notice).toContainText("avencer");
  await expect(pupil.editor).toContainText("a-chaque-tic");
});
