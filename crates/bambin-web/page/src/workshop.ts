import { type Activity, isReceived } from "./activities";
import type { Attachments } from "./attachments";
import type { Board } from "./board";
import { conclude, type NextActions } from "./conclusion";
import { element, revealStage, setText } from "./shared/dom";
import { Editor } from "./editor";
import type { Range } from "./editor/spotlight";
import type { Engine } from "./engine/engine";
import { closeInspector, inspect } from "./inspector";
import { Lesson } from "./lesson";
import { attempt, clearNotice, on, tell, tellFault } from "./notice";
import { Player } from "./player";
import type { Fault, Frame, Run } from "./engine/protocol";
import { QuestionField } from "./question";
import { say } from "./shared/texts";
import { type ViewListeners, Views } from "./views";

/** Longer computations are announced. */
const PATIENCE = 300;

/** No one would watch a longer run to its end, so its fault is told from the start. */
const WATCHABLE = 400;

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** What the workshop tells the rest of the page. */
interface Listeners extends Pick<NextActions, "onwards" | "play">, Pick<ViewListeners, "space"> {
  save(activity: Activity): void;
  /** The exercise has become passed, or no longer is. */
  judged(): void;
}

/** Writing a program and watching it run, in an exercise or in free play. */
export class Workshop {
  readonly editor: Editor;
  private readonly views: Views;
  private readonly player: Player;
  private readonly lesson = new Lesson((trial) => this.start(trial));
  private readonly question = new QuestionField((answer) => this.goOn(answer));
  /** The run of the text as it stands now. */
  private run: Run | undefined;
  private computation: object | undefined;
  private seed = newSeed();
  /** What the questions of this run have been answered so far. */
  private answers: string[] = [];
  /** The exercise's world that is on show. */
  private trial = 0;
  /** Whether the large buttons have brought the run to where it is. */
  private isTrying = false;

  constructor(
    private readonly engine: Engine,
    private readonly linter: Engine,
    private readonly board: Board,
    private readonly attachments: Attachments,
    public activity: Activity,
    private readonly listeners: Listeners,
  ) {
    this.player = new Player(engine, (frame, glide) => this.draw(frame, glide));
    this.editor = new Editor(element("editor"), {
      change: (text) => this.edited(text),
      run: () => attempt(() => this.start(null)),
      point: (line) => attempt(() => this.reach(line)),
      analyse: (program) => this.analyse(program),
    });
    this.views = new Views(linter, this.editor, {
      space: () => listeners.space(),
      reach: (range) => this.reach(range),
    });
    on("fine", "click", () => this.player.setGrain(!this.player.isFine));
    // The second half of a double click would pause what the first has started.
    on("run", "click", (event) => (event as MouseEvent).detail > 1 || this.toggle());
    on("stop", "click", () => this.stop());
    on("back", "click", () => this.stepBy(-1));
    on("step", "click", () => this.stepBy(1));
    on("timeline", "input", () =>
      this.player.seek(element<HTMLInputElement>("timeline").valueAsNumber),
    );
    on("hint", "click", () => {
      this.lesson.showHints(++this.activity.hints);
      element("hints").lastElementChild?.scrollIntoView({ block: "nearest" });
      listeners.save(this.activity);
    });
  }

  async enter(activity: Activity): Promise<void> {
    [this.activity, this.trial] = [activity, 0];
    this.lesson.show(undefined, [], 0);
    this.views.suspend();
    closeInspector();
    this.editor.load(activity.program ?? "");
    await this.explain().catch(async (cause: unknown) => {
      throw (await this.attachments.lack(activity, activity.file.text)) ?? cause;
    });
    // On a slow machine, a child may have pressed Lancer by now.
    if (this.computation ?? this.run) return;
    await this.showWorld();
    // The large buttons go on from the end, so that is what a child who uses them comes back to.
    if (activity.program && !isReceived(activity) && this.editor.isPlain) await this.showEnd();
  }

