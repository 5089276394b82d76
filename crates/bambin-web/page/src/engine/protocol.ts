// Generated from the Rust types. To update it: BAMBIN_UPDATE_DOCS=1 cargo test --workspace

/** The word of each large button. */
export const ORDER_WORDS = { left: "tourner-gauche", forward: "avancer", right: "tourner-droite", take: "prendre", put: "poser" };

/** Some words of a world's script. */
export const WORLD_WORDS = { set: "set!", width: "limite-x", height: "limite-y", create: "creer-monde", placeTurtle: "placer-tortue", penDown: "baisser-crayon", penUp: "lever-crayon" };

/** The best mark. */
export const FULL_MARK = 20;

/**
 * What a pupil has made of one exercise.
 */
export type Achievement = {
/**
 * From 0 to 1. Only a success gets 1.
 */
score: number,
/**
 * Whether she may not try again, as after a prediction.
 */
closed: boolean, };

/**
 * The answer to the call of the same name.
 */
export type Answer = { "call": "catalogue", "value": Catalogue } | { "call": "read", "value": Batch } | { "call": "open", "value": OpenedFile } | { "call": "pair", "value": Pairing<Fault> } | { "call": "needs", "value": Needs } | { "call": "share", "value": Setting } | { "call": "course", "value": Syllabus } | { "call": "hand-in", "value": TextFile } | { "call": "take-up", "value": HandIn } | { "call": "brief", "value": Brief } | { "call": "model", "value": string | null } | { "call": "words", "value": Array<Word> } | { "call": "palette", "value": Palette } | { "call": "room", "value": number | null } | { "call": "analyse", "value": Array<Fault> } | { "call": "check", "value": Score } | { "call": "standing", "value": Standing } | { "call": "free", "value": Array<[number, number]> | null } | { "call": "predict", "value": string } | { "call": "supersedes", "value": boolean | null } | { "call": "show", "value": null } | { "call": "run", "value": Run } | { "call": "frame", "value": Frame } | { "call": "grain", "value": number } | { "call": "reach", "value": number | null } | { "call": "difference", "value": number | null } | { "call": "trace", "value": string } | { "call": "edit", "value": Edited } | { "call": "save", "value": string } | { "call": "start", "value": Tick } | { "call": "tick", "value": Tick } | { "call": "view", "value": Tick } | { "call": "desk", "value": DeskAnswer };

/**
 * What a prediction asks for.
 */
export type Asked = "cell" | "output";

/**
 * An exercise, and how its programs are marked. It serialises for a worker.
 */
export type Assignment = {
/**
 * The exercise's file.
 */
exercise: TextFile,
/**
 * It rules out the unseen worlds that nobody could pass.
 */
solution: TextFile | null,
/**
 * Each program that passes is also tried on as many other worlds, from this seed on. An
 * exercise with one world has no other.
 */
first_unseen: number | null, };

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

/**
 * What some files turned out to be. One that is faulty costs only itself.
 */
export type Batch = { opened: Array<OpenedFile>, faults: Array<Fault>, };

export type Block = { kind: BlockKind,
/**
 * The word or the name as it is written, the semicolons of a comment, or all of some code.
 */
text: string, shape: Shape, family: Family, parts: Array<Part>,
/**
 * Where it was read, in UTF-16 units.
 */
range: [number, number] | null,
/**
 * How many line ends came before it, up to 2.
 */
linesBefore: number, };

export type BlockKind = "call" | "name" | "text" | "comment" | "code" | "aside";

export type BlockProgram = { blocks: Array<Block>,
/**
 * An empty call of each word that the program defines.
 */
words: Array<Block>, variables: Array<string>, };

export type Brief = { title: string, instructions: string, hints: Array<string>, starter: string, goals: Array<string>, rules: Array<string>,
/**
 * How many worlds a program must pass.
 */
worlds: number,
/**
 * Whether only a part of the starter may change.
 */
locked: boolean, prediction: Prediction | null, };

