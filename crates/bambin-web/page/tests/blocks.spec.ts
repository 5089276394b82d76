import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { Blocks, box, corner } from "./blocks";
import { fingerOn } from "./blocks-hand";
import { Pupil, test } from "./pupil";

async function succeeds(pupil: Pupil): Promise<void> {
  await pupil.run();
  await expect(pupil.notice.locator(".success")).toBeVisible();
}

test("a loop is built by dragging, within the blocks that are left", async ({ pupil, page }) => {
  const blocks = await Blocks.open(pupil, "08-le-grand-pont");
  await expect(blocks.offered("si")).toHaveCount(0);
  await expect(page.locator("#room")).toHaveText("Encore 0 bloc");
  await blocks.remove(blocks.placed("repeter"));
  await blocks.says("");
  await expect(page.locator("#room")).toHaveText("Encore 2 blocs");
  await blocks.tap("repeter");
  await blocks.says("(repeter 2 …)");
  await pupil.run();
  await expect(pupil.notice).toContainText("Il manque quelque chose ici.");
  await expect(blocks.program.locator(".failed-block")).toContainText("repeter");
  await blocks.dropUnder("avancer", blocks.placed("repeter"));
  await blocks.type(blocks.placed("2"), "9");
  await blocks.says("(repeter 9 (avancer))");
  await pupil.press("Un pas en avant");
  await expect(blocks.program.locator(".current-block")).toHaveText("avancer");
  await pupil.press("Arrêter");
  await succeeds(pupil);
  await pupil.press("Gros boutons");
  await pupil.press("À gauche");
  await expect(blocks.placed("tourner-gauche")).toBeVisible();
  await expect(page.locator("#room")).toHaveText("1 bloc de trop");
});

test("a condition is built by tapping", async ({ pupil }) => {
  const blocks = await Blocks.open(pupil, "14-le-lac");
  await blocks.remove(blocks.placed("avancer"));
  await blocks.tap("si", 1);
  await blocks.says("(repeter 9 (si … … #;…))");
  for (const word of ["peut-avancer?", "avancer"]) await blocks.tap(word);
  await blocks.touch(blocks.placed("sinon"));
  await blocks.tap("tourner-droite");
  await blocks.says("(repeter 9 (si (peut-avancer?) (avancer) (tourner-droite)))");
  await succeeds(pupil);
});

test("two orders are tied together by stacking them", async ({ pupil }) => {
  const blocks = await Blocks.open(pupil, "15-la-jardiniere");
  await blocks.dropUnder(blocks.placed("poser"), blocks.placed("prendre"));
  await blocks.says(
    "(repeter 8 (avancer) (si (objet-ici? pierre) (faire (prendre pierre) (poser fleur)) #;…))",
  );
  await succeeds(pupil);
});

test("a word is taught, named and used by blocks", async ({ pupil }) => {
  const blocks = await Blocks.open(pupil, "11-les-rochers");
  await blocks.dropUnder("tourner-droite", await blocks.placedAt("avancer", 2));
  await blocks.dropUnder("avancer", await blocks.placedAt("tourner-droite", 1));
  await blocks.dropUnder("tourner-gauche", await blocks.placedAt("avancer", 3));
  await blocks.type(await blocks.placedAt("contourner", 0), "le tour");
  await blocks.touch(await blocks.placedAt("le-tour", 1));
  for (const word of ["le-tour", "avancer", "avancer", "le-tour"]) await blocks.tap(word);
  expect(await blocks.text()).toContain(
    "(tourner-gauche)) (le-tour) (le-tour) (avancer) (avancer) (le-tour)",
  );
  await succeeds(pupil);
});

test("tapped blocks keep their order, however many", async ({ pupil }) => {
  const blocks = await Blocks.open(pupil);
  const words = ["reculer", "avancer", "tourner-droite", "avancer", "tourner-gauche", "reculer"];
  for (const word of [...words, ...words]) await blocks.tap(word);
  await blocks.says([...words, ...words].map((word) => `(${word})`).join(" "));
});

test("a variable counts by blocks", async ({ pupil }) => {
  const blocks = await Blocks.open(pupil, "25a-le-ponton");
  await blocks.dropUnder("augmenter", blocks.placed("avancer"));
  await blocks.type(blocks.placed("total"), "planches");
  await blocks.says(
    "(variable planches 0) (tant-que (peut-avancer?) (avancer) (augmenter planches)) (ecrire planches)",
  );
  await succeeds(pupil);
});

