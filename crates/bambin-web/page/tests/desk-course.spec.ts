import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { bambin, contents, CORRIDOR, COURSE, test, unzip } from "./teacher";

test("a course is assembled, kept, saved and opened again", async ({ teacher, page }) => {
  await teacher.type("Titre du cours", 'Ma "classe" 6/B');
  await teacher.press("Ajouter des exercices de Bambin");
  await page.getByRole("checkbox", { name: "1. Le premier pas" }).check();
  await page.getByRole("checkbox", { name: "8. Le grand pont" }).check();
  await teacher.press("Ajouter au chapitre");
  await teacher.desk.getByLabel("Les élèves commencent avec les blocs").check();
  await teacher.press("Ajouter un chapitre");
  await teacher.type("Titre du chapitre 2", "Sans compter");
  const loose = teacher.write("miens", CORRIDOR);
  await teacher.drop(...Object.keys(CORRIDOR).map((name) => `${loose}/${name}`));
  await expect(teacher.desk).toContainText("Vérifié");
  await teacher.press("Descendre « Le premier pas »");
  await expect(teacher.exercises.first()).toHaveText("1. Le grand pont");
  await expect(teacher.button("Descendre « Le premier pas »")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(teacher.desk.getByRole("list").last()).toContainText("Le premier pas");

  await teacher.reload();
  const order = ["1. Le grand pont", "2. Le premier pas", "3. Le <b>couloir</b>"];
  await expect(teacher.exercises).toHaveText(order);
  const archive = await teacher.save("Enregistrer le cours (.zip)");
  expect(basename(archive)).toBe("Ma _classe_ 6_B.zip");
  expect(bambin("verify", unzip(archive)).match(/✓/g)).toHaveLength(3);
  expect(contents(unzip(archive))["cours.scm"]).toContain("(vue blocs)");

  const [erased] = await teacher.keys("deskCourse");
  await teacher.press("Effacer de cet ordinateur");
  await teacher.agree("Effacer de cet ordinateur");
  await expect(teacher.exercises).toHaveCount(0);
  expect(await teacher.keys("deskCourse")).not.toContain(erased);
  await teacher.drop(archive);
  await teacher.agree("Continuer le même cours");
  await expect(teacher.exercises).toHaveText(order);
  await expect(page.getByRole("textbox", { name: "chapitre 2" })).toHaveValue("Sans compter");
  await expect(teacher.desk.getByLabel("commencent avec les blocs")).toBeChecked();
});

test("bad files are refused with their place, and an exercise is mended", async ({ teacher }) => {
  await teacher.openCourse();
  const bad = teacher.write("mauvais", {
    "cours.scm": '(cours (format 1)\n(chapitre "A" "absent.scm"))',
    "coupé.zip": "PK\x03\x04",
    "classe.html": "<!doctype html>",
  });
  await teacher.drop(`${bad}/cours.scm`);
  await expect(teacher.messages).toContainText(/cours\.scm, ligne 2.*absent\.scm/);
  await teacher.choose("Ouvrir un .zip ou des exercices", `${bad}/coupé.zip`);
  await expect(teacher.messages).toContainText("n'est pas une archive .zip complète");
  await teacher.drop(`${bad}/classe.html`);
  await expect(teacher.messages).toContainText("Ouvrez plutôt le .zip");

  await teacher.press("Modifier « Le <b>couloir</b> »");
  await teacher.type("couloir.solution.scm", "\n(avancre)");
  await teacher.press("Enregistrer l'exercice");
  await expect(teacher.desk.locator("li .desk-error")).toContainText(/solution.scm, ligne\s2/);
  await teacher.press("2. Distribuer");
  await expect(teacher.desk).toContainText("ne passe pas la vérification");
});

test("an exercise is drawn and played, with no Scheme", async ({ teacher, page }) => {
  await teacher.press("Créer un exercice");
  await teacher.type("Titre de l'exercice", 'La "pomme"');
  await teacher.type("Consigne", "Avance,\npuis prends-la :)");
  await teacher.type("Indice 1", "Un seul pas.");
  await teacher.press("Dessiner le départ");
  await teacher.drawApple();
  // In the middle of her drawing.
  await teacher.reload();

  await teacher.press("Dessiner l'arrivée");
  await teacher.press("Terminé");
  await expect(page.locator("#desk-soundness")).toContainText("L'élève n'a rien à faire");
  await teacher.press("Oublier l'arrivée dessinée");
  await teacher.press("Jouer la solution");
  await teacher.play("Avancer", "Prendre");
  await teacher.press("Terminé");

  await teacher.reload();
  await teacher.desk.locator("summary", { hasText: "Mots permis" }).click();
  const permitted = page.getByRole("group", { name: "Mots permis" }).last();
  await permitted.getByLabel("avancer", { exact: true }).check();
  await teacher.press("Enregistrer l'exercice");
  await expect(teacher.messages).toContainText("n'est pas enregistré");
  await expect(page.locator("#desk-soundness")).toContainText("prendre");
  await permitted.getByLabel("prendre", { exact: true }).check();
  await teacher.press("Enregistrer l'exercice");
  await expect(teacher.exercises).toHaveText(['1. La "pomme"']);

  const folder = unzip(await teacher.save("Enregistrer le cours (.zip)"));
  expect(bambin("verify", folder)).toContain("✓");
  expect(contents(folder)["la-pomme.scm"]).toContain("(mots-permis avancer prendre)");
  await teacher.press('Modifier « La "pomme" »');
  await expect(page.getByRole("textbox", { name: "Consigne" })).toHaveValue(
    "Avance,\npuis prends-la :)",
  );
});

test("the link, the page and the sheets hold no solution", async ({ teacher, context, page }) => {
  const folder = await teacher.openCourse();
  await teacher.press("2. Distribuer");
  await teacher.press("Créer le lien");
  const link = await page.getByLabel("Le lien du cours").inputValue();
  const packed = inflateSync(Buffer.from(link.split(".").at(-1) ?? "", "base64url")).toString();
  const copy = await teacher.save("Enregistrer la page du cours");
  for (const given of [packed, readFileSync(copy, "utf8")]) {
    expect(given).toContain("placer-tortue");
    expect(given).not.toMatch(/define \(batir|top-secret/);
  }
  for (const address of [link, pathToFileURL(copy).href]) {
    const elsewhere = await context.browser()!.newPage();
    await elsewhere.goto(address);
    await elsewhere.locator("#pupil-name").pressSequentially("Léa\n");
    await expect(elsewhere.getByRole("main")).toContainText(/Sixième B.*grand pont.*<b>couloir/s);
    await elsewhere.close();
  }

  const sheets = readFileSync(await teacher.save("Enregistrer les fiches"), "utf8");
  bambin("sheet", folder, "--out", `${folder}.html`);
  expect(readFileSync(`${folder}.html`, "utf8").replace(/<!-- bambin:\w+ -->/, "")).toBe(sheets);
  await page.addInitScript(() => (window.print = () => console.log(document.body.innerText)));
  const printed = page.waitForEvent("console");
  await teacher.press("Imprimer les fiches");
  expect((await printed).text()).toContain("Le <b>couloir</b>");
});

test("another solution never changes the model unasked", async ({ teacher, page }) => {
  const saved = async () => {
    await teacher.press("Enregistrer l'exercice");
    return contents(unzip(await teacher.save("Enregistrer le cours (.zip)")));
  };
  await teacher.press("Créer un exercice");
  await teacher.type("Titre de l'exercice", "Pas");
  await teacher.press("Dessiner le départ");
  await teacher.press("Terminé");
  await teacher.press("Dessiner l'arrivée");
  await page.getByRole("radio", { name: "Tortue" }).check();
  await page.locator("#world").press("ArrowRight");
  await page.locator("#world").press("Enter");
  await teacher.press("Terminé");
  await teacher.press("Jouer la solution");
  await teacher.play("Avancer");
  await teacher.press("Terminé");
  const first = await saved();

  await teacher.press("Modifier « Pas »");
  await teacher.press("Jouer la solution");
  await expect(page.locator("#position")).toHaveText("1 / 1");
  await teacher.play("Avancer");
  await teacher.press("Terminé");
  await expect(page.locator("#desk-soundness")).toContainText("ne mène pas au modèle");
  await teacher.press("Prendre l'arrivée de ma solution");
  await expect(page.locator("#desk-soundness")).toContainText("Vérifié");
  await teacher.press("Annuler");
  await teacher.press("Annuler");
  await teacher.press("Jouer la solution");
  await expect(page.locator("#position")).toHaveText("1 / 1");
  await teacher.play("À gauche");
  await teacher.press("Terminé");
  const second = await saved();
  expect(second["pas.scm"]).toBe(first["pas.scm"]);
  expect(second["pas.solution.scm"]).toContain("tourner-gauche");
});

test("a teacher who is quicker than the workers loses nothing", async ({ teacher, page }) => {
  await teacher.press("Créer un exercice");
  let release = await teacher.holdWorkers();
  await teacher.press("Dessiner le départ");
  await page.getByRole("radio", { name: "Tortue" }).check();
  await page.locator("#world").press("ArrowRight");
  await page.locator("#world").press("Enter");
  await teacher.press("Terminé");
  await release();
  await teacher.press("Jouer la solution");
  await expect(page.locator("#description")).toContainText("(1, 0)");
  await teacher.play("Avancer");
  release = await teacher.holdWorkers();
  await teacher.press("Terminé");
  await teacher.press("Dessiner l'arrivée");
  await release();
  await expect(page.locator("#builder")).toBeVisible();
  await expect(page.locator("#description")).toContainText("(2, 0)");
});

test("two exercises that are put back at once both come back", async ({ teacher }) => {
  const spare = { "a.scm": CORRIDOR["couloir.scm"], "b.scm": CORRIDOR["couloir.scm"] };
  const folder = teacher.write("cours", { ...COURSE, ...spare });
  await teacher.choose("Ouvrir le dossier d'un cours", folder);
  const buttons = teacher.desk.getByRole("button", { name: "Remettre dans le cours" });
  await expect(buttons).toHaveCount(2);
  const release = await teacher.holdWorkers();
  for (const button of await buttons.all()) await button.click();
  await release();
  await expect(buttons).toHaveCount(0);
});

test("every edit is undone and redone, after a reload too", async ({ teacher, page }) => {
  await teacher.openCourse();
  await teacher.button("Retirer « Le grand pont » du cours").dblclick({ delay: 60 });
  await expect(teacher.exercises).toHaveText([/couloir/, /confiture/]);
  await teacher.press("Annuler");
  // A double tap may come as two single clicks, the second on the row that has slid up.
  await teacher.desk.getByRole("button", { name: "Retirer «" }).evaluateAll((buttons) => {
    for (const button of buttons.slice(0, 2)) (button as HTMLElement).click();
  });
  await expect(teacher.exercises).toHaveText([/couloir/, /confiture/]);
  await teacher.type("Titre du cours", "Cinquième");
  await teacher.press("Retirer « Le <b>couloir</b> » du cours");
  // Two removals in a row are taken for a double tap.
  await page.waitForTimeout(600);
  await teacher.press("Supprimer");
  await expect(teacher.exercises).toHaveCount(1);
  await teacher.press("Créer un exercice");
  await teacher.type("Consigne", "Presque fini");
  await teacher.press("Abandonner");

  await teacher.reload();
  await teacher.press("Annuler");
  await expect(page.getByLabel("Consigne")).toHaveValue("Presque fini");
  for (let step = 0; step < 10; step++) await page.keyboard.press("Control+z");
  await expect(teacher.exercises).toHaveCount(3);
  await expect(page.getByLabel("Titre du cours")).toHaveValue("Sixième B");
  await expect(teacher.desk).toContainText("Vérifié");
  await teacher.press("Rétablir");
  await teacher.press("Rétablir");
  await expect(page.getByLabel("Titre du cours")).toHaveValue("Cinquième");

  await teacher.press("Effacer de cet ordinateur");
  await teacher.agree("Effacer de cet ordinateur");
  await teacher.press("Le remettre");
  await expect(teacher.courses.locator("option")).toHaveText(["Cinquième"]);
});

test("a course keeps its own id, and its revision only rises", async ({ teacher }) => {
  const identity = async () => {
    const plan = contents(unzip(await teacher.save("Enregistrer le cours (.zip)")))["cours.scm"];
    const [, id, revision] = /identifiant "(.+)"\)\s+\(revision (\d+)/.exec(plan ?? "") ?? [];
    return { id, revision: Number(revision) };
  };
  await teacher.press("Prendre tout le cours de Bambin");
  const loose = teacher.write("miens", CORRIDOR);
  await teacher.drop(...Object.keys(CORRIDOR).map((name) => `${loose}/${name}`));
  await expect(teacher.exercises.last()).toContainText("couloir");
  const first = await identity();
  expect(first.id).toMatch(/^\d+-\w+$/);
  await teacher.type("Titre du cours", "Autre");
  const renamed = await identity();
  await teacher.press("Annuler");
  const undone = await identity();
  expect([renamed.id, undone.id]).toEqual([first.id, first.id]);
  expect(renamed.revision).toBeGreaterThan(first.revision);
  expect(undone.revision).toBeGreaterThan(renamed.revision);

  const archive = await teacher.save("Enregistrer le cours (.zip)");
  await teacher.drop(archive);
  await teacher.agree("Continuer le même cours");
  await expect(teacher.messages).toContainText("est ouvert");
  expect((await identity()).id).toBe(first.id);
  await teacher.drop(archive);
  await teacher.agree("En faire un nouveau cours");
  await expect(teacher.courses.locator("option")).toHaveCount(2);
  expect((await identity()).id).not.toBe(first.id);
});