export type Call = { "call": "catalogue" } | { "call": "desk", request: DeskCall, } | { "call": "read", name: string, } | { "call": "open", file: TextFile, } | { "call": "pair", opened: Array<Opened>, current: Work, workshop: Work, } | { "call": "needs", texts: Array<string>, files: { [key in string]: string }, } | { "call": "share", setting: Setting, program: string, } | { "call": "course" } & CourseFolder | { "call": "hand-in" } & HandIn | { "call": "take-up", file: TextFile, } | { "call": "brief", setting: Setting, } | { "call": "model", setting: Setting, trial: number, } | { "call": "words", setting: Setting, } | { "call": "palette", setting: Setting, } | { "call": "room", setting: Setting, program: string, } | { "call": "analyse", setting: Setting, program: string, } | { "call": "check", setting: Setting, program: string, } | { "call": "standing", results: Array<[Level | null, Achievement]>, } | { "call": "free", setting: Setting, program: string, } | { "call": "predict", setting: Setting, answer: string, time: number, } | { "call": "supersedes", setting: Setting, kept: string, offered: string, } | { "call": "show", setting: Setting, trial: number, } | { "call": "run" } & Attempt | { "call": "frame", step: number, fine: boolean, } | { "call": "grain", step: number, fine: boolean, } | { "call": "reach", range: [number, number], step: number, fine: boolean, } | { "call": "difference", fine: boolean, } | { "call": "trace", fine: boolean, } | { "call": "edit", setting: Setting, change: Change, } | { "call": "save",
/**
 * The name of the file to write, whose extension tells the format.
 */
name: string, } | { "call": "start", setting: Setting, seed: number, } | { "call": "tick", keys: Array<string>, } | { "call": "view" };

export type CallInProgress = { text: string, range: [number, number] | null, };

export type Catalogue = { course: Syllabus,
/**
 * The worlds and the games, whose titles the page words.
 */
entries: Array<Entry>,
/**
 * The SVG definitions that pictures refer to.
 */
sprites: string, colours: Array<string>, largestFile: number, };

export type Cell = { x: number, y: number, };

export type Change = { "tool": "wall", at: Cell, side: Side, } | { "tool": "turtle", at: Cell, } | { "tool": "object", at: Cell, name: string, } | { "tool": "paint", at: Cell, colour: string, } | { "tool": "line", at: Cell, side: Side, colour: string, } | { "tool": "erase", at: Cell, side: Side | null, } | { "tool": "bag", name: string, } | { "tool": "empty-bag" } | { "tool": "resize", width: number | null, height: number | null, } | { "tool": "blank", sheet: boolean, } | { "tool": "place", turtle: Stand, } | { "tool": "stroke", from: [number, number], to: [number, number], colour: string, };

export type Choice = { text: string,
/**
 * SVG, in a cell centred on the origin.
 */
picture: string | null, };

export type ClassReport = {
/**
 * The page of the whole class.
 */
index: string,
/**
 * What she should check.
 */
remarks: Array<string>, };

/**
 * A course as links and hand-ins carry it.
 */
export type CourseFolder = {
/**
 * It serves when no plan gives one.
 */
title: string,
/**
 * The plan, the exercises and what they load.
 */
files: { [key in string]: string }, };

/**
 * The answer to the job of the same name.
 */
export type DeskAnswer = { "job": "catalogue", "value": DeskCatalogue } | { "job": "survey", "value": Array<Listing> } | { "job": "verify", "value": Soundness } | { "job": "delete", "value": TeacherCourse } | { "job": "stem", "value": string } | { "job": "pack", "value": Zip } | { "job": "handout", "value": { [key in string]: string } } | { "job": "page", "value": string } | { "job": "package", "value": Zip } | { "job": "sheets", "value": string } | { "job": "reopen", "value": Draft | null } | { "job": "example", "value": [string, { [key in string]: string }] } | { "job": "preview", "value": Preview } | { "job": "file", "value": TeacherCourse } | { "job": "receive", "value": boolean } | { "job": "holdsCourse", "value": boolean } | { "job": "open", "value": OpenedCourse } | { "job": "collect", "value": Array<Task> } | { "job": "mark", "value": Outcome } | { "job": "conclude", "value": ClassReport } | { "job": "report", "value": string } | { "job": "reports", "value": Zip };

