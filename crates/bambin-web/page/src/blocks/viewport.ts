// How large the program is drawn, and which part of it is in view.

import * as Blockly from "blockly/core";
import { startOf } from "./tree";

type Position = { x: number; y: number };
type Region = Blockly.MetricsManager.ContainerRegion;

export const MARGIN = 20;
const [SMALLEST, LARGEST] = [0.6, 0.75];

/** The program stays against the top and the left, with room to drop a block past its end. */
export class ProgramMetrics extends Blockly.MetricsManager {
  protected override getPaddedContent_(view: Region, content: Region) {
    const right = Math.max(view.width, content.left + content.width + MARGIN / 2);
    const bottom = Math.max(view.height, content.top + content.height + 3 * MARGIN);
    return { top: 0, left: 0, right, bottom };
  }
}

export class Viewport {
  private fittedScale = 0;
  /** Where the view was when the last drag began. */
  private held: Position = { x: 0, y: 0 };

  constructor(private readonly workspace: Blockly.WorkspaceSvg) {}

  get position(): Position {
    const { scrollX, scrollY, scale } = this.workspace;
    return { x: scrollX / scale, y: scrollY / scale };
  }

  /** Shrinks a wide program a little, and scrolls as near to `position` as it allows. */
  fit(position: Position): void {
    const { workspace } = this;
    Blockly.svgResize(workspace);
    const { width } = workspace.getMetricsManager().getViewMetrics();
    const { right } = startOf(workspace).getBoundingRectangle();
    const fitting = Math.floor((20 * width) / (right + MARGIN)) / 20;
    const scale = Math.max(SMALLEST, Math.min(fitting, LARGEST));
    // Otherwise the child's own zoom stays.
    if (scale !== this.fittedScale) workspace.setScale((this.fittedScale = scale));
    workspace.resizeContents();
    workspace.scroll(position.x * workspace.scale, position.y * workspace.scale, false);
    const { scrollWidth, scrollHeight, viewWidth, viewHeight } = workspace.getMetrics();
    const { classList } = workspace.getInjectionDiv();
    classList.toggle("fits-across", scrollWidth <= viewWidth);
    classList.toggle("fits-down", scrollHeight <= viewHeight);
  }

  hold(): void {
    this.held = this.position;
  }

  /** A block that is let go outside the view lands at its edge, or the view would follow it away. */
  bringBack(block: Blockly.BlockSvg): void {
    const { workspace, held } = this;
    const { x, y } = block.getRelativeToSurfaceXY();
    const { width, height } = workspace.getMetricsManager().getViewMetrics(true);
    const [right, bottom] = [width - held.x - 80 - MARGIN, height - held.y - 56 - MARGIN];
    if (x <= right && y <= bottom) return;
    block.moveTo(new Blockly.utils.Coordinate(Math.min(x, right), Math.min(y, bottom)));
    this.fit(held);
  }

  reveal(box: Blockly.utils.Rect): void {
    this.workspace.scrollBoundsIntoView(box, MARGIN);
  }

  /** Scrolls to the first row of a block. */
  revealBlock(block: Blockly.BlockSvg): void {
    const { x, y } = block.getRelativeToSurfaceXY();
    this.reveal(new Blockly.utils.Rect(y, y + 56, x, x + 80));
  }
}
