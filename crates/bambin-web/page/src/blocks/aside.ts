// What is not attached to the program: it is greyed, and never hides the program or its like.

import * as Blockly from "blockly/core";
import { startOf } from "./tree";

const REASON = "aside";
const GAP = 24;

export function arrangeAsides(workspace: Blockly.WorkspaceSvg): void {
  const start = startOf(workspace);
  for (const block of workspace.getAllBlocks(false))
    if (!block.isShadow()) block.setDisabledReason(block.getRootBlock() !== start, REASON);
  Blockly.renderManagement.triggerQueuedRenders();
  // Row by row, so that a stack fits beside the short blocks of a program that has a long one.
  const taken = rowsOf(start);
  for (const stack of workspace.getTopBlocks(true).filter((block) => block !== start)) {
    const { x, y } = freePlace(stack.getBoundingRectangle(), taken);
    stack.moveTo(new Blockly.utils.Coordinate(Math.round(x), Math.round(y)));
    taken.push(...rowsOf(stack));
  }
}

function rowsOf(stack: Blockly.BlockSvg): Blockly.utils.Rect[] {
  return stack.getDescendants(false).map((block) => block.getBoundingRectangleWithoutChildren());
}

/** The nearer of the first free places to the right and below. */
function freePlace(box: Blockly.utils.Rect, taken: Blockly.utils.Rect[]): { x: number; y: number } {
  const obstacle = ({ x, y }: typeof from) => {
    const moved = new Blockly.utils.Rect(y, y + box.getHeight(), x, x + box.getWidth());
    return taken.find((other) => other.intersects(moved));
  };
  const from = { x: Math.max(0, box.left), y: Math.max(0, box.top) };
  const [right, below] = [{ ...from }, { ...from }];
  for (let other; (other = obstacle(right));) right.x = other.right + GAP;
  for (let other; (other = obstacle(below));) below.y = other.bottom + GAP;
  return right.x - from.x <= below.y - from.y ? right : below;
}
