// What the large buttons do: each writes a line, and moves the turtle.

import { ORDER_WORDS } from "../engine/protocol";
import { say } from "../texts";
import { finishedRun } from "../state/navigation";
import type { Page } from "../state/page";
import { all, tell } from "../state/state";
import { write } from "../state/work";
import { type Settled, settledPlayback } from "./playback";
import { inTurn, type Turn } from "./presses";
import { setRun } from "./running";

type Order = keyof typeof ORDER_WORDS;
export const ORDERS = Object.keys(ORDER_WORDS) as Order[];

/** A button of a sheet gives its whole line. */
function lineFor(order: Order | { line: string }, { frame }: Settled): string | null {
  if (typeof order === "object") return order.line;
  if (order !== "take" && order !== "put") return `(${ORDER_WORDS[order]})`;
  const object = order === "take" ? frame.underfoot : frame.topOfBag;
  return object && `(${ORDER_WORDS[order]} ${object})`;
}

/** The playback at the program's end, unless the turtle first had to catch up with the program. */
async function atEnd(page: Page, id: string, turn: Turn): Promise<Settled | null> {
  const before = await settledPlayback(page, id);
  if (!turn.isWanted()) return null;
  if (!before || before.ending) return before;
  const { program, trial, run } = before;
  page.apply(setRun(finishedRun(program, trial, run?.seed), trial));
  const after = await settledPlayback(page, id);
  if (!after?.ending || after.ending.steps === 0) return after;
  if (!after.ending.fault) page.apply(tell("info", say("caught-up")));
  return null;
}

export function giveOrder(
  page: Page,
  id: string,
  order: Order | { line: string },
): Promise<unknown> {
  return inTurn(page, id, async (turn) => obey(turn, id, order, await atEnd(page, id, turn)));
}

function obey(
  turn: Turn,
  id: string,
  order: Order | { line: string },
  playback: Settled | null,
): void {
  if (!playback?.ending || !playback.run) return;
  const { program, trial, run, ending } = playback;
  const line = lineFor(order, playback);
  if (ending.question !== null) return turn.apply(tell("warning", say("answer-first")));
  if (ending.fault && !ending.fault.isWarning)
    return turn.apply(tell("warning", say("undo-first"), { ...ending.fault, help: null }));
  if (!line)
    return turn.apply(tell("warning", say(order === "take" ? "nothing-here" : "nothing-in-bag")));
  const longer = `${program}${/(^|\n)$/.test(program) ? "" : "\n"}${line}\n`;
  const next = { ...finishedRun(longer, trial, run.seed), answers: run.answers };
  turn.apply(all(write(id, longer), setRun(next, trial)));
}
