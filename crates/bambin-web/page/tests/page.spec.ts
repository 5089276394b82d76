import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator } from "@playwright/test";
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
  await tabTo("#editor .cm-content");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("(avancer)");
  await tabTo("#run");
  await page.keyboard.press("Enter");
  await expect(pupil.notice.locator(".success")).toBeVisible();
});

const SCREENS = {
  laptop: { width: 1366, height: 650 },
  tablet: { width: 820, height: 1180 },
  "tablet, sideways": { width: 1180, height: 820 },
  phone: { width: 390, height: 750 },
  "phone, sideways": { width: 844, height: 340 },
};

/** Blockly gives its palette roles and references that two of axe's rules refuse. */
async function isBlocklysFault(rule: string, element: Locator): Promise<boolean> {
  if (rule !== "aria-required-children" && rule !== "aria-valid-attr-value") return false;
  return element.evaluate((it) => it.closest(".blocklyFlyout") !== null);
}

for (const [screen, viewport] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use({ viewport, hasTouch: screen !== "laptop" });

    test("each view fits, with no serious finding of axe", async ({ pupil, page }, info) => {
      test.slow();
      const inspect = async (view: string, ...inSight: string[]) => {
        await page.screenshot({ path: info.outputPath(`${view}.png`), animations: "disabled" });
        for (const id of inSight)
          await expect.soft(page.locator(id), view).toBeInViewport({ ratio: 0.9, timeout: 1000 });
        // The markup is the same on every screen, and axe is slow.
        const isAudited = screen === "laptop" || screen === "phone";
        const { violations } = isAudited
          ? await new AxeBuilder({ page }).analyze()
          : { violations: [] };
        const serious = violations.filter(
          ({ impact }) => impact === "serious" || impact === "critical",
        );
        const found = [];
        for (const { id, nodes } of serious)
          for (const { html, target } of nodes)
            if (!(await isBlocklysFault(id, page.locator(String(target)))))
              found.push(`${id}: ${html}`);
        expect.soft(found, view).toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), view)
          .toBe(viewport.width);
      };
      await pupil.visit("Cours", "course/18-la-confiture");
      await pupil.press("Un indice\u00a0?");
      await pupil.run(readFileSync("../../../worlds/course/18-la-confiture.solution.scm", "utf8"));
      await expect(pupil.notice.locator(".success")).toBeVisible();
      await inspect(
        "course",
        "#world",
        "#notice",
        "#run",
        "#pad",
        ...(screen.startsWith("phone") ? [] : ["#trials", "#hint"]),
      );
      await pupil.press("Blocs");
      await pupil.press("Détails");
      await expect(page.locator("#blocks .form").first()).toBeVisible();
      await inspect("blocks", ...(screen.startsWith("phone") ? [] : ["#world", "#blocks", "#run"]));
      await pupil.press("Texte");
      await pupil.press("Détails");
      await pupil.visit("Atelier", "example/labyrinthe");
      await pupil.run('; Tout droit !\n(ecrire "En route")\n(repeter 99 (avancer))');
      await expect(pupil.notice.locator(".error")).toBeVisible();
      await inspect("error", "#world", "#notice", "#run");
      await pupil.visit("Atelier", "free");
      await pupil.press("Modifier le monde");
      await expect(page.locator("#builder")).toBeVisible();
      await inspect("builder");
      await pupil.visit("Jeux", "game/chateau");
      await pupil.press("Jouer");
      await inspect("game", "#world", "#life", "#banner", "#keys");
      await pupil.press("Partager");
      await expect(page.getByRole("dialog")).toBeVisible();
      await inspect("link");
      await page.keyboard.press("Escape");
      await page.locator("#who").click();
      await inspect("welcome");
    });
  });
}

test("a phone's buttons stay in sight when the turtle only catches up", async ({ pupil, page }) => {
  await page.setViewportSize(SCREENS.phone);
  await pupil.visit("Cours", "course/18-la-confiture");
  await pupil.editor.fill("(tourner-droite)");
  await page.locator("#left").click();
  await expect(pupil.notice.locator(".info")).toBeVisible();
  await expect(page.locator("#trials")).not.toBeEmpty();
  await expect(page.locator("#pad")).toBeInViewport({ ratio: 0.9 });
});
