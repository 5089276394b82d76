// The library's tree of blocks to Blockly's, and back.

import type * as Blockly from "blockly/core";
import type { Block, Choice, Menu, Part, Word } from "../engine/protocol";
import {
  type Built,
  CONTENT,
  FORM,
  type FormState,
  HOLDER,
  isField,
  isStack,
  partName,
  SLOT,
  type SlotState,
  START,
} from "./shapes";

type State = Blockly.serialization.blocks.State;
type Connection = Blockly.serialization.blocks.ConnectionState;

/** What blocks show besides the program. */
export interface BlockContext {
  menus: Menu[];
  words: Word[];
  texts: Record<string, string>;
}

export function stateOf(block: Block, context: BlockContext): State {
  const spelt = context.words.find(({ name, aliases }) => [name, ...aliases].includes(block.text));
  const word = block.kind === "name" && block.family === "variable" ? undefined : spelt;
  const say = (key: string) => context.texts[key] ?? "";
  const bare = (part: Part): Part => {
    const hidesThing = part.kind === "definition" && picturedPeers(part.was, context) !== null;
    return { ...part, hidesThing, blocks: [] };
  };
  const extraState: FormState = {
    block: { ...block, parts: block.parts.map(bare) },
    help: block.kind === "code" ? say("code-block-help") : (word?.help ?? ""),
    icon: word?.icon ?? null,
    choices: block.family === "constant" ? picturedPeers(block.text, context) : null,
    labels: {
      otherwise: say("part-otherwise"),
      parameters: say("part-parameters"),
      comment: say("part-comment"),
      aside: say("blocks-aside-help"),
    },
  };
  const inputs = block.parts.flatMap((part, rank) =>
    isField(part) ? [] : [[partName(rank), connectionOf(part, context)] as const],
  );
  return { type: FORM, extraState, inputs: Object.fromEntries(inputs) };
}

/** The program under its head, whose corner is at `margin`, and then what is set aside. */
export function statesOf(blocks: Block[], context: BlockContext, margin: number): State[] {
  const attached = blocks.filter(({ kind }) => kind !== "aside");
  const next = { block: stackOf(attached, context) };
  const extraState = { label: context.texts["blocks-start"] };
  const asides = blocks.flatMap(({ kind, parts: [x, y, held] }) => {
    if (kind !== "aside" || !x || !y || !held) return [];
    const state = connectionOf(held, context).block;
    return state ? [{ ...state, x: Number(x.text), y: Number(y.text) }] : [];
  });
  return [{ type: START, id: START, extraState, next, x: margin, y: margin / 2 }, ...asides];
}

function stackOf(blocks: Block[], context: BlockContext): State | undefined {
  return blocks.reduceRight<State | undefined>((next, block) => {
    const own = stateOf(block, context);
    const held = { type: HOLDER, extraState: {}, inputs: { [CONTENT]: { block: own } } };
    return { ...(block.shape === "statement" ? own : held), next: next && { block: next } };
  }, undefined);
}

/** All the objects if `text` is one, and likewise the colours. */
function picturedPeers(text: string, { menus }: BlockContext): Choice[] | null {
  const has = ({ choices }: Menu) => choices.some((it) => it.text === text && it.picture);
  return menus.find(has)?.choices ?? null;
}

function connectionOf(part: Part, context: BlockContext): Connection {
  if (isStack(part)) return { block: stackOf(part.blocks, context) };
  const listed = context.menus.find(({ kind }) => kind === part.kind)?.choices;
  const isPictured = !listed?.length && picturedPeers(part.text, context) !== null;
  const [held, text] = isPictured ? [nameBlock(part.text), ""] : [part.blocks[0], part.text];
  const block = held && stateOf(held, context);
  if (part.kind === "condition") return { block };
  const others = new Set([...(part.isOptional ? [""] : []), text]);
  for (const choice of listed ?? []) others.delete(choice.text);
  const extras = [...others].map((text) => ({ text, picture: null }));
  const extraState: SlotState = {
    text,
    hint: part.label || (part.isOptional ? "+" : "…"),
    choices: listed?.length ? [...extras, ...listed] : null,
  };
  return { block, shadow: { type: SLOT, extraState } };
}

export function nameBlock(text: string, family: Block["family"] = "constant"): Block {
  return { kind: "name", text, shape: "value", family, parts: [], range: null, linesBefore: 1 };
}

/** What the library said of a block when it was made, unless it is a slot or a holder. */
export function originOf(block: Blockly.Block | null): Block | undefined {
  return block?.type === FORM ? (block as Built<FormState>).state.block : undefined;
}

export function startOf(workspace: Blockly.WorkspaceSvg): Blockly.BlockSvg {
  return workspace.getBlockById(START) as Blockly.BlockSvg;
}

export function chain<Drawn extends Blockly.Block>(first: Drawn | null): Drawn[] {
  const blocks = [];
  for (let block = first; block; block = block.getNextBlock() as Drawn | null) blocks.push(block);
  return blocks;
}

/** What is typed is taken as it stands, so that the text follows each key. */
function textIn(block: Blockly.Block, name: string): string | undefined {
  return block.getField(name)?.getValue() as string | undefined;
}

function treeOf(drawn: Blockly.Block | null): Block[] {
  if (drawn?.type === HOLDER) return treeOf(drawn.getInputTargetBlock(CONTENT));
  const block = originOf(drawn);
  if (!drawn || !block) return [];
  const parts = block.parts.map((part, rank) => {
    const name = partName(rank);
    const held = drawn.getInputTargetBlock(name);
    const text = isField(part) ? textIn(drawn, name) : held?.isShadow() && textIn(held, CONTENT);
    return { ...part, text: text || "", blocks: chain(held).flatMap(treeOf) };
  });
  return [{ ...block, text: textIn(drawn, CONTENT) ?? block.text, parts }];
}

function asideOf(top: Blockly.BlockSvg): Block {
  const part = (kind: Part["kind"], text: string, blocks: Block[] = []): Part => {
    const plain = { label: "", isOptional: false, was: "", taken: [], hidesThing: false };
    return { ...plain, kind, text, blocks };
  };
  const { x, y } = top.getRelativeToSurfaceXY();
  const place = [x, y].map((length) => part("number", String(length)));
  const held = part(top.outputConnection ? "value" : "body", "", chain(top).flatMap(treeOf));
  return { ...nameBlock("", "comment"), kind: "aside", parts: [...place, held], linesBefore: 2 };
}

/** What hangs from the head, and then what is set aside. */
export function programOn(workspace: Blockly.WorkspaceSvg): Block[] {
  const start = startOf(workspace);
  const asides = workspace.getTopBlocks(true).filter((block) => block !== start);
  return [...chain(start).flatMap(treeOf), ...asides.map(asideOf)];
}
