// The palette on screen: a column of blocks, and a bar of buttons that jump to its groups.

import * as Blockly from "blockly/core";
import type { Family } from "../engine/protocol";
import { make } from "./dom";
import { COLOURS } from "./colours";
import type { Group } from "./toolbox";

/** Up to so many blocks, the bar of groups is hidden and they get its height. */
const FEW_BLOCKS = 9;

/** It leaves most of the width to the program, even if that cuts its longest blocks. */
export class PaletteColumn extends Blockly.VerticalFlyout {
  override getFlyoutScale(): number {
    return this.room < 440 ? 0.6 : 0.7;
  }

  override getWidth(): number {
    return Math.min(super.getWidth(), Math.round(this.room * 0.38));
  }

  /** Blockly asks before it has given the palette its workspace. */
  private get room(): number {
    return (
      (this.targetWorkspace as Blockly.WorkspaceSvg | undefined)?.getInjectionDiv().clientWidth ?? 0
    );
  }
}

export class PaletteView {
  private drawnGroups = "";
  private readonly column: Blockly.IFlyout;

  constructor(
    private readonly workspace: Blockly.WorkspaceSvg,
    private readonly bar: HTMLElement,
    tap: (block: Blockly.BlockSvg) => void,
  ) {
    this.column = workspace.getFlyout() as Blockly.IFlyout;
    const blocks = this.column.getWorkspace();
    blocks.addChangeListener((event) => {
      const block =
        event instanceof Blockly.Events.Click && blocks.getBlockById(event.blockId ?? "");
      if (block) tap(block.getRootBlock());
    });
    // Blockly would pick the block up, wherever the marker is.
    (blocks.getSvgGroup() as SVGElement).addEventListener("keydown", (event) => {
      const block = Blockly.getFocusManager().getFocusedNode();
      if (!["Enter", " "].includes(event.key) || !(block instanceof Blockly.BlockSvg)) return;
      event.preventDefault();
      event.stopPropagation();
      tap(block);
    });
  }

  show(groups: Group[]): void {
    if (JSON.stringify(groups) === this.drawnGroups) return;
    this.drawnGroups = JSON.stringify(groups);
    const contents = groups.flatMap(({ heading, blocks }) => [
      { kind: "label", text: heading, gap: 6 },
      ...blocks.map((block, rank) => ({
        kind: "block",
        gap: rank + 1 < blocks.length ? 10 : 24,
        ...block,
      })),
    ]);
    this.workspace.updateToolbox({ kind: "flyoutToolbox", contents });
    this.bar.replaceChildren(...groups.map((it, rank) => this.button(it.family, it.heading, rank)));
    this.bar.hidden = groups.flatMap(({ blocks }) => blocks).length <= FEW_BLOCKS;
  }

  private button(family: Family, heading: string, rank: number): HTMLElement {
    const button = make("button", { type: "button", title: heading }, make("span", {}, heading));
    button.style.setProperty("--family", COLOURS[family]);
    button.addEventListener("click", () => this.jumpTo(rank));
    return button;
  }

  private jumpTo(rank: number): void {
    const headings = this.column.getContents().filter((item) => item.getType() === "label");
    const top = headings[rank]?.getElement().getBoundingRectangle().top ?? 0;
    const blocks = this.column.getWorkspace();
    blocks.scroll(blocks.scrollX, (8 - top) * blocks.scale);
  }
}
