// How the page is shipped: what it weighs and holds, where it starts, and what it says otherwise.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, type Page, test } from "@playwright/test";
import { buildSync } from "esbuild";
import type * as Packaging from "../src/engine/packaging";
import { Pupil } from "./pupil";

const WORLDS = "../../../worlds";

const onDisk = (path: string) => pathToFileURL(path).href;
const oneFile = () => readFileSync("dist/bambin.html", "utf8");
/** The served page fetches these only when it needs them. */
const ON_DEMAND = ["bambin.html", "blocks.js", "notices.txt"];
const servedFiles = (leftOut: string[]) =>
  readdirSync("dist")
    .filter((name) => !leftOut.includes(name))
    .map((name) => readFileSync(`dist/${name}`));

async function solve(page: Page, address: string): Promise<void> {
  const pupil = new Pupil(page);
  await pupil.arrive(address);
  await pupil.type("(avancer)");
  await pupil.run();
  await expect(pupil.notice.locator(".success")).toBeVisible();
}

test("the first load is at most 3 MB compressed, and the one file 5 MB", () => {
  const sizes = servedFiles(ON_DEMAND).map((file) => gzipSync(file).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(3_000_000);
  expect(Buffer.byteLength(oneFile())).toBeLessThanOrEqual(5_000_000);
});

test("neither holds a solution", () => {
  // Without spaces, whether they are written out or escaped in a string.
  const squeezed = (text: Buffer | string) => String(text).replace(/\s|\\n|\\/g, "");
  const files = ["course", "examples"].flatMap((folder) =>
    readdirSync(`${WORLDS}/${folder}`).map((name) => ({
      name,
      text: squeezed(readFileSync(`${WORLDS}/${folder}/${name}`)),
    })),
  );
  const given = files.filter(({ name }) => !name.includes("solution"));
  // A solution of a call or two is also an example in the help, or a model in an exercise.
  const solutions = files.filter(
    (file) => file.text.length > 30 && !given.some(({ text }) => text.includes(file.text)),
  );
  expect(solutions.length).toBeGreaterThan(50);

  const blocks = [...oneFile().matchAll(/>(H4sI[^<]*)</g)];
  const unpacked = blocks.map(([, text = ""]) => gunzipSync(Buffer.from(text, "base64")));
  for (const parts of [servedFiles(["bambin.html"]), [oneFile(), ...unpacked]]) {
    const whole = parts.map(squeezed).join("");
    const held = (among: typeof files) =>
      among.filter(({ text }) => whole.includes(text)).map(({ name }) => name);
    expect(held(given), "the search finds what is there").toContain("30-l-echo.scm");
    expect(held(solutions)).toEqual([]);
  }
});

test("both show the licences of what they include", async ({ page }) => {
  for (const address of ["./", onDisk("dist/bambin.html")]) {
    await page.goto(address);
    await page.getByRole("button", { name: "Licences" }).click();
    const notices = page.locator("#viewer-text");
    await expect(notices).toContainText("The Bambin contributors");
    const text = (await notices.textContent()) ?? "";
    const names = ["steel-core", "im-rc", "wasm-bindgen", "blockly", "preact", "@codemirror/view"];
    const licences = ["Mozilla Public License Version 2.0", "UNICODE LICENSE V3", "Apache License"];
    const parts = [...names.map((name) => `\n* ${name} `), ...licences];
    expect(parts.filter((part) => !text.includes(part))).toEqual([]);
  }
});

test("the one file works offline from a disk, under any name", async ({ page, context }, info) => {
  const path = info.outputPath("6e B #2 (élèves).htm");
  writeFileSync(path, oneFile());
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  await context.setOffline(true);
  await solve(page, onDisk(path));
  expect(new Set(requests.filter((url) => !/^(blob|data):/.test(url))).size).toBe(1);
});

test("the served page loads neither the one file nor the blocks for a text", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await solve(page, "./");
  expect(requests.filter((url) => ON_DEMAND.some((name) => url.endsWith(name)))).toEqual([]);
});

test("index.html on a disk leads to the one file, with its fragment", async ({ page }) => {
  await page.goto(`${onDisk("dist/index.html")}#ici`, { waitUntil: "commit" });
  await expect(page).toHaveURL(`${onDisk("dist/bambin.html")}#ici`);
});

test("the one file runs no script but its own, and can fetch nothing", async ({ page }) => {
  await page.goto("bambin.html");
  await expect(page.addScriptTag({ content: "document.title = ''" })).rejects.toThrow(/Policy/);
  await expect(page.evaluate(() => fetch("index.html"))).rejects.toThrow(/fetch/);
});

