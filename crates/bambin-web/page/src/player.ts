import { element, setText } from "./shared/dom";
import type { Engine } from "./engine/engine";
import { attempt } from "./notice";
import type { Frame } from "./engine/protocol";
import { say } from "./shared/texts";

/** Milliseconds for a step, at each notch of the speed slider. */
const PACES = [1200, 700, 380, 200, 90, 30, 5, 0.3];

/** Above this pace, steps are skipped rather than drawn. */
const SHORTEST_FRAME = 30;

/** A cursor over the run that the engine holds. */
export class Player {
  step = 0;
  steps = 0;
  isPlaying = false;
  /** Whether steps also stop at each question, turn of a loop, change of a variable and call. */
  isFine = false;
  /** Counts orders, so that a late frame or timer sees that it is out of date. */
  private order = 0;
  private drawing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly engine: Engine,
    private readonly draw: (frame: Frame, glide: number) => void,
  ) {}

  get isAtEnd(): boolean {
    return this.step === this.steps;
  }

  load(steps: number): void {
    this.halt();
    [this.step, this.steps] = [0, steps];
    this.updateSlider();
  }

  halt(): void {
    this.order++;
    this.isPlaying = false;
  }

  /** Pauses on that step. */
  async seek(step: number): Promise<void> {
    this.halt();
    await this.go(step, Math.abs(step - this.step) === 1 ? 220 : 0);
  }

  /** Goes on from the same moment of the run, with finer or ordinary steps. */
  async setGrain(fine: boolean): Promise<void> {
    const wasPlaying = this.isPlaying;
    this.halt();
    const { order } = this;
    this.isFine = fine;
    element("fine").ariaPressed = String(fine);
    document.body.classList.toggle("fine", fine);
    const { steps, step } = await this.engine.ask("grain", { fine, step: this.step });
    if (this.order !== order) return;
    [this.steps, this.step] = [steps, step];
    await (wasPlaying ? this.play() : this.seek(step));
  }

  async play(): Promise<void> {
    this.halt();
    this.isPlaying = true;
    await this.advance(0);
  }

  private async advance(stride: number): Promise<void> {
    const pace = PACES[element<HTMLInputElement>("speed").valueAsNumber] ?? SHORTEST_FRAME;
    const [order, wait] = [this.order, Math.max(pace, SHORTEST_FRAME)];
    this.isPlaying = this.step + stride < this.steps;
    await this.go(this.step + stride, stride === 1 ? pace : 0);
    const goOn = () =>
      this.order === order && this.isPlaying && this.advance(Math.round(wait / pace));
    setTimeout(() => attempt(goOn), stride === 0 ? Math.min(wait, 250) : wait);
  }

  private async go(step: number, glide: number): Promise<void> {
    const order = this.order;
    this.step = Math.max(0, Math.min(step, this.steps));
    this.updateSlider();
    // One frame at a time: those that a dragged slider has passed are never computed.
    await this.drawing;
    if (this.order !== order) return;
    const asked = this.engine.ask("frame", { step: this.step });
    this.drawing = asked.catch(() => undefined);
    const frame = await asked;
    if (this.order === order) this.draw(frame, glide);
  }

  private updateSlider(): void {
    const slider = element<HTMLInputElement>("timeline");
    slider.max = String(this.steps);
    slider.value = String(this.step);
    slider.disabled = this.steps === 0;
    slider.setAttribute("aria-valuetext", say("position", { step: this.step, steps: this.steps }));
    setText(element("position"), `${this.step} / ${this.steps}`);
  }
}
