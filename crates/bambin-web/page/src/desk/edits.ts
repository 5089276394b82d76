// The actions that change a course. Each adds to its history, so that each can be undone.

import type { Draft, TeacherCourse } from "../engine/protocol";
import { type Content, content, type Unfinished } from "../state/desk";
import { commit, type History, redo, textOf, undo } from "../state/history";
import { type Action, all, clearNotice } from "../state/state";
import { parsed } from "../state/storage";
import {
  courseText,
  type DeskCourse,
  nextRevision,
  putCourse,
  readCourse,
  versionText,
} from "./courses";
import { changeDesk, unlockedDesk } from "./open";

/** In milliseconds. Keys that are further apart are undone apart. */
const PAUSE = 2000;
/** Two taps this close are one double tap. The browser reports only a double click as such. */
const DOUBLE_TAP = 500;
const REMOVAL = "removal";

type Change = (now: DeskCourse) => Partial<Pick<DeskCourse, "course" | "unfinished">>;

function setHistory({ key, record: { revision }, course }: DeskCourse, history: History): Action {
  const after = parsed(content, textOf(history))?.course;
  const isSame = after && courseText(after) === courseText(course);
  return putCourse(key, { history, revision: isSame ? revision : nextRevision(revision) });
}

/** Edits with one `topic` make one version: all those of a trial, or the keys typed in a row. */
export function edit(key: string, change: Change, topic = ""): Action {
  return (state) => {
    const open = unlockedDesk(state);
    const now = readCourse(state, key);
    const time = Date.now();
    if (!open || !now) return state;
    const last = open.lastEdit?.topic === topic ? open.lastEdit : null;
    const delay = last?.history === now.record.history ? time - last.time : Infinity;
    // The second half of a double tap would remove the row that has slid under her finger.
    if (topic === REMOVAL && delay < DOUBLE_TAP) return state;
    const goesOn = open.trial ? delay < Infinity : delay < PAUSE;
    const amends = goesOn && topic !== "" && topic !== REMOVAL;
    const history = commit(now.record.history, versionText({ ...now, ...change(now) }), amends);
    if (history === now.record.history) return state;
    const remember = changeDesk(() => ({ lastEdit: { topic, history, time } }));
    return all(setHistory(now, history), remember, clearNotice)(state);
  };
}

export function editCourse(
  key: string,
  change: (course: TeacherCourse) => Partial<TeacherCourse>,
  topic?: string,
): Action {
  return edit(key, ({ course }) => ({ course: { ...course, ...change(course) } }), topic);
}

/** For a button whose row goes away. */
export function removeFrom(key: string, change: Parameters<typeof editCourse>[1]): Action {
  return editCourse(key, change, REMOVAL);
}

export function setUnfinished(key: string, unfinished: Unfinished | null): Action {
  return edit(key, () => ({ unfinished }));
}

export function editDraft(key: string, change: Partial<Draft>, topic?: string): Action {
  const changed = (work: Unfinished | null) =>
    work?.kind === "form" ? { ...work, draft: { ...work.draft, ...change } } : work;
  return edit(key, ({ unfinished }) => ({ unfinished: changed(unfinished) }), topic);
}

/** The history one step back or forward, if there is such a step. */
export function steppedHistory({ record }: DeskCourse, isRedo: boolean): History | undefined {
  const history = (isRedo ? redo : undo)(record.history);
  // Before its first version there was no course.
  return history === record.history || textOf(history) === null ? undefined : history;
}

export function undoOrRedo(key: string, isRedo: boolean): Action {
  return (state) => {
    const now = readCourse(state, key);
    const history = now && steppedHistory(now, isRedo);
    return history ? all(setHistory(now, history), clearNotice)(state) : state;
  };
}

/** It adds a version, so what it replaces stays in the history. */
export function restore(key: string, { course, unfinished }: Content): Action {
  return edit(key, ({ record }) => ({
    course: { ...course, revision: record.revision },
    unfinished,
  }));
}
