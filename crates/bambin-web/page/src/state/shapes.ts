// What the browser stores and what links carry. Either may be damaged, so each is checked.

import * as v from "valibot";
import type { CourseFolder, Work } from "../engine/protocol";
import type { History } from "./history";

export const texts = v.record(v.string(), v.string());
export const textFile = v.object({ name: v.string(), text: v.string() });
export const kind = v.picklist(["exercise", "free", "game"]);
export const view = v.picklist(["blocks", "text"]);
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const rank = v.pipe(v.number(), v.integer(), v.minValue(-1));
const title = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, 100)),
);

export const courseFolder: v.GenericSchema<CourseFolder> = v.object({
  title: v.string(),
  files: texts,
});

export const sharedWork: v.GenericSchema<Work> = v.object({
  kind,
  title,
  file: textFile,
  files: texts,
  program: v.nullable(v.string()),
});

export const history: v.GenericSchema<History> = v.pipe(
  v.object({
    versions: v.array(
      v.union([v.strictTuple([rank]), v.strictTuple([rank, count, count, v.string()])]),
    ),
    at: rank,
    tip: rank,
  }),
  v.check(
    ({ versions, at, tip }) =>
      Math.max(at, tip) < versions.length && versions.every(([parent], own) => parent < own),
  ),
);

export const pupil = v.object({
  /** Empty for whoever gave none. */
  name: v.string(),
  /** The pupil ids in the hand-ins that are hers. Her next hand-in takes the last. */
  ids: v.pipe(v.array(v.string()), v.minLength(1)),
  /** The object that tells her from a namesake. */
  picture: v.string(),
});

/** Where a pupil was. It holds no work. */
export const bookmark = v.object({
  /** The id of the teacher's course that she follows, if any. */
  course: v.nullable(v.string()),
  latest: v.record(kind, v.string()),
  views: v.record(v.string(), view),
});

/** The last program that this computer and a platform both had. */
const sent = v.object({
  version: count,
  digest: v.string(),
  /** That of the save that took it to the platform, if it was written on this computer. */
  serial: v.optional(count),
  /** The score of a later program, which is on another computer and did not fit on the platform. */
  elsewhere: v.optional(v.number()),
});

/** What one pupil has done in one activity. */
export const work = v.object({
  /** The activity itself, unless the page or a course offers it. */
  own: v.optional(v.object({ kind, title, file: textFile })),
  /** The files that it loads, if she has opened some. */
  files: v.optional(texts),
  /** The program, or a game's code. */
  program: history,
  /** The world's file in JSON, if she has changed it. */
  world: history,
  hints: count,
  /** The digest of the program when it last went to a file, or came from one. */
  filed: v.optional(v.string()),
  sent: v.optional(sent),
});

export const course = v.object({
  folder: courseFolder,
  /** The copy that this one replaced, to go back to. */
  other: v.optional(courseFolder),
});

export type Pupil = v.InferOutput<typeof pupil>;
export type Bookmark = v.InferOutput<typeof bookmark>;
export type Sent = v.InferOutput<typeof sent>;
export type StoredWork = v.InferOutput<typeof work>;
export type View = v.InferOutput<typeof view>;
