// What each screen looks like at each size. It leaves its pictures in test-results/.

import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import { test } from "./pupil";

/** With the least height of the world, in pixels. */
const SCREENS = {
  laptop: { width: 1366, height: 650, world: 330 },
  tablet: { width: 768, height: 950, world: 250 },
  "tablet, sideways": { width: 1024, height: 700, world: 330 },
  phone: { width: 360, height: 660, world: 170 },
  "phone, sideways": { width: 740, height: 340, world: 160 },
};

/** Blockly gives its palette roles and references that two of axe's rules refuse. */
async function isBlocklysFault(rule: string, element: Locator): Promise<boolean> {
  if (rule !== "aria-required-children" && rule !== "aria-valid-attr-value") return false;
  return element.evaluate((it) => it.closest(".blocklyFlyout") !== null);
}

async function audit(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = [];
  for (const { id, impact, nodes } of violations)
    for (const { html, target } of impact === "serious" || impact === "critical" ? nodes : [])
      if (!(await isBlocklysFault(id, page.locator(String(target))))) found.push(`${id}: ${html}`);
  return found;
}

/** The controls that are too small for a finger, or that stick out of their card or of the window. */
function misplacedControls(): string[] {
  const controls = document.querySelectorAll(
    "button, select, input:not([type=radio], [type=checkbox])",
  );
  return [...controls].flatMap((control) => {
    // Those two scroll.
    if (!control.checkVisibility() || control.closest("#blocks, #trials")) return [];
    const box = control.getBoundingClientRect();
    const card = control.closest(".card, #bar")?.getBoundingClientRect();
    const [left, right] = card?.width ? [card.left, card.right] : [0, innerWidth];
    const isPinned = control.closest("header, #bar, #stage");
    const faults = {
      small: box.width < 32 || box.height < 28,
      "out of its card": box.left < left - 1 || box.right > right + 1,
      "out of sight": isPinned && (box.top < 0 || box.bottom > innerHeight + 1),
      "too tight": control.tagName === "BUTTON" && control.scrollWidth > control.clientWidth + 1,
    };
    return Object.entries(faults).flatMap(([fault, is]) =>
      is ? `${control.id || control.textContent}: ${fault}` : [],
    );
  });
}

/** The height of the world, and the parts of the screen that are larger than it. */
function measureWorld(): { height: number; larger: string[] } {
  const box = (id: string) => document.getElementById(id)?.getBoundingClientRect() ?? new DOMRect();
  const [world, panel] = [box("world"), box("panel")];
  const inSight = ({ top, bottom, width }: DOMRect) =>
    width * (Math.min(bottom, panel.bottom) - Math.max(top, panel.top));
  const larger = ["lesson", "editor", "blocks", "game-code"].filter(
    (id) => inSight(box(id)) > world.width * world.height,
  );
  return { height: world.height, larger };
}

for (const [screen, { world, ...viewport }] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use({ viewport, hasTouch: screen !== "laptop" });

    test("the world is the largest thing, and every control fits", async ({
      pupil,
      page,
    }, info) => {
      test.slow();
      const inspect = async (view: string) => {
        await page.screenshot({ path: info.outputPath(`${view}.png`), animations: "disabled" });
        expect.soft(await page.evaluate(misplacedControls), view).toEqual([]);
        if (await page.locator("#world").isVisible()) {
          const { height, larger } = await page.evaluate(measureWorld);
          expect.soft(height, view).toBeGreaterThanOrEqual(world);
          expect.soft(larger, view).toEqual([]);
        }
        for (const notice of await page.locator("#notice > div").all())
          await expect.soft(notice, view).toBeInViewport({ ratio: 0.99, timeout: 1000 });
        // The markup is the same on every screen, and axe is slow.
        if (screen === "laptop" || screen === "phone")
          expect.soft(await audit(page), view).toEqual([]);
      };
      await inspect("first");
      await pupil.run("(avancer)");
      await pupil.visit("Cours", "course/18-la-confiture");
      await inspect("before");
      await pupil.run("(repeter 99 (avancer))");
      await expect(pupil.notice.locator(".error")).toBeVisible();
      await inspect("failed");
      await pupil.press("Un indice\u00a0?");
      await pupil.run(readFileSync("../../../worlds/course/18-la-confiture.solution.scm", "utf8"));
      await expect(pupil.notice.locator(".success")).toBeVisible();
      await inspect("passed");
      await pupil.visit("Cours", "course/07a-l-arc-en-ciel");
      await pupil.write("(peindre rouge) (avancer) (avancer)");
      await pupil.press("Blocs");
      await expect(page.locator("#blocks .form").first()).toBeVisible();
      await pupil.run();
      await expect(pupil.notice).toContainText("Voir où ça dérape");
      await inspect("blocks");
      await pupil.press("Texte");
      await pupil.press("Cours");
      await expect(pupil.progress).toContainText("2 sur");
      await inspect("map");
      await pupil.visit("Atelier", "example/labyrinthe");
      await pupil.run('; Tout droit !\n(ecrire "En route")\n(repeter 99 (avancer))');
      await expect(pupil.notice.locator(".error")).toBeVisible();
      await inspect("atelier");
      await page.locator("#activity").click();
      await expect(page.locator(".thumbnail .sprite")).toHaveCount(0);
      await inspect("gallery");
      await pupil.visit("Atelier", "free");
      await pupil.press("Modifier le monde");
      await pupil.settle();
      await inspect("builder");
      await pupil.visit("Jeux", "game/chateau");
      await inspect("game");
      await expect(page.locator("#keys")).toBeInViewport({ ratio: 0.99 });
      await pupil.useTool("share");
      await expect(page.getByRole("dialog")).toBeVisible();
      await inspect("link");
      await page.keyboard.press("Escape");
      await pupil.useTool("who");
      await inspect("welcome");
    });
  });
}
