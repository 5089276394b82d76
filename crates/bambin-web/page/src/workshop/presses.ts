// Quick presses on the large buttons and on *Annuler* wait for their turn, which an endless run delays.

import { find } from "../state/activities";
import type { Page } from "../state/page";
import type { Action } from "../state/state";

/** What a press that waits may do. */
export interface Turn {
  /** False once the run has been stopped, or anything but a press has changed the program. */
  isWanted: () => boolean;
  /** Does nothing if the press is no longer wanted. */
  apply: (action: Action) => void;
}

/** Presses that follow one another share this, so that each expects what the last one left. */
const latestSeries = new WeakMap<Page, { expected: string }>();

export function inTurn(page: Page, id: string, press: (turn: Turn) => unknown): Promise<unknown> {
  const situation = () => {
    const { state } = page;
    return JSON.stringify([state.pupil, id, state.stops, find(state, id)?.program]);
  };
  const latest = latestSeries.get(page);
  const series = latest?.expected === situation() ? latest : { expected: situation() };
  latestSeries.set(page, series);
  const isWanted = () => series.expected === situation();
  const apply = (action: Action) => {
    if (!isWanted()) return;
    page.apply(action);
    series.expected = situation();
  };
  return page.inTurn(() => isWanted() && press({ isWanted, apply }));
}
