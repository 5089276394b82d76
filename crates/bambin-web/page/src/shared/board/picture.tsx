import type { ComponentChildren, JSX, Ref } from "preact";
import { useRef } from "preact/hooks";
import type { Cell, Figure, Layers } from "../../engine/protocol";
import { CELL, cornerOf } from "./cells";

/** Markup that the library drew. */
export function Drawn({ markup }: { markup: string }): JSX.Element {
  return <g dangerouslySetInnerHTML={{ __html: markup }} />;
}

/** Parts are known by their markup, so that a frame touches only what changed. */
function Layer({ parts }: { parts: string[] }): JSX.Element {
  return (
    <g>
      {[...new Set(parts)].map((markup) => (
        <Drawn key={markup} markup={markup} />
      ))}
    </g>
  );
}

/** The turtle or an entity, which glides and turns through CSS transitions. */
function Mover({ x, y, angle, turning, upright }: Figure): JSX.Element {
  const shown = useRef(angle);
  // By the shorter way round.
  shown.current += ((((angle - shown.current) % 360) + 540) % 360) - 180;
  return (
    <g class="mover" style={{ transform: `translate(${x}px, ${y}px)` }}>
      <g class="mover" style={{ transform: `rotate(${shown.current}deg)` }}>
        <Drawn markup={turning} />
      </g>
      <Drawn markup={upright} />
    </g>
  );
}

interface Props {
  layers: Layers;
  /** How long a move takes, in milliseconds. */
  glide?: number;
  svgRef?: Ref<SVGSVGElement>;
  children?: ComponentChildren;
}

export function Picture({ layers, glide = 0, svgRef, children }: Props): JSX.Element {
  const { size, under, figures, over } = layers;
  return (
    <svg
      class="picture"
      ref={svgRef}
      aria-hidden="true"
      viewBox={`0 0 ${size.join(" ")}`}
      style={{ "--glide": `${glide}ms` }}
    >
      <Layer parts={under} />
      <g class="figures">
        {figures.map((figure) => (
          <Mover key={figure.id} {...figure} />
        ))}
      </g>
      <Layer parts={over} />
      {children}
    </svg>
  );
}

/** The frame round the chosen cell. */
export function Cursor(props: { layers: Layers; cell: Cell; class?: string }): JSX.Element {
  const { x, y } = cornerOf(props.layers, props.cell);
  return <rect id="cursor" class={props.class} x={x} y={y} width={CELL} height={CELL} rx={14} />;
}

/** The address of one of the library's pictures, for an `img`. */
export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