/**
 * A `name` is that of an exercise in a plan: a file of the course, or `bambin:ID`.
 */
export type DeskCall = { "job": "catalogue" } | { "job": "survey", course: TeacherCourse, } | { "job": "verify", files: { [key in string]: string }, name: string, } | { "job": "delete", course: TeacherCourse, name: string, } | { "job": "stem", course: TeacherCourse, } | { "job": "pack", course: TeacherCourse, } | { "job": "handout", course: TeacherCourse, } | { "job": "page", folder: CourseFolder, } | { "job": "package", folder: CourseFolder, } | { "job": "sheets", course: TeacherCourse, } | { "job": "reopen", course: TeacherCourse, name: string, } | { "job": "example", course: TeacherCourse, example: Example, } | { "job": "preview", draft: Draft, } | { "job": "file", course: TeacherCourse, name: string | null, draft: Draft, } | { "job": "receive", path: string, starts: Start, } | { "job": "holdsCourse" } | { "job": "open", course: TeacherCourse, } | { "job": "collect", course: TeacherCourse, } | { "job": "mark", assignment: Assignment, files: { [key in string]: string }, program: TextFile, } | { "job": "conclude", outcomes: Array<Outcome>, } | { "job": "report", path: string, } | { "job": "reports" };

/**
 * What the desk offers, whatever the course.
 */
export type DeskCatalogue = {
/**
 * The built-in course.
 */
course: TeacherCourse, listings: Array<Listing>,
/**
 * The words that the form offers to allow.
 */
words: Array<OfferedWord>,
/**
 * What an ending may compare.
 */
aspects: Array<string>,
/**
 * The greatest weight of a task.
 */
heaviest: number,
/**
 * Where the page's language comes among the translations of a title.
 */
languageRank: number, };

/**
 * An exercise with one world, and one `monde-final` or a prediction. Forms store it, so its fields only grow.
 */
export type Draft = {
/**
 * It also names the exercise's file.
 */
title: string, instructions: string, hints: Array<string>,
/**
 * If it is blank, the goal is to end as in the model.
 */
goal: string, start: TextFile | null,
/**
 * With none, the end is where the solution leaves the world.
 */
end: TextFile | null, solution: string, aspects: Array<string>,
/**
 * With none, every word is allowed.
 */
permitted: Array<string>, required: Array<string>,
/**
 * The most calls in a program.
 */
size: number | null,
/**
 * If it has braces, all that is outside them is locked.
 */
starter: string,
/**
 * Whether the model waits for a success.
 */
hidden: boolean,
/**
 * With one, `solution` is the program to predict, and `goal` is the question.
 */
asks: Asked | null, };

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

/**
 * An exercise that the form cannot write, to start from.
 */
export type Example = "function" | "list";

/**
 * It gives a block its colour, and its place in the palette.
 */
export type Family = "action" | "control" | "question" | "operator" | "variable" | "own" | "constant" | "comment" | "other";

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
topOfBag: string | null, life: number, bounds: Size,
/**
 * The turtle, if the world is a sheet.
 */
sheet: Stand | null, description: string, output: string, call: [number, number] | null,
/**
 * What a fine step did.
 */
detail: string | null, variables: Array<Variable>,
/**
 * The words and the loops in progress, the outermost first.
 */
calls: Array<CallInProgress>,
/**
 * Whether the details had stopped by this step.
 */
cut: boolean, };

/**
 * The programs for one more folder of exercises, in a [`HandIn`].
 */
export type FurtherWork = {
/**
 * The text of each program, by the id of its exercise.
 */
programs: { [key in string]: string },
/**
 * Their exercises.
 */
exercises?: CourseFolder, };

export type Goal = { met: boolean, detail: string | null, };

/**
 * A pupil's programs, to hand in or to take up on another computer. It holds no verdict.
 *
 * ```
 * use bambin_classroom::{Course, HandIn};
 *
 * let mut work = HandIn::new("Léa", &Course::built_in());
 * work.programs.insert("01-premier-pas".into(), "(avancer)".into());
 * assert_eq!(HandIn::read(&work.file_name(), work.to_json().as_bytes())?, work);
 * # Ok::<(), bambin::Error>(())
 * ```
 */
