// Generated from the Rust types. To update it: BAMBIN_UPDATE_DOCS=1 cargo test --workspace

/**
 * The answer to the call of the same name.
 */
export type Answer = { "call": "catalogue", "value": Catalogue } | { "call": "decode", "value": TextFile } | { "call": "open", "value": Opened } | { "call": "needs", "value": Needs } | { "call": "course", "value": Syllabus } | { "call": "hand-in", "value": TextFile } | { "call": "take-up", "value": PupilWork } | { "call": "brief", "value": Brief } | { "call": "words", "value": Array<Word> } | { "call": "analyse", "value": Array<Fault> } | { "call": "show", "value": null } | { "call": "run", "value": Run } | { "call": "frame", "value": Frame } | { "call": "trace", "value": string } | { "call": "edit", "value": Edited } | { "call": "save", "value": string } | { "call": "start", "value": Tick } | { "call": "tick", "value": Tick } | { "call": "view", "value": Tick };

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

export type Call = { "call": "catalogue" } | { "call": "decode", name: string, bytes: Array<number>, } | { "call": "open", file: TextFile, } | { "call": "needs", texts: Array<string>, files: { [key in string]: string }, } | { "call": "course" } & CourseFolder | { "call": "hand-in" } & PupilWork | { "call": "take-up", file: TextFile, } | { "call": "brief", setting: Setting, } | { "call": "words", setting: Setting, } | { "call": "analyse", setting: Setting, program: string, } | { "call": "show", setting: Setting, trial: number, } | { "call": "run" } & Attempt | { "call": "frame", step: number, } | { "call": "trace" } | { "call": "edit", setting: Setting, change: Change, } | { "call": "save", setting: Setting,
/**
 * The name of the file to write, whose extension tells the format.
 */
name: string, } | { "call": "start", setting: Setting, seed: number, } | { "call": "tick", keys: Array<string>, } | { "call": "view" };

export type Catalogue = {
/**
 * The course's exercises, then the worlds and the games, whose titles the page words.
 */
entries: Array<Entry>, courseName: string, courseTitle: string,
/**
 * The SVG definitions that pictures refer to.
 */
sprites: string, colours: Array<string>, largestFile: number, };

export type Cell = { x: number, y: number, };

export type Change = { "tool": "wall", at: Cell, side: Side, } | { "tool": "turtle", at: Cell, } | { "tool": "object", at: Cell, name: string, } | { "tool": "paint", at: Cell, colour: string, } | { "tool": "line", at: Cell, side: Side, colour: string, } | { "tool": "erase", at: Cell, side: Side | null, } | { "tool": "bag", name: string, } | { "tool": "empty-bag" } | { "tool": "resize", width: number | null, height: number | null, };

/**
 * The folder of a teacher's course. `title` serves when it has no plan.
 */
export type CourseFolder = { title: string, files: { [key in string]: string }, };

export type Edited = { file: TextFile,
/**
 * Whether a smaller size left something outside.
 */
hasCropped: boolean, };

export type Ending = { isWon: boolean, message: string, };

/**
 * An activity that is not the user's own. Its id is a key in the browser's storage.
 */
export type Entry = { id: string, title: string, place?: Place, kind: Kind, file: TextFile, files: { [key in string]: string }, };

export type Fault = { isWarning: boolean, code: string, message: string, help: string | null,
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

/**
 * What some texts load, themselves or through one another.
 */
export type Needs = { used: { [key in string]: string }, missing: Array<string>, };

export type Opened = { role: Role,
/**
 * Without the `.txt` that an editor may have added to its name.
 */
file: TextFile,
/**
 * The text for the editor: a Guido van Robot program comes translated.
 */
program: string | null, warnings: Array<Fault>, };

/**
 * Where an exercise stands in its course.
 */
export type Place = { chapter: string,
/**
 * Its number, such as `12a`.
 */
label: string,
/**
 * Its id in a hand-in.
 */
lesson: string, };

export type PupilWork = { pupil: string,
/**
 * Empty for exercises that came without a course.
 */
course: string, programs: { [key in string]: string }, };

export type Reply = { "ok": Answer } | { "fault": Fault } | { "crash": string };

export type Role = "exercise" | "free" | "game" | "program" | "program-or-world" | "automata" | "plan" | "hand-in";

export type Run = { steps: number, fault: Fault | null,
/**
 * What the program asked when the answers ran out. Running it again with one more goes on.
 */
question: string | null,
/**
 * If the program is a game, the scene that plays it.
 */
game: string | null, verdict: Verdict | null, };

/**
 * Where a program runs. `file` is the exercise, the world or the game's scene.
 */
export type Setting = { kind: Kind, file: TextFile, files: { [key in string]: string }, };

export type Side = "N" | "E" | "S" | "W";

/**
 * `null` is an open side.
 */
export type Size = { width: number | null, height: number | null, };

export type Syllabus = {
/**
 * What hand-ins and stored work call it, in every language.
 */
name: string, title: string, entries: Array<Entry>, };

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
