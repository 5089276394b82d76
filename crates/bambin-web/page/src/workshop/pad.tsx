import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ORDER_WORDS, WORLD_WORDS } from "../engine/protocol";
import { Button } from "../shared/controls";
import { NumberField, required } from "../shared/number-field";
import { say } from "../texts";
import { usePage } from "../state/context";
import { giveOrder, ORDERS } from "./orders";

/** The large buttons of a board. `id` is the activity's. */
export function BoardPad({ id }: { id: string }): JSX.Element {
  const page = usePage();
  return (
    <div id="pad" role="group" aria-label={say("pad")}>
      {ORDERS.map((order) => (
        <Button
          id={order}
          icon={order}
          repeats
          label={say(order)}
          onPress={() => giveOrder(page, id, order)}
        />
      ))}
    </div>
  );
}

/** The large buttons of a sheet, under the length and the angle that they write. */
export function SheetPad({ id }: { id: string }): JSX.Element {
  const page = usePage();
  const [length, setLength] = useState(50);
  const [angle, setAngle] = useState(90);
  const turn = (word: string) => `(${word} ${required(angle, say("pad-angle"))})`;
  const buttons = [
    ["left", "left", () => turn(ORDER_WORDS.left)],
    ["forward", "forward", () => `(${ORDER_WORDS.forward} ${required(length, say("pad-length"))})`],
    ["right", "right", () => turn(ORDER_WORDS.right)],
    ["pen-down", "build", () => `(${WORLD_WORDS.penDown})`],
    ["pen-up", "take", () => `(${WORLD_WORDS.penUp})`],
  ] as const;
  return (
    <div id="pad" role="group" aria-label={say("pad")}>
      <div class="measures">
        <NumberField
          id="pad-length"
          label={say("pad-length")}
          value={length}
          onChange={setLength}
        />
        <NumberField id="pad-angle" label={say("pad-angle")} value={angle} onChange={setAngle} />
      </div>
      {buttons.map(([name, icon, line]) => (
        <Button
          id={name}
          icon={icon}
          repeats
          label={say(name)}
          onPress={() => giveOrder(page, id, { line: line() })}
        />
      ))}
    </div>
  );
}
