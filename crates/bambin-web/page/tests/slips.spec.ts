// What children do that a tester would not.

import { expect } from "@playwright/test";
import { test } from "./pupil";

test("Enter starts a line, and never accepts a completion", async ({ pupil, page }) => {
  await pupil.visit("Atelier");
  await pupil.type("(apprendre saut");
  await expect(page.getByRole("option", { name: /sauter/ })).toBeVisible();
  await page.keyboard.press("Enter", { delay: 200 });
  await expect(page.locator(".cm-line").first()).toHaveText("(apprendre saut");
});

test("a button moves the turtle one step from what is drawn, and Annuler outlives a reload", async ({
  pupil,
  page,
}) => {
  await pupil.visit("Atelier");
  await pupil.press("Avancer");
  await expect(pupil.description).toContainText("en (1, 0)");
  await pupil.press("Avancer");
  await expect(pupil.description).toContainText("en (2, 0)");
  await page.reload();
  await expect(pupil.description).toContainText("La tortue est en (2, 0)");
  await pupil.press("Annuler");
  await expect(pupil.description).toContainText("La tortue est en (1, 0)");
  await pupil.write("(repeter 2 (avancer))");
  await pupil.press("À droite");
  await expect(pupil.notice).toContainText("Appuie de nouveau");
  await pupil.press("À droite");
  await expect(pupil.description).toContainText("(2, 0) et regarde vers le sud");
});

test("a double click runs, and a verdict goes with its text", async ({ pupil, page }) => {
  await pupil.write("(avancer)");
  await page.locator("#run").dblclick({ delay: 60 });
  await expect(pupil.notice.locator(".success")).toBeVisible();
  await pupil.type(" ;");
  await expect(pupil.notice).toBeEmpty();
  await expect(page.locator("#goals .met")).toHaveCount(0);
});

test("stopping keeps the world that was being replayed", async ({ pupil, page }) => {
  await pupil.visit("Cours", "course/16-la-maree");
  const first = await pupil.description.textContent();
  await pupil.run("(tant-que non 1)");
  const worlds = page.locator("#trials button");
  await worlds.nth(8).click();
  await expect(pupil.description).not.toHaveText(first ?? "");
  const ninth = await pupil.description.textContent();
  await pupil.press("Arrêter");
  await expect(pupil.notice).toContainText("arrêté");
  await expect(pupil.position).toHaveText("0 / 0");
  await expect(pupil.description).toHaveText(ninth ?? "");
});

test("the last good action is lit before the one that fails, and help shows from its start", async ({
  pupil,
  page,
}) => {
  await pupil.visit("Atelier");
  await pupil.run("(tourner-gauche) (avancer)");
  await expect(page.locator(".failed-call")).toHaveText("(avancer)");
  await pupil.press("Un pas en arrière");
  await expect(page.locator(".current-call")).toHaveText("(tourner-gauche)");
  await pupil.run("(aide)");
  const output = page.locator("#output");
  await expect(output).toContainText("repeter");
  const [top, height] = await output.evaluate((box) => [box.scrollTop, box.clientHeight]);
  expect(top).toBeLessThan(15);
  expect(height).toBeGreaterThan(150);
});

test("the world editor erases walls, warns before cropping and zooms", async ({ pupil, page }) => {
  await pupil.open({ "ville.wld": "Size 100 100\nRobot 1 1 E 0\nWall 1 100 E\nBeepers 50 50 1\n" });
  await expect(pupil.description).toContainText("mur se dresse");
  await pupil.press("Modifier le monde");
  await page.getByRole("radio", { name: "Gomme" }).check();
  await page.locator("#world").press("Enter");
  await expect(pupil.description).not.toContainText("mur se dresse");
  for (let times = 0; times < 3; times++) await pupil.press("Agrandir");
  await expect(page.locator("#cursor")).toBeInViewport();
  expect((await page.locator("#cursor").boundingBox())?.width).toBeGreaterThan(30);

  await page.getByLabel("Colonnes").fill("9");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("dialog")).toContainText("va disparaître");
  await pupil.press("Ne rien changer");
  await expect(page.getByLabel("Colonnes")).toHaveValue("100");
  await expect(pupil.description).toContainText("sonnette");
});

test("a change of language keeps the run, and reaches the lists", async ({ pupil, page }) => {
  await pupil.run("(avancer) (tourner-gauche)");
  await expect(pupil.position).toHaveText("2 / 2");
  await pupil.press("Un pas en arrière");
  await pupil.press("English");
  await expect(page.locator("#activity")).toContainText("The first step");
  await expect(pupil.description).toContainText("The turtle");
  await expect(pupil.position).toHaveText("1 / 2");
  await pupil.press("Free play");
  await page.locator("#activity").click();
  await expect(page.locator("#map")).toContainText("The orchard");
});

