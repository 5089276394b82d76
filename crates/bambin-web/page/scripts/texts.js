// Writes generated/texts.ts: the page's Fluent files in each language, and their messages' type.
// Writes generated/blockly.ts: Blockly's own words in those of the languages that it has.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse, Visitor } from "@fluent/syntax";

const LOCALES = "../../bambin-messages/locales";

/** The names of the variables that a message uses. */
class Variables extends Visitor {
  names = new Set();

  visitVariableReference({ id }) {
    this.names.add(id.name);
  }
}

const catalogues = {};
const messages = new Map();
for (const tag of readdirSync(LOCALES)) {
  const folder = `${LOCALES}/${tag}/page`;
  const keys = new Set();
  catalogues[tag] = "";
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".ftl"))) {
    const text = readFileSync(`${folder}/${file}`, "utf8");
    catalogues[tag] += `${text}\n`;
    for (const entry of parse(text, {}).body) {
      if (entry.type === "Junk") throw new Error(`${folder}/${file} cannot read: ${entry.content}`);
      if (entry.type !== "Message") continue;
      const key = entry.id.name;
      if (keys.has(key)) throw new Error(`${folder}/${file}: another message has the key ${key}`);
      keys.add(key);
      if (!messages.has(key)) messages.set(key, new Variables());
      messages.get(key).visit(entry);
    }
  }
}

const signatures = [...messages].map(([key, { names }]) => {
  const fields = [...names].map((name) => `${name}: string | number`).join("; ");
  return `  "${key}": [${fields && `{ ${fields} }`}];\n`;
});
mkdirSync("generated", { recursive: true });
writeFileSync(
  "generated/texts.ts",
  `export const catalogues = ${JSON.stringify(catalogues)};\n` +
    `export const keysOfMessages = ${JSON.stringify([...messages.keys()])};\n` +
    `export interface Arguments {\n${signatures.join("")}}\n`,
);

const tags = Object.keys(catalogues).filter((tag) =>
  existsSync(`node_modules/blockly/msg/${tag}.js`),
);
writeFileSync(
  "generated/blockly.ts",
  tags.map((tag) => `export * as ${tag} from "blockly/msg/${tag}";\n`).join(""),
);
