// Reading the files that the user has chosen.

import { type Engine, Failure } from "./engine/engine";
import type { Fault, OpenedFile, Setting } from "./engine/protocol";

/** What some files turned out to be. One that is faulty costs only itself. */
export interface Batch {
  opened: OpenedFile[];
  faults: Fault[];
}

export async function readFiles(
  engine: Engine,
  chosen: File[],
  largestFile: number,
): Promise<Batch> {
  const batch: Batch = { opened: [], faults: [] };
  const collator = new Intl.Collator("fr", { numeric: true });
  for (const each of [...chosen].sort((one, other) => collator.compare(one.name, other.name))) {
    try {
      const bytes = Array.from(new Uint8Array(await each.slice(0, largestFile + 1).arrayBuffer()));
      const file = await engine.ask("decode", { name: each.name, bytes });
      batch.opened.push(await engine.ask("open", { file }));
    } catch (cause) {
      if (!(cause instanceof Failure)) throw cause;
      batch.faults.push(cause.fault);
    }
  }
  return batch;
}

/** Those of `files` that the texts load. */
export async function usedBy(
  engine: Engine,
  texts: (string | null)[],
  files: Setting["files"],
): Promise<Setting["files"]> {
  if (Object.keys(files).length === 0) return {};
  return (await engine.ask("needs", { texts: texts.filter((text) => text !== null), files })).used;
}
