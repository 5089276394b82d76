// A link's fragment is `#v1.`, then the work as deflated JSON in base64url.

import { asWork, type Work } from "./activities";
import { Failure } from "./engine";
import { say } from "./texts";

const VERSION = "1";

/** A few bytes can inflate to gigabytes, so reading stops here. */
const LARGEST = 1 << 20;

async function filtered(bytes: BlobPart, filter: GenericTransformStream): Promise<Blob> {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough<Uint8Array<ArrayBuffer>>(filter)
    .getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= LARGEST;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts);
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw Failure.saying(say("large-link"));
}

export async function writeLink({ kind, title, file, files, program }: Work): Promise<string> {
  const json = new Blob([JSON.stringify({ kind, title, file, files, program })]);
  if (json.size > LARGEST) throw Failure.saying(say("large-link"));
  const deflated = await filtered(json, new CompressionStream("deflate"));
  const letters = Array.from(new Uint8Array(await deflated.arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  const text = btoa(letters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#v${VERSION}.${text}`, location.href).href;
}

/** `null` for a fragment that is not one of ours. */
export async function readLink(fragment: string): Promise<Work | null> {
  const [, version, text = ""] = /^#v(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (version === undefined) return null;
  if (version !== VERSION) throw Failure.saying(say("newer-link"));
  try {
    const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    const json = await filtered(bytes, new DecompressionStream("deflate"));
    const work = asWork(JSON.parse(await json.text()));
    if (work) return work;
  } catch (cause) {
    if (cause instanceof Failure) throw cause;
  }
  throw Failure.saying(say("bad-link"));
}
