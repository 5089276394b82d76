// Where a block that is tapped in the palette will go: a line for a statement, a slot for a value.

import * as Blockly from "blockly/core";
import { drawn } from "./dom";
import {
  boxOf,
  isEmpty,
  isLacking,
  linesFrom,
  linesOf,
  type Place,
  pointOf,
  slotsOf,
} from "./places";
import { originOf, startOf } from "./tree";

const LINE_LENGTH = 132;
const RING_GAP = 2;

/** It keeps ranks and not blocks, since the blocks are drawn anew at each change. */
export class Marker {
  private readonly drawing = drawn("");
  private lineRank = 0;
  /** Until the child chooses one, the slot is the likeliest. */
  private slotRank = -1;
  /** A name for each line, as they were when the ranks were taken. */
  private outline: string[] = [];
  /** No slot is marked while the palette has nothing to put there. */
  offersValues = false;

  constructor(private readonly workspace: Blockly.WorkspaceSvg) {
    this.drawing.classList.add("marker");
    this.drawing.setAttribute("aria-hidden", "true");
    workspace.getBubbleCanvas().append(this.drawing);
  }

  get line(): Place {
    return this.lines()[this.lineRank] ?? this.top;
  }

  get slot(): Place | undefined {
    if (!this.offersValues) return undefined;
    const { line } = this;
    const above = line.getSourceBlock();
    const [all, near] = [this.slots(), linesOf(above)[0] === line ? slotsOf(above) : []];
    return (
      all[this.slotRank] ??
      near.find((slot, rank) => (rank === 0 ? isEmpty(slot) : isLacking(slot))) ??
      all.find(isLacking) ??
      near.findLast((slot) => slot.getSourceBlock() === above && slot.targetBlock()?.isShadow())
    );
  }

  /** To the first stack that lacks a block, or else to the end. */
  reset(): void {
    const lines = this.lines();
    this.moveTo(lines.find(isLacking) ?? lines.at(-1));
  }

  /** To where the child will go on after placing a block. */
  goPast(block: Blockly.BlockSvg): void {
    if (block.getRootBlock() !== startOf(this.workspace)) return;
    const next = linesOf(block).find((line) => !line.isConnected()) ?? block.nextConnection;
    if (next) return this.moveTo(next);
    let statement = block;
    while (statement.outputConnection) statement = statement.getParent() as Blockly.BlockSvg;
    const lacking = slotsOf(statement).find(isLacking);
    this.slotRank = lacking ? this.slots().indexOf(lacking) : -1;
  }

  /** To the slot that was tapped, or else to the line under the finger. */
  goTo(point: Blockly.utils.Coordinate, block: Blockly.BlockSvg | null): void {
    if (block && block.getRootBlock() !== startOf(this.workspace)) return;
    const rank = this.slots().findLastIndex((slot) => boxOf(slot).contains(point.x, point.y));
    if (rank >= 0) this.slotRank = rank;
    else if (block) this.moveTo(linesOf(block).find((line) => pointOf(line).y >= point.y));
    else {
      const distance = (line: Place) => Math.abs(pointOf(line).y - point.y);
      this.moveTo(this.lines().reduce((a, b) => (distance(b) < distance(a) ? b : a)));
    }
  }

  /** To the place that has the keyboard's focus, or to the slot or the line of the block that has. */
  goToFocus(node: Blockly.IFocusableNode | null): void {
    const owner = node instanceof Blockly.Field ? node.getSourceBlock() : node;
    const isBlock = owner instanceof Blockly.BlockSvg;
    const place = isBlock
      ? (owner.outputConnection?.targetConnection ?? owner.nextConnection)
      : owner;
    const rank = this.slots().findIndex((slot) => slot === place);
    if (rank >= 0) this.slotRank = rank;
    else this.moveTo(this.lines().find((line) => line === place));
  }

  /** If lines have come or gone, as by an undo, goes to the last that did. Tells if it moved. */
  follow(): boolean {
    const [before, now] = [this.outline, this.lines().map(nameOf)];
    this.outline = now;
    if (before.length === now.length) return false;
    const shorter = Math.min(before.length, now.length);
    let [head, tail] = [1, 0];
    while (head < shorter && before[head] === now[head]) head++;
    while (head + tail < shorter && before.at(-1 - tail) === now.at(-1 - tail)) tail++;
    this.lineRank = now.length - tail - 1;
    this.slotRank = -1;
    return true;
  }

  paint(): void {
    const { slot } = this;
    const { left, top, bottom } = this.lineBox();
    const shapes = [
      `<path class="marked-line" transform="translate(${left} ${(top + bottom) / 2})"
        d="M-13-11L1-3H${LINE_LENGTH}a3 3 0 0 1 0 6H1L-13 11z"/>`,
    ];
    if (slot) {
      const box = boxOf(slot);
      const [width, height] = [box.getWidth() + 2 * RING_GAP, box.getHeight() + 2 * RING_GAP];
      const ring = `x="${box.left - RING_GAP}" y="${box.top - RING_GAP}" width="${width}"
        height="${height}" rx="${height / 2}"`;
      shapes.push(`<rect class="ring-edge" ${ring}/><rect class="marked-slot" ${ring}/>`);
    }
    this.drawing.innerHTML = shapes.join("");
  }

  /** The line, with a row's height above it and below. */
  lineBox(): Blockly.utils.Rect {
    const { line } = this;
    const block = line.getSourceBlock();
    const isMouth = line !== block.nextConnection;
    const left = block.getRelativeToSurfaceXY().x + (isMouth ? 16 : 0);
    const y = pointOf(line).y + (isMouth && !line.isConnected() ? 12 : 0);
    return new Blockly.utils.Rect(y - 48, y + 48, left, left + LINE_LENGTH);
  }

  private moveTo(line: Place | undefined): void {
    const lines = this.lines();
    if (!line || !lines.includes(line)) return;
    this.lineRank = lines.indexOf(line);
    this.slotRank = -1;
    this.outline = lines.map(nameOf);
  }

  private get top(): Place {
    return startOf(this.workspace).nextConnection as Place;
  }

  private lines(): Place[] {
    return linesFrom(this.top);
  }

  private slots(): Place[] {
    return this.lines().flatMap((line) => slotsOf(line.targetBlock()));
  }
}

function nameOf(line: Place): string {
  return `${originOf(line.getSourceBlock())?.text} ${line.getParentInput()?.name}`;
}
