import { readFileSync } from "node:fs";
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

test("a saved game holds its world, and what it writes stays", async ({ pupil, page }) => {
  await pupil.visit("Atelier");
  await pupil.run('(a-chaque-tic (lambda () (si (touche? "d") (ecrire "Touché") (avancer))))');
  await pupil.notice.getByRole("button", { name: "Jouer" }).click();
  const download = page.waitForEvent("download");
  await pupil.press("Enregistrer");
  const friend = await pupil.otherTab("Noé");
  await friend.open({ "jeu.scm": readFileSync(await (await download).path()) });
  await expect(friend.description).toContainText("banane");
  await friend.page.locator("#play").dblclick({ delay: 60 });
  await friend.page.keyboard.press("d");
  await expect(friend.page.locator("#output")).toHaveText("Touché");
  await expect(friend.notice.locator(".error")).toBeVisible();
  await expect(friend.page.locator("#output")).toHaveText("Touché");
});

test("an arrow starts a game, and its code pauses it with the buttons in sight", async ({
  pupil,
  page,
}) => {
  await pupil.visit("Jeux", "game/poulailler");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("#play")).toHaveText("Pause");
  await pupil.press("Voir le code");
  await expect(page.locator("#play")).toHaveText("Jouer");
  await expect(page.locator("#game-title")).toHaveText("Le poulailler");
  await expect(page.locator("#keys")).toBeInViewport({ ratio: 1 });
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
