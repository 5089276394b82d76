// What the page asks of the WebAssembly module, and what it gets back: see ../../src/request.rs.

export type Language = "fr" | "en";
export type Side = "N" | "E" | "S" | "W";
export type Kind = "exercise" | "free" | "game";

export interface TextFile {
  name: string;
  text: string;
}

/** Where a program runs. `file` is the exercise, the world or the game's scene. */
export interface Setting {
  kind: Kind;
  file: TextFile;
  /** What `load` and `charger-monde` can reach. */
  files: Record<string, string>;
}

/** A stretch of the program, in UTF-16 units. */
export type Range = [from: number, to: number];

export interface Fault {
  isWarning: boolean;
  message: string;
  help: string | null;
  file: string | null;
  line: number | null;
  range: Range | null;
}

export interface Cell {
  x: number;
  y: number;
}

export interface Figure {
  id: string;
  x: number;
  y: number;
  angle: number;
  turning: string;
  upright: string;
}

/** The library's picture of a world, in parts. Its markup holds no text from a user. */
export interface Layers {
  size: [width: number, height: number];
  /** Where the top left cell lies in the picture, and which cell it is. */
  origin: [x: number, y: number];
  corner: Cell;
  columns: number;
  rows: number;
  /** What a row further down adds to y. */
  down: number;
  under: string[];
  figures: Figure[];
  over: string[];
}

export interface Frame {
  layers: Layers;
  bag: { name: string; count: string | null; picture: string }[];
  /** What the turtle could take here, and what it could put down. */
  underfoot: string | null;
  topOfBag: string | null;
  life: number;
  bounds: { width: number | null; height: number | null };
  description: string;
  output: string;
  call: Range | null;
}

export interface Brief {
  title: string;
  instructions: string;
  hints: string[];
  starter: string;
  goals: string[];
  rules: string[];
}

export interface Verdict {
  passed: boolean;
  /** For each trial, whether it was passed. */
  trials: boolean[];
  /** The trial whose run was kept, from 0, and the goals that it met. */
  shown: number;
  goals: { met: boolean; detail?: string }[];
  /** A rule that the text breaks, such as a word that it must use. There is then no trial. */
  objection: Fault | null;
  summary: string;
  advice: string | null;
  /** A picture, in SVG, of the world that the trial should have ended in. */
  expected: string | null;
}

export interface Run {
  steps: number;
  fault: Fault | null;
  verdict: Verdict | null;
}

export interface Word {
  name: string;
  aliases: string[];
  group: "turtle" | "control" | "other";
  usage: string;
  help: string;
}

export type Change =
  | { tool: "wall"; at: Cell; side: Side }
  | { tool: "turtle" | "erase"; at: Cell }
  | { tool: "object"; at: Cell; name: string }
  | { tool: "bag"; name: string }
  | { tool: "empty-bag" }
  | { tool: "resize"; width: number | null; height: number | null };

export interface Entry extends Setting {
  id: string;
  title: string;
}

export interface Opened {
  role: Kind | "program" | "automata";
  /** The text for the editor: a Guido van Robot program comes translated. */
  program: string | null;
  warnings: Fault[];
}

export interface Tick {
  frame: Frame;
  banner: string;
  ticksPerSecond: number;
  ending: { isWon: boolean; message: string } | null;
}

export interface Calls {
  catalogue: [object, { entries: Entry[]; sprites: string; largestFile: number }];
  open: [{ file: TextFile; files: Setting["files"] }, Opened];
  decode: [{ name: string; bytes: number[] }, TextFile];
  brief: [{ setting: Setting }, Brief];
  words: [{ setting: Setting }, Word[]];
  analyse: [{ setting: Setting; program: string }, Fault[]];
  show: [{ setting: Setting }, null];
  run: [{ setting: Setting; program: string; seed: number; trial: number | null }, Run];
  frame: [{ step: number }, Frame];
  trace: [object, string];
  edit: [{ setting: Setting; change: Change }, TextFile];
  save: [{ setting: Setting; format: "wld" | "scm" }, string];
  start: [{ setting: Setting; seed: number }, Tick];
  tick: [{ keys: string[] }, Tick];
}

export type Reply = { ok: unknown } | { fault: Fault } | { crash: string };
