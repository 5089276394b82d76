import { readFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";

/** What someone does on the page. */
export class Pupil {
  constructor(readonly page: Page) {}

  get editor() {
    return this.page.getByRole("textbox", { name: /programme|program/ });
  }

  get notice() {
    return this.page.locator("#notice");
  }

  get description() {
    return this.page.locator("#description");
  }

  get position() {
    return this.page.locator("#position");
  }

  /** Gives `name` if the page asks who is working. An empty one means no name. */
  async arrive(address = "./", name = "Tortue"): Promise<void> {
    await this.page.goto(address);
    await this.page
      .locator("#welcome[open], #description:not(:empty)")
      .first()
      .waitFor({ state: "attached" });
    if (await this.page.locator("#welcome").isVisible()) await this.giveName(name);
    await this.settle();
  }

  async giveName(name: string): Promise<void> {
    if (name) await this.page.locator("#pupil-name").pressSequentially(`${name}\n`);
    else await this.page.locator("#nameless").click();
    await expect(this.page.locator("#who-name")).toHaveText(
      new RegExp(name || "Sans prénom|No name", "i"),
    );
  }

  /** The same browser, in another tab. */
  async otherTab(name?: string, address?: string): Promise<Pupil> {
    const other = new Pupil(await this.page.context().newPage());
    await other.arrive(address, name);
    return other;
  }

  /** Adds to the program key by key. */
  async type(text: string): Promise<void> {
    await this.editor.press("ControlOrMeta+End");
    await this.page.keyboard.type(text);
  }

  async link(): Promise<string> {
    await this.press("Partager");
    await expect(this.page.locator("#link")).toHaveValue(/#v/);
    const link = await this.page.locator("#link").inputValue();
    await this.page.keyboard.press("Escape");
    return link;
  }

  /** Waits until the activity's world is drawn. */
  async settle(): Promise<void> {
    await expect(this.description).not.toBeEmpty();
  }

  async press(name: string): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async visit(tab: "Cours" | "Atelier" | "Jeux", activity?: string): Promise<void> {
    await this.press(tab);
    if (activity) await this.page.locator("#activity").selectOption(activity);
    await this.settle();
  }

  async write(program: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(program);
  }

  /** Runs at full speed. */
  async run(program?: string): Promise<void> {
    if (program) await this.write(program);
    // A phone hides the slider.
    await this.page.locator("#speed").evaluate((slider: HTMLInputElement) => (slider.value = "7"));
    await this.press("Lancer");
  }

  async open(files: Record<string, string | Buffer>): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Ouvrir");
    const payload = Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    }));
    await (await chooser).setFiles(payload);
  }

  async save(choice: RegExp): Promise<string> {
    const download = this.page.waitForEvent("download");
    await this.press("Enregistrer");
    await this.page.getByRole("dialog").getByRole("button", { name: choice }).click();
    return readFileSync(await (await download).path(), "utf8");
  }
}

/** Every test also checks that the page threw nothing, and asked for nothing outside its folder. */
export const test = base.extend<{ pupil: Pupil }>({
  pupil: async ({ page, context, baseURL }, use) => {
    const troubles: string[] = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(String(baseURL)) && !/^(blob|data):/.test(url)) troubles.push(url);
    });
    const pupil = new Pupil(page);
    await pupil.arrive();
    await use(pupil);
    expect(troubles).toEqual([]);
  },
});
