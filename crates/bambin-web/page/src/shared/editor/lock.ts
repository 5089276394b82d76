// The part of a locked starter that no key may change.

import { deleteCharBackward } from "@codemirror/commands";
import {
  EditorState,
  type Extension,
  Prec,
  StateEffect,
  StateField,
  type Transaction,
} from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import type { Range } from "./spotlight";

/** With `null`, nothing is locked. */
export const setFree = StateEffect.define<Range[] | null>();

/** The free parts follow the typing: the library cannot find them while a bracket is open. */
const free = StateField.define<Range[] | null>({
  create: () => null,
  update(ranges, { effects, changes }) {
    const order = effects.find((effect) => effect.is(setFree));
    if (order) return order.value;
    return ranges?.map(([from, to]) => [changes.mapPos(from, -1), changes.mapPos(to, 1)]) ?? null;
  },
});

const LOCKED = Decoration.mark({ class: "locked-text" });

function between(ranges: Range[], length: number): Range[] {
  const starts = [0, ...ranges.map(([, to]) => to)];
  return starts.map((from, rank) => [from, ranges[rank]?.[0] ?? length]);
}

const shading = EditorView.outerDecorations.compute([free], (state) => {
  const ranges = state.field(free);
  if (!ranges) return Decoration.none;
  const locked = between(ranges, state.doc.length);
  return Decoration.set(locked.filter(([from, to]) => from < to).map((it) => LOCKED.range(...it)));
});

/** The free parts of a whole program that is pasted, if it has every locked one, to the letter. */
function freeInPasted({ startState, newDoc }: Transaction, ranges: Range[]): Range[] | null {
  const locked = between(ranges, startState.doc.length).map((it) => startState.sliceDoc(...it));
  const [text, first = "", ...others] = [newDoc.toString(), ...locked];
  const found: Range[] = [];
  let from = first.length;
  for (const [rank, part] of others.entries()) {
    const isLast = rank === others.length - 1;
    const end = part.trimEnd();
    const to = isLast ? text.trimEnd().length - end.length : text.indexOf(part, from);
    if (to < from || !text.startsWith(end, to)) return null;
    found.push([from, to]);
    from = to + part.length;
  }
  return text.startsWith(first) ? found : null;
}

/** Backspace in `()` takes both brackets, but the second may be locked. */
function deleteBeforeLocked(view: EditorView): boolean {
  const { head } = view.state.selection.main;
  return !!view.state.field(free)?.some(([, to]) => to === head) && deleteCharBackward(view);
}

/** `isExempt` tells a change that is not typed. */
export function lock(isExempt: (change: Transaction) => boolean, onRefuse: () => void): Extension {
  const filter = EditorState.transactionFilter.of((change) => {
    const ranges = change.startState.field(free);
    if (!ranges || isExempt(change)) return change;
    let isAllowed = true;
    change.changes.iterChangedRanges((start, end) => {
      isAllowed &&= ranges.some(([from, to]) => from <= start && end <= to);
    });
    if (isAllowed) return change;
    const isPasted = !change.startState.selection.main.empty;
    const pasted = isPasted ? freeInPasted(change, ranges) : null;
    if (pasted) return [change, { effects: setFree.of(pasted), sequential: true }];
    queueMicrotask(onRefuse);
    return [];
  });
  const keys = Prec.high(keymap.of([{ key: "Backspace", run: deleteBeforeLocked }]));
  return [free, shading, filter, keys];
}
