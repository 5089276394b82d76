// What each release's page stored and shared still opens, whole.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { test } from "./pupil";

function released(commit: string, name: string): string {
  return readFileSync(`../../../tests/released/${commit}/page/${name}`, "utf8");
}

async function comeBackTo(commit: string, page: Page): Promise<void> {
  const stored = JSON.parse(released(commit, "storage.json")) as object;
  await page.evaluate((entries) => {
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, stored);
  await page.reload();
  await expect(page.locator("#welcome")).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toMatch(/bambin:[12]:/);
}

test("stored work comes back: language, progress, programs, worlds and files", async ({
  pupil,
  page,
}) => {
  await comeBackTo("7461ba8", page);
  await pupil.press("Français");
  await pupil.press("Reprendre le travail sans prénom");
  await pupil.visit("Atelier");
  await expect(page.locator("#bag")).toContainText("sonnette");
  await page.reload();
  await pupil.settle();
  await pupil.run();
  await expect(page.locator("#output")).toHaveText("(2 2) déjà");
  await pupil.visit("Atelier", "free");
  await expect(pupil.editor).toContainText("; à moi");
  await expect(page.locator("#bag")).toContainText("pomme × 1");
  await pupil.visit("Cours", "course/01-premier-pas");
  await expect(pupil.editor).toHaveText("(avancer) ; premier");
  await expect(page.locator("#progress-text")).toContainText("1 sur");
  await expect(page.locator("#hints li")).toHaveCount(1);
});

test("a link brings its program, its world and its files", async ({ pupil, page }) => {
  await pupil.arrive(`./${released("7461ba8", "link.txt").trim()}`);
  await expect(pupil.editor).toContainText("outils.gal");
  await expect(page.locator("#bag")).toContainText("sonnette × 2");
  await pupil.run();
  await expect(page.locator("#output")).toHaveText("(2 2) déjà");
});

test("pupils come back with their course, their view, their marks and their Atelier", async ({
  pupil,
  page,
}) => {
  await comeBackTo("76b095f", page);
  await expect(page.locator("#pupils button")).toHaveText(["Anouk", "Tortue"]);
  await pupil.press("Anouk");
  await expect(page.locator("#course-title")).toHaveText("Sixième, été");
  await expect(pupil.progress).toContainText("1 sur");
  await pupil.visit("Cours", "lesson/Sixième, été/1-triple");
  await expect(pupil.editor).toContainText("; du premier coup");
  await expect(page.locator("#view-text")).toHaveAttribute("aria-pressed", "true");
  await pupil.visit("Atelier");
  await expect(pupil.editor).toContainText("; mon atelier");
  await pupil.press("Cours");
  await page.getByLabel("Choisis un cours").selectOption("");
  await pupil.visit("Cours", "course/01-premier-pas");
  await expect(pupil.editor).toHaveText("(avancer) ; au cours de Bambin");
});

test("a course's link and a hand-in for it open as one course", async ({ pupil, page }) => {
  await page.goto(`./${released("76b095f", "link.txt").trim()}`);
  await expect(page.locator("#course-title")).toHaveText("Sixième, été");
  await pupil.open({ "Anouk.bambin": released("76b095f", "Anouk.bambin") });
  await expect(page.locator("#who-name")).toHaveText("Anouk");
  await expect(pupil.progress).toContainText("1 sur");
  await expect(page.locator("#course option")).toHaveCount(2);
});