test("a screen reader hears the goal, each hint once, and keeps its focus", async ({
  pupil,
  page,
}) => {
  await pupil.visit("Cours", "course/03-le-virage");
  await expect(pupil.description).toContainText("carotte");
  await pupil.press("Un indice\u00a0?");
  const first = await page.locator("#hints li").elementHandle();
  await pupil.press("Un indice\u00a0?");
  expect(await first?.evaluate((hint) => hint.isConnected)).toBe(true);
  for (const title of ["fraise", "premier pas"]) {
    await page.locator("#previous").press("Enter");
    await expect(page.locator("#title")).toContainText(title);
  }
  await expect(page.locator("#previous")).toBeFocused();
});

test("the large buttons leave a starter alone, and write nothing after a bump", async ({
  pupil,
  page,
}) => {
  await page.locator("#activity").click();
  await page.getByRole("button", { name: /^7 / }).click();
  await expect(pupil.editor).toContainText("(avancer)");
  const starter = await pupil.editor.innerText();
  for (const label of ["Prendre", "Prendre", "Avancer"]) await pupil.press(label);
  await expect(pupil.notice).toContainText("Appuie d'abord sur « Annuler »");
  expect(await pupil.editor.innerText()).toBe(starter);
});

test("a forgotten bracket is told before the turtle moves", async ({ pupil }) => {
  await pupil.type("(tourner-droite\n(avancer)\n(avancer)");
  await pupil.run();
  await expect(pupil.notice).toContainText("Referme la parenthèse");
  await expect(pupil.position).toHaveText("1 / 1");
});

test("a second Enter after an answer does not pause the program", async ({ pupil, page }) => {
  await pupil.visit("Atelier");
  await pupil.write("(repeter (demander) (tourner-droite))");
  await pupil.press("Lancer");
  await page.locator("#answer").pressSequentially("4\n");
  await page.keyboard.press("Enter");
  await expect(pupil.notice).toContainText("terminé");
});

test("stopping drops the presses that were waiting", async ({ pupil, page }) => {
  await pupil.visit("Atelier");
  await pupil.write("(define (f) (f)) (f)");
  for (let press = 0; press < 3; press++) await pupil.press("Avancer");
  await page.locator("#stop").click();
  await pupil.write("; rien");
  await pupil.press("À gauche");
  await expect(pupil.editor).toHaveText("; rien(tourner-gauche)");
});

test("what is pressed during an endless run never reaches another program", async ({
  pupil,
  page,
}) => {
  const endless = "(define (f) (f)) (f)";
  const pressMeanwhile = async (...buttons: string[]) => {
    await pupil.write(endless);
    for (const button of ["Avancer", ...buttons]) await pupil.press(button);
  };
  await pupil.visit("Atelier");
  await pressMeanwhile("Annuler");
  await page.locator("#stop").click();
  await expect(pupil.notice).toContainText("arrêté");
  await expect(pupil.editor).toHaveText(endless);

  await pressMeanwhile("Avancer", "Annuler", "Annuler");
  await pupil.write("; rien");
  await pupil.press("À gauche");
  await expect(pupil.editor).toHaveText("; rien(tourner-gauche)");

  await pressMeanwhile("Avancer", "Recommencer", "À gauche");
  await expect(pupil.editor).toHaveText("(tourner-gauche)");
});

test("the keyboard undoes a change of the world", async ({ pupil, page }) => {
  await pupil.visit("Atelier");
  await page.locator("#build").click();
  await pupil.settle();
  const before = String(await pupil.description.textContent());
  await page.locator("#world").press("Enter");
  await expect(pupil.description).not.toHaveText(before);
  await page.locator("#undo").focus();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(pupil.description).toHaveText(before);
  await page.keyboard.press("ControlOrMeta+y");
  await expect(pupil.description).not.toHaveText(before);

  const columns = page.getByLabel("Colonnes");
  const width = await columns.inputValue();
  await columns.fill("abc");
  await columns.press("Enter");
  await expect(page.getByText("il faut un nombre tout seul")).toBeVisible();
  await expect(columns).toHaveValue(width);
  await columns.fill("30,2");
  await columns.press("Enter");
  await expect(columns).toHaveValue("30");
  await columns.press("ControlOrMeta+z");
  await expect(columns).toHaveValue(width);
});
