// The world editor's choice between a board and a sheet, and its tools for a sheet.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Change, Stand } from "../engine/protocol";
import { Button } from "../shared/controls";
import { NumberField, required } from "../shared/number-field";
import { say } from "../texts";
import { usePage } from "../state/context";

type OnChange = (change: Change) => Promise<void>;

/** The other kind of world starts blank. Undoing brings this one back. */
export function BoardOrSheetButton({
  isSheet,
  onChange,
}: {
  isSheet: boolean;
  onChange: OnChange;
}): JSX.Element {
  return (
    <Button
      id="ground"
      label={say(isSheet ? "take-board" : "take-sheet")}
      onPress={() => onChange({ tool: "blank", sheet: !isSheet })}
    />
  );
}

interface Props {
  turtle: Stand;
  colour: string;
  onChange: OnChange;
  /** The menu of colours. */
  children: ComponentChildren;
}

/** Points are typed, since a figure needs them more exact than a finger is. */
export function SheetTools({ turtle, colour, onChange, children }: Props): JSX.Element {
  const page = usePage();
  const [ends, setEnds] = useState({ x1: 0, y1: 0, x2: 100, y2: 0 });
  const labelOf = (part: keyof Stand) => (part === "degrees" ? say("turtle-degrees") : part);
  const place = (part: keyof Stand, value: number) =>
    page.attempt(() =>
      onChange({ tool: "place", turtle: { ...turtle, [part]: required(value, labelOf(part)) } }),
    );
  const end = (part: keyof typeof ends) => required(ends[part], say(`stroke-${part}`));
  const draw = async () => {
    await onChange({
      tool: "stroke",
      from: [end("x1"), end("y1")],
      to: [end("x2"), end("y2")],
      colour,
    });
    // The next stroke often goes on from this one.
    setEnds((now) => ({ ...now, x1: ends.x2, y1: ends.y2 }));
  };
  return (
    <>
      <fieldset class="measures">
        <legend>{say("tool-turtle")}</legend>
        {(["x", "y", "degrees"] as const).map((part) => (
          <NumberField
            id={`turtle-${part}`}
            label={labelOf(part)}
            value={turtle[part]}
            onChange={(value) => place(part, value)}
          />
        ))}
      </fieldset>
      <fieldset class="measures">
        <legend>{say("tool-line")}</legend>
        {(["x1", "y1", "x2", "y2"] as const).map((part) => (
          <NumberField
            id={`stroke-${part}`}
            label={say(`stroke-${part}`)}
            value={ends[part]}
            onChange={(value) => setEnds((now) => ({ ...now, [part]: value }))}
          />
        ))}
      </fieldset>
      <div class="row">
        {children}
        <Button id="draw-stroke" icon="line" label={say("draw-stroke")} onPress={draw} />
      </div>
      <p class="aside">{say("sheet-help")}</p>
    </>
  );
}
