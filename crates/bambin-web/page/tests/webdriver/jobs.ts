// A short run of the page's main jobs in Firefox and WebKit. The tests in Chromium go deeper.

import { copyFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { Browser, DRIVERS, KEYS } from "./browser";

const EDITOR = "#editor .cm-content";

async function write(browser: Browser, program: string): Promise<void> {
  await browser.click(EDITOR);
  await browser.type("a", KEYS.control);
  await browser.type(KEYS.backspace + program);
  expect(await browser.read(EDITOR)).toBe(program);
}

async function run(browser: Browser, program: string): Promise<void> {
  await write(browser, program);
  await browser.click("#run");
}

async function arrive(browser: Browser, address: string): Promise<void> {
  await browser.go(address);
  await browser.click("#pupil-name");
  await browser.type(`Zoé${KEYS.enter}`);
  await browser.shows("#who-name", "Zoé");
  await browser.click("#continue");
  await browser.shows("#world .figures > g");
}

async function solveAndComeBack(browser: Browser): Promise<void> {
  await run(browser, "(avancer)");
  await browser.shows("#notice .success");
  await browser.reload();
  await browser.shows("#who-name", "Zoé");
  await browser.shows(EDITOR, "(avancer)");
  await browser.click("#tab-exercise");
  await browser.shows("#progress-text", "1 sur");
}

async function stopRunaway(browser: Browser): Promise<void> {
  await browser.click("#tab-free");
  await browser.shows("#description", "banane");
  await run(browser, "(tant-que oui (+ 1 1))");
  await browser.shows("#notice", "réfléchit");
  await browser.click("#stop");
  await browser.shows("#notice", "arrêté");
}

/** How deep a worker's stack goes, and how it overflows, differ from one browser to the next. */
async function meetLimit(browser: Browser): Promise<void> {
  await run(browser, "(define-syntax m (syntax-rules () ((_) (+ 1 (m))))) (m)");
  await browser.shows("#notice", "Cette macro semble");
}

async function answerQuestion(browser: Browser): Promise<void> {
  await run(browser, '(ecrire (* 2 (demander "Combien ?")))');
  await browser.shows("#asking", "Combien");
  await browser.type(`21${KEYS.enter}`);
  await browser.shows("#output", "42");
}

async function stepThroughBlocks(browser: Browser): Promise<void> {
  await write(browser, "(repeter 2 (avancer))");
  await browser.click("#view-blocks");
  await browser.shows("#blocks .blocklyFlyout", "avancer");
  await browser.click("#fine");
  await browser.click("#step");
  await browser.shows("#detail", "1 sur 2");
  await browser.shows(".current-block", "repeter");
  await browser.click("#fine");
  await browser.click("#view-text");
}

async function followLink(browser: Browser): Promise<void> {
  await write(browser, "(ecrire 123)");
  await browser.click("#share");
  await browser.shows("#link", "#v");
  const link = String(await browser.read("#link"));
  await browser.type(KEYS.escape);
  await write(browser, "(ecrire 0)");
  await browser.go("about:blank");
  await browser.go(link);
  await browser.shows(EDITOR, "(ecrire 123)");
}

async function playGame(browser: Browser): Promise<void> {
  const turtle = () =>
    browser.evaluate(() =>
      document
        .querySelector("#world .figures > g:has([*|href='#bambin-tortue'])")
        ?.getAttribute("style"),
    );
  await browser.click("#tab-game");
  await browser.click("[data-id='game/invasion']");
  await browser.shows("#game-title", "nvasion");
  await browser.click("#play");
  const start = await turtle();
  await browser.type(KEYS.left);
  await expect.poll(turtle).not.toBe(start);
}

async function gradeHandIn(browser: Browser): Promise<void> {
  const open = (name: string, text: string) => {
    const path = test.info().outputPath(name);
    writeFileSync(path, text);
    return browser.chooseFile("#picker", path);
  };
  await browser.click("#tab-desk");
  await browser.click("#desk input");
  await browser.type(`ardoise${KEYS.tab}ardoise${KEYS.enter}`);
  await browser.shows("#desk select");
  await open(
    "cours.scm",
    '(cours (format 1) (titre "6e B") (chapitre "Un" "bambin:1" "bambin:8"))',
  );
  await browser.shows("#desk .desk-exercise");
  const programs = { "01-premier-pas": "(avancer)", "08-le-grand-pont": "(avencer)" };
  await open("rendu.bambin", JSON.stringify({ format: 1, pupil: "Léa", course: "6e B", programs }));
  await browser.shows("#desk-report");
  const row = await browser.evaluate(
    () =>
      document.querySelector("#desk-report")?.shadowRoot?.querySelector("tbody tr")?.textContent,
  );
  expect(row).toMatch(/Léa[^]*10/);
}

const JOBS = {
  "an exercise is solved, and is still there after a reload": solveAndComeBack,
  "a runaway program is stopped": stopRunaway,
  "an endless macro meets the library's limit": meetLimit,
  "a question is answered": answerQuestion,
  "a loop is stepped through as blocks": stepThroughBlocks,
  "a link is followed": followLink,
  "a game follows the keyboard": playGame,
  "a hand-in is graded": gradeHandIn,
};

for (const [name, driver] of Object.entries(DRIVERS)) {
  for (const place of ["served", "from the disk"]) {
    test(`${name}, ${place}`, async ({ baseURL }, info) => {
      // From the disk, index.html leads to bambin.html.
      const address = place === "served" ? String(baseURL) : pathToFileURL("dist/index.html").href;
      const browser = await Browser.start(driver);
      try {
        await test.step("a pupil arrives", () => arrive(browser, address));
        for (const [title, job] of Object.entries(JOBS)) await test.step(title, () => job(browser));
      } catch (cause) {
        writeFileSync(info.outputPath("failure.png"), await browser.screenshot());
        throw cause;
      } finally {
        await browser.quit();
      }
    });
  }
}

test("Firefox keeps storage by the file's path, so a moved file goes on from a hand-in", async () => {
  const info = test.info();
  const [first, moved] = [info.outputPath("bambin.html"), info.outputPath("bambin (1).html")];
  for (const path of [first, moved]) copyFileSync("dist/bambin.html", path);
  const browser = await Browser.start(DRIVERS.Firefox);
  try {
    await arrive(browser, pathToFileURL(first).href);
    await run(browser, "(avancer)");
    await browser.shows("#handing.unfiled");
    await browser.click("#hand-in");
    await browser.click("dialog summary");
    writeFileSync(info.outputPath("Zoé.bambin"), String(await browser.read("#download-text")));
    await browser.go(pathToFileURL(moved).href);
    await browser.shows("#welcome #open", "Ouvrir mon fichier");
    expect(await browser.read("#pupils")).toBeNull();
    await browser.chooseFile("#picker", info.outputPath("Zoé.bambin"));
    await browser.shows("#who-name", "Zoé");
    await browser.shows("#progress-text", "1 sur");
  } finally {
    await browser.quit();
  }
});
