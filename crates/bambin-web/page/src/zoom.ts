import { element } from "./shared/dom";
import type { Layers } from "./engine/protocol";

/** A world with more cells than this on a side can be enlarged. */
const READABLE = 16;

/** Enlarges a big world, which then scrolls. */
export class Zoom {
  private factor = 1;
  private layers: Layers | undefined;
  /** The point of the picture to keep in view. */
  private focus = { x: 0, y: 0 };

  constructor() {
    element("zoom-in").onclick = () => this.set(this.factor * 2);
    element("zoom-out").onclick = () => this.set(this.factor / 2);
  }

  show(layers: Layers | undefined): void {
    this.layers = layers;
    this.set(this.factor);
  }

  follow(x: number, y: number): void {
    this.focus = { x, y };
    const toScreen = this.factor > 1 && element<SVGSVGElement>("picture").getScreenCTM();
    if (!toScreen) return;
    const [point, box] = [
      new DOMPoint(x, y).matrixTransform(toScreen),
      element("world").getBoundingClientRect(),
    ];
    const excess = (at: number, start: number, length: number) => {
      const offset = at - start - length / 2;
      return Math.abs(offset) > length * 0.45 ? offset : 0;
    };
    element("world").scrollBy(
      excess(point.x, box.left, box.width),
      excess(point.y, box.top, box.height),
    );
  }

  private set(factor: number): void {
    const side = Math.max(this.layers?.columns ?? 0, this.layers?.rows ?? 0);
    const most = side > READABLE ? 2 ** Math.ceil(Math.log2(side / 10)) : 1;
    const before = this.factor;
    this.factor = Math.max(1, Math.min(factor, most));
    element("zoom").hidden = most === 1;
    element("world").style.setProperty("--zoom", String(this.factor));
    element("world").classList.toggle("zoomed", this.factor > 1);
    if (this.factor !== before) this.follow(this.focus.x, this.focus.y);
  }
}
