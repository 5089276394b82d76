import { expect } from "@playwright/test";
import { test } from "./pupil";

test.beforeEach(({ pupil }) => pupil.visit("Atelier", "free"));

test("a run rewinds, with its call, its bag and its output", async ({ pupil, page }) => {
  const start = await pupil.description.textContent();
  await pupil.run(
    '; 🐢 é\n(repeter 2 (avancer))\n(prendre pomme)\n(ecrire "miam")\n(tourner-droite)',
  );
  await expect(pupil.notice).toContainText("terminé");
  await expect(pupil.position).toHaveText("5 / 5");
  await expect(page.locator(".current-call")).toHaveText("(tourner-droite)");
  await expect(page.locator("#output")).toHaveText("miam");
  await pupil.press("Un pas en arrière");
  await expect(page.locator(".current-call")).toHaveText('(ecrire "miam")');
  await pupil.press("Un pas en arrière");
  await expect(page.locator("#output")).toBeHidden();
  await expect(page.locator(".current-call")).toHaveText("(prendre pomme)");
  await expect(page.locator("#bag")).toHaveText("pomme × 1");
  await page.getByLabel("Moment du programme").fill("0");
  await expect(pupil.description).toHaveText(start ?? "");
  await expect(page.locator("#bag")).toHaveText("vide");
  await expect(page.locator("#output")).toBeHidden();
  await pupil.press("Un pas en avant");
  await expect(page.locator(".current-call")).toHaveText("(avancer)");
});

test("a run pauses and goes on", async ({ pupil, page }) => {
  await pupil.write("(repeter 500 (tourner-droite))");
  await pupil.press("Lancer");
  await pupil.press("Pause");
  await expect(pupil.position).toHaveText(/^\d\d? \/ 500$/);
  await page.getByLabel("Vitesse").fill("7");
  await pupil.press("Continuer");
  await expect(pupil.position).toHaveText("500 / 500");
});

test("an endless loop stops, and the next run works", async ({ pupil }) => {
  await pupil.run("(tant-que oui (+ 1 1))");
  await expect(pupil.notice).toContainText("réfléchit");
  await pupil.press("Arrêter");
  await expect(pupil.notice).toContainText("arrêté");
  await expect(pupil.editor).toHaveText("(tant-que oui (+ 1 1))");
  await pupil.run("(avancer)");
  await expect(pupil.position).toHaveText("1 / 1");
});

test("a turtle that turns for ever is told so while it still turns", async ({ pupil }) => {
  await pupil.write("(tant-que oui (tourner-droite))");
  await pupil.press("Lancer");
  await expect(pupil.position).toHaveText(/^[1-9]\d? \/ 100001$/);
  await expect(pupil.notice.locator(".error")).toBeVisible();
  await pupil.press("Arrêter");
  await expect(pupil.position).toHaveText("0 / 0");
});

test("runaway programs meet the library's limits, and do not crash", async ({ pupil, page }) => {
  const programs = [
    "(define (f n) (+ 1 (f n))) (f 1)",
    "(make-vector 10000000000 0)",
    "(make-vector 1000000000 0)",
    "(expt 9 (expt 9 9))",
    '(define (f s) (f (string-append s s))) (f "ab")',
    "(define-syntax m (syntax-rules () ((_ x) (m (x x))))) (m 1)",
    "(".repeat(5000),
  ];
  for (const program of programs) {
    await pupil.run(program);
    await expect(pupil.notice.locator(".error .place"), program.slice(0, 60)).toHaveText("ligne 1");
  }
  await pupil.run(`(ecrire ${"(+ 1 ".repeat(250)}(* 65536 65536)${")".repeat(251)}`);
  await expect(page.locator("#output")).toHaveText("4294967546");
});

test("a macro runs 500 deep, and gets the limit's message when it never ends", async ({
  pupil,
  page,
}) => {
  const shapes = [
    "(+ 0 NEXT)",
    "(let ((t (not x))) (if t t NEXT))",
    "((lambda () NEXT))",
    "(si oui NEXT)",
  ];
  for (const [index, shape] of shapes.entries()) {
    const rules = `((_) ${String(index)}) ((_ x y ...) ${shape.replace("NEXT", "(m y ...)")})`;
    await pupil.run(
      `(define-syntax m (syntax-rules () ${rules})) (ecrire (m ${"1 ".repeat(500)}))`,
    );
    await expect(page.locator("#output"), shape).toHaveText(String(index));
  }
  const heavy = [
    "(do () (#t NEXT))",
    "(let l () (define (f) NEXT) (f))",
    "(et 1 NEXT)",
    "`(,NEXT)",
  ];
  for (const [index, shape] of [...shapes, ...heavy].entries()) {
    const rules = `((_ x) ${shape.replace("NEXT", "(m x)")})`;
    await pupil.run(`${";\n".repeat(index)}(define-syntax m (syntax-rules () ${rules})) (m 1)`);
    await expect(pupil.notice, shape).toContainText(
      `ligne ${String(index + 1)} Cette macro semble`,
    );
  }
});

test("a worker that crashes is replaced", async ({ pupil, page }) => {
  await pupil.write("(avancer)");
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      JSON.stringify = () => {
        throw new RangeError("out of stack");
      };
    });
  }
  await pupil.run();
  await expect(pupil.notice).toContainText("Ton texte est toujours là");
  await pupil.run();
  await expect(pupil.position).toHaveText("1 / 1");
});

test("the editor colours, matches, completes and underlines", async ({ pupil, page }) => {
  await pupil.editor.pressSequentially("(tourner-dr");
  await page.getByRole("option", { name: /tourner-droite/ }).click();
  await expect(page.locator(".token-turtle")).toHaveText("tourner-droite");
  await expect(page.locator(".matching")).toHaveText(["(", ")"]);
  await pupil.write('(ecrire "🐢)") (avencer)');
  await expect(page.locator(".cm-lintRange-error")).toHaveText("avencer");
  await page.locator(".cm-lintRange-error").hover();
  await expect(page.locator(".cm-diagnostic")).toContainText("avancer");
});

test("the buttons write what the turtle does, however fast they are pressed", async ({
  pupil,
  page,
}) => {
  await page.evaluate(() => {
    for (const id of ["forward", "forward", "take", "right", "put", "left", "undo"]) {
      document.getElementById(id)?.click();
    }
  });
  await expect(page.locator("#editor .cm-line")).toHaveText([
    "(avancer)",
    "(avancer)",
    "(prendre pomme)",
    "(tourner-droite)",
    "(poser pomme)",
    "",
  ]);
  await expect(pupil.position).toHaveText("5 / 5");
});

test("a game follows the keyboard", async ({ pupil, page }) => {
  await pupil.visit("Jeux", "game/invasion");
  const turtle = page
    .locator("#world .figures > g")
    .filter({ has: page.locator("use[*|href='#bambin-tortue']") });
  const start = (await turtle.getAttribute("style")) ?? "";
  await pupil.press("Jouer");
  await page.keyboard.press("ArrowLeft");
  await expect(turtle).not.toHaveAttribute("style", start);
  await page.keyboard.press("Escape");
  await expect(page.locator("#play")).toBeFocused();
});