  /** Says everything again in the page's language, from where the run is. */
  async retell(activity: Activity): Promise<void> {
    const [hadRun, { step, isPlaying }] = [this.run !== undefined, this.player];
    this.activity = activity;
    this.editor.load(this.editor.text);
    await this.explain();
    if (!hadRun) return this.showWorld();
    await this.compute(this.trial);
    this.player.step = step;
    await (isPlaying ? this.player.play() : this.player.seek(step));
  }

  /** Offers the words, and shows an exercise's instructions. */
  private async explain(): Promise<void> {
    const { activity } = this;
    const words = await this.engine.ask("words", { setting: activity });
    if (activity.kind === "exercise") {
      const brief = await this.engine.ask("brief", { setting: activity });
      this.lesson.show(brief, words, activity.hints);
      if (activity.program === null) this.editor.load(brief.starter);
    }
    this.editor.offer(words);
    // The world does not wait for the blocks.
    attempt(() => this.views.enter(activity, words));
  }

  /** Drops the run, even one that is still being computed. */
  leave(): void {
    if (this.computation) this.engine.stop();
    this.run = this.computation = undefined;
    this.player.load(0);
    this.question.hide();
    this.updateButton();
  }

  async showWorld(): Promise<void> {
    this.leave();
    this.answers = [];
    await this.engine.ask("show", { setting: this.activity, trial: this.trial });
    await this.player.seek(0);
  }

  /** The world once the whole program has run. */
  async outcome(): Promise<Frame> {
    return this.engine.ask("frame", { step: await this.length() });
  }

  /** The number of steps, which changes with the grain. */
  private async length(): Promise<number> {
    if (!this.run) await this.compute(this.trial);
    return this.player.steps;
  }

  /**
   * Makes sure that a new order would start from what is drawn. Returns false if the turtle first
   * had to catch up with the program.
   */
  async catchUp(): Promise<boolean> {
    if (this.run && this.player.isAtEnd) return true;
    // An untouched starter has moved nothing yet.
    if (!this.run && this.activity.program === null && this.editor.isPlain) {
      this.editor.removeOrders();
      return true;
    }
    const steps = await this.length();
    if (steps === 0) return true;
    this.isTrying = true;
    await this.player.seek(steps);
    if (!this.run?.fault) tell("info", say("caught-up"));
    return false;
  }

  /** Shows only the last step of the program. */
  async showEnd(): Promise<void> {
    const { steps } = await this.compute(this.trial);
    this.isTrying = true;
    this.player.step = steps - 1;
    await this.player.seek(steps);
  }

  private async start(trial: number | null): Promise<void> {
    [this.seed, this.answers] = [newSeed(), []];
    await this.compute(trial);
    // Only now, since the marks of the worlds have made the instructions longer.
    revealStage();
    await this.player.play();
  }

  /** The same seed and answers give the same run, so it is made again and played from here. */
  private async goOn(answer: string): Promise<void> {
    const { step } = this.player;
    this.answers.push(answer);
    await this.compute(null);
    this.player.step = step;
    await this.player.play();
  }

  private async compute(trial: number | null): Promise<Run> {
    const { activity: setting, seed, answers } = this;
    const [program, computation] = [this.editor.text, {}];
    this.leave();
    clearNotice();
    this.lesson.showGoals(null);
    this.computation = computation;
    setTimeout(() => this.computation === computation && tell("info", say("thinking")), PATIENCE);
    try {
      const fine = this.player.isFine;
      this.run = await this.engine.ask("run", { setting, program, seed, trial, answers, fine });
    } finally {
      if (this.computation === computation) this.computation = undefined;
    }
    this.isTrying = false;
    this.trial = this.run.verdict?.shown ?? 0;
    this.player.load(this.run.steps);
    this.lesson.showTrials(this.run.verdict);
    this.lesson.showModel(this.run.verdict);
    this.noteVerdict(this.run);
    if (this.earlyFault) tellFault(this.earlyFault);
    return this.run;
  }