export type HandIn = {
/**
 * The pupil's name, as they typed it.
 */
pupil: string,
/**
 * What tells this pupil from a namesake. Format 1 has none.
 */
pupil_id: string | null,
/**
 * The course's French title. It is empty for exercises that came without a course.
 */
course: string,
/**
 * The course's [id](Course::id). Format 1 has none.
 */
course_id: string | null,
/**
 * The text of each program, by the id of its exercise.
 */
programs: { [key in string]: string },
/**
 * A teacher's exercises, so that the work can go on where they are unknown.
 */
exercises?: CourseFolder,
/**
 * Exercises that came without a course may have different files of one name. Those that
 * cannot share a folder with `exercises` are here, with their programs.
 */
further?: Array<FurtherWork>, };

/**
 * What a pupil has done in one exercise.
 */
export type KeptWork = {
/**
 * The exercise's id.
 */
lesson: string,
/**
 * It rises when the program changes. Computers' clocks are not trusted.
 */
version: number,
/**
 * How many hints she has seen.
 */
hints: number,
/**
 * From 0 to 1. It stands for the program where that is left out.
 */
score: number,
/**
 * `None` if she is back at the starter, or if it is left out.
 */
program: string | null,
/**
 * Whether there was no room for the program.
 */
isLeftOut: boolean, };

/**
 * Where a program runs.
 */
export type Kind = "exercise" | "free" | "game";

/**
 * See `bambin::draw::Layers`. Its markup holds no text from a user.
 */
export type Layers = { size: [number, number], origin: [number, number], corner: Cell, columns: number, rows: number, down: number, under: Array<string>, figures: Array<Figure>, over: Array<string>, };

/**
 * Where an exercise stands in its task. Unless a plan says otherwise, it is a task by itself.
 */
export type Level = {
/**
 * The rank of the task in its course, from 0.
 */
task: number,
/**
 * From 1.
 */
number: number,
/**
 * How many levels the task has.
 */
count: number,
/**
 * That of the task.
 */
weight: number, };

export type Listing = { name: string,
/**
 * The number that pupils see, unless the exercise is in no chapter.
 */
label: string | null,
/**
 * Its level and its weight in words, if it has either.
 */
note: string | null, title: string, instructions: string,
/**
 * The file in which its solution is, or would be. A built-in exercise has none.
 */
solution: string | null, };

/**
 * What a part of that kind may be set to.
 */
export type Menu = { kind: PartKind, choices: Array<Choice>, };

/**
 * Those of some files that some texts load, and those that they lack.
 */
export type Needs = {
/**
 * The files that are loaded.
 */
used: { [key in string]: string },
/**
 * The names, without their folders, that lead to no file.
 */
missing: Array<string>, };

export type OfferedWord = { name: string, help: string, };

/**
 * A file whose use is known.
 */
export type Opened = {
/**
 * What it is for.
 */
role: Role,
/**
 * Without the `.txt` that an editor may have added to its name.
 */
file: TextFile,
/**
 * The text for an editor: a Guido van Robot program comes translated.
 */
program: string | null, };

export type OpenedCourse = { course: TeacherCourse,
/**
 * Whether it is another course, and not the same with more files.
 */
isNew: boolean,
/**
 * The files of the course that now have another text.
 */
replaced: Array<string>, warnings: Array<Fault>, };

export type OpenedFile = { warnings: Array<Fault>,
/**
 * What it is for.
 */
role: Role,
/**
 * Without the `.txt` that an editor may have added to its name.
 */
file: TextFile,
/**
 * The text for an editor: a Guido van Robot program comes translated.
 */
program: string | null, };

/**
 * How a task ended.
 */
export type Outcome = { "mark": string } | "late" | "died";

/**
 * What some files become.
 */
