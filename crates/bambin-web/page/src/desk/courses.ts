// The open desk's courses, and the actions that add, choose and erase one.

import * as v from "valibot";
import type { TeacherCourse } from "../engine/protocol";
import { say } from "../texts";
import {
  type Content,
  content,
  type CourseRecord,
  courseRecord,
  isSealed,
  LATEST_COURSE,
  type Unfinished,
} from "../state/desk";
import { commit, textOf, UNTOUCHED } from "../state/history";
import { newId } from "../state/ids";
import { type Action, all, put, type State } from "../state/state";
import { parsed, PREFIX } from "../state/storage";
import { changeDesk, unlockedDesk } from "./open";

export interface DeskCourse {
  key: string;
  record: CourseRecord;
  course: TeacherCourse;
  unfinished: Unfinished | null;
}

const known = new WeakMap<object, DeskCourse | undefined>();

/** Gives nothing for a course that is damaged, or is not the open desk's. */
export function readCourse(state: State, key: string): DeskCourse | undefined {
  const row = state.stored.deskCourse.get(key);
  const record = row && isSealed(row) && unlockedDesk(state)?.cipher.open(row);
  if (!record) return undefined;
  if (!known.has(record)) known.set(record, validCourse(key, record));
  return known.get(record);
}

function validCourse(key: string, record: object): DeskCourse | undefined {
  if (!v.is(courseRecord, record)) return undefined;
  const read = parsed(content, textOf(record.history));
  return read && { key, record, ...read, course: { ...read.course, revision: record.revision } };
}

/** Encrypts it for the open desk. */
export function putCourse(key: string, record: CourseRecord): Action {
  return (state) => {
    const open = unlockedDesk(state);
    return open ? put("deskCourse", key, open.cipher.seal(open.id, record))(state) : state;
  };
}

/** In the order in which they were made. */
export function coursesOf(state: State): DeskCourse[] {
  return [...state.stored.deskCourse.keys()].sort().flatMap((key) => readCourse(state, key) ?? []);
}

export function chosenCourse(state: State): DeskCourse | undefined {
  const courses = coursesOf(state);
  return courses.find(({ key }) => key === unlockedDesk(state)?.course) ?? courses[0];
}

/** How many of the browser's keys hold a course that is damaged, or from a later Bambin. */
export function countUnreadable(state: State, storageKeys: string[]): number {
  const pattern = new RegExp(`^(?:bambin:2:desk/course|${PREFIX}deskCourse)/(.+)$`, "s");
  const keys = storageKeys.flatMap((key) => pattern.exec(key)?.[1] ?? []);
  return keys.filter((key) => {
    const row = state.stored.deskCourse.get(key);
    return (
      !row || (isSealed(row) && row.desk === unlockedDesk(state)?.id && !readCourse(state, key))
    );
  }).length;
}

/** Equal contents give equal texts. The revision is left out. */
export function versionText(version: Content): string {
  return JSON.stringify(v.parse(content, version));
}

/** The course alone, as a text to compare. */
export function courseText(course: Content["course"]): string {
  return versionText({ course, unfinished: null });
}

export function choose(key: string): Action {
  return all(
    changeDesk(() => ({ course: key })),
    put("setting", LATEST_COURSE, key),
  );
}

/** A revision is a time, so that the copies of two computers still compare. */
export function nextRevision(revision: number): number {
  return Math.max(revision + 1, Math.floor(Date.now() / 1000));
}

function blankCourse(): Omit<TeacherCourse, "id" | "revision"> {
  const chapters = [{ title: [], names: [] }];
  return { title: [say("desk-untitled")], chapters, levels: [], weights: {}, files: {} };
}

function isUntouched({ record: { history }, course: { id } }: DeskCourse): boolean {
  return history.versions.length === 1 && textOf(history) === courseText({ ...blankCourse(), id });
}

/** The course comes beside the others, and takes the place of a blank one that was never touched. */
export function putAndChoose(key: string, record: CourseRecord): Action {
  return (state) => {
    if (!unlockedDesk(state)) return state;
    const blanks = coursesOf(state).filter(isUntouched);
    const cleared = blanks.map(({ key }) => put("deskCourse", key, undefined));
    return all(...cleared, putCourse(key, record), choose(key))(state);
  };
}

/** What is opened again is the same course. */
export function addCourse(course: TeacherCourse): Action {
  return (state) => {
    const text = courseText(course);
    const same = coursesOf(state).find((known) => courseText(known.course) === text);
    const key = same?.key ?? newId();
    const revision = course.revision || nextRevision(0);
    const record = same?.record ?? { revision, history: commit(UNTOUCHED, text) };
    return putAndChoose(key, record)(state);
  };
}

/** A copy under an id of its own, so that no pupil's page takes it for the original. */
export function addCopy(course: Omit<TeacherCourse, "id" | "revision">): Action {
  return addCourse({ ...course, id: newId(), revision: 0 });
}

export const addBlankCourse: Action = (state) => addCopy(blankCourse())(state);

export const ensureCourse: Action = (state) =>
  chosenCourse(state) ? state : addBlankCourse(state);

export function eraseCourse(key: string): Action {
  return all(put("deskCourse", key, undefined), ensureCourse);
}
