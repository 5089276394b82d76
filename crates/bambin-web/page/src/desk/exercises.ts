// Beginning, reopening and saving an exercise.

import { Failure } from "../engine/engine";
import type { Draft, Example, Listing, TeacherCourse } from "../engine/protocol";
import { say } from "../texts";
import type { FormWork, Unfinished } from "../state/desk";
import { newId } from "../state/ids";
import { type Action, tell } from "../state/state";
import { type Desk, latestCourse } from "./context";
import { edit, removeFrom, setUnfinished } from "./edits";
import { place } from "./order";
import { USUAL_ASPECTS } from "./model";

const BLANK: Draft = {
  title: "",
  instructions: "",
  hints: [""],
  goal: "",
  start: null,
  end: null,
  solution: "",
  aspects: USUAL_ASPECTS,
  permitted: [],
  required: [],
  size: null,
  starter: "",
  hidden: false,
  asks: null,
};

export function beginExercise(key: string, chapter: number): Action {
  return setUnfinished(key, { kind: "form", id: newId(), name: null, chapter, draft: BLANK });
}

export async function beginAsText(desk: Desk, example: Example, chapter: number): Promise<void> {
  const [name, files] = await desk.workers.ask("example", { course: desk.course, example });
  desk.page.apply(setUnfinished(desk.key, { kind: "text", name, files, chapter }));
}

export async function reopenExercise(desk: Desk, { name, solution }: Listing): Promise<void> {
  const { page, workers, key, course } = desk;
  const read = await workers.ask("reopen", { course, name });
  if (!read) {
    const names = solution ? [name, solution] : [name];
    const files = Object.fromEntries(names.map((file) => [file, course.files[file] ?? ""]));
    return page.apply(setUnfinished(key, { kind: "text", name, files }));
  }
  // A file does not say whether its model was drawn, so no other solution may change it unasked.
  const end = read.asks
    ? null
    : (read.end ?? (await workers.ask("preview", { draft: read })).ending);
  const draft = { ...read, end, aspects: read.asks ? BLANK.aspects : read.aspects };
  page.apply(setUnfinished(key, { kind: "form", id: newId(), name, chapter: -1, draft }));
}

/** What would leave no course to show is refused, such as two exercises with one id. */
async function replaceCourse({ page, workers, key }: Desk, course: TeacherCourse): Promise<void> {
  await workers.ask("survey", { course });
  page.apply(edit(key, () => ({ course, unfinished: null })));
}

/** Of two quick presses, the second starts from the course that the first one left. */
function inTurn(desk: Desk, task: (course: TeacherCourse) => Promise<void>): Promise<void> {
  return desk.page.inTurn(() => task(latestCourse(desk).course));
}

export function addExercises(desk: Desk, names: string[], chapter?: number): Promise<void> {
  return inTurn(desk, (course) =>
    replaceCourse(desk, { ...course, ...place(course, names, chapter) }),
  );
}

export function deleteExercise(desk: Desk, name: string): Promise<void> {
  return inTurn(desk, async (course) => {
    const { files } = await desk.workers.ask("delete", { course, name });
    desk.page.apply(removeFrom(desk.key, () => ({ files })));
  });
}

export async function saveForm(desk: Desk, work: FormWork): Promise<void> {
  const { page, workers } = desk;
  const { name, chapter, draft } = work;
  const { soundness } = await workers.ask("preview", { draft });
  if (soundness?.state === "faulty") throw Failure.saying(say("desk-not-filed"));
  const course = await workers.ask("file", { course: desk.course, name, draft });
  // A new exercise comes last.
  const added = name === null ? (course.chapters.at(-1)?.names.slice(-1) ?? []) : [];
  await replaceCourse(desk, { ...course, ...place(course, added, chapter) });
  page.apply(tell("success", say("desk-filed", { title: draft.title.trim() })));
}

export function saveTexts(desk: Desk, work: Unfinished & { kind: "text" }): Promise<void> {
  const isErased = (file: string) => file !== work.name && work.files[file]?.trim() === "";
  const files = Object.entries({ ...desk.course.files, ...work.files });
  const kept = Object.fromEntries(files.filter(([file]) => !isErased(file)));
  const added = work.chapter === undefined ? [] : [work.name];
  return replaceCourse(desk, {
    ...desk.course,
    ...place(desk.course, added, work.chapter),
    files: kept,
  });
}
