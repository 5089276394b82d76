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

  get progress() {
    return this.page.locator("#standing[aria-busy=false]");
  }

  get position() {
    return this.page.locator("#position");
  }

  /** Gives `name` if the page asks who is working, and goes on from the map. */
  async arrive(address = "./", name = "Tortue"): Promise<void> {
    await this.page.goto(address);
    await this.page.locator("main").waitFor();
    if (await this.page.locator("#welcome").isVisible()) await this.giveName(name);
    await expect(this.page).not.toHaveURL(/#v/);
    await this.goOn();
  }

  /** An empty name means none. A pupil who is known says that it is she. */
  async giveName(name: string): Promise<void> {
    if (name) await this.page.locator("#pupil-name").pressSequentially(`${name}\n`);
    else await this.page.locator("#nameless").click();
    const itIsMe = this.page.getByRole("button", { name: /^(Oui, je suis|Yes, I am)/ }).first();
    await itIsMe.or(this.page.locator("header")).waitFor();
    if (await itIsMe.isVisible()) await itIsMe.click();
    await expect(this.page.locator("#who-name")).toHaveText(
      new RegExp(name || "Sans prénom|No name", "i"),
    );
  }

  /** From the map of the course, if it is on show, to the exercise that is next. */
  async goOn(): Promise<void> {
    await expect(this.page.locator("#standing[aria-busy=true]")).toHaveCount(0);
    if (await this.page.locator("#continue").isVisible())
      await this.page.locator("#continue").click();
    await this.settle();
  }

  /** The same after a choice that loads her work, which may bring the map a moment later. */
  async goOnTo(program: string): Promise<void> {
    await expect(async () => {
      await this.goOn();
      await expect(this.editor).toHaveText(program, { timeout: 1000 });
    }).toPass();
  }

  /** Presses a button of the header, which a small screen keeps in a menu. */
  async useTool(id: "who" | "open" | "save" | "share" | "language"): Promise<void> {
    if (await this.page.locator("#menu").isVisible()) await this.page.locator("#menu").click();
    await this.page.locator(`#${id}`).click();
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
    await this.useTool("share");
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
    if (!activity) return this.goOn();
    if (tab === "Atelier") await this.page.locator("#activity").click();
    await this.page.locator(`#map [data-id="${activity}"]`).click();
    await this.settle();
  }

  async write(program: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(program);
  }

  /** Runs at full speed. */
  async run(program?: string): Promise<void> {
    if (program) await this.write(program);
    await this.page.locator("#speed").fill("7");
    await this.press("Lancer");
  }

  async open(files: Record<string, string | Buffer>): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.useTool("open");
    const payload = Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    }));
    await (await chooser).setFiles(payload);
  }

  async save(choice: RegExp): Promise<string> {
    const download = this.page.waitForEvent("download");
    await this.useTool("save");
    await this.page.getByRole("dialog").getByRole("button", { name: choice }).click();
    await this.press("J'ai le fichier");
    return readFileSync(await (await download).path(), "utf8");
  }

  /** Gives the name and the text of the file. */
  async handIn(): Promise<[string, string]> {
    const download = this.page.waitForEvent("download");
    await this.press("Rendre mon travail");
    await this.press("J'ai le fichier");
    return [
      (await download).suggestedFilename(),
      readFileSync(await (await download).path(), "utf8"),
    ];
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
