// The call that the turtle is carrying out, or the one that failed.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Fault } from "../../engine/protocol";

export type Range = NonNullable<Fault["range"]>;

export interface Mark {
  range: Range | null;
  isFault: boolean;
}

export const setSpotlight = StateEffect.define<Mark>();

export const spotlight = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, change) {
    const order = change.effects.find((effect) => effect.is(setSpotlight))?.value;
    if (!order) return change.docChanged ? Decoration.none : shown;
    const [from, to] = order.range ?? [0, 0];
    if (from >= to || to > change.newDoc.length) return Decoration.none;
    const mark = Decoration.mark({ class: order.isFault ? "failed-call" : "current-call" });
    return Decoration.set(mark.range(from, to));
  },
  provide: (field) => EditorView.outerDecorations.from(field),
});