  /** The mark is that of the latest run, whether or not it is watched to its end. */
  private noteVerdict({ verdict }: Run): void {
    if (!verdict || verdict.passed === this.activity.passed) return;
    this.activity.passed = verdict.passed;
    this.listeners.save(this.activity);
    this.listeners.judged();
  }

  private async toggle(): Promise<void> {
    if (this.player.isPlaying) await this.player.seek(this.player.step);
    else if (this.run && !this.player.isAtEnd) await this.player.play();
    else await this.start(null);
  }

  private async stop(): Promise<void> {
    this.lesson.showGoals(null);
    tell("info", say("stopped"));
    await this.showWorld();
  }

  private async stepBy(steps: number): Promise<void> {
    if (!this.run) await this.compute(null);
    await this.player.seek(this.player.step + steps);
  }

  /** Runs to a line or a block. One that does not move the turtle is only met by fine steps. */
  private async reach(range: Range): Promise<void> {
    if (!this.run) await this.compute(null);
    const { player } = this;
    const find = () => this.engine.ask("reach", { range, step: player.step });
    let step = await find();
    if (step === null && !player.isFine) {
      await player.setGrain(true);
      step = await find();
      if (step === null) await player.setGrain(false);
    }
    if (step === null) tell("info", say("never-reached"));
    else await player.seek(step);
  }

  private async goToDifference(): Promise<void> {
    const step = await this.engine.ask("difference", {});
    if (step === null) return;
    await this.player.seek(step);
    element("step").focus();
    if (!this.player.isAtEnd) tell("info", say("at-difference"));
  }

  private edited(text: string): void {
    this.activity.program = text;
    this.listeners.save(this.activity);
    this.answers = [];
    clearNotice();
    if (this.computation ?? this.run) this.leave();
    this.lesson.showGoals(null);
    this.lesson.showTrials(null);
    this.views.refresh();
  }

  private async analyse(program: string): Promise<Fault[]> {
    // A text that could not be analysed has no underline: running it will say why.
    return this.linter.ask("analyse", { setting: this.activity, program }).catch(() => []);
  }

  private draw(frame: Frame, glide: number): void {
    const ended = this.player.isAtEnd ? this.run : undefined;
    this.board.show(frame, glide);
    if (!this.player.isPlaying) this.board.describe();
    inspect(frame, this.player.isFine);
    this.views.highlight(ended?.fault?.range ?? frame.call, Boolean(ended?.fault?.range));
    this.lesson.showGoals(ended?.verdict ?? null);
    this.updateButton();
    if (typeof ended?.question === "string") {
      clearNotice();
      this.question.show(ended.question);
      return;
    }
    this.question.hide();
    if (ended) this.conclude(ended);
    else if (this.run && !this.earlyFault) clearNotice();
  }

  private get earlyFault(): Fault | null {
    return this.run && this.run.steps > WATCHABLE ? this.run.fault : null;
  }

  /** The library's advice on a missing file is about folders, which the page has not. */
  private async tellFault(fault: Fault): Promise<void> {
    const { run, activity, editor } = this;
    const lack =
      fault.code === "file-not-found" && (await this.attachments.lack(activity, editor.text));
    if (this.run === run) tellFault(lack ? lack.fault : fault);
  }

  private conclude(run: Run): void {
    const { fault, verdict } = run;
    if (fault && !verdict?.passed) return attempt(() => this.tellFault(fault));
    const goToDifference = () => this.goToDifference();
    conclude(run, this.isTrying, { ...this.listeners, goToDifference });
  }

  private updateButton(): void {
    const { isPlaying, isAtEnd } = this.player;
    setText(
      element("run-text"),
      say(isPlaying ? "pause" : this.run && !isAtEnd ? "resume" : "run"),
    );
    element("run-icon").setAttribute("href", isPlaying ? "#icon-pause" : "#icon-play");
  }
}
