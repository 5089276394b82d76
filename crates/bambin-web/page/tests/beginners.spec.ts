import { expect } from "@playwright/test";
import { test } from "./pupil";

test("a program waits for each answer, and a new run asks again", async ({ pupil, page }) => {
  await pupil.visit("Atelier");
  await pupil.run(
    '(variable n (demander "Combien <b>de</b> pas ?")) (repeter n (avancer)) (ecrire "Salut" (demander))',
  );
  await expect(page.getByLabel("Combien <b>de</b> pas")).toBeFocused();
  await page.keyboard.type("2\n");
  await expect(page.getByLabel("Ta réponse")).toBeFocused();
  await expect(pupil.position).toHaveText("4 / 4");
  await page.keyboard.type("Tortue\n");
  await expect(page.locator("#output")).toContainText("Salut Tortue");
  await expect(page.locator("#asking")).toBeHidden();
  expect(await pupil.save(/trace/)).toContain('"answer":"Tortue"');

  await pupil.run();
  await expect(page.getByLabel("Combien")).toHaveValue("");
  await pupil.press("Arrêter");
  await expect(page.locator("#asking")).toBeHidden();
});

test("the world editor paints and draws, and a reload keeps both", async ({ pupil, page }) => {
  await pupil.visit("Atelier");
  await pupil.press("Modifier le monde");
  await page.getByLabel("Quelle couleur").selectOption("violet");
  await page.locator("#world").press("Enter");
  await page.getByRole("radio", { name: "Trait" }).check();
  await page.locator("#world").press("Shift+ArrowDown");
  await expect(pupil.description).toContainText("Un trait violet va de (0, 0) à (0, 1).");

  await page.reload();
  await expect(pupil.description).toContainText("La case (0, 0) est peinte en violet.");
  await pupil.press("Modifier le monde");
  await page.getByRole("radio", { name: "Gomme" }).check();
  await page.locator("#world").press("Enter");
  await expect(pupil.description).not.toContainText("violet");
});

test("the model of a drawing shows before the first run", async ({ pupil, page }) => {
  await pupil.open({
    "drapeau.scm":
      '(exercice (format 1) (titre "Drapeau") (monde-final "Comme le modèle" (peindre bleu)))',
  });
  await expect(page.locator("#expected img")).toHaveAccessibleName(/peinte en bleu/);
  await pupil.run("(peindre bleu)");
  await expect(pupil.notice.locator(".success")).toBeVisible();
  await expect(page.locator("#expected img")).toBeVisible();
});
