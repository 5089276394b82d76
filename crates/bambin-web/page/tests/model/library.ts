// The page's WebAssembly in this process, in place of its workers.

import { readFileSync } from "node:fs";
import { initSync, Session } from "../../generated/bambin_web.js";
import type { Port } from "../../src/engine/engine";

Object.assign(globalThis, { hasStackRoom: () => true });
initSync({ module: readFileSync("generated/bambin_web_bg.wasm") });
const session = Session.new();

/** Thousands of sequences ask the same few things. */
const replies = new Map<string, unknown>();

/** `run` is the request whose run this one looks at. */
function answer(request: string, run: string, bytes: Uint8Array): unknown {
  const key = `${run} ${request} ${bytes.join()}`;
  if (!replies.has(key)) {
    if (run) session.answer(run, bytes);
    replies.set(key, JSON.parse(session.answer(request, bytes)));
  }
  return replies.get(key);
}

export function spawn(): Port {
  let run = "";
  const port = {
    onmessage: null as ((event: { data: unknown }) => void) | null,
    onerror: null,
    terminate: () => undefined,
    postMessage({
      request,
      bytes = new Uint8Array(),
    }: {
      request: { call: string };
      bytes?: Uint8Array;
    }) {
      const text = JSON.stringify(request);
      if (request.call === "run" || request.call === "show") run = text;
      const data = answer(text, request.call === "frame" ? run : "", bytes);
      queueMicrotask(() => port.onmessage?.({ data }));
    },
  };
  return port;
}
