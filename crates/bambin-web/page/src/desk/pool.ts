// Sharing the programs of a class out among workers. One that hangs or dies costs one verdict.

import { type Engine, Stopped } from "../engine/engine";
import type { Binder, Outcome, Task } from "../engine/protocol";
import { ask } from "./jobs";

/** Each may hold a few hundred megabytes. */
const MOST_WORKERS = 3;
/** A timer with a longer delay fires at once. */
const LONGEST_DELAY = 2 ** 31 - 1;

/** The engine replaces a worker that has crashed or been stopped. */
async function outcome(engine: Engine, binder: Binder, task: Task): Promise<Outcome> {
  const timer = setTimeout(() => engine.stop(), Math.min(task.deadline, LONGEST_DELAY));
  try {
    return await ask(engine, "mark", {
      assignment: task.assignment,
      files: binder.files,
      program: task.program,
    });
  } catch (cause) {
    return cause instanceof Stopped ? "late" : "died";
  } finally {
    clearTimeout(timer);
  }
}

/** One outcome for each task, in their order. */
export async function markAll(
  newEngine: () => Engine,
  binder: Binder,
  tasks: Task[],
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Outcome[]> {
  const [outcomes, waiting] = [[] as Outcome[], tasks.entries()];
  let done = 0;
  const lane = async () => {
    const engine = newEngine();
    signal.addEventListener("abort", () => engine.close());
    for (const [rank, task] of waiting) {
      if (signal.aborted) break;
      outcomes[rank] = await outcome(engine, binder, task);
      onProgress(++done);
    }
    engine.close();
  };
  const length = Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1));
  await Promise.all(Array.from({ length }, lane));
  if (signal.aborted) throw new Stopped();
  return outcomes;
}
