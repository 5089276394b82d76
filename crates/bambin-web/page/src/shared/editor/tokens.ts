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
  partner?: Token;
}

function read(text: Text): Token[] {
  const numbers = text.length <= LONGEST ? pieces(text.toString()) : new Uint32Array();
  const found: Token[] = [];
  const open: Token[] = [];
  for (let at = 0; at < numbers.length; at += 3) {
    const [number = 0, from = 0, to = 0] = numbers.subarray(at, at + 3);
    const kind = KINDS[number] ?? "sign";
    const partner = kind === "close" ? open.pop() : undefined;
    const token: Token = { kind, from, to, depth: open.length, partner };
    if (partner) partner.partner = token;
    if (kind === "open") open.push(token);
    found.push(token);
  }
  return found;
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
  const bracket = state
    .field(tokens)
    .find(({ partner, from, to }) => partner && from <= head && head <= to);
  const pair = bracket?.partner ? [bracket, bracket.partner] : [];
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
