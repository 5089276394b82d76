// Writes generated/texts.ts: the page's Fluent file in each language, and the type of its messages.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse, Visitor } from "@fluent/syntax";

const LOCALES = "../../bambin-messages/locales";

/** The names of the variables that a message uses. */
class Variables extends Visitor {
  names = new Set();

  visitVariableReference({ id }) {
    this.names.add(id.name);
  }
}

const catalogues = Object.fromEntries(
  readdirSync(LOCALES).map((tag) => [tag, readFileSync(`${LOCALES}/${tag}/page/page.ftl`, "utf8")]),
);

const messages = new Map();
for (const [tag, text] of Object.entries(catalogues)) {
  for (const entry of parse(text, {}).body) {
    if (entry.type === "Junk")
      throw new Error(`${tag}/page/page.ftl cannot read: ${entry.content}`);
    if (entry.type !== "Message") continue;
    if (!messages.has(entry.id.name)) messages.set(entry.id.name, new Variables());
    messages.get(entry.id.name).visit(entry);
  }
}

const page = readFileSync("public/index.html", "utf8");
for (const [, key] of page.matchAll(/data-(?:text|label)="([^"]*)"/g)) {
  if (messages.get(key)?.names.size !== 0) throw new Error(`index.html: no plain message ${key}`);
}

const signatures = [...messages].map(([key, { names }]) => {
  const fields = [...names].map((name) => `${name}: string | number`).join("; ");
  return `  "${key}": [${fields && `{ ${fields} }`}];\n`;
});
mkdirSync("generated", { recursive: true });
writeFileSync(
  "generated/texts.ts",
  `export const catalogues = ${JSON.stringify(catalogues)};\n` +
    `export interface Arguments {\n${signatures.join("")}}\n`,
);
