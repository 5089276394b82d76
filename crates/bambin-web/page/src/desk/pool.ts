// Sharing the programs of a class out among workers. One that hangs or dies costs one verdict.

import { type Engine, Stopped } from "../engine/engine";
import type { Outcome, Task, TeacherCourse } from "../engine/protocol";
import { ask, type Workers } from "./workers";

type Files = TeacherCourse["files"];

/** A worker may hold a few hundred megabytes. */
const MOST_WORKERS = 3;
/** A timer with a longer delay fires at once. */
const LONGEST_DELAY = 2 ** 31 - 1;

/** The engine replaces a worker that has crashed or been stopped. */
async function outcome(engine: Engine, files: Files, task: Task): Promise<Outcome> {
  const { assignment, program, deadline } = task;
  const timer = setTimeout(() => engine.close(), Math.min(deadline, LONGEST_DELAY));
  try {
    return await ask(engine, "mark", { assignment, files, program });
  } catch (cause) {
    return cause instanceof Stopped ? "late" : "died";
  } finally {
    clearTimeout(timer);
  }
}

/** Gives each task its outcome, in any order. */
export async function markAll(
  workers: Workers,
  files: Files,
  tasks: Task[],
  signal: AbortSignal,
  onMarked: (task: Task, outcome: Outcome) => void,
): Promise<void> {
  const waiting = tasks.values();
  const lane = async () => {
    const engine = workers.newEngine();
    signal.addEventListener("abort", () => engine.close());
    for (const task of waiting) {
      if (signal.aborted) break;
      onMarked(task, await outcome(engine, files, task));
    }
    engine.close();
  };
  const length = Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1));
  await Promise.all(Array.from({ length }, lane));
  if (signal.aborted) throw new Stopped();
}
