// What the large buttons do: each writes a line, and moves the turtle.

import { say } from "../texts";
import { finishedRun } from "../state/navigation";
import type { Page } from "../state/page";
import { all, tell } from "../state/state";
import { write } from "../state/work";
import { type Settled, settledPlayback } from "./playback";
import { setRun } from "./running";

export const ORDERS = ["left", "forward", "right", "take", "put"] as const;
export type Order = (typeof ORDERS)[number];

function lineFor(order: Order, { frame }: Settled): string | null {
  const { underfoot, topOfBag } = frame;
  return {
    left: "(tourner-gauche)",
    forward: "(avancer)",
    right: "(tourner-droite)",
    take: underfoot && `(prendre ${underfoot})`,
    put: topOfBag && `(poser ${topOfBag})`,
  }[order];
}

/** The playback at the program's end, unless the turtle first had to catch up with the program. */
async function atEnd(page: Page, id: string): Promise<Settled | null> {
  const before = await settledPlayback(page, id);
  if (!before || before.ending) return before;
  const { program, trial, run } = before;
  page.apply(setRun(finishedRun(program, trial, run?.seed), trial));
  const after = await settledPlayback(page, id);
  if (!after?.ending || after.ending.steps === 0) return after;
  if (!after.ending.fault) page.apply(tell("info", say("caught-up")));
  return null;
}

export async function giveOrder(page: Page, id: string, order: Order): Promise<void> {
  const playback = await atEnd(page, id);
  if (!playback?.ending || !playback.run) return;
  const { program, trial, run, ending } = playback;
  const line = lineFor(order, playback);
  if (ending.question !== null) return page.apply(tell("warning", say("answer-first")));
  if (ending.fault && !ending.fault.isWarning)
    return page.apply(tell("warning", say("undo-first"), { ...ending.fault, help: null }));
  if (!line)
    return page.apply(tell("warning", say(order === "take" ? "nothing-here" : "nothing-in-bag")));
  const longer = `${program}${/(^|\n)$/.test(program) ? "" : "\n"}${line}\n`;
  const next = { ...finishedRun(longer, trial, run.seed), answers: run.answers };
  page.apply(all(write(id, longer), setRun(next, trial)));
}
