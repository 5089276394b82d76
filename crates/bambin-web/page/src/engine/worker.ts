// Gets the compiled module first, then answers each request in turn.

import init, { Session } from "../../generated/bambin_web.js";
import type { Reply } from "./protocol";

let session: Promise<Session> | undefined;

function descend(levels: number): number {
  return levels === 0 ? 0 : 1 + descend(levels - 1);
}

/** The library asks this as it goes deeper. Only overflowing the stack can measure it. */
function hasStackRoom(): boolean {
  try {
    return descend(300) > 0;
  } catch {
    return false;
  }
}
Object.assign(globalThis, { hasStackRoom });

interface Message {
  request: unknown;
  bytes?: Uint8Array;
}

async function answer({ request, bytes = new Uint8Array() }: Message): Promise<Reply> {
  try {
    if (!session) throw new Error("a request came before the module");
    const ready = await session;
    const reply = ready.answer(JSON.stringify(request), bytes);
    const archive = ready.take_archive();
    const withArchive = (key: string, value: unknown) => (key === "archive" ? archive : value);
    return JSON.parse(reply, archive && withArchive) as Reply;
  } catch (cause) {
    return { crash: String(cause) };
  }
}

onmessage = async ({ data }: MessageEvent<Message | WebAssembly.Module>) => {
  if (data instanceof WebAssembly.Module) {
    session = init({ module_or_path: data }).then(() => Session.new());
  } else {
    postMessage(await answer(data));
  }
};
