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
  await tabTo("#editor .cm-content");
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("(avancer)");
  await tabTo("#run");
  await page.keyboard.press("Enter");
  await expect(pupil.notice.locator(".success")).toBeVisible();
});
