import type { Activity } from "./activities";
import type { Board } from "./board";
import { element, setText } from "./dom";
import type { Engine } from "./engine";
import { attempt, clearNotice, on, tell } from "./notice";
import type { Tick } from "./protocol";
import { say } from "./texts";
import { newSeed } from "./workshop";

/** A key that is down for longer than this repeats at each tick. */
const HOLD = 220;

/** A game, played in real time. */
export class Arcade {
  private activity: Activity | undefined;
  private state: "ready" | "playing" | "over" = "ready";
  /** Milliseconds between two ticks. */
  private period = 0;
  private timer: number | undefined;
  /** Counts pauses, so that a tick that comes back late starts no second clock. */
  private round = 0;
  private readonly tapped = new Set<string>();
  private readonly heldSince = new Map<string, number>();

  constructor(
    private readonly engine: Engine,
    private readonly board: Board,
  ) {
    on("play", "click", () => this.toggle());
    on("replay", "click", () => this.restart());
    element("world").addEventListener("keydown", (event) => this.keyDown(event));
    addEventListener("keyup", (event) => this.heldSince.delete(event.key.toLowerCase()));
    addEventListener("blur", () => this.state === "playing" && this.pause());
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
    element("game-title").textContent = activity.title;
    this.show(await this.engine.ask("start", { setting: activity, seed: newSeed() }), 0);
    this.board.describe();
  }

  leave(): void {
    this.pause();
    this.activity = undefined;
  }

  private async restart(): Promise<void> {
    this.engine.stop();
    clearNotice();
    if (this.activity) await this.enter(this.activity);
    await this.toggle();
  }

  private async toggle(): Promise<void> {
    if (this.state === "over") return this.restart();
    if (this.state === "playing") return this.pause();
    this.setState("playing");
    this.tapped.clear();
    element("world").focus();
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
