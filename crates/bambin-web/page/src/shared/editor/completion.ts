import {
  autocompletion,
  type Completion,
  type CompletionContext,
  completionKeymap,
} from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { tokens, words } from "./tokens";

/** The words that this activity allows, then the names that the program already uses. */
function complete({ state, pos, explicit }: CompletionContext) {
  const all = state.field(tokens);
  const current = all.find(({ kind, from, to }) => kind === "name" && from < pos && pos <= to);
  if (!current && !explicit) return null;
  const options = new Map<string, Completion>();
  for (const token of all) {
    const label = state.sliceDoc(token.from, token.to);
    if (token.kind === "name" && token !== current) options.set(label, { label });
  }
  for (const { name, group, usage, help } of state.field(words)) {
    options.set(name, {
      label: name,
      detail: usage,
      info: help,
      boost: group === "other" ? -50 : 50,
    });
  }
  return { from: current?.from ?? pos, options: [...options.values()] };
}

export const completion = [
  autocompletion({
    override: [complete],
    icons: false,
    filterStrict: true,
    maxRenderedOptions: 6,
    defaultKeymap: false,
  }),
  // Enter always starts a line: a child who is naming a word of their own must keep that name.
  Prec.highest(keymap.of(completionKeymap.filter(({ key }) => key !== "Enter"))),
];
