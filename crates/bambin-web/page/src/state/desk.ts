// The teacher's part of the state: what is stored, and what is only in memory.

import * as v from "valibot";
import type { Engine } from "../engine/engine";
import type { ClassReport, CourseFolder, Draft, Outcome, TextFile } from "../engine/protocol";
import { type Cipher, type Sealed, sealed } from "./cipher";
import type { History } from "./history";
import { count, history, textFile, texts } from "./shapes";

const strings = v.array(v.string());

/** An empty record, by which a desk's code is recognised. */
export const desk = sealed;

export const courseRecord = v.object({
  /** It is outside the history, since it rises with an undo too. */
  revision: count,
  /** Each version is a `content`, in JSON. */
  history,
});

export type CourseRecord = v.InferOutput<typeof courseRecord>;

/** A course from a release without codes is in clear until a desk takes it. */
export const deskCourse = v.union([sealed, courseRecord]);

export function isSealed(row: Sealed | CourseRecord): row is Sealed {
  return "data" in row;
}

const draft: v.GenericSchema<unknown, Draft> = v.object({
  title: v.string(),
  instructions: v.string(),
  hints: strings,
  goal: v.string(),
  start: v.nullable(textFile),
  end: v.nullable(textFile),
  solution: v.string(),
  aspects: strings,
  permitted: strings,
  required: strings,
  size: v.nullable(v.number()),
  starter: v.optional(v.string(), ""),
  hidden: v.optional(v.boolean(), false),
  asks: v.nullish(v.picklist(["cell", "output"]), null),
});

/** An exercise that is being written: in the form, or as the texts of its files. */
const unfinished = v.variant("kind", [
  v.object({
    kind: v.literal("form"),
    /** It tells this form from one that another tab has put in its place. */
    id: v.optional(v.string()),
    name: v.nullable(v.string()),
    chapter: v.number(),
    draft,
  }),
  v.object({
    kind: v.literal("text"),
    name: v.string(),
    files: texts,
    /** The rank of the chapter that it joins, if it is new. */
    chapter: v.optional(v.number()),
  }),
]);

/** A version stores one stretch of text, so the files, which are long, lie apart from the rest. */
export const content = v.object({
  course: v.object({
    id: v.string(),
    files: texts,
    title: strings,
    blocks: v.optional(v.boolean()),
    chapters: v.array(v.object({ title: strings, names: strings })),
    levels: v.optional(strings, []),
    weights: v.optional(v.record(v.string(), v.number()), {}),
  }),
  unfinished: v.nullish(unfinished, null),
});

export type Content = v.InferOutput<typeof content>;
export type Unfinished = v.InferOutput<typeof unfinished>;
export type FormWork = Unfinished & { kind: "form" };

/** The key, among the settings, of the course that was chosen last. */
export const LATEST_COURSE = "desk-course";

/** The key, among the settings, of a value that changes each time that she locks the desk. */
export const LATEST_LOCK = "desk-lock";

/** A copy of the files that were chosen or dropped together. */
export type Upload = { path: string; bytes: Blob }[];

/** A class that has been marked. */
export interface Marks extends ClassReport {
  /** The latest first. */
  uploads: Upload[];
  /** The course as it was marked, in JSON. */
  course: string;
  language: string;
  /** By task, so that a late hand-in costs only its own programs. */
  outcomes: ReadonlyMap<string, Outcome>;
  /** The worker that holds the other reports. */
  engine: Engine;
  /** The report on show, and the id of a place in it. */
  shown: { html: string; place: string };
}

/** The pupils' screens, which the teacher borrows. `before` is what giving up goes back to. */
export type Trial =
  | { kind: "course"; folder: CourseFolder }
  | { kind: "start" | "end" | "solution"; world: TextFile | null; before: FormWork };

export interface OpenDesk {
  id: string;
  cipher: Cipher;
  /** `LATEST_LOCK` when it was opened. It stays open only as long as that is the same. */
  lock: string | undefined;
  /** The key of the chosen course. */
  course: string | undefined;
  step: "prepare" | "give" | "grade";
  dialog: { kind: "built-in"; chapter: number } | { kind: "code" | "history" } | null;
  trial: Trial | null;
  lastEdit: { topic: string; history: History; time: number } | null;
  /** There is no total while files are being read. */
  progress: { done: number; total: number | null; stop: () => void } | null;
}
