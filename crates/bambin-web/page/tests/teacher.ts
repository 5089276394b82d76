import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { expect, type Locator, type Page, type TestInfo } from "@playwright/test";
import { test as base } from "./pupil";

const BAMBIN = resolve(process.env.BAMBIN ?? "../../../target/debug/bambin");

/** An exercise whose world changes, and which loads a file. */
export const CORRIDOR = {
  "couloir.scm": `(exercice (format 1) (titre "Le <b>couloir</b>") (essais 2)
    (preparer (load "outils.scm") (batir (+ 3 (hasard 6))))
    (but "La tortue est au bout" (pas (peut-avancer?))))`,
  "outils.scm": "(define (batir n) (set! limite-x n) (set! limite-y 1) (creer-monde))",
  "couloir.solution.scm": "; top-secret\n(tant-que (peut-avancer?) (avancer))",
};

export const COURSE = {
  ...CORRIDOR,
  "cours.scm": `(cours (format 1) (titre "Sixième B")
    (chapitre "Marcher" "bambin:8" "couloir.scm") (chapitre "Cueillir" "bambin:18"))`,
};

/** What a teacher does at the desk, and with her files. */
export class Teacher {
  constructor(
    readonly page: Page,
    private readonly info: TestInfo,
  ) {}

  get desk(): Locator {
    return this.page.locator("#desk");
  }

  get messages(): Locator {
    return this.page.locator("#desk-messages");
  }

  get exercises(): Locator {
    return this.desk.locator(".desk-exercise > div > strong");
  }

  async sit(): Promise<void> {
    await this.page.getByRole("button", { name: "Bureau" }).click();
    await expect(this.desk.getByRole("combobox")).toBeVisible();
  }

  button(name: string): Locator {
    return this.desk.getByRole("button", { name, exact: true }).last();
  }

  async press(name: string): Promise<void> {
    await this.button(name).click();
  }

  async type(label: string, text: string): Promise<void> {
    await this.desk.getByRole("textbox", { name: label }).press("ControlOrMeta+a");
    await this.page.keyboard.type(text);
  }

  /** Leaves the editor or the workshop that she was lent, and keeps what she made there. */
  async comeBack(): Promise<void> {
    await this.page.locator("#lending-done").click();
    await expect(this.desk).toBeVisible();
  }

  async choose(button: string, paths: string | string[]): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(button);
    await (await chooser).setFiles(paths);
  }

  async drop(...paths: string[]): Promise<void> {
    const files = paths.map((path) => ({ name: basename(path), bytes: [...readFileSync(path)] }));
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const { name, bytes } of files)
        transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    }, files);
    await this.desk.dispatchEvent("drop", { dataTransfer });
  }

  async openCourse(): Promise<string> {
    const folder = this.write("cours", COURSE);
    await this.choose("Ouvrir le dossier d'un cours", folder);
    await expect(this.exercises).toHaveCount(3);
    return folder;
  }

  /** Gives the path of the file, under the name that the page chose. */
  async save(button: string): Promise<string> {
    const started = this.page.waitForEvent("download");
    await this.press(button);
    const download = await started;
    const path = this.info.outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  write(folder: string, files: Record<string, string | Buffer>): string {
    for (const [name, contents] of Object.entries(files)) {
      const path = this.info.outputPath(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, contents);
    }
    return this.info.outputPath(folder);
  }
}

export function bambin(...words: string[]): string {
  return execFileSync(BAMBIN, [...words, "--lang", "fr"], { encoding: "utf8" });
}

export function zip(cwd: string): string {
  execFileSync("python3", ["-m", "zipfile", "-c", `${cwd}.zip`, ...readdirSync(cwd)], { cwd });
  return `${cwd}.zip`;
}

export function unzip(archive: string): string {
  const folder = archive.replace(/\.zip$/, "");
  execFileSync("python3", ["-m", "zipfile", "-e", archive, folder]);
  return folder;
}

/** The text of each file below a folder. */
export function contents(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

export const test = base.extend<{ teacher: Teacher }>({
  teacher: async ({ pupil }, use, info) => {
    const teacher = new Teacher(pupil.page, info);
    await teacher.sit();
    await use(teacher);
  },
});
