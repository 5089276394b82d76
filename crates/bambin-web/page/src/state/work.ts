// The actions that change a pupil's work. Each adds to a history, so that none loses any.

import type { Setting, TextFile, Work } from "../engine/protocol";
import {
  activitiesOf,
  type Activity,
  isOwn,
  NO_WORK,
  ofKind,
  OWN,
  RECEIVED,
  settingOf,
  workOf,
} from "./activities";
import {
  commit,
  difference,
  type History,
  redo,
  textOf,
  undo,
  UNTOUCHED,
  withPlainLineEnds,
} from "./history";
import { digest, newId } from "./ids";
import type { StoredWork } from "./shapes";
import { type Action, all, clearNotice, noChange, put, type State } from "./state";

/** Keys that are further apart than so many milliseconds are undone apart. */
const PAUSE = 2000;

export type Part = "program" | "world";

/** It does nothing once another tab has removed the pupil, or her own activity. */
export function changeWork(id: string, change: (work: StoredWork) => Partial<StoredWork>): Action {
  return (state) => {
    const work = workOf(state, id);
    const changed = { ...work, ...change(work) };
    const isGone =
      !state.stored.pupil.has(state.pupil ?? "") || (id.startsWith(OWN) && !changed.own);
    const isSame = Object.entries(changed).every(
      ([name, part]) => work[name as keyof StoredWork] === part,
    );
    return isGone || isSame ? state : put("work", `${state.pupil}/${id}`, changed)(state);
  };
}

function changeHistory(id: string, part: Part, change: (history: History) => History): Action {
  return all(
    changeWork(id, (work) => ({ [part]: change(work[part]) })),
    clearNotice,
  );
}

export function write(id: string, program: string): Action {
  return changeHistory(id, "program", (history) => commit(history, program));
}

/** Keys that all add to a line, or that all erase, make one version: it or its parent holds them all. */
export function type(id: string, program: string, time: number): Action {
  return (state) => {
    const { typing } = state;
    const before = workOf(state, id).program;
    const { removed, inserted } = difference(textOf(before) ?? "", program);
    const isErasing = inserted === "";
    const goesOn = isErasing || (removed === 0 && !inserted.includes("\n"));
    const amends =
      goesOn &&
      typing?.history === before &&
      typing.isErasing === isErasing &&
      time - typing.time < PAUSE;
    const history = commit(before, program, amends);
    return {
      ...changeHistory(id, "program", () => history)(state),
      typing: { history, isErasing, time },
    };
  };
}

export function undoOrRedo(id: string, part: Part, isRedo: boolean): Action {
  return changeHistory(id, part, isRedo ? redo : undo);
}

export function build(id: string, world: TextFile): Action {
  return changeHistory(id, "world", (history) => commit(history, JSON.stringify(world)));
}

/** Back to the starter, or to the first world. */
export function restart(id: string, part: Part): Action {
  return changeHistory(id, part, (history) => commit(history, null));
}

export function attach({ id, files }: Activity, more: Work["files"]): Action {
  return changeWork(id, () =>
    Object.keys(more).length > 0 ? { files: { ...files, ...more } } : {},
  );
}

export function remove(id: string): Action {
  return (state) => put("work", `${state.pupil}/${id}`, undefined)(state);
}

/** Notes that this program is in a file. */
export function markFiled(id: string, program: string): Action {
  return changeWork(id, () => ({ filed: digest(withPlainLineEnds(program)) }));
}

const filed = new WeakMap<StoredWork, boolean>();

/** Whether all that was written there is in a file. */
export function isFiled(work: StoredWork): boolean {
  const program = textOf(work.program);
  if (!filed.has(work)) filed.set(work, program === null || work.filed === digest(program));
  return filed.get(work) ?? false;
}

function inserted(state: State, id: string, { kind, title, file, files, program }: Work): Action {
  let free = title;
  for (let copy = 2; activitiesOf(state).some((known) => known.title === free); copy++)
    free = `${title} (${copy})`;
  const history = commit(UNTOUCHED, program);
  const work = { ...NO_WORK, own: { kind, title: free, file }, files, program: history };
  return all(
    changeWork(id, () => work),
    markFiled(id, program ?? ""),
  );
}

/** Adds what was opened, so that it overwrites no work. What is opened again is the same activity. */
export function added(state: State, work: Work): [id: string, action: Action] {
  const content = (each: Work) => JSON.stringify([settingOf(each), each.program]);
  const isBlank = work.kind === "exercise" && work.program === null;
  const known = ofKind(state, work.kind).find(
    (each) =>
      each.file.text === work.file.text &&
      (isBlank || (isOwn(each) && content(each) === content(work))),
  );
  if (known) return [known.id, attach(known, isOwn(known) ? work.files : {})];
  const id = OWN + newId();
  return [id, inserted(state, id, work)];
}

/**
 * Adds what a link holds. The same link leads back to the same activity, as it is by now.
 *
 * `original` takes the place of the exercise that the link holds a copy of.
 */
export function received(
  state: State,
  work: Work,
  title: string,
  original?: Setting,
): [id: string, action: Action] {
  if (work.kind === "exercise" && work.program === null)
    return added(state, { ...work, ...original });
  const { kind, program, file, files } = work;
  // The order of these fields is part of the ids that are already stored.
  const id = RECEIVED + digest({ kind, title: work.title, program, file, files });
  return [
    id,
    workOf(state, id).own ? noChange : inserted(state, id, { ...work, ...original, title }),
  ];
}
