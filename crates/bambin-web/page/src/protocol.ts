// Generated from the Rust types. To update it: BAMBIN_UPDATE_DOCS=1 cargo test --workspace

/**
 * The answer to the call of the same name.
 */
export type Answer = { "call": "catalogue", "value": Catalogue } | { "call": "decode", "value": TextFile } | { "call": "open", "value": Opened } | { "call": "brief", "value": Brief } | { "call": "words", "value": Array<Word> } | { "call": "analyse", "value": Array<Fault> } | { "call": "show", "value": null } | { "call": "run", "value": Run } | { "call": "frame", "value": Frame } | { "call": "trace", "value": string } | { "call": "edit", "value": TextFile } | { "call": "save", "value": string } | { "call": "start", "value": Tick } | { "call": "tick", "value": Tick };

export type Attempt = { setting: Setting, program: string, seed: number, trial: number | null,
/**
 * For `demander`, in order. An exercise has its own.
 */
answers: Array<string>, };

export type BagItem = { name: string,
/**
 * `null` for an endless supply.
 */
count: string | null, picture: string, };

export type Brief = { title: string, instructions: string, hints: Array<string>, starter: string, goals: Array<string>, rules: Array<string>,
/**
 * A picture, in SVG, of the world that the first trial should end in.
 */
model: string | null, };

export type Call = { "call": "catalogue" } | { "call": "decode", name: string, bytes: Array<number>, } | { "call": "open", file: TextFile, files: { [key in string]: string }, } | { "call": "brief", setting: Setting, } | { "call": "words", setting: Setting, } | { "call": "analyse", setting: Setting, program: string, } | { "call": "show", setting: Setting, } | { "call": "run" } & Attempt | { "call": "frame", step: number, } | { "call": "trace" } | { "call": "edit", setting: Setting, change: Change, } | { "call": "save", setting: Setting,
/**
 * The name of the file to write, whose extension tells the format.
 */
name: string, } | { "call": "start", setting: Setting, seed: number, } | { "call": "tick", keys: Array<string>, };

export type Catalogue = { entries: Array<Entry>,
/**
 * The SVG definitions that pictures refer to.
 */
sprites: string, colours: Array<string>, largestFile: number, };

export type Cell = { x: number, y: number, };

export type Change = { "tool": "wall", at: Cell, side: Side, } | { "tool": "turtle", at: Cell, } | { "tool": "object", at: Cell, name: string, } | { "tool": "paint", at: Cell, colour: string, } | { "tool": "line", at: Cell, side: Side, colour: string, } | { "tool": "erase", at: Cell, } | { "tool": "bag", name: string, } | { "tool": "empty-bag" } | { "tool": "resize", width: number | null, height: number | null, };

export type Ending = { isWon: boolean, message: string, };

export type Entry = { id: string, title: string, place?: Place, kind: Kind, file: TextFile, files: { [key in string]: string }, };

export type Fault = { isWarning: boolean, message: string, help: string | null,
/**
 * The file at fault, unless it is the program in the editor.
 */
file: string | null, line: number | null, range: [number, number] | null, };

export type Figure = { id: string, x: number, y: number, angle: number, turning: string, upright: string, };

export type Frame = { layers: Layers, bag: Array<BagItem>,
/**
 * What the turtle could take here.
 */
underfoot: string | null,
/**
 * What it could put down.
 */
topOfBag: string | null, life: number, bounds: Size, description: string, output: string, call: [number, number] | null, };

export type Goal = { met: boolean, detail: string | null, };

export type Kind = "exercise" | "free" | "game";

/**
 * See `bambin::draw::Layers`. Its markup holds no text from a user.
 */
export type Layers = { size: [number, number], origin: [number, number], corner: Cell, columns: number, rows: number, down: number, under: Array<string>, figures: Array<Figure>, over: Array<string>, };

export type Opened = { role: Role,
/**
 * The text for the editor: a Guido van Robot program comes translated.
 */
program: string | null, warnings: Array<Fault>, };

/**
 * Where an exercise stands in the course.
 */
export type Place = { chapter: string,
/**
 * Its number, such as `12a`.
 */
label: string, };

export type Reply = { "ok": Answer } | { "fault": Fault } | { "crash": string };

export type Role = "exercise" | "free" | "game" | "program" | "automata";

export type Run = { steps: number, fault: Fault | null,
/**
 * What the program asked when the answers ran out. Running it again with one more goes on.
 */
question: string | null, verdict: Verdict | null, };

/**
 * Where a program runs. `file` is the exercise, the world or the game's scene.
 */
export type Setting = { kind: Kind, file: TextFile, files: { [key in string]: string }, };

export type Side = "N" | "E" | "S" | "W";

/**
 * `null` is an open side.
 */
export type Size = { width: number | null, height: number | null, };

export type TextFile = { name: string, text: string, };

export type Tick = { frame: Frame, banner: string, ticksPerSecond: number, ending: Ending | null, };

export type Verdict = { passed: boolean,
/**
 * For each trial, whether it met its goals.
 */
trials: Array<boolean>,
/**
 * The trial whose run was kept, from 0.
 */
shown: number,
/**
 * The goals in that trial.
 */
goals: Array<Goal>,
/**
 * A rule that the text breaks, such as a word that it must use.
 */
objection: Fault | null, summary: string, advice: string | null,
/**
 * A picture, in SVG, of the world that the trial should have ended in.
 */
expected: string | null, };

export type Word = { name: string, aliases: Array<string>, group: WordGroup, usage: string, help: string, };

export type WordGroup = "turtle" | "control" | "other";
