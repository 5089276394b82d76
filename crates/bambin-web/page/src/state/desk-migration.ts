// Moves the desk's courses from the keys of the last release.

import * as v from "valibot";
import { content, LATEST_COURSE } from "./desk";
import { commit, UNTOUCHED } from "./history";
import { digest } from "./ids";
import { count } from "./shapes";
import { parsed, type Stored, withRow } from "./storage";

const oldCourse = v.object({
  format: v.picklist([1, 2]),
  binder: v.object({
    ...content.entries.course.entries,
    id: v.optional(v.string()),
    revision: v.optional(count, 0),
  }),
  unfinished: content.entries.unfinished,
});

export function deskCourse(stored: Stored, text: string | null, key = ""): Stored | undefined {
  const old = parsed(oldCourse, text);
  if (!old) return undefined;
  const { binder, unfinished } = old;
  // Format 1 knew a course by its title, and so does the work of its pupils.
  const course = { ...binder, id: binder.id ?? (binder.title[0] || key) };
  const version = JSON.stringify(v.parse(content, { course, unfinished }));
  // What an old page writes later comes beside the earlier copy, which may be encrypted by now.
  const newKey = `${key}/${digest(version)}`;
  if (stored.deskCourse.has(newKey)) return stored;
  const history = commit(UNTOUCHED, version);
  return withRow(stored, "deskCourse", newKey, { revision: binder.revision, history });
}

export function deskLatest(stored: Stored, text: string | null): Stored | undefined {
  const key = parsed(v.string(), text)?.replace("desk/course/", "");
  if (key === undefined) return undefined;
  const newKey = [...stored.deskCourse.keys()].findLast((each) => each.startsWith(`${key}/`));
  return withRow(stored, "setting", LATEST_COURSE, newKey);
}
