// What the palette holds: what the exercise offers, with the program's own words and variables.

import type * as Blockly from "blockly/core";
import type { Block, BlockProgram, Family } from "../engine/protocol";
import { type BlockContext, nameBlock, stateOf } from "./tree";

export interface Group {
  family: Family;
  heading: string;
  blocks: Blockly.serialization.blocks.State[];
}

const ORDER: Family[] = [
  "action",
  "control",
  "question",
  "variable",
  "own",
  "operator",
  "constant",
  "other",
  "comment",
];

/** A new definition takes a free name, and a block that changes a variable names one. */
function adapted(block: Block, { words, variables }: BlockProgram): Block {
  const taken = new Set([...words.map(({ text }) => text), ...variables]);
  const parts = block.parts.map((part) => {
    if (part.kind === "variable") return { ...part, text: variables[0] ?? "" };
    if (part.kind !== "definition") return part;
    let text = part.text;
    for (let number = 2; taken.has(text); number++) text = `${part.text}${number}`;
    return { ...part, text, was: text };
  });
  return { ...block, parts };
}

export function groupsOf(offered: Block[], parsed: BlockProgram, context: BlockContext): Group[] {
  const blocks = [
    ...offered.map((block) => adapted(block, parsed)),
    ...parsed.words,
    ...parsed.variables.map((name) => nameBlock(name, "variable")),
  ];
  return ORDER.map((family) => ({
    family,
    heading: context.texts[`family-${family}`] ?? "",
    blocks: blocks.filter((it) => it.family === family).map((it) => stateOf(it, context)),
  })).filter((group) => group.blocks.length > 0);
}
