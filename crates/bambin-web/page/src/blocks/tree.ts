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
} from "./shapes";

type State = Blockly.serialization.blocks.State;
type Connection = Blockly.serialization.blocks.ConnectionState;

/** What blocks show besides the program. */
export interface Surroundings {
  menus: Menu[];
  words: Word[];
  labels: FormState["labels"];
  /** The tooltip of a block of code. */
  codeHelp: string;
}

export function stateOf(block: Block, around: Surroundings): State {
  const word = around.words.find(({ name, aliases }) => [name, ...aliases].includes(block.text));
  const extraState: FormState = {
    block: { ...block, parts: block.parts.map((part) => ({ ...part, blocks: [] })) },
    help: block.kind === "code" ? around.codeHelp : (word?.help ?? ""),
    choices: block.family === "constant" ? picturedPeers(block.text, around) : null,
    labels: around.labels,
  };
  const inputs = block.parts.flatMap((part, rank) =>
    isField(part) ? [] : [[partName(rank), connectionOf(part, around)] as const],
  );
  return { type: FORM, extraState, inputs: Object.fromEntries(inputs) };
}

export function stackOf(blocks: Block[], around: Surroundings): State | undefined {
  return blocks.reduceRight<State | undefined>((next, block) => {
    const own = stateOf(block, around);
    const held = { type: HOLDER, extraState: {}, inputs: { [CONTENT]: { block: own } } };
    return { ...(block.shape === "statement" ? own : held), next: next && { block: next } };
  }, undefined);
}

/** All the objects if `text` is one, and likewise the colours. */
function picturedPeers(text: string, { menus }: Surroundings): Choice[] | null {
  const has = ({ choices }: Menu) => choices.some((it) => it.text === text && it.picture);
  return menus.find(has)?.choices ?? null;
}

function connectionOf(part: Part, around: Surroundings): Connection {
  if (isStack(part)) return { block: stackOf(part.blocks, around) };
  const listed = around.menus.find(({ role }) => role === part.role)?.choices;
  const isPictured = !listed?.length && picturedPeers(part.text, around) !== null;
  const [held, text] = isPictured ? [nameBlock(part.text), ""] : [part.blocks[0], part.text];
  const block = held && stateOf(held, around);
  if (part.role === "condition") return { block };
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

function chain(first: Blockly.Block | null): Blockly.Block[] {
  const blocks = [];
  for (let block = first; block; block = block.getNextBlock()) blocks.push(block);
  return blocks.filter((block) => !block.isInsertionMarker());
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
    const [name, held] = [partName(rank), drawn.getInputTargetBlock(partName(rank))];
    const text = isField(part) ? textIn(drawn, name) : held?.isShadow() && textIn(held, CONTENT);
    return { ...part, text: text || "", blocks: chain(held).flatMap(treeOf) };
  });
  return [{ ...block, text: textIn(drawn, CONTENT) ?? block.text, parts }];
}

/** Every block counts, from top to bottom, attached or not. */
export function programOn(workspace: Blockly.Workspace): Block[] {
  const height = (block: Blockly.Block) => block.getRelativeToSurfaceXY().y;
  const outermost = workspace.getTopBlocks(false).flatMap(chain);
  return outermost.sort((one, other) => height(one) - height(other)).flatMap(treeOf);
}
