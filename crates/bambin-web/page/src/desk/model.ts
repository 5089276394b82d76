// How a draft's model relates to its start. Both are scripts that the library has written.

import type { Draft, TextFile } from "../engine/protocol";
import { say } from "../texts";
import { toggled } from "./parts";

/** A blank world does not place its turtle. */
function turtleCell({ text }: TextFile): string {
  return /\(placer-tortue (\S+ \S+)/.exec(text)?.[1] ?? "0 0";
}

function sizeOf({ text }: TextFile): string {
  return Array.from(text.matchAll(/\(set! limite-[xy] (\w+)/g), ([, side]) => side).join(" × ");
}

function leavesTurtle(start: TextFile | null, end: TextFile | null): boolean {
  return start !== null && end !== null && turtleCell(start) === turtleCell(end);
}

/**
 * A drawing that leaves the turtle alone does not say where it must end, so its cell stops being
 * compared. Her own tick stands until that changes.
 */
export function withEnd(draft: Draft, end: TextFile | null): Pick<Draft, "end" | "aspects"> {
  const [was, is] = [leavesTurtle(draft.start, draft.end), leavesTurtle(draft.start, end)];
  return { end, aspects: was === is ? draft.aspects : toggled(draft.aspects, "position", !is) };
}

/** What to tell her if the model is not of the start's size. */
export function sizeMismatch({ start, end }: Draft): string | undefined {
  if (!start || !end || sizeOf(start) === sizeOf(end)) return undefined;
  return say("desk-sizes-differ", { start: sizeOf(start), end: sizeOf(end) });
}
