import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Frame, Stand } from "../../engine/protocol";
import { Button, Sprite } from "../controls";
import { useLastKnown } from "../hooks";
import { say } from "../../texts";
import type { Point } from "./cells";
import { Drawn, Picture } from "./picture";

/** A world with more cells than this on a side can be enlarged. */
const READABLE = 16;

/** For a board on which a cell is chosen. */
export interface Pointing {
  /** The point of the picture to keep in view. By default it is the turtle. */
  focus?: Point;
  /** Drawn on the picture. */
  overlay?: ComponentChildren;
  onPoint?: (point: Point) => void;
  onKeyDown?: (event: KeyboardEvent) => void;
}

interface Props extends Pointing {
  frame: Frame | undefined;
  glide?: number;
  /** A screen reader could not follow each step, so the world is told when it comes to rest. */
  isMoving?: boolean;
  /** Shown beside the bag. */
  children?: ComponentChildren;
}

/** Scrolls an enlarged world when the point nears its edge. */
function follow(picture: SVGSVGElement, { x, y }: Point): void {
  const toScreen = picture.getScreenCTM();
  const world = picture.parentElement;
  if (!toScreen || !world) return;
  const [point, box] = [
    new DOMPoint(x, y).matrixTransform(toScreen),
    world.getBoundingClientRect(),
  ];
  const excess = (at: number, start: number, length: number) => {
    const offset = at - start - length / 2;
    return Math.abs(offset) > length * 0.45 ? offset : 0;
  };
  world.scrollBy(excess(point.x, box.left, box.width), excess(point.y, box.top, box.height));
}

/** The world, the bag and what the program wrote. */
export function Board(props: Props): JSX.Element {
  const { frame, onPoint } = props;
  const [wanted, setZoom] = useState(1);
  const picture = useRef<SVGSVGElement>(null);
  const side = Math.max(frame?.layers.columns ?? 0, frame?.layers.rows ?? 0);
  const most = frame?.sheet ? 4 : side > READABLE ? 2 ** Math.ceil(Math.log2(side / 10)) : 1;
  const zoom = Math.min(wanted, most);
  const focus = props.focus ?? frame?.layers.figures.at(-1);
  const description = useLastKnown(props.isMoving ? undefined : frame?.description);
  useLayoutEffect(() => {
    if (zoom > 1 && focus && picture.current) follow(picture.current, focus);
  }, [zoom, focus?.x, focus?.y]);
  const click = ({ clientX, clientY }: MouseEvent) => {
    const toPicture = picture.current?.getScreenCTM()?.inverse();
    if (toPicture) onPoint?.(new DOMPoint(clientX, clientY).matrixTransform(toPicture));
  };
  return (
    <div id="board">
      <div
        id="world"
        role="application"
        tabIndex={0}
        aria-label={say("world")}
        aria-describedby="description"
        class={zoom > 1 ? "zoomed" : ""}
        style={{ "--zoom": zoom }}
        onClick={click}
        onKeyDown={props.onKeyDown}
      >
        {frame && (
          <Picture layers={frame.layers} glide={props.glide} svgRef={picture}>
            {props.overlay}
          </Picture>
        )}
      </div>
      <p id="description" class="unseen" aria-live="polite" aria-atomic="true">
        {frame && description}
      </p>
      <div id="status">
        {frame?.sheet ? <Whereabouts {...frame.sheet} /> : <Sprite name="sac" />}
        <ul
          id="bag"
          hidden={Boolean(frame?.sheet) && !frame?.bag.length}
          aria-label={say("bag")}
          tabIndex={frame?.bag.length ? 0 : undefined}
        >
          {frame?.bag.length === 0 && <li>{say("empty-bag")}</li>}
          {frame?.bag.map(({ name, count, picture }) => (
            <li key={name}>
              <svg class="sprite" viewBox="-50 -50 100 100" aria-hidden="true">
                <Drawn markup={picture} />
              </svg>
              {`${name} × ${count ?? "∞"}`}
            </li>
          ))}
        </ul>
        {most > 1 && (
          <>
            <Button
              id="zoom-out"
              icon="minus"
              isRound
              repeats
              label={say("zoom-out")}
              onPress={() => setZoom(Math.max(1, zoom / 2))}
            />
            <Button
              id="zoom-in"
              icon="plus"
              isRound
              repeats
              label={say("zoom-in")}
              onPress={() => setZoom(zoom * 2)}
            />
          </>
        )}
        {props.children}
      </div>
      <Output text={frame?.output ?? ""} />
    </div>
  );
}

/** The description says the same to a screen reader. */
function Whereabouts(stand: Stand): JSX.Element {
  const [x, y, degrees] = [stand.x, stand.y, stand.degrees].map((it) => Number(it.toFixed(2)));
  return <span id="whereabouts" aria-hidden="true">{`(${x}, ${y}) ${degrees}°`}</span>;
}

/** New text is added, so that a screen reader says only that. A long piece shows from its start. */
function Output({ text }: { text: string }): JSX.Element {
  const log = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const output = log.current;
    const added = document.createElement("span");
    if (!output) return;
    const hasGrown = text.startsWith(output.textContent);
    added.textContent = hasGrown ? text.slice(output.textContent.length) : text;
    if (hasGrown) output.append(added);
    else output.replaceChildren(added);
    output.classList.toggle("long", added.textContent.split("\n").length > 6);
    output.scrollTop = hasGrown ? added.offsetTop : output.scrollHeight;
  }, [text]);
  return (
    <pre
      id="output"
      ref={log}
      role="log"
      tabIndex={0}
      aria-label={say("output")}
      hidden={text === ""}
    />
  );
}
