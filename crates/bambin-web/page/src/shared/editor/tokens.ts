// Colours, matching brackets and indentation, all from the tokens that the library's reader finds.

import { indentService } from "@codemirror/language";
import {
  type EditorState,
  type Range,
  StateEffect,
  StateField,
  type Text,
} from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { pieces } from "../../../generated/bambin_web.js";
import type { Word } from "../../engine/protocol";

/** In the order of `pieces`' numbers. */
const KINDS = ["open", "close", "name", "literal", "text", "comment", "sign"] as const;

/** A longer text stays plain, so that typing stays quick. */
const LONGEST = 100_000;

/** So does a longer line: a browser takes a minute to type over thousands of coloured spans. */
const LONGEST_LINE = 300;

interface Token {
  kind: (typeof KINDS)[number];
  from: number;
  to: number;
  /** How many brackets are open around it. */
  depth: number;
  /** The index of the bracket that matches it, or -1. */
  partner: number;
}

function read(text: Text): Token[] {
  const numbers = text.length <= LONGEST ? pieces(text.toString()) : new Int32Array();
  return Array.from({ length: numbers.length / 5 }, (_, index) => {
    const [kind = 0, from = 0, to = 0, depth = 0, partner = -1] = numbers.subarray(5 * index);
    return { kind: KINDS[kind] ?? "sign", from, to, depth, partner };
  });
}

export const tokens = StateField.define<Token[]>({
  create: (state) => read(state.doc),
  update: (known, change) => (change.docChanged ? read(change.newDoc) : known),
});

export const setWords = StateEffect.define<Word[]>();

export const words = StateField.define<Word[]>({
  create: () => [],
  update: (known, change) => change.effects.find((effect) => effect.is(setWords))?.value ?? known,
});

function mark(name: string, { from, to }: Token): Range<Decoration> {
  return Decoration.mark({ class: name }).range(from, to);
}

const colours = EditorView.decorations.compute([tokens, words], (state) => {
  const spellings = (word: Word) =>
    [word.name, ...word.aliases].map((name) => [name, word.group] as const);
  const groups = new Map(state.field(words).flatMap(spellings));
  const style = ({ kind, from, to, depth }: Token) => {
    if (kind === "open" || kind === "close") return `bracket-${depth % 4}`;
    return kind === "name" ? (groups.get(state.sliceDoc(from, to).toLowerCase()) ?? kind) : kind;
  };
  const shown = state
    .field(tokens)
    .filter(({ from }) => state.doc.lineAt(from).length <= LONGEST_LINE);
  return Decoration.set(shown.map((token) => mark(`token-${style(token)}`, token)));
});

const matching = EditorView.decorations.compute([tokens, "selection"], (state) => {
  const { head } = state.selection.main;
  const all = state.field(tokens);
  const bracket = all.find(({ partner, from, to }) => partner >= 0 && from <= head && head <= to);
  const partner = bracket && all[bracket.partner];
  const pair = partner ? [bracket, partner] : [];
  return Decoration.set(
    pair.map((token) => mark("matching", token)),
    true,
  );
});

function indentation(state: EditorState, position: number): number {
  const last = state.field(tokens).findLast(({ to }) => to <= position);
  return last ? 2 * (last.depth + (last.kind === "open" ? 1 : 0)) : 0;
}

export const syntax = [
  tokens,
  words,
  colours,
  matching,
  indentService.of(({ state }, at) => indentation(state, at)),
];
