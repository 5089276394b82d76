import type { Activities, Activity } from "./activities";
import type { Board } from "./board";
import { element, make, setText, unbroken } from "./dom";
import { Editor } from "./editor";
import type { Engine } from "./engine";
import { Lesson } from "./lesson";
import { attempt, clearNotice, on, tell, tellFault } from "./notice";
import { Player } from "./player";
import type { Fault, Frame, Run } from "./protocol";
import { QuestionField } from "./question";
import { say } from "./texts";

/** Longer computations are announced. */
const PATIENCE = 300;

/** No one would watch a longer run to its end, so its fault is told from the start. */
const WATCHABLE = 400;

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** Writing a program and watching it run, in an exercise or in free play. */
export class Workshop {
  readonly editor: Editor;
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
  /** The buttons are for trying things out, so they do not point out unmet goals. */
  private isTrying = false;

  constructor(
    private readonly engine: Engine,
    private readonly linter: Engine,
    private readonly board: Board,
    private readonly activities: Activities,
    public activity: Activity,
    private readonly onPassed: () => Node | string,
  ) {
    this.player = new Player(engine, (frame, glide) => this.draw(frame, glide));
    this.editor = new Editor({
      change: (text) => this.edited(text),
      run: () => attempt(() => this.start(null)),
      analyse: (program) => this.analyse(program),
    });
    on("run", "click", () => this.toggle());
    on("stop", "click", () => this.stop());
    on("back", "click", () => this.stepBy(-1));
    on("step", "click", () => this.stepBy(1));
    on("timeline", "input", () =>
      this.player.seek(element<HTMLInputElement>("timeline").valueAsNumber),
    );
    on("hint", "click", () => {
      this.lesson.showHints(++this.activity.hints);
      element("hints").lastElementChild?.scrollIntoView({ block: "nearest" });
      activities.save(this.activity);
    });
  }

  async enter(activity: Activity): Promise<void> {
    this.activity = activity;
    this.lesson.show(undefined, [], 0);
    this.editor.load(activity.program ?? "");
    const words = await this.engine.ask("words", { setting: activity });
    if (activity.kind === "exercise") {
      const brief = await this.engine.ask("brief", { setting: activity });
      this.lesson.show(brief, words, activity.hints);
      if (activity.program === null) this.editor.load(brief.starter);
    }
    this.editor.offer(words);
    await this.showWorld();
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
    [this.trial, this.answers] = [0, []];
    this.lesson.showModel(null);
    await this.engine.ask("show", { setting: this.activity });
    await this.player.seek(0);
  }

  /** The world once the whole program has run. */
  async outcome(): Promise<Frame> {
    const { steps } = this.run ?? (await this.compute(this.trial));
    return this.engine.ask("frame", { step: steps });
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
      this.run = await this.engine.ask("run", { setting, program, seed, trial, answers });
    } finally {
      if (this.computation === computation) this.computation = undefined;
    }
    this.isTrying = false;
    this.trial = this.run.verdict?.shown ?? 0;
    this.player.load(this.run.steps);
    this.lesson.showTrials(this.run.verdict);
    this.lesson.showModel(this.run.verdict);
    if (this.earlyFault) tellFault(this.earlyFault);
    return this.run;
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

  private edited(text: string): void {
    this.activity.program = text;
    this.activities.save(this.activity);
    this.answers = [];
    if (this.computation) clearNotice();
    if (this.computation ?? this.run) this.leave();
    this.lesson.showTrials(null);
  }

  private async analyse(program: string): Promise<Fault[]> {
    // A text that could not be analysed has no underline: running it will say why.
    return this.linter.ask("analyse", { setting: this.activity, program }).catch(() => []);
  }

  private draw(frame: Frame, glide: number): void {
    const ended = this.player.isAtEnd ? this.run : undefined;
    this.board.show(frame, glide);
    if (!this.player.isPlaying) this.board.describe();
    this.editor.highlight(ended?.fault?.range ?? frame.call, Boolean(ended?.fault?.range));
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

  private conclude({ fault, verdict }: Run): void {
    if (verdict?.passed) {
      this.activity.passed = true;
      this.activities.save(this.activity);
      tell("success", make("strong", {}, verdict.summary), this.onPassed());
    } else if (fault) tellFault(fault);
    else if (this.isTrying && !verdict?.goals.every(({ met }) => met)) clearNotice();
    else if (!verdict) tell("info", say("finished"));
    else if (verdict.objection && verdict.trials.every(Boolean)) tellFault(verdict.objection);
    else {
      const detail = verdict.goals.find((goal) => goal.detail)?.detail ?? verdict.advice ?? "";
      const rule = verdict.objection ? make("p", {}, unbroken(verdict.objection.message)) : "";
      tell("warning", make("p", {}, make("strong", {}, verdict.summary), " ", detail), rule);
    }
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
