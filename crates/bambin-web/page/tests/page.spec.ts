import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./pupil";

test("English covers the page, the course and the errors, and is remembered", async ({
  pupil,
  page,
}) => {
  await pupil.press("English");
  await expect(page.locator("#title")).toHaveText("The first step");
  await pupil.arrive();
  await pupil.press("Free play");
  await pupil.settle();
  await pupil.write("(tourner-gauche) (avancer)");
  await pupil.press("Run");
  await expect(pupil.notice).toContainText("edge of the world");
});

test("an exercise is solved with the keyboard alone", async ({ pupil, page }) => {
  const tabTo = async (selector: string) => {
    const isThere = () =>
      page.locator(selector).evaluate((target) => target === document.activeElement);
    for (let presses = 0; presses < 30 && !(await isThere()); presses++)
      await page.keyboard.press("Tab");
    await expect(page.locator(selector)).toBeFocused();
  };
  await tabTo(".cm-content");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("(avancer)");
  await tabTo("#run");
  await page.keyboard.press("Enter");
  await expect(pupil.notice.locator(".success")).toBeVisible();
});

const SCREENS = { desktop: { width: 1366, height: 768 }, tablet: { width: 820, height: 1180 } };

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use({ viewport, hasTouch: screen === "tablet" });

    test("each view fits, with no serious finding of axe", async ({ pupil, page }, info) => {
      test.slow();
      const inspect = async (view: string) => {
        await page.screenshot({ path: info.outputPath(`${view}.png`), animations: "disabled" });
        const { violations } = await new AxeBuilder({ page }).analyze();
        const serious = violations.filter(
          ({ impact }) => impact === "serious" || impact === "critical",
        );
        const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
        expect.soft(found, view).toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), view)
          .toBe(viewport.width);
      };
      await pupil.visit("Cours", "course/18-la-confiture");
      await pupil.press("Un indice\u00a0?");
      await pupil.run(readFileSync("../../../worlds/course/18-la-confiture.solution.scm", "utf8"));
      await expect(pupil.notice.locator(".success")).toBeVisible();
      await inspect("course");
      await pupil.visit("Atelier", "example/labyrinthe");
      await pupil.run('; Tout droit !\n(ecrire "En route")\n(repeter 99 (avancer))');
      await expect(pupil.notice.locator(".error")).toBeVisible();
      await inspect("error");
      await pupil.visit("Atelier", "free");
      await pupil.press("Modifier le monde");
      await expect(page.locator("#builder")).toBeVisible();
      await inspect("builder");
      await pupil.visit("Jeux", "game/chateau");
      await inspect("game");
      await pupil.press("Partager");
      await expect(page.getByRole("dialog")).toBeVisible();
      await inspect("link");
    });
  });
}
