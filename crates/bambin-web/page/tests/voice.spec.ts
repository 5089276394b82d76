// Reading aloud, with a stand-in for the voices that the browser of the tests lacks.

import { expect, type Page } from "@playwright/test";
import { type Pupil, test } from "./pupil";

interface Voice {
  lang: string;
  localService: boolean;
}

type Listening = { spoken: string[] };

async function arriveWith(pupil: Pupil, voices: Voice[]): Promise<void> {
  await pupil.page.addInitScript((voices) => {
    const spoken: string[] = [];
    const synthesis = Object.assign(new EventTarget(), {
      speaking: false,
      getVoices: () => voices,
      speak({ text, lang }: { text: string; lang: string }) {
        synthesis.speaking = true;
        spoken.push(`${lang}: ${text}`);
      },
      cancel() {
        synthesis.speaking = false;
        spoken.length = 0;
      },
    });
    class Utterance {
      constructor(readonly text: string) {}
    }
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
    Object.assign(window, { spoken, SpeechSynthesisUtterance: Utterance });
  }, voices);
  await pupil.arrive();
}

const spoken = (page: Page) =>
  page.evaluate(() => (window as unknown as Listening).spoken.join("\n"));

test("the instructions and the message are read, until a second press", async ({ pupil, page }) => {
  await arriveWith(pupil, [{ lang: "fr-FR", localService: true }]);
  await pupil.press("Lire la consigne à voix haute");
  expect(await spoken(page)).toMatch(/^fr-FR: Le premier pas\n[^()]*avancer[^()]*$/);
  await pupil.press("Lire la consigne à voix haute");
  expect(await spoken(page)).toBe("");
  await pupil.run("(tourner-droit)");
  await pupil.press("Lire le message à voix haute");
  expect(await spoken(page)).toContain("Je ne connais pas le mot tourner-droit");
});

test("only a local voice of the page's language is offered", async ({ pupil, page }) => {
  await arriveWith(pupil, [
    { lang: "fr-FR", localService: false },
    { lang: "en-GB", localService: true },
  ]);
  await expect(page.locator("#read-lesson")).toBeHidden();
  await pupil.press("English");
  await expect(page.locator("#title")).toHaveText("The first step");
  await page.locator("#read-lesson").click();
  expect(await spoken(page)).toContain("en-GB: The first step");
});
