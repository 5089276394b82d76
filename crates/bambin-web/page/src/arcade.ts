import type { Activity } from "./activities";
import type { Board } from "./board";
import { element, revealStage, setText } from "./shared/dom";
import { Editor } from "./editor";
import type { Engine } from "./engine/engine";
import { attempt, clearNotice, on, tell } from "./notice";
import type { Tick } from "./engine/protocol";
import { say } from "./shared/texts";
import { newSeed } from "./workshop";

/** A key that is down for longer than this repeats at each tick. */
const HOLD = 220;

/** A game, played in real time, and its code. */
export class Arcade {
  private activity: Activity | undefined;
  private state: "ready" | "playing" | "over" = "ready";
  /** Milliseconds between two ticks. */
  private period = 0;
  private timer: number | undefined;
  /** Counts pauses, so that a tick that comes back late starts no second clock. */
  private round = 0;
  private readonly editor: Editor;
  private readonly tapped = new Set<string>();
  private readonly heldSince = new Map<string, number>();

  constructor(
    private readonly engine: Engine,
    private readonly linter: Engine,
    private readonly board: Board,
    save: (activity: Activity) => void,
  ) {
    this.editor = new Editor(element("game-code"), {
      change: (text) => {
        if (!this.activity) return;
        this.activity.file = { ...this.activity.file, text };
        save(this.activity);
        clearNotice();
        this.pause("over");
      },
      run: () => attempt(() => this.restart()),
      analyse: async (program) =>
        this.activity
          ? linter.ask("analyse", { setting: this.activity, program }).catch(() => [])
          : [],
    });
    on("show-code", "click", () => this.showCode(!document.body.classList.contains("coding")));
    on("play", "click", () => this.toggle());
    on("replay", "click", () => this.restart());
    addEventListener("keydown", (event) => this.keyDown(event));
    addEventListener("keyup", (event) => this.heldSince.delete(event.key.toLowerCase()));
    addEventListener("blur", () => this.interrupt());
    // Where keys mean something else, the game cannot be played.
    addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.closest("dialog, select, input, #game-code"))
        this.interrupt();
    });
    for (const button of document.querySelectorAll<HTMLElement>("[data-key]")) {
      const key = button.dataset.key ?? "";
      button.onpointerdown = () => this.press(key);
      button.onpointerup = button.onpointerleave = () => this.heldSince.delete(key);
      button.onmousedown = (event) => event.preventDefault();
      // A click that no pointer made comes from the keyboard or a screen reader.
      button.onclick = (event) => event.detail === 0 && this.tapped.add(key);
    }
  }

  async enter(activity: Activity): Promise<void> {
    this.leave();
    this.activity = activity;
    this.showCode(false);
    await this.explain(activity);
    await this.setUp(activity).catch((cause: unknown) => {
      // A game that does not start is there to be mended.
      if (this.activity === activity) this.showCode(true);
      throw cause;
    });
  }

  /** Says everything again in the page's language. The game stays where it is, paused. */
  async retell(activity: Activity): Promise<void> {
    this.activity = activity;
    this.pause(this.state === "over" ? "over" : "ready");
    clearNotice();
    this.showCode(document.body.classList.contains("coding"));
    await this.explain(activity);
    if (this.board.frame) this.show(await this.engine.ask("view", {}), 0);
    this.board.describe();
  }

  private async explain(activity: Activity): Promise<void> {
    element("game-title").textContent = activity.title;
    this.editor.load(activity.file.text);
    this.editor.offer(await this.linter.ask("words", { setting: activity }));
  }

  private async setUp(activity: Activity): Promise<void> {
    if (this.activity !== activity) return;
    this.pause("over");
    this.board.clear();
    setText(element("banner"), "");
    const start = await this.engine.ask("start", { setting: activity, seed: newSeed() });
    this.setState("ready");
    this.show(start, 0);
    this.board.describe();
  }

  private showCode(isShown: boolean): void {
    document.body.classList.toggle("coding", isShown);
    setText(element("show-code"), say(isShown ? "hide-code" : "show-code"));
  }

  interrupt(): void {
    if (this.state !== "playing") return;
    this.pause();
    tell("info", say("game-paused"));
  }

  leave(): void {
    this.pause();
    this.activity = undefined;
  }

  private async restart(): Promise<void> {
    this.engine.stop();
    clearNotice();
    if (this.activity) await this.setUp(this.activity);
    if (this.state === "ready") await this.toggle();
  }

  private async toggle(): Promise<void> {
    if (this.state === "over") return this.restart();
    if (this.state === "playing") return this.pause();
    this.setState("playing");
    this.tapped.clear();
    clearNotice();
    revealStage();
    element("world").focus({ preventScroll: true });
    await this.tick();
  }

  private pause(state: "ready" | "over" = "ready"): void {
    clearTimeout(this.timer);
    this.round++;
    this.heldSince.clear();
    this.setState(state);
    this.board.describe();
  }

  private setState(state: Arcade["state"]): void {
    this.state = state;
    setText(element("play"), say(state === "playing" ? "pause" : "play"));
  }

  private keyDown(event: KeyboardEvent): void {
    if (this.state !== "playing" || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") return (this.pause(), element("play").focus());
    if (!/^(.|Arrow.*|Enter)$/.test(event.key)) return;
    const pressesButton =
      event.target instanceof HTMLButtonElement && /^( |Enter)$/.test(event.key);
    if (pressesButton) return;
    event.preventDefault();
    if (!event.repeat) this.press(event.key.toLowerCase());
  }

  private press(key: string): void {
    if (this.activity && this.state === "ready") attempt(() => this.toggle());
    this.tapped.add(key);
    this.heldSince.set(key, performance.now());
  }

  private async tick(): Promise<void> {
    const [now, round] = [performance.now(), this.round];
    const held = [...this.heldSince].filter(([, since]) => now - since > HOLD).map(([key]) => key);
    const keys = [...this.tapped, ...held].map((key) => key.replace("arrow", ""));
    this.tapped.clear();
    try {
      this.show(await this.engine.ask("tick", { keys }), this.period);
    } catch (cause) {
      if (this.round === round) this.pause("over");
      throw cause;
    }
    if (this.round !== round) return;
    this.timer = window.setTimeout(
      () => attempt(() => this.tick()),
      now + this.period - performance.now(),
    );
  }

  private show({ frame, banner, ticksPerSecond, ending }: Tick, glide: number): void {
    this.board.show(frame, glide);
    setText(element("life"), say("life", { life: frame.life }));
    setText(element("banner"), banner);
    this.period = 1000 / ticksPerSecond;
    if (!ending) return;
    this.pause("over");
    tell(
      ending.isWon ? "success" : "warning",
      ending.message || say(ending.isWon ? "won" : "lost"),
    );
  }
}
