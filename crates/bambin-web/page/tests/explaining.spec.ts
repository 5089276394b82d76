// Fine steps, the panel of variables, and the marks of a failed drawing.

import { expect, type Page } from "@playwright/test";
import { Blocks } from "./blocks";
import { type Pupil, test } from "./pupil";

const SLIP = `(variable total 0)
(tant-que (peut-avancer?)
  (avancer)
  (+ total 1))
(ecrire total)`;

const DOUBLE = `(define (double n)
  (* 2 n))
(variable n 1)
(repeter 3
  (mettre n (double n)))
(si non
  (avancer))`;

const detail = (page: Page) => page.locator("#detail");
const variables = (page: Page) => page.locator("#variables li");

/** Presses a button of the player, and gives what the panel then shows. */
async function move(pupil: Pupil, button: "#step" | "#back"): Promise<string> {
  const shown = async () =>
    (await pupil.page.locator("#inspector").innerText()).replace(/\s+/g, " ").trim();
  const before = await shown();
  await pupil.page.locator(button).click();
  await expect.poll(shown).not.toBe(before);
  return shown();
}

async function stepUntil(pupil: Pupil, text: string): Promise<string[]> {
  const seen: string[] = [];
  while (!seen.at(-1)?.includes(text)) seen.push(await move(pupil, "#step"));
  return seen;
}

for (const view of ["Texte", "Blocs"]) {
  test(`the panel reveals a sum that is not stored, in ${view}`, async ({ pupil, page }) => {
    await pupil.visit("Cours", "course/25a-le-ponton");
    await pupil.write(SLIP);
    await pupil.press(view);
    await pupil.press("Détails");
    const seen = await stepUntil(pupil, "gardé nulle part");
    expect(seen.join("\n")).toMatch(/total vaut 0[^]*\(peut-avancer\?\) → oui[^]*tour 1/);
    await expect(detail(page)).toContainText("(+ total 1) donne 1");
    await expect(variables(page)).toHaveText(["total = 0"]);
    if (view === "Blocs") await expect(page.locator(".current-block")).toContainText("+");
  });
}

test("fine steps show turns, calls and changes, and the same backwards", async ({ pupil }) => {
  await pupil.visit("Atelier");
  await pupil.write(DOUBLE);
  await pupil.press("Détails");
  const seen = await stepUntil(pupil, "n vaut maintenant 4");
  expect(seen.join("\n")).toMatch(/tour 2 sur 3[^]*\(double 2\) commence[^]*double a fini.*4/);
  await expect(pupil.page.locator("#variables .changed")).toHaveText("n = 4");
  for (const earlier of seen.slice(0, -1).reverse())
    expect(await move(pupil, "#back")).toBe(earlier);
});

test("a click on a line's number runs to it, each time further", async ({ pupil, page }) => {
  const line = (number: number) =>
    page.locator(".cm-lineNumbers").getByText(String(number), { exact: true }).last().click();
  await pupil.visit("Atelier");
  await pupil.write(DOUBLE);
  await line(5);
  await expect(page.locator("#calls")).toContainText("(double 1)");
  await expect(page.locator("#fine")).toHaveAttribute("aria-pressed", "true");
  await line(5);
  await expect(detail(page)).toContainText("double a fini");
  await line(7);
  await expect(pupil.notice).toContainText("ne s'arrête jamais à cet endroit");
});

test("a click on a block runs to it", async ({ pupil, page }) => {
  await pupil.visit("Atelier");
  await pupil.write("(repeter 3 (avancer)) (tourner-droite) (avancer)");
  await pupil.press("Blocs");
  const blocks = new Blocks(pupil);
  await page.mouse.click(...(await blocks.find(blocks.placed("tourner-droite"))));
  await expect(pupil.position).toHaveText("4 / 5");
  const ownWords = blocks.program.locator(".current-block > :not(.blocklyBlock) > text");
  await expect(ownWords).toHaveText("tourner-droite");
});

test("a failed drawing is marked, and a button finds the lasting fault", async ({
  pupil,
  page,
}) => {
  await pupil.visit("Cours", "course/07a-l-arc-en-ciel");
  const colours = ["bleu) (peindre rouge", "rose", "vert", "gris"];
  await pupil.run(colours.map((colour) => `(peindre ${colour})`).join(" (avancer)\n"));
  const marks = page.locator("#world g.differences > g");
  await expect(marks).toHaveCount(2);
  await pupil.press("Voir où ça dérape");
  await expect(pupil.notice).toContainText("à partir d'ici");
  await expect(pupil.position).toHaveText("4 / 8");
  await expect(marks).toHaveCount(1);
});

test("the large buttons still add an order and show it among fine steps", async ({ pupil }) => {
  await pupil.visit("Atelier");
  await pupil.write("(variable n 0)");
  await pupil.press("Détails");
  await pupil.run();
  await expect(pupil.notice.locator(".info")).toBeVisible();
  await pupil.press("Avancer");
  await expect(pupil.description).toContainText("(1, 0)");
  await expect(pupil.editor).toContainText("(avancer)");
  await expect(pupil.position).toHaveText("2 / 2");
});
