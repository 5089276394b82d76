// The places of the program where a block can go: lines for statements, and slots for values.

import * as Blockly from "blockly/core";
import type { Part } from "../engine/protocol";
import { CONTENT, partName } from "./shapes";
import { chain, originOf } from "./tree";

export type Place = Blockly.RenderedConnection;

/** The size at which the renderer draws a slot with nothing in it. */
const EMPTY_SLOT = { width: 48, height: 32 };

function inputs(block: Blockly.BlockSvg, type: Blockly.inputs.inputTypes): Place[] {
  return block.inputList.filter((it) => it.type === type).map((it) => it.connection as Place);
}

/** The top of each stack that it holds, and then the line under it. */
export function linesOf(block: Blockly.BlockSvg): Place[] {
  const mouths = inputs(block, Blockly.inputs.inputTypes.STATEMENT);
  return block.nextConnection ? [...mouths, block.nextConnection] : [];
}

/** That line and all those of the stack that hangs from it, from top to bottom. */
export function linesFrom(first: Place): Place[] {
  const within = (block: Blockly.BlockSvg) =>
    linesOf(block).flatMap((line) => (line === block.nextConnection ? [line] : linesFrom(line)));
  return [first, ...chain(first.targetBlock()).flatMap(within)];
}

/** With those of the values in them, from left to right. */
export function slotsOf(block: Blockly.BlockSvg | null): Place[] {
  const own = block ? inputs(block, Blockly.inputs.inputTypes.VALUE) : [];
  return own.flatMap((slot) => [slot, ...slotsOf(slot.targetBlock())]);
}

function partAt(slot: Place): Part | undefined {
  const name = slot.getParentInput()?.name;
  return originOf(slot.getSourceBlock())?.parts.find((_, rank) => partName(rank) === name);
}

export function isEmpty(slot: Place): boolean {
  const held = slot.targetBlock();
  return !held || (held.isShadow() && !held.getFieldValue(CONTENT));
}

/** Whether the program cannot run until something is put there. */
export function isLacking(place: Place): boolean {
  return isEmpty(place) && partAt(place)?.isOptional === false;
}

export function pointOf(place: Place): Blockly.utils.Coordinate {
  const corner = place.getSourceBlock().getRelativeToSurfaceXY();
  return Blockly.utils.Coordinate.sum(corner, place.getOffsetInBlock());
}

export function boxOf(slot: Place): Blockly.utils.Rect {
  const { x, y } = pointOf(slot);
  const { width, height } = EMPTY_SLOT;
  const empty = new Blockly.utils.Rect(y - height / 2, y + height / 2, x, x + width);
  return slot.targetBlock()?.getBoundingRectangle() ?? empty;
}
