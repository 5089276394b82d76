// The desk's requests to a worker, and bytes on their way there and back.

import { type Engine, Failure } from "../engine/engine";
import type { DeskAnswer, DeskCall } from "../engine/protocol";
import { say } from "../shared/texts";

type Request<Job> = Omit<Extract<DeskCall, { job: Job }>, "job">;
type Value<Job> = Extract<DeskAnswer, { job: Job }>["value"];

/** In bytes. */
const PART = 2 << 20;

export async function ask<Job extends DeskCall["job"]>(
  engine: Engine,
  job: Job,
  request: Request<Job>,
): Promise<Value<Job>> {
  const answer = await engine.ask("desk", { request: { job, ...request } as unknown as DeskCall });
  return answer.value as Value<Job>;
}

/** Puts files in the worker's inbox. */
export async function send(engine: Engine, files: File[]): Promise<void> {
  for (const file of files) {
    const path = file.webkitRelativePath || file.name;
    let [start, isWanted] = [0, true];
    do {
      const part = await toBase64(file, start);
      isWanted = await ask(engine, "receive", { path, part, isFirst: start === 0 });
      start += PART;
    } while (isWanted && start < file.size);
  }
}

function toBase64(file: File, start: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split("base64,")[1] ?? "");
    reader.onerror = () => reject(Failure.saying(say("desk-not-read", { file: file.name })));
    // A dropped folder looks like an empty file, and only reading it whole fails.
    reader.readAsDataURL(file.size > PART ? file.slice(start, start + PART) : file);
  });
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}
