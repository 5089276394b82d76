import { drawn, element, icon, make, setText } from "./shared/dom";
import type { Figure, Frame } from "./engine/protocol";
import { say } from "./shared/texts";
import { Zoom } from "./zoom";

/** Parts of the picture, known by their markup, so that a frame touches only what changed. */
class Layer {
  private parts = new Map<string, SVGGElement>();

  constructor(private readonly group: Element) {}

  show(markups: string[]): void {
    const parts = new Map(
      markups.map((markup) => [markup, this.parts.get(markup) ?? drawn(markup)]),
    );
    for (const [markup, part] of this.parts) if (!parts.has(markup)) part.remove();
    let next = this.group.firstChild;
    for (const part of parts.values()) {
      if (part === next) next = part.nextSibling;
      else this.group.insertBefore(part, next);
    }
    this.parts = parts;
  }
}

/** The turtle or an entity, which glides and turns through CSS transitions. */
class Sprite {
  readonly body = drawn("");
  private readonly turning = drawn("");
  private angle: number;

  constructor(readonly looks: Figure) {
    this.angle = looks.angle;
    this.turning.append(drawn(looks.turning));
    this.body.append(this.turning, drawn(looks.upright));
  }

  move({ x, y, angle }: Figure): void {
    // By the shorter way round.
    this.angle += ((((angle - this.angle) % 360) + 540) % 360) - 180;
    this.body.style.transform = `translate(${x}px, ${y}px)`;
    this.turning.style.transform = `rotate(${this.angle}deg)`;
  }
}

/** The world, the bag and what the program wrote. */
export class Board {
  frame: Frame | undefined;
  readonly zoom = new Zoom();
  private readonly picture = element<SVGSVGElement>("picture");
  private readonly under = new Layer(element("under"));
  private readonly over = new Layer(element("over"));
  private readonly sprites = new Map<string, Sprite>();

  /** `glide` is how long a move takes, in milliseconds. */
  show(frame: Frame, glide: number): void {
    const { size, under, figures, over } = frame.layers;
    this.frame = frame;
    this.picture.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
    this.picture.style.setProperty("--glide", `${glide}ms`);
    this.picture.style.setProperty("--width", `${size[0] * 1.2}px`);
    this.under.show(under);
    this.over.show(over);
    this.place(figures);
    this.fillBag(frame);
    this.write(frame.output);
    this.zoom.show(frame.layers);
    const turtle = figures.at(-1);
    if (turtle && !document.body.classList.contains("building"))
      this.zoom.follow(turtle.x, turtle.y);
  }

  /** New text is added, so that a screen reader says only that. A long piece shows from its start. */
  private write(text: string): void {
    const output = element("output");
    const before = output.textContent;
    output.hidden = text === "";
    if (text === before) return;
    const hasGrown = text.startsWith(before);
    const added = make("span", {}, hasGrown ? text.slice(before.length) : text);
    if (hasGrown) output.append(added);
    else output.replaceChildren(added);
    output.classList.toggle("long", added.textContent.split("\n").length > 6);
    output.scrollTop = hasGrown ? added.offsetTop : output.scrollHeight;
  }

  /** Called when the world comes to rest: a screen reader could not follow each step. */
  describe(): void {
    setText(element("description"), this.frame?.description ?? "");
  }

  /** Forgets the last world, when the next cannot be shown. */
  clear(): void {
    this.frame = undefined;
    this.under.show([]);
    this.over.show([]);
    this.place([]);
    element("bag").replaceChildren();
    this.write("");
    this.zoom.show(undefined);
    this.describe();
  }

  private place(figures: Figure[]): void {
    const present = new Map(figures.map((figure) => [figure.id, figure]));
    for (const [id, { body, looks }] of this.sprites) {
      const figure = present.get(id);
      if (figure?.turning === looks.turning && figure.upright === looks.upright) continue;
      body.remove();
      this.sprites.delete(id);
    }
    for (const figure of figures) {
      const sprite = this.sprites.get(figure.id) ?? new Sprite(figure);
      sprite.move(figure);
      if (this.sprites.has(figure.id)) continue;
      this.sprites.set(figure.id, sprite);
      element("figures").append(sprite.body);
    }
  }

  private fillBag({ bag }: Frame): void {
    const items = bag.map(({ name, count, picture }) =>
      make("li", {}, icon(picture), `${name} × ${count ?? "∞"}`),
    );
    element("bag").replaceChildren(
      ...(items.length > 0 ? items : [make("li", {}, say("empty-bag"))]),
    );
  }
}
