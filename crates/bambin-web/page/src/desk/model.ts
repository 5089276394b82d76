// How a draft's model relates to its start. The patterns read only the library's `write_script`:
// the form opens no exercise in another layout, and its world editor gives no other format.

import { type Draft, type TextFile, WORLD_WORDS } from "../engine/protocol";
import { say } from "../texts";
import { toggled } from "../shared/lists";

const { set, width, height, create, placeTurtle } = WORLD_WORDS;
const TURTLE = new RegExp(String.raw`\(${placeTurtle} (\S+ \S+)`);
const SIDE = new RegExp(String.raw`\(${set} (?:${width}|${height}) (\w+)`, "g");

export const BLANK_WORLD: TextFile = {
  name: "monde.scm",
  text: `(${set} ${width} 8) (${set} ${height} 6) (${create})`,
};

/** A blank world does not place its turtle. */
function turtleCell({ text }: TextFile): string {
  return TURTLE.exec(text)?.[1] ?? "0 0";
}

function isSheet(world: TextFile | null): boolean {
  return world?.text.includes(`(${create} 'feuille)`) ?? false;
}

/** What a new exercise compares on a board. */
export const USUAL_ASPECTS = ["position", "objets", "couleurs", "traits"];

/** On a sheet only the ink is compared, until she ticks more. */
export function withStart(draft: Draft, start: TextFile | null): Pick<Draft, "start" | "aspects"> {
  if (isSheet(start) === isSheet(draft.start)) return { start, aspects: draft.aspects };
  return { start, aspects: isSheet(start) ? ["traits"] : USUAL_ASPECTS };
}

/** An open side has a word in the place of its number. */
function sizeOf({ text }: TextFile): string {
  return Array.from(text.matchAll(SIDE), ([, side]) => Number(side) || "∞").join(" × ");
}

function leavesTurtle(start: TextFile | null, end: TextFile | null): boolean {
  return start !== null && end !== null && !isSheet(start) && turtleCell(start) === turtleCell(end);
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
export function sizeMismatch({ start, end, asks }: Draft): string | undefined {
  if (asks || !start || !end || sizeOf(start) === sizeOf(end)) return undefined;
  if (isSheet(start) !== isSheet(end)) return say("desk-grounds-differ");
  return say("desk-sizes-differ", { start: sizeOf(start), end: sizeOf(end) });
}