test.describe("on a portal", () => {
  /** Frames the one file, which the portal serves with other line ends and the wrong charset. */
  async function framed(page: Page, attributes: string, headers: Record<string, string> = {}) {
    const contentType = "text/html; charset=windows-1252";
    const body = oneFile().replaceAll("\n", "\r\n");
    await page.route("**/file.php?*", (route) => route.fulfill({ contentType, headers, body }));
    const frame = `<iframe src="file.php?id=7" width="1300" height="700" ${attributes}></iframe>`;
    await page.route("**/portal", (route) => route.fulfill({ contentType, body: frame }));
    await page.goto("portal");
    return page.frameLocator("iframe");
  }

  for (const attributes of ["", "sandbox='allow-scripts'"]) {
    test(`it works in an iframe ${attributes}`, async ({ page }) => {
      const frame = await framed(page, attributes);
      await frame.locator("#pupil-name").click();
      await page.keyboard.type("Zoé\n");
      await frame.locator("#continue").click();
      await expect(frame.locator("#description")).not.toBeEmpty();
      await frame.locator("#editor .cm-content").pressSequentially("(avancer)");
      await frame.locator("#run").click();
      await expect(frame.locator("#notice .success")).toBeVisible();
      // The frame may forbid downloads, and the page cannot know.
      await frame.locator("#hand-in").click();
      await frame.getByText("Je ne le trouve pas").click();
      await expect(frame.getByLabel("Le texte du fichier")).toHaveValue(/"Zoé"[^]*\(avancer\)/);
      await frame.getByRole("button", { name: "Fermer" }).click();
      await expect(frame.locator("#hand-in")).toHaveAccessibleDescription(
        /Pas encore dans un fichier/,
      );
    });
  }

  test("it says so if the portal forbids its scripts", async ({ page }) => {
    const frame = await framed(page, "", { "Content-Security-Policy": "script-src 'self'" });
    await expect(frame.getByText("JavaScript, qui est bloqué")).toBeVisible();
    const download = page.waitForEvent("download");
    await frame.getByRole("link", { name: "bambin.html" }).first().click();
    expect((await download).url()).toContain("file.php?id=7");
  });
});

test.describe("a page that cannot start says why, and nothing else", () => {
  const says = (page: Page, text: RegExp) =>
    expect(page.locator("body")).toHaveText(text, { useInnerText: true });

  for (const address of ["./", onDisk("dist/bambin.html")]) {
    const place = address === "./" ? "served" : "in one file";

    test(`in an old browser, ${place}`, async ({ page }) => {
      await page.addInitScript("delete window.DecompressionStream");
      await page.goto(address);
      await says(page, /^Ce navigateur est trop ancien[^]*too old[^]*Safari 16\.4\.$/);
    });

    test(`without JavaScript, ${place}`, async ({ browser }) => {
      const page = await browser.newPage({ javaScriptEnabled: false });
      await page.goto(address);
      await says(page, /^Bambin a besoin de JavaScript[^]*Turn it on[^.]*\.html[^.]*\.$/);
      await page.close();
    });
  }

  test("when the server lacks its script", async ({ page }) => {
    await page.route("**/main.js", (route) => route.fulfill({ status: 404 }));
    await page.goto("./");
    await says(page, /^Bambin n'est pas arrivé en entier/);
  });

  test("when the one file was cut short", async ({ page }, info) => {
    for (const length of [100_000, -100_000]) {
      const path = info.outputPath(`${length}.html`);
      writeFileSync(path, oneFile().slice(0, length));
      await page.goto(onDisk(path));
      await says(page, /^Bambin n'(a pas pu démarrer|est pas arrivé en entier)/);
    }
  });
});

test("a copy of the page holds nothing of what is on the screen", async ({ page }) => {
  type Exposed = { packaging: typeof Packaging };
  const { outputFiles } = buildSync({
    stdin: { contents: "window.packaging = require('./engine/packaging')", resolveDir: "src" },
    bundle: true,
    write: false,
  });
  await page.addInitScript(outputFiles[0]?.text ?? "");
  for (const address of ["./", onDisk("dist/bambin.html")]) {
    await solve(page, address);
    const copy = await page.evaluate(() => (window as unknown as Exposed).packaging.copyOfPage());
    // Compared here, since a report of megabytes would help nobody.
    expect(copy === oneFile()).toBe(true);
  }
});

test("the licences fit the width of a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await page.goto("./");
  await page.getByRole("button", { name: "Licences" }).click();
  const notices = page.locator("#viewer-text");
  await expect(notices).toContainText("The Bambin contributors");
  expect(await notices.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});