test("looking changes nothing, and an edit keeps comments and what has no block", async ({
  pupil,
  page,
}) => {
  const text =
    ";; Un essai\n(AVANCER)   ; un pas\n(let ((n 2))  (repeter n (avancer)))\n(poser pomme)";
  await pupil.visit("Atelier");
  await pupil.write(text);
  await pupil.press("Blocs");
  const blocks = new Blocks(pupil);
  await expect(blocks.placed("un pas")).toBeVisible();
  const [x, y] = await corner(blocks.placed("poser"));
  await blocks.carry([x, y], [x, y]);
  await blocks.hand.release();
  expect(await page.locator("#editor .cm-line").allTextContents()).toEqual(text.split("\n"));
  await blocks.choose(blocks.placed("pomme"), "banane");
  await blocks.says(
    ";; Un essai (AVANCER) ; un pas (let ((n 2)) (repeter n (avancer))) (poser banane)",
  );
  await page.keyboard.press("ControlOrMeta+z");
  await expect(blocks.placed("pomme")).toBeVisible();

  await pupil.arrive();
  await expect(blocks.placed("pomme")).toBeVisible();
  await pupil.press("Texte");
  await pupil.write("(repeter 4 (avancer)");
  await pupil.press("Blocs");
  await expect(pupil.notice).toContainText("parenthèse");
  await expect(page.locator("#blocks")).toBeHidden();
  await expect(pupil.editor).toHaveText("(repeter 4 (avancer)");
});

test("blocks are placed with the keyboard alone", async ({ pupil, page }) => {
  const blocks = await Blocks.open(pupil, "01-premier-pas");
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const note = await blocks.text();
  await page.locator("#show-pad").focus();
  await keys("Tab", "ArrowDown", "Enter");
  await blocks.says(`${note} (avancer)`);
  await succeeds(pupil);
  await page.locator("#show-pad").focus();
  await keys("Tab", "Tab", "ArrowDown", "ArrowDown", "ArrowUp", "Shift+Tab", "Enter");
  await blocks.says(`(avancer) ${note} (avancer)`);
  await keys("Tab", "ArrowDown", "ArrowDown", "ArrowDown", "Delete");
  await blocks.says("(avancer) (avancer)");
});

test("a course starts in blocks, until a pupil chooses the text", async ({ pupil, page }) => {
  const plan = '(cours (format 1) (titre "CE1") (vue blocs) (chapitre "Un" "bambin:1" "bambin:2"))';
  await pupil.open({ "cours.scm": plan });
  await expect(page.locator("#course-title")).toHaveText("CE1");
  await pupil.goOn();
  await expect(new Blocks(pupil).offered("avancer")).toBeVisible();
  await pupil.press("Texte");
  await pupil.press("Activité suivante");
  await expect(page.locator("#title")).toContainText("La fraise");
  await expect(page.locator("#blocks")).toBeHidden();
});

test("blocks follow the language, and never pass from one pupil to the next", async ({
  pupil,
  page,
}) => {
  const blocks = await Blocks.open(pupil);
  await blocks.tap("reculer");
  await page.locator("#who").click();
  await pupil.giveName("Léo");
  await pupil.visit("Atelier");
  await expect(page.locator("#blocks")).toBeHidden();
  await pupil.press("Blocs");
  await blocks.tap("avancer");
  await blocks.says("(avancer)");
  await page.locator("#who").click();
  await pupil.giveName("Tortue");
  await pupil.visit("Atelier");
  await blocks.says("(reculer)");
  await pupil.press("English");
  await expect(page.locator("#view-blocks")).toHaveText("Blocks");
  await expect(blocks.palette.getByText("Control", { exact: true })).toBeAttached();
  await blocks.tap("avancer");
  await blocks.says("(reculer) (avancer)");
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

  test("a finger drags blocks in the one file, offline", async ({ page, context }) => {
    await context.setOffline(true);
    const pupil = new Pupil(page);
    await pupil.arrive(pathToFileURL("dist/bambin.html").href);
    const blocks = await Blocks.open(pupil);
    blocks.hand = await fingerOn(page);
    await blocks.tap("avancer");
    await blocks.dropUnder("reculer", blocks.placed("au lancement"));
    await blocks.says("(reculer) (avancer)");
  });
});

test("a block that is let go over the world lands in view, and a run says that it is set aside", async ({
  pupil,
  page,
}) => {
  const blocks = await Blocks.open(pupil);
  const world = await box(page.locator("#world"));
  await blocks.drag(await blocks.find(blocks.offered("reculer")), [
    world.x + world.width / 2,
    world.y + 200,
  ]);
  for (const word of ["au lancement", "reculer"])
    await expect(blocks.placed(word)).toBeInViewport();
  expect((await box(blocks.placed("au lancement"))).x).toBeGreaterThan(
    (await box(blocks.palette)).x,
  );
  await pupil.run();
  await expect(pupil.notice).toContainText("mis de côté");
});
