import { signal } from "@preact/signals";
import { type Engine, Stopped } from "../engine/engine";
import type { Setting, Tick } from "../engine/protocol";
import type { Reply } from "../engine/queries";

/** A key that is down for longer than so many milliseconds repeats at each tick. */
const HOLD = 220;

/** One game from its start to its end, in a worker of its own that ends with it. */
export class Match {
  /** The last tick, and why there will be no other. */
  readonly latest = signal<Reply<Tick>>({});
  private readonly tapped = new Set<string>();
  private readonly heldSince = new Map<string, number>();

  constructor(
    private readonly engine: Engine,
    setting: Setting,
    seed: number,
  ) {
    void this.show(engine.ask("start", { setting, seed }));
  }

  press(key: string): void {
    this.tapped.add(key);
    this.heldSince.set(key, performance.now());
  }

  release(key: string): void {
    this.heldSince.delete(key);
  }

  /** Plays until the function that it returns is called. */
  play(): () => void {
    let isPaused = false;
    const loop = async () => {
      for (
        let { value } = this.latest.peek();
        value && !isPaused && !this.isOver;
        value = this.latest.peek().value
      ) {
        const now = performance.now();
        const held = [...this.heldSince]
          .filter(([, since]) => now - since > HOLD)
          .map(([key]) => key);
        const keys = [...this.tapped, ...held].map((key) => key.replace("arrow", ""));
        this.tapped.clear();
        await this.show(this.engine.ask("tick", { keys }));
        await new Promise((resolve) =>
          setTimeout(resolve, now + 1000 / value.ticksPerSecond - performance.now()),
        );
      }
    };
    void loop();
    return () => {
      isPaused = true;
      this.heldSince.clear();
    };
  }

  get isOver(): boolean {
    const { value, failure } = this.latest.value;
    return Boolean(failure ?? value?.ending);
  }

  /** Says the game again in the page's language. */
  translate(): void {
    if (this.latest.peek().value && !this.latest.peek().failure)
      void this.show(this.engine.ask("view", {}));
  }

  close(): void {
    this.engine.close();
  }

  private async show(tick: Promise<Tick>): Promise<void> {
    try {
      this.latest.value = { value: await tick };
    } catch (cause) {
      if (!(cause instanceof Stopped))
        this.latest.value = { ...this.latest.peek(), failure: cause as Error };
    }
  }
}