export type Pairing<Fault> = { "becomes": "course",
/**
 * Every pupil can follow it, so it holds the pupils' copies and no solution file.
 */
folder: CourseFolder,
/**
 * Whether solutions were left out.
 */
hadSolutions: boolean,
/**
 * Why some exercises have no pupils' copy. The folder holds those as they are.
 */
faults: Array<Fault>, } | { "becomes": "incomplete",
/**
 * Their names.
 */
missing: Array<string>, } | { "becomes": "activities",
/**
 * The files that the activity on show loads: those that it lacked, and corrected ones.
 */
awaited: { [key in string]: string },
/**
 * The activities that the rest make, programs first.
 */
added: Array<Work>, };

export type Palette = { blocks: Array<Block>, menus: Array<Menu>, };

/**
 * A place in a block. It holds text or blocks, or is empty.
 */
export type Part = { kind: PartKind, label: string,
/**
 * Whether the program runs though it is empty.
 */
isOptional: boolean, text: string,
/**
 * The text as it was read, which tells that a definition has been renamed.
 */
was: string,
/**
 * The names of the program that a definition or a parameter cannot take, folded.
 */
taken: Array<string>,
/**
 * Set by the page on a definition whose name `was` also that of an object or a colour.
 */
hidesThing: boolean, blocks: Array<Block>, };

export type PartKind = "body" | "branch" | "definition" | "parameters" | "letters" | "variable" | "condition" | "number" | "object" | "colour" | "side" | "direction" | "way" | "category" | "value";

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
lesson: string, level: Level,
/**
 * Its level and its weight in words, if it has either.
 */
note: string | null,
/**
 * Whether its course starts in blocks or in text, if it says.
 */
blocks: boolean | null, };

/**
 * A chapter, which may still be empty.
 */
export type PlannedChapter = {
/**
 * As the course's. With none, it takes that of the course.
 */
title: Array<string>, names: Array<string>, };

export type Prediction = {
/**
 * It is shown in the place of the pupil's, whose text is then her answer.
 */
program: string, isCell: boolean, };

export type Preview = {
/**
 * Pictures, in SVG.
 */
start: string | null, end: string | null,
/**
 * The end as a world, for the editor to start from.
 */
ending: TextFile | null,
/**
 * `null` until there is a start and an end.
 */
soundness: Soundness | null,
/**
 * The right answer of a sound prediction.
 */
answer: string | null, };

export type Reply = { "ok": Answer } | { "fault": Fault } | { "crash": string };

export type Resumed = { "data": SuspendData } | { "unreadable": Unreadable };

/**
 * What a file is for.
 */
export type Role = "exercise" | "world" | "game" | "program" | "program-or-world" | "automata" | "plan" | "hand-in";

export type Run = { steps: number, fineSteps: number, fault: Fault | null,
/**
 * What the program asked when the answers ran out. Running it again with one more goes on.
 */
question: string | null,
/**
 * If the program is a game, the scene that plays it.
 */
game: string | null, verdict: Verdict | null,
/**
 * Whether `difference` has a step to give.
 */
differs: boolean, };

export type Score = { passed: boolean,
/**
 * From 0 to 1.
 */
score: number,
/**
 * For a prediction, the answer that she has given.
 */
answer: string | null, };

/**
 * Where a program runs. `file` is the exercise, the world or the game's scene.
 */
export type Setting = { kind: Kind, file: TextFile, files: { [key in string]: string }, };

export type Shape = "statement" | "value" | "condition";

export type Side = "N" | "E" | "S" | "W";

/**
 * `null` is an open side.
 */
export type Size = { width: number | null, height: number | null, };

export type Soundness = { "state": "proven" } | { "state": "unsolved" } | { "state": "computed" } | { "state": "faulty", "fault": Fault };

/**
 * Where the turtle is on a sheet.
 */
export type Stand = { x: number, y: number, degrees: number, };

/**
 * How a pupil stands in a course, or in a part of it.
 *
 * ```
 * use bambin_classroom::{Achievement, Course, Standing};
 *
 * let course = Course::built_in();
 * let result = |id| Achievement { score: f64::from(id == "01-premier-pas"), closed: false };
 * let standing = Standing::of(course.lessons().map(|it| (it.level(), result(it.id()))));
 * assert_eq!((standing.passed, standing.left[0]), (1, 1));
 * ```
 */
