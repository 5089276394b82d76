import { expect, type Locator } from "@playwright/test";
import { type Hand, mouseOn, type Point } from "./blocks-hand";
import type { Pupil } from "./pupil";

/** What someone does with the blocks. */
export class Blocks {
  readonly palette: Locator;
  readonly program: Locator;
  hand: Hand;

  constructor(readonly pupil: Pupil) {
    this.hand = mouseOn(pupil.page);
    this.palette = pupil.page.locator("#blocks .blocklyFlyout");
    this.program = pupil.page.locator("#blocks svg.blocklySvg > .blocklyWorkspace");
  }

  static async open(pupil: Pupil, exercise?: string): Promise<Blocks> {
    await (exercise ? pupil.visit("Cours", `course/${exercise}`) : pupil.visit("Atelier"));
    return Blocks.show(pupil);
  }

  private static async show(pupil: Pupil): Promise<Blocks> {
    await pupil.press("Blocs");
    const blocks = new Blocks(pupil);
    await expect(blocks.offered("avancer")).toBeVisible();
    return blocks;
  }

  /** In the Atelier. */
  static async of(pupil: Pupil, program: string): Promise<Blocks> {
    await pupil.visit("Atelier");
    await pupil.write(program);
    return Blocks.show(pupil);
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

  /** The place of what is set aside is written `x y`. */
  async says(text: string): Promise<void> {
    const placeless = async () => (await this.text()).replace(/(?<=de-cote )\d+ \d+/g, "x y");
    await expect.poll(placeless).toBe(text);
  }

  /** Scrolls the palette or the program to a word, and gives its place. */
  async find(word: Locator): Promise<Point> {
    await this.pupil.page.locator("#blocks").scrollIntoViewIfNeeded();
    const [{ mouse }, frame] = [this.pupil.page, await box(this.palette)];
    await expect(async () => {
      const { x, y } = await box(word);
      const isInSight = y > frame.y && y < frame.y + frame.height - 30;
      if (!isInSight) {
        await mouse.move(x, frame.y + frame.height / 2);
        await mouse.wheel(0, y - frame.y - frame.height / 2);
      }
      expect(isInSight).toBe(true);
    }).toPass();
    return corner(word);
  }

  async tap(word: string, rank = 0): Promise<void> {
    await this.changing(() => this.touch(this.offered(word, rank)));
  }

  /** A tap that changes no block. */
  async touch(word: Locator): Promise<void> {
    await this.hand.tap(await this.find(word));
  }

  /** Drags a block, or a word of the palette, to just under the first row of another. */
  async dropUnder(word: string | Locator, target: Locator): Promise<void> {
    await this.drag(...(await this.wayUnder(word, target)));
  }

  async wayUnder(word: string | Locator, target: Locator): Promise<[Point, Point]> {
    const moved = typeof word === "string" ? this.offered(word) : word;
    const [from, [, y]] = [await this.find(moved), await this.find(target)];
    const shift = (await box(outline(target))).x - (await box(outline(moved))).x;
    return [from, [from[0] + shift, y + 30]];
  }

  /** Drags a value onto another, or onto what is written in a slot. */
  async dropOn(value: Locator, target: Locator): Promise<void> {
    const [from, [, y]] = [await this.find(value), await this.find(target)];
    const shift = (await box(outline(target))).x - (await box(outline(value))).x;
    await this.drag(from, [from[0] + shift, y]);
  }

  /** Drops a block in the bottom right of the program's sheet. */
  async setAside(word: Locator): Promise<void> {
    const from = await this.find(word);
    const { x, y, width, height } = await box(this.pupil.page.locator("#blocks"));
    await this.drag(from, [x + width - 100, y + height - 60]);
  }

  async remove(word: Locator): Promise<void> {
    const [from, frame] = [await this.find(word), await box(this.palette)];
    await this.drag(from, [frame.x + 40, frame.y + 60]);
  }

  async drag(from: Point, to: Point): Promise<void> {
    await this.changing(async () => {
      await this.carry(from, to);
      await this.hand.release();
    });
  }

  /** Does not let go. */
  async carry(from: Point, to: Point): Promise<void> {
    await this.hand.press(from);
    await this.hand.move([from[0] + 30, from[1]]);
    // Level first: a shadow that is met on the way would push the target down.
    await this.hand.move([from[0] + 30, to[1]]);
    await this.hand.move(to);
  }

  async type(field: Locator, text: string): Promise<void> {
    await this.changing(() => this.enter(field, text));
  }

  /** Types what may change nothing. */
  async enter(field: Locator, text: string): Promise<void> {
    await this.touch(field);
    await this.pupil.page.locator(".blocklyHtmlInput").pressSequentially(`${text}\n`);
  }

  async choose(field: Locator, choice: string): Promise<void> {
    await this.touch(field);
    await this.pick(choice);
  }

  async command(word: Locator, item: string): Promise<void> {
    await this.hand.askMenu(await this.find(word));
    await this.pick(item);
  }

  private async pick(item: string): Promise<void> {
    const choice = this.pupil.page.locator(".blocklyMenu").getByText(item, { exact: true });
    await this.changing(() => choice.click());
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

/** The shape of the block that bears a word. */
export function outline(word: Locator): Locator {
  return word.locator("xpath=ancestor::*[@data-id][1]").locator("> .blocklyPath").first();
}

export async function box(locator: Locator) {
  await locator.waitFor();
  const found = await locator.boundingBox();
  if (!found) throw new Error("it is not on show");
  return found;
}

/** A point at the start of a word. */
export async function corner(word: Locator): Promise<Point> {
  const { x, y, height } = await box(word);
  return [x + 3, y + height / 2];
}
