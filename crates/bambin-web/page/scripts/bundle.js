// Writes the whole site in dist/, and the same in one file as dist/bambin.html.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { swap } from "./markup.js";
import { notices } from "./notices.js";
import { IDS, oneFile } from "./one-file.js";

rmSync("dist", { recursive: true, force: true });
cpSync("public", "dist", { recursive: true });
cpSync("generated/bambin_web_bg.wasm", "dist/bambin.wasm");

const common = { outdir: "dist", bundle: true, minify: true, metafile: true };
const target = ["chrome111", "firefox121", "safari16.4"];
const bundles = await Promise.all([
  build({ ...common, target, entryPoints: ["src/main.tsx", "src/style.css"], format: "esm" }),
  build({
    ...common,
    target,
    entryPoints: { blocks: "src/blocks/editor.ts" },
    format: "iife",
    globalName: "bambinBlocks",
  }),
  // Chromium starts no module worker in a page that comes from the disk.
  build({ ...common, target, entryPoints: ["src/engine/worker.ts"], format: "iife" }),
  build({
    ...common,
    target: "es5",
    entryPoints: ["scripts/guard/guard.js"],
    bundle: false,
    define: { LAST_ID: JSON.stringify(IDS.module) },
  }),
]);
writeFileSync("dist/notices.txt", notices(bundles.map(({ metafile }) => metafile)));

const fallback = readFileSync("scripts/guard/fallback.html", "utf8");
let page = readFileSync("public/index.html", "utf8");
page = swap(page, "<script ", (first) => `<script src="guard.js"></script>${first}`);
page = swap(page, /<body[^>]*>/, (body) => `${body}\n${fallback}`);
writeFileSync("dist/index.html", page);
writeFileSync("dist/bambin.html", oneFile("dist"));
