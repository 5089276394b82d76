// Puts new blocks in the program: one that is tapped in the palette, and a copy.

import * as Blockly from "blockly/core";
import type { Marker } from "./marker";
import type { Place } from "./places";
import { CONTENT, HOLDER } from "./shapes";
import { originOf } from "./tree";

function create(state: object, workspace: Blockly.WorkspaceSvg): Blockly.BlockSvg {
  const { blocks } = Blockly.serialization;
  return blocks.append(state as Blockly.serialization.blocks.State, workspace) as Blockly.BlockSvg;
}

function copy(model: Blockly.BlockSvg, workspace: Blockly.WorkspaceSvg): Blockly.BlockSvg {
  const options = { saveIds: false, addNextBlocks: false };
  return create({ ...Blockly.serialization.blocks.save(model, options) }, workspace);
}

function attach(block: Blockly.BlockSvg, place: Place): Blockly.BlockSvg {
  place.connect((block.outputConnection ?? block.previousConnection) as Place);
  return block;
}

/** A value on such a line is what a word gives. */
function endsWord(line: Place): boolean {
  let owner: Blockly.BlockSvg | null = line.getSourceBlock();
  if (line === owner.nextConnection) owner = owner.getSurroundParent();
  while (owner && !originOf(owner)?.parts.some((part) => part.kind === "parameters"))
    owner = owner.getNextBlock() ? null : owner.getSurroundParent();
  return owner !== null && !line.isConnected();
}

/** Gives nothing if it is a value, and there is no place for one. */
export function addAtMarker(model: Blockly.BlockSvg, marker: Marker): Blockly.BlockSvg | null {
  const { line, slot } = marker;
  const { workspace } = line.getSourceBlock();
  const place = model.outputConnection ? slot : line;
  if (place) return attach(copy(model, workspace), place);
  if (!endsWord(line)) return null;
  const holder = attach(create({ type: HOLDER, extraState: {} }, workspace), line);
  attach(copy(model, workspace), holder.getInput(CONTENT)?.connection as Place);
  return holder;
}

/** The copy of a value has no line to go on, so it is set aside. */
export function duplicate(original: Blockly.BlockSvg): void {
  const block = copy(original, original.workspace);
  const { left, bottom } = original.getBoundingRectangle();
  if (original.nextConnection) attach(block, original.nextConnection);
  else block.moveTo(new Blockly.utils.Coordinate(left, bottom));
}
