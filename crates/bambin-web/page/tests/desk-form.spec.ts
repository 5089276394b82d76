import { expect } from "@playwright/test";
import { bambin, type Teacher, test, unzip } from "./teacher";

async function drawStart(teacher: Teacher): Promise<void> {
  await teacher.press("Créer un exercice");
  await teacher.type("Titre de l'exercice", "La pomme");
  await teacher.press("Dessiner le départ");
  await teacher.drawApple();
  await teacher.press("Terminé");
}

async function playSolution(teacher: Teacher): Promise<void> {
  await teacher.press("Jouer la solution");
  await teacher.play("Avancer", "Prendre");
  await teacher.press("Terminé");
}

/** Uses a tool on the cell to the right of the cursor. */
async function draw({ page }: Teacher, tool: string): Promise<void> {
  await expect(page.locator("#description")).not.toBeEmpty();
  await page.getByRole("radio", { name: tool }).check();
  await page.locator("#world").press("ArrowRight");
  await page.locator("#world").press("Enter");
}

test("the history brings back an exercise that was undone and written over", async ({
  teacher,
}) => {
  await drawStart(teacher);
  await playSolution(teacher);
  await teacher.press("Enregistrer l'exercice");
  await expect(teacher.messages).toContainText(/L'exercice «.La pomme.» est enregistré/);
  while (await teacher.button("Annuler").isEnabled()) await teacher.press("Annuler");
  await teacher.type("Titre du cours", "Autre");
  await expect(teacher.button("Rétablir")).toBeDisabled();

  await teacher.reload();
  await teacher.restore(/La pomme.» enregistré \(1 exercice\)/);
  await expect(teacher.exercises).toHaveText(["1. La pomme"]);
  await expect(teacher.desk).toContainText("Vérifié");
  await teacher.restore("Cours renommé");
  await expect(teacher.courses).toHaveText("Autre");
});

test("a drawn end compares the turtle's cell only if she moved it", async ({ teacher, page }) => {
  const position = page.getByLabel("la case de la tortue");
  await drawStart(teacher);
  await teacher.press("Dessiner l'arrivée");
  await draw(teacher, "Peinture");
  await teacher.press("Terminé");
  await expect(position).not.toBeChecked();
  await teacher.press("Enregistrer l'exercice");
  await expect(teacher.exercises).toHaveCount(1);
  const folder = unzip(await teacher.save("Enregistrer le cours (.zip)"));
  const pupil = teacher.write("eleve", { "a.scm": "(avancer) (peindre rouge) (avancer)" });
  expect(bambin("check", `${folder}/la-pomme.scm`, `${pupil}/a.scm`)).toContain("✓");

  await teacher.press("Modifier « La pomme »");
  await teacher.press("Dessiner l'arrivée");
  await draw(teacher, "Tortue");
  await teacher.press("Terminé");
  await expect(position).toBeChecked();
});

test("a model of another size than the start is refused", async ({ teacher, page }) => {
  await drawStart(teacher);
  await teacher.press("Dessiner l'arrivée");
  await draw(teacher, "Peinture");
  await teacher.press("Terminé");
  await teacher.press("Dessiner le départ");
  await page.getByLabel("Colonnes").fill("6");
  await page.getByLabel("Colonnes").blur();
  await teacher.press("Terminé");
  await expect(page.locator("#desk-soundness")).toContainText(/départ fait 6 × 6.*arrivée 8 × 6/);
  await teacher.press("Enregistrer l'exercice");
  await expect(teacher.messages).toContainText("n'est pas enregistré");
});

test("a size in letters, and an unsaved exercise, are pointed out", async ({ teacher, page }) => {
  await drawStart(teacher);
  await playSolution(teacher);
  await teacher.type("Nombre maximal", "dix");
  await expect(page.locator("#desk-soundness")).toContainText("en chiffres");
  await teacher.type("Nombre maximal", "10");
  await expect(page.locator("#desk-soundness")).toContainText("Vérifié");
  await teacher.press("2. Distribuer");
  await expect(teacher.desk).toContainText("encore en cours d'écriture");
});

test("a city's model can be drawn again, and an open side is told as such", async ({
  teacher,
  page,
}) => {
  const city = (x: number) =>
    [
      "(set! limite-x 8)",
      "(set! limite-y 6)",
      "(creer-monde 'rues)",
      `(placer-tortue ${x} 1 'est)`,
      "(vider-le-sac)",
    ].join("\n    ");
  // The form opens only a text that it would write itself.
  const exercise = `(exercice
  (format 2)
  (titre "La ville")
  (preparer
    ${city(1)})
  (monde-final "Elle est arrivée"
    (comparer position)
    ${city(2)}))
`;
  await teacher.drop(`${teacher.write("cours", { "ville.scm": exercise })}/ville.scm`);
  await teacher.press("Modifier « La ville »");
  await teacher.press("Dessiner l'arrivée");
  await page.getByLabel("Colonnes").fill("");
  await page.getByLabel("Colonnes").blur();
  await teacher.press("Terminé");
  await expect(page.locator("#desk-soundness")).toContainText(/départ fait 8 × 6.*arrivée ∞ × 6/);

  await teacher.press("Dessiner l'arrivée");
  await page.getByLabel("Colonnes").fill("8");
  await page.getByLabel("Colonnes").blur();
  await teacher.press("Terminé");
  await teacher.press("Enregistrer l'exercice");
  await expect(teacher.messages).toContainText(/La ville.» est enregistré/);
});
