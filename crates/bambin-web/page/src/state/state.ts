// All that the page knows. Actions make a new state from it, and views only draw it.

import type { Catalogue, Fault, Kind, Score, Syllabus, TextFile } from "../engine/protocol";
import type { Marks, OpenDesk } from "./desk";
import type { History } from "./history";
import type { Platform } from "./platform";
import { type Row, type Stored, type Table, withRow } from "./storage";

export interface State {
  /** What outlasts the visit, and what all tabs share. */
  readonly stored: Stored;
  /** Whether the browser's storage has taken all of `stored`. */
  readonly isKept: boolean;
  /** What the library makes of the stored courses, in the page's language. */
  readonly library: Library;
  /** The key of the pupil who is seated in this tab. */
  readonly pupil: string | null;
  /** The id of the course that this page was made for, if any. Such a page has no desk. */
  readonly classCourse: string | null;
  /** `null` unless this page was packaged for one. */
  readonly platform: Platform | null;
  readonly mode: Mode;
  /** By the key of their course, so only its desk shows them. They wait there while it is locked. */
  readonly marks: ReadonlyMap<string, Marks>;
  readonly notice: Notice | null;
  readonly dialog: Dialog | null;
  /** The keys typed just now, which one undo takes back together. */
  readonly typing: { history: History; isErasing: boolean; time: number } | null;
  /** The notch of the speed slider. */
  readonly speed: number;
  /** Whether steps also stop at each question, turn of a loop, change of a variable and call. */
  readonly isFine: boolean;
  /** How often *Arrêter* has been pressed. What was waiting for its turn before is dropped. */
  readonly stops: number;
}

export type Action = (state: State) => State;

export interface Library {
  catalogue: Catalogue;
  courses: Syllabus[];
}

export type Mode =
  | { kind: "welcome" }
  | { kind: "map"; of: Kind }
  /** `trial` is the exercise's world that shows while nothing runs. */
  | { kind: "workshop"; id: string; trial: number; run: Run | null; hasPad: boolean | null }
  | { kind: "builder"; id: string }
  | { kind: "game"; id: string; seed: number; isPlaying: boolean; showsCode: boolean }
  /** `files` wait for the desk to take them. It is locked unless there is an `open`. */
  | { kind: "desk"; files: File[]; open?: OpenDesk };

/** A run that was asked for, and where the player is in it. The worker gives the rest. */
export interface Run {
  program: string;
  seed: number;
  /** With none, the first world that fails. */
  trial: number | null;
  answers: string[];
  /** It may be past the last. */
  step: number;
  isPlaying: boolean;
  /** Whether the large buttons have brought the run to where it is. */
  isTrying: boolean;
}

export interface Notice {
  tone: "info" | "success" | "warning" | "error";
  parts: (string | Fault)[];
  offers?: { label: string; take: () => unknown }[];
}

/** Two programs for one exercise: the one on this computer, and that of a hand-in. */
export interface Conflict {
  id: string;
  title: string;
  here: { program: string; score: Score };
  handed: { program: string; score: Score };
  /** What is ticked at first. */
  takesHanded: boolean;
}

interface Choice {
  label: string;
  /** A pupil's object. */
  picture?: string;
}

/** A dialog that a task waits for. It may also be closed, which answers `null`. */
export type Question =
  | { kind: "choice"; title: string; text?: string; choices: Choice[] }
  | { kind: "name"; title: string; name: string }
  | { kind: "conflicts"; conflicts: Conflict[] };

export interface Answers {
  /** The rank of the choice. */
  choice: number;
  name: string;
  /** The ids for which the hand-in's program is taken. */
  conflicts: string[];
}

export type Dialog =
  | Question
  | { kind: "save" | "share" | "history" }
  | { kind: "licences" }
  | { kind: "file"; file: TextFile; isLoaded: boolean }
  | { kind: "model"; picture: string }
  | ({ kind: "download" } & Download);

/** A file that the browser has been asked to save. */
export interface Download {
  file: TextFile;
  /** What it holds, in words. */
  text?: string;
  /** Notes that the work is in a file, once that is known. */
  filed: Action;
}

export function put<Name extends Table>(
  table: Name,
  key: string,
  row: Row<Name> | undefined,
): Action {
  return (state) => ({ ...state, stored: withRow(state.stored, table, key, row) });
}

export function set(change: Partial<State>): Action {
  return (state) => ({ ...state, ...change });
}

/** One after the other. */
export function all(...actions: Action[]): Action {
  return (state) => actions.reduce((changed, action) => action(changed), state);
}

export const noChange: Action = (state) => state;

export const clearNotice = set({ notice: null });

export const closeDialog = set({ dialog: null });

export function openDialog(dialog: Dialog): Action {
  return set({ dialog });
}

export function tell(tone: Notice["tone"], ...parts: Notice["parts"]): Action {
  return set({ notice: { tone, parts } });
}

/** Changes the mode, unless it has become another. */
export function inMode<Name extends Mode["kind"]>(
  kind: Name,
  change: (mode: Mode & { kind: Name }) => Partial<Mode & { kind: Name }>,
): Action {
  return (state) => {
    if (state.mode.kind !== kind) return state;
    const mode = state.mode as Mode & { kind: Name };
    return { ...state, mode: { ...mode, ...change(mode) } as Mode };
  };
}
