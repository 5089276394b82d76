// Folds the served folder into one HTML file. src/engine/packaging.ts reads it, and copies it.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { swap } from "./markup.js";

/** `bambin-classroom` knows three of them too: `course`, `module` and `platform`. */
export const IDS = JSON.parse(readFileSync("src/engine/packed-ids.json", "utf8"));

// The file is all ASCII: a portal that announced another charset would break the scripts' hashes.
const NOT_ASCII = /[\u{80}-\u{10ffff}]/gu;

const hex = (code) => code.toString(16).padStart(4, "0");
const packed = (data) => gzipSync(data, { level: 9 }).toString("base64");
const element = (id, text) => `<script type="text/plain" id="${id}">${text}</script>\n`;
const hash = (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

/** JavaScript in which an HTML parser sees neither a comment nor the end of its element. */
function inlineScript(code) {
  return code.replace(
    /<(?=!--|\/script)|[\x80-\uffff]/gi,
    (unit) => `\\u${hex(unit.charCodeAt(0))}`,
  );
}

/** The served page's policy, with this file's own scripts in place of the folder. */
function policy(served, scripts) {
  const directives = served.split(";").map((directive) => {
    const [name, ...sources] = directive.trim().split(/\s+/);
    const kept = sources.filter((source) => source !== "'self'");
    if (name === "script-src") kept.push(...scripts.map(hash));
    return `${name} ${kept.join(" ") || "'none'"}`;
  });
  return [...directives, "worker-src blob:"].join("; ");
}

/** @param {string} folder */
export function oneFile(folder) {
  const read = (name) => readFileSync(`${folder}/${name}`);
  const [guard, main, worker] = ["guard.js", "main.js", "worker.js"].map((name) =>
    inlineScript(String(read(name))),
  );
  const blocks = String(read("blocks.js"));
  const style = String(read("style.css")).replace(NOT_ASCII, (c) => `\\${hex(c.codePointAt(0))} `);
  const icon = `data:image/svg+xml;base64,${read("icon.svg").toString("base64")}`;

  let page = String(read("index.html"))
    .replace(NOT_ASCII, (letter) => `&#x${hex(letter.codePointAt(0))};`)
    // The file may have any name, and an empty address is its own.
    .replaceAll('href="bambin.html" download', 'href="" download="bambin.html"');
  // The scripts follow the shell, and HTML lets these two tags be left out.
  page = swap(page, /<\/body>\s*<\/html>\s*$/, () => "");
  page = swap(page, /default-src[^"]*/, (served) => policy(served, [guard, main, blocks]));
  page = swap(page, "icon.svg", () => icon);
  page = swap(page, /<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`);
  page = swap(
    page,
    '<script src="guard.js"></script>',
    () => `<meta name="bambin-one-file" content="" /><script>${guard}</script>`,
  );
  // It moves after the body, which can then be shown while the rest is on its way.
  page = swap(page, '<script type="module" src="main.js"></script>', () => "");

  return [
    page,
    `<script type="module" id="${IDS.main}">${main}</script>\n`,
    element(IDS.worker, worker),
    element(IDS.course, "null"),
    element(IDS.shell, packed(page)),
    element(IDS.blockEditor, packed(blocks)),
    element(IDS.notices, packed(read("notices.txt"))),
    element(IDS.module, packed(read("bambin.wasm"))),
  ].join("");
}
