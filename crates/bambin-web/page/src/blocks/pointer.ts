// What Blockly does not tell of a gesture: where a tap fell, and which way a finger set off.

import * as Blockly from "blockly/core";

let [pressed, latest]: (PointerEvent | undefined)[] = [];

function distance(): { x: number; y: number } {
  if (!pressed || !latest) return { x: 0, y: 0 };
  const [x, y] = [latest.clientX - pressed.clientX, latest.clientY - pressed.clientY];
  return { x: Math.abs(x), y: Math.abs(y) };
}

/** Whether a finger is going up or down, rather than across to the program. */
export function isSwiping(): boolean {
  const { x, y } = distance();
  return pressed?.pointerType !== "mouse" && y > 1.4 * x;
}

/** It listens while events are captured, so before Blockly does. */
export function watchPointer(area: HTMLElement, tap: (press: PointerEvent) => void): void {
  const listen = (type: `pointer${"down" | "move" | "up"}`, act: (event: PointerEvent) => void) =>
    area.addEventListener(type, (event) => event.isPrimary && act(event), { capture: true });
  listen("pointerdown", (event) => (pressed = latest = event));
  listen("pointermove", (event) => (latest = event));
  listen("pointerup", () => {
    const { x, y } = distance();
    if (pressed?.button === 0 && Math.hypot(x, y) <= Blockly.config.dragRadius) tap(pressed);
    pressed = latest = undefined;
  });
  // A key must be able to take a block, however the last swipe ended.
  area.addEventListener("keydown", () => (pressed = latest = undefined), { capture: true });
}
