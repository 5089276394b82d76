// Marking a class. The marks on show are replaced only by finished ones, so bad files lose none.

import { type Engine, keyOf } from "../engine/engine";
import type { Outcome, Task } from "../engine/protocol";
import { language } from "../texts";
import type { Marks, Upload } from "../state/desk";
import { type Action, all } from "../state/state";
import { type Desk, latestCourse } from "./context";
import { courseText } from "./courses";
import { changeDesk, showStep } from "./open";
import { markAll } from "./pool";
import { send } from "./uploads";
import { ask } from "./workers";

/** A worker that has just received an upload. */
export interface Received {
  engine: Engine;
  upload: Upload;
  /** Aborts when she stops the task, or the desk locks. */
  signal: AbortSignal;
}

export function marksOf({ page, key }: Desk): Marks | undefined {
  return page.state.marks.get(key);
}

function setMarks(key: string, marks: Marks | undefined): Action {
  return (state) => {
    const others = [...state.marks].filter(([other]) => other !== key);
    return { ...state, marks: new Map(marks ? [...others, [key, marks]] : others) };
  };
}

export function closeMarks(desk: Desk): void {
  marksOf(desk)?.engine.close();
  desk.page.apply(setMarks(desk.key, undefined));
}

function advance(done: number, total: number): Action {
  return changeDesk(({ progress }) => ({ progress: progress && { ...progress, done, total } }));
}

/** Sends an upload to a new worker, and shows the progress of what `use` does with it. */
export async function receive(
  desk: Desk,
  files: Upload,
  use: (received: Received) => Promise<void>,
): Promise<void> {
  const { page, workers } = desk;
  workers.refuseIfClosed();
  // Not one of the desk's workers: with the marks, it must outlast a lock.
  const engine = page.newEngine();
  const stopper = new AbortController();
  const stop = () => (stopper.abort(), engine.close());
  const { signal } = stopper;
  workers.signal.addEventListener("abort", stop);
  page.apply(changeDesk(() => ({ progress: { done: 0, total: null, stop } })));
  try {
    await use({ engine, upload: await send(engine, files, signal), signal });
  } finally {
    workers.signal.removeEventListener("abort", stop);
    if (marksOf(desk)?.engine !== engine) engine.close();
    page.apply(changeDesk(() => ({ progress: null })));
  }
}

/** Marks what was received, together with all that the course's table already holds. */
export async function markClass(desk: Desk, received: Received, earlier: Upload[]): Promise<void> {
  const { page, workers, key } = desk;
  const { engine, upload, signal } = received;
  const { course } = latestCourse(desk);
  const spoken = language();
  for (const each of earlier) await send(engine, each, signal);
  const tasks = await ask(engine, "collect", { course });
  const keys = new Map(tasks.map((task) => [task, keyOf([task, course.files, spoken])]));
  const found = new Map<Task, Outcome>();
  for (const [task, key] of keys) {
    const known = marksOf(desk)?.outcomes.get(key);
    // A program whose worker was lost gets another chance.
    if (typeof known === "object") found.set(task, known);
  }
  page.apply(all(showStep("grade"), advance(found.size, tasks.length)));
  const waiting = tasks.filter((task) => !found.has(task));
  await markAll(workers, course.files, waiting, signal, (task, outcome) =>
    page.apply(advance(found.set(task, outcome).size, tasks.length)),
  );
  const outcomeOf = (task: Task) => found.get(task) ?? "died";
  const report = await ask(engine, "conclude", { outcomes: tasks.map(outcomeOf) });
  marksOf(desk)?.engine.close();
  page.apply(
    setMarks(key, {
      ...report,
      uploads: [upload, ...earlier],
      course: courseText(course),
      language: spoken,
      outcomes: new Map([...keys].map(([task, key]) => [key, outcomeOf(task)])),
      engine,
      shown: { html: report.index, place: "" },
    }),
  );
}

/** Marks the same files against the course as it is now. */
export function markAgain(desk: Desk): Promise<void> {
  return desk.workers.inTurn(async () => {
    const [latest, ...earlier] = marksOf(desk)?.uploads ?? [];
    if (latest) await receive(desk, latest, (received) => markClass(desk, received, earlier));
  });
}

/** With no path, it is a place in the report on show. */
export async function showReport(desk: Desk, path: string, place = ""): Promise<void> {
  const marks = marksOf(desk);
  if (!marks) return;
  const html = path ? await ask(marks.engine, "report", { path }) : marks.shown.html;
  if (marksOf(desk)?.engine !== marks.engine) return;
  desk.page.apply(setMarks(desk.key, { ...marks, shown: { html, place } }));
}
