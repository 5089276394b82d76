// The one module that knows how the page was shipped: as a served folder, or as one file.
//
// The one file is a shell (markup and style) followed by script elements that hold code and data,
// which scripts/one-file.js writes. One holds the shell itself, so a copy owes nothing to the screen.

import { fromBase64 } from "../base64";
import IDS from "./packed-ids.json";

function packedText(id: string, source: Document = document): string | undefined {
  return source.querySelector(`script#${id}`)?.textContent ?? undefined;
}

/** Undoes base64, then gzip. */
function unpacked(text: string): Response {
  const bytes = fromBase64(text);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}

async function fetched(name: string): Promise<Response> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** The element `id` of the one file, or else the file `name` of the served folder. */
async function load(id: string, name: string): Promise<Response> {
  const packed = packedText(id);
  return packed === undefined ? fetched(name) : unpacked(packed);
}

export async function loadNotices(): Promise<string> {
  return (await load(IDS.notices, "notices.txt")).text();
}

export async function loadModule(): Promise<WebAssembly.Module> {
  const response = await load(IDS.module, "bambin.wasm");
  // Not the streaming call, which needs a server that knows the type of a .wasm file.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** blocks.js leaves its exports under this name. */
declare const bambinBlocks: unknown;

async function runBlocksScript(): Promise<unknown> {
  const packed = packedText(IDS.blockEditor);
  const script = document.createElement("script");
  if (packed === undefined) {
    await new Promise((onload, onerror) =>
      document.head.append(Object.assign(script, { src: "blocks.js", onload, onerror })),
    );
  } else {
    script.textContent = await unpacked(packed).text();
    document.head.append(script);
  }
  return bambinBlocks;
}

let blocks: Promise<unknown> | undefined;

/** Blockly is heavy, so it waits until it is needed. A load that fails can be tried again. */
export function loadBlocks(): Promise<unknown> {
  blocks ??= runBlocksScript();
  blocks.catch(() => (blocks = undefined));
  return blocks;
}

let workerAddress: string | undefined;

export function spawnWorker(module: WebAssembly.Module): Worker {
  const packed = packedText(IDS.worker);
  workerAddress ??=
    packed === undefined
      ? "worker.js"
      : URL.createObjectURL(new Blob([packed], { type: "text/javascript" }));
  const worker = new Worker(workerAddress);
  worker.postMessage(module);
  return worker;
}

/** The course of a class's page, or null. The file may have been edited: check the shape. */
export function embeddedCourse(): unknown {
  try {
    return JSON.parse(packedText(IDS.course) ?? "null");
  } catch {
    return null;
  }
}

/** Whether this copy is in a SCORM package. `bambin-classroom` adds that element. */
export function isForPlatform(): boolean {
  return packedText(IDS.platform) !== undefined;
}

async function oneFile(): Promise<Document> {
  if (packedText(IDS.shell) !== undefined) return document;
  return new DOMParser().parseFromString(await (await fetched("bambin.html")).text(), "text/html");
}

/** The text of the one-file page. Fails if a served folder lacks bambin.html. */
export async function copyOfPage(): Promise<string> {
  const source = await oneFile();
  const shell = packedText(IDS.shell, source);
  if (!shell) throw new Error("bambin.html is not Bambin in one file");
  const elements = source.querySelectorAll(
    Object.values(IDS)
      .map((id) => `script#${id}`)
      .join(),
  );
  return (
    (await unpacked(shell).text()) + Array.from(elements, (it) => `${it.outerHTML}\n`).join("")
  );
}
