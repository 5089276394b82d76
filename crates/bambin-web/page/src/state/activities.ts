// The seated pupil's activities: those that the page or her course offers, then her own.

import type { Entry, Kind, Setting, Syllabus, Work } from "../engine/protocol";
import { titleOf } from "../texts";
import { textOf, UNTOUCHED, withPlainLineEnds } from "./history";
import { type Bookmark, type StoredWork, textFile } from "./shapes";
import type { State } from "./state";
import { parsed } from "./storage";

/** An exercise, a world or a game, with what the pupil has done in it. */
export interface Activity extends Entry, Work {
  work: StoredWork;
}

export const OWN = "own/";
export const RECEIVED = `${OWN}received-`;
export const NO_WORK: StoredWork = { program: UNTOUCHED, world: UNTOUCHED, hints: 0 };
export const NO_BOOKMARK: Bookmark = { course: null, latest: {}, views: {} };

export function isOwn({ id }: Activity): boolean {
  return id.startsWith(OWN);
}

export function numberedTitle({ place, title }: Entry): string {
  return place ? `${place.label}. ${title}` : title;
}

export function bookmarkOf({ stored, pupil }: State): Bookmark {
  return stored.bookmark.get(pupil ?? "") ?? NO_BOOKMARK;
}

/** The course that the pupil follows: a teacher's, or else ours. */
export function courseOf(state: State): Syllabus {
  const { catalogue, courses } = state.library;
  return courses.find(({ id }) => id === bookmarkOf(state).course) ?? catalogue.course;
}

/** All that a pupil has stored under ids that start with `prefix`, by the rest of the id. */
export function worksOf(
  { stored }: State,
  pupil: string | null,
  prefix = "",
): [string, StoredWork][] {
  const start = `${pupil}/${prefix}`;
  const hers = [...stored.work].filter(([key]) => key.startsWith(start));
  return hers
    .map(([key, work]): [string, StoredWork] => [key.slice(start.length), work])
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The seated pupil's work by lesson, even for exercises that this copy of the course lacks. */
export function worksInCourse(state: State, { prefix }: Syllabus): [string, StoredWork][] {
  // A slash means another course, whose id starts with this one's.
  return worksOf(state, state.pupil, prefix).filter(([lesson]) => !lesson.includes("/"));
}

export function workOf({ stored, pupil }: State, id: string): StoredWork {
  return stored.work.get(`${pupil}/${id}`) ?? NO_WORK;
}

function activity(entry: Entry, work: StoredWork): Activity {
  const text = textOf(work.program);
  const files = work.files ?? entry.files;
  if (entry.kind === "game")
    return {
      ...entry,
      file: { ...entry.file, text: text ?? withPlainLineEnds(entry.file.text) },
      files,
      program: null,
      work,
    };
  const file = parsed(textFile, textOf(work.world)) ?? entry.file;
  // A course's exercise stays as its teacher will grade it.
  return { ...entry, file, files: entry.place ? entry.files : files, program: text, work };
}

let listed: { from: unknown[]; activities: Activity[] } | undefined;

/** Views ask at each step of a run, so the last list is kept. */
export function activitiesOf(state: State): Activity[] {
  const from = [state.stored, state.library, state.pupil];
  if (listed?.from.every((part, rank) => part === from[rank])) return listed.activities;
  const others = state.library.catalogue.entries.map((entry) => ({
    ...entry,
    title: titleOf(entry),
  }));
  const own = worksOf(state, state.pupil, OWN).flatMap(([id, { own }]) =>
    own ? [{ ...own, id: OWN + id, files: {} }] : [],
  );
  const entries = [...courseOf(state).entries, ...others, ...own];
  listed = { from, activities: entries.map((entry) => activity(entry, workOf(state, entry.id))) };
  return listed.activities;
}

export function ofKind(state: State, kind: Kind): Activity[] {
  return activitiesOf(state).filter((activity) => activity.kind === kind);
}

export function find(state: State, id: string | undefined): Activity | undefined {
  return activitiesOf(state).find((activity) => activity.id === id);
}

/** The activity on show, if any. Another tab may have removed it. */
export function current(state: State): Activity | undefined {
  return "id" in state.mode ? find(state, state.mode.id) : undefined;
}

/** Where the pupil left off. */
export function latest(state: State, kind: Kind): Activity {
  const found = find(state, bookmarkOf(state).latest[kind]) ?? ofKind(state, kind)[0];
  if (!found) throw new Error("the catalogue lacks a kind of activity");
  return found;
}

/** All that the worker needs of an activity. */
export function settingOf({ kind, file, files }: Setting): Setting {
  return { kind, file, files };
}

export function sharedWorkOf({ title, program, ...rest }: Work): Work {
  return { ...settingOf(rest), title, program };
}
