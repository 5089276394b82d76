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

  async arrive(address = "./"): Promise<void> {
    await this.page.goto(address);
    await this.settle();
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
    await this.page.getByLabel("Vitesse").fill("7");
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
    await this.page.getByRole("button", { name: choice }).click();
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
