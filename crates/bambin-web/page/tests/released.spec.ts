// What the first release's page stored and shared still opens, whole.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./pupil";

const RELEASED = "../../../tests/released/7461ba8/page";

test("stored work comes back: language, progress, programs, worlds and files", async ({
  pupil,
  page,
}) => {
  const stored = JSON.parse(readFileSync(`${RELEASED}/storage.json`, "utf8")) as object;
  await page.evaluate((entries) => {
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, stored);
  await page.reload();
  await page.locator("#claim").check();
  await pupil.giveName("Tortue");
  await pupil.settle();
  await pupil.press("Français");
  await expect(page.locator("#bag")).toContainText("sonnette");
  await page.reload();
  await pupil.settle();
  await pupil.run();
  await expect(page.locator("#output")).toHaveText("(2 2) déjà");
  await pupil.visit("Atelier", "free");
  await expect(pupil.editor).toContainText("; à moi");
  await expect(page.locator("#bag")).toContainText("pomme × 1");
  await pupil.visit("Cours");
  await expect(pupil.editor).toHaveText("(avancer) ; premier");
  await expect(page.locator("#progress-text")).toContainText("1 sur");
  await expect(page.locator("#hints li")).toHaveCount(1);
});

test("a link brings its program, its world and its files", async ({ pupil, page }) => {
  await pupil.arrive(`./${readFileSync(`${RELEASED}/link.txt`, "utf8").trim()}`);
  await expect(pupil.editor).toContainText("outils.gal");
  await expect(page.locator("#bag")).toContainText("sonnette × 2");
  await pupil.run();
  await expect(page.locator("#output")).toHaveText("(2 2) déjà");
});
