// What floats over the program: a hint while it is empty, and the way to a marker out of sight.

import type * as Blockly from "blockly/core";
import { make } from "./dom";
import type { Content } from "./editor";
import type { Marker } from "./marker";

export class Signs {
  private readonly hint = make("p", { className: "block-hint", hidden: true });
  private readonly signpost = make("button", {
    type: "button",
    className: "signpost",
    hidden: true,
  });
  readonly element = make("div", { className: "block-signs" }, this.hint, this.signpost);

  constructor(
    private readonly workspace: Blockly.WorkspaceSvg,
    private readonly marker: Marker,
    showMarker: () => void,
  ) {
    this.signpost.addEventListener("click", showMarker);
  }

  show({ parsed, texts }: Content): void {
    this.hint.textContent = texts["blocks-hint"] ?? "";
    this.hint.hidden = parsed.blocks.some(({ kind }) => kind !== "comment");
    this.signpost.ariaLabel = this.signpost.title = texts["blocks-marker"] ?? "";
  }

  /** The view or the marker has moved. */
  place(): void {
    const { top, height } = this.workspace.getMetricsManager().getViewMetrics(true);
    const box = this.marker.lineBox();
    const middle = (box.top + box.bottom) / 2;
    this.element.style.left = `${this.workspace.getFlyout()?.getWidth()}px`;
    this.signpost.hidden = top <= middle && middle <= top + height;
    this.signpost.classList.toggle("above", middle < top);
  }
}