export type Standing = {
/**
 * The tasks of which she has passed a level.
 */
passed: number,
/**
 * All the tasks.
 */
count: number,
/**
 * From 0 to 1: the mean, by weight, of the best score of each task.
 */
score: number,
/**
 * The score out of [`Standing::FULL_MARK`], to two decimals.
 */
mark: number,
/**
 * The ranks among the results of the exercises left to do. A level below a passed one is not.
 */
left: Array<number>, };

/**
 * What some bytes are the first of.
 */
export type Start = "upload" | "file" | "part";

/**
 * A pupil's work on a course, as a platform keeps it.
 *
 * ```
 * use bambin_classroom::scorm::{KeptWork, SuspendData};
 *
 * let program = Some("(avancer)".to_owned());
 * let work = KeptWork { lesson: "01-premier-pas".into(), version: 1, program, ..KeptWork::default() };
 * let data = SuspendData { works: vec![work], ..SuspendData::default() };
 * assert_eq!(SuspendData::read(&data.to_text()), Ok(data));
 * ```
 */
export type SuspendData = {
/**
 * It rises with each write, since Moodle does not send a text again that it failed to send.
 */
serial: number,
/**
 * The length at which the platform has been seen to cut this text.
 */
room: number | null,
/**
 * A score, out of 100, that the platform had without the work that earned it.
 */
floor: number | null,
/**
 * If the text is cut, the last lose their programs first.
 */
works: Array<KeptWork>, };

export type Syllabus = {
/**
 * What hand-ins and stored work know it by.
 */
id: string, revision: number,
/**
 * What the ids of its entries start with, before those of its exercises.
 */
prefix: string,
/**
 * Its French title.
 */
name: string, title: string, entries: Array<Entry>, };

/**
 * A program to mark.
 */
export type Task = { assignment: Assignment, program: TextFile,
/**
 * In milliseconds.
 */
deadline: number, };

/**
 * A course with its solutions. The browser stores it, so its fields only grow.
 */
export type TeacherCourse = {
/**
 * It stays when the title changes.
 */
id: string, revision: number,
/**
 * In French, then its translations.
 */
title: Array<string>,
/**
 * Whether pupils start in blocks or in text. With neither, they keep their own view.
 */
blocks?: boolean, chapters: Array<PlannedChapter>,
/**
 * The exercises that are the next level of the one above them in their chapter.
 */
levels: Array<string>,
/**
 * The weights other than 1, each under the first level of its task.
 */
weights: { [key in string]: number },
/**
 * The course's folder, without its plan.
 */
files: { [key in string]: string }, };

/**
 * A [`Source`] that serialises.
 */
export type TextFile = {
/**
 * The file's name.
 */
name: string,
/**
 * What it holds.
 */
text: string, };

export type Tick = { frame: Frame, banner: string, ticksPerSecond: number, ending: Ending | null, };

/**
 * Why a platform's text must be left as it is.
 */
export type Unreadable = "damaged" | "newer";

export type Variable = { name: string, value: string,
/**
 * Whether it got this value since the step before.
 */
changed: boolean, };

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
 * A picture, in SVG, of the world that the trial should have ended in. A hidden model
 * comes with a success.
 */
expected: string | null, };

export type Word = { name: string, aliases: Array<string>, group: WordGroup, usage: string, help: string, icon: string | null, };

export type WordGroup = "turtle" | "control" | "other";

/**
 * An activity, with the program that is written in it.
 */
export type Work = {
/**
 * What `file` is.
 */
kind: Kind,
/**
 * Its name in a list.
 */
title: string,
/**
 * The exercise, the world or the game's scene.
 */
file: TextFile,
/**
 * What the file and the program load.
 */
files: { [key in string]: string },
/**
 * There is none until the user writes: an exercise then shows its starter.
 */
program: string | null, };

/**
 * JSON cannot hold bytes, so the session takes them out, and the worker puts them back.
 */
export type Zip = { archive: Uint8Array<ArrayBuffer>, };
