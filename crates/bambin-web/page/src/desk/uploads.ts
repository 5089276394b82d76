// Files on their way to a worker.

import { type Engine, Failure, Stopped } from "../engine/engine";
import { say } from "../texts";
import type { Upload } from "../state/desk";
import { ask } from "./workers";

/** A file is sent in parts of so many bytes. */
const PART = 2 << 20;

/** Lets the teacher choose files, or a folder with all that it holds. */
export function pick(isFolder: boolean, onPicked: (files: File[]) => void): void {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", multiple: true, webkitdirectory: isFolder });
  input.onchange = () => input.files?.length && onPicked(Array.from(input.files));
  input.click();
}

export function uploadOf(files: File[]): Upload {
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, bytes: file }));
}

async function partOf(path: string, bytes: Blob, start: number): Promise<ArrayBuffer> {
  try {
    // A dropped folder looks like an empty file, and only reading it whole fails.
    return await (bytes.size > PART ? bytes.slice(start, start + PART) : bytes).arrayBuffer();
  } catch {
    throw Failure.saying(say("desk-not-read", { file: path }));
  }
}

/** Gives a copy of what the worker took, which stays readable when the disk changes. */
export async function send(engine: Engine, upload: Upload, signal: AbortSignal): Promise<Upload> {
  const copy: Upload = [];
  for (const { path, bytes } of upload) {
    const parts: Blob[] = [];
    for (let isWanted = true; isWanted; isWanted &&= parts.length * PART < bytes.size) {
      const part = await partOf(path, bytes, parts.length * PART);
      if (signal.aborted) throw new Stopped();
      const starts = parts.length > 0 ? "part" : copy.length > 0 ? "file" : "upload";
      isWanted = await ask(engine, "receive", { path, starts }, new Uint8Array(part));
      parts.push(new Blob([part]));
    }
    copy.push({ path, bytes: new Blob(parts) });
  }
  return copy;
}
