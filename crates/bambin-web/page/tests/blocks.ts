import { expect, type Locator } from "@playwright/test";
import type { Pupil } from "./pupil";

/** What someone does with the blocks. */
export class Blocks {
  readonly palette: Locator;
  readonly program: Locator;

  constructor(readonly pupil: Pupil) {
    this.palette = pupil.page.locator("#blocks .blocklyFlyout");
    this.program = pupil.page.locator("#blocks svg.blocklySvg > .blocklyWorkspace");
  }

  static async open(pupil: Pupil, exercise?: string): Promise<Blocks> {
    await (exercise ? pupil.visit("Cours", `course/${exercise}`) : pupil.visit("Atelier"));
    await pupil.press("Blocs");
    const blocks = new Blocks(pupil);
    await expect(blocks.offered("avancer")).toBeVisible();
    return blocks;
  }

  offered(word: string, rank = 0): Locator {
    return this.palette.locator(".form").getByText(word, { exact: true }).nth(rank);
  }

  placed(word: string): Locator {
    return this.program.getByText(word, { exact: true }).first();
  }

  /** Counted from the top, which is not the order of Blockly's elements. */
  async placedAt(word: string, rank: number): Promise<Locator> {
    const all = this.program.getByText(word, { exact: true });
    const tops = await all.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
    const top = tops.toSorted((one, other) => one - other)[rank];
    return all.nth(tops.indexOf(top ?? NaN));
  }

  /** The text of the program, on one line. */
  async text(): Promise<string> {
    const lines = await this.pupil.page.locator("#editor .cm-line").allTextContents();
    return lines.join(" ").replace(/\s+/g, " ").trim();
  }

  async says(text: string): Promise<void> {
    await expect.poll(() => this.text()).toBe(text);
  }

  /** Scrolls the palette or the program to a word, and gives its place. */
  async find(word: Locator): Promise<[number, number]> {
    const [{ mouse }, frame] = [this.pupil.page, await box(this.pupil.page.locator("#blocks"))];
    await mouse.move((await box(word)).x, frame.y + frame.height / 2);
    await expect(async () => {
      const { y } = await box(word);
      const isInSight = y > frame.y && y < frame.y + frame.height - 60;
      if (!isInSight) await mouse.wheel(0, y - frame.y - frame.height / 2);
      expect(isInSight).toBe(true);
    }).toPass();
    return corner(word);
  }

  async tap(word: string, rank = 0): Promise<void> {
    const place = await this.find(this.offered(word, rank));
    await this.changing(() => this.pupil.page.mouse.click(...place));
  }

  /** Drags a block of the palette to just under the first row of a block of the program. */
  async dropUnder(word: string, target: Locator): Promise<void> {
    const [from, [, y]] = [await this.find(this.offered(word)), await this.find(target)];
    const edge = async (word: Locator) =>
      (await box(word.locator("xpath=ancestor::*[@data-id][1]").locator("> .blocklyPath").first()))
        .x;
    await this.drag(from, [
      (await edge(target)) + from[0] - (await edge(this.offered(word))),
      y + 36,
    ]);
  }

  async remove(word: Locator): Promise<void> {
    const frame = await box(this.palette);
    await this.drag(await this.find(word), [frame.x + 40, frame.y + 60]);
  }

  async drag(from: [number, number], to: [number, number]): Promise<void> {
    const { mouse } = this.pupil.page;
    await this.changing(async () => {
      await mouse.move(...from);
      await mouse.down();
      await mouse.move(from[0] + 30, from[1], { steps: 3 });
      await mouse.move(...to, { steps: 5 });
      await mouse.up();
    });
  }

  async type(field: Locator, text: string): Promise<void> {
    await this.changing(async () => {
      await this.pupil.page.mouse.click(...(await this.find(field)));
      await this.pupil.page.locator(".blocklyHtmlInput").pressSequentially(`${text}\n`);
    });
  }

  async choose(field: Locator, choice: string): Promise<void> {
    await this.changing(async () => {
      await this.pupil.page.mouse.click(...(await this.find(field)));
      await this.pupil.page.locator(".blocklyMenu").getByText(choice, { exact: true }).click();
    });
  }

  /** Waits until the blocks have been drawn anew, which gives them other ids. */
  private async changing(task: () => Promise<void>): Promise<void> {
    const ids = () =>
      this.program.locator(".form").evaluateAll((all) => all.map((it) => it.dataset.id));
    const before = await ids();
    await task();
    await expect.poll(async () => (await ids()).some((id) => before.includes(id))).toBe(false);
    await expect(this.pupil.page.locator(".blocklyDragging")).toHaveCount(0);
  }
}

async function box(locator: Locator) {
  await locator.waitFor();
  const found = await locator.boundingBox();
  if (!found) throw new Error("it is not on show");
  return found;
}

/** A point at the start of a word. */
export async function corner(word: Locator): Promise<[number, number]> {
  const { x, y, height } = await box(word);
  return [x + 3, y + height / 2];
}
