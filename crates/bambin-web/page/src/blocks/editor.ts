// The entry of blocks.js, which holds Blockly and is loaded when blocks are first shown.

import * as Blockly from "blockly/core";
import type { Block, BlockProgram, Palette, Word } from "../engine/protocol";
import { make } from "./dom";
import { arrangeAsides } from "./aside";
import { liftFocus } from "./focus";
import { showLock } from "./lock";
import { Marker } from "./marker";
import { isTypingName, refuseNames } from "./names";
import { PaletteView } from "./palette";
import { addAtMarker } from "./placing";
import { watchPointer } from "./pointer";
import { CONTENT, HOLDER } from "./shapes";
import { Signs } from "./signs";
import { groupsOf } from "./toolbox";
import { type BlockContext, originOf, programOn, statesOf } from "./tree";
import { MARGIN, Viewport } from "./viewport";
import { inject, setLanguage } from "./workspace";

type Range = [number, number];

interface Listeners {
  change(program: Block[]): void;
  click(range: Range): void;
  undo(isRedo: boolean): void;
  refuse(message: string): void;
}

/** All that is drawn. */
export interface Content {
  parsed: BlockProgram;
  palette: Palette;
  words: Word[];
  /** The stretches of the text that may change, if the rest is locked. */
  free: Range[] | null;
  isReadOnly: boolean;
  language: string;
  texts: Record<string, string>;
}

/** Milliseconds between two looks at whether the child has finished a gesture. */
const RETRY = 60;

/** The blocks are always drawn anew from the text, so they can never disagree with it. */
export class BlocksEditor {
  private readonly bar = make("div", { className: "block-groups", role: "group", hidden: true });
  private readonly surface = make("div", { className: "block-surface" });
  private readonly root = make("div", { className: "block-editor" }, this.bar, this.surface);
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly palette: PaletteView;
  private readonly marker: Marker;
  private readonly viewport: Viewport;
  private readonly signs: Signs;
  private readonly observer: ResizeObserver;
  private pending: Content | undefined;
  /** There is none before the first drawing, or after `dispose`. */
  private context: BlockContext | undefined;
  /** The program as last drawn or reported, in JSON. */
  private known = "";
  private mark: { range: Range | null; className: string } = { range: null, className: "" };

  constructor(
    parent: HTMLElement,
    private readonly listeners: Listeners,
  ) {
    parent.append(this.root);
    const workspace = (this.workspace = inject(this.surface, (isRedo) => listeners.undo(isRedo)));
    this.palette = new PaletteView(workspace, this.bar, (block) => this.add(block));
    this.marker = new Marker(workspace);
    this.viewport = new Viewport(workspace);
    this.signs = new Signs(workspace, this.marker, () => this.showMarker());
    this.surface.append(this.signs.element);
    workspace.addChangeListener((event) => this.follow(event));
    watchPointer(this.surface, (press) => this.tap(press));
    this.surface.addEventListener(
      "keyup",
      ({ key }) => key.startsWith("Arrow") && this.followFocus(),
    );
    let wasHidden = parent.clientWidth === 0;
    this.observer = new ResizeObserver(() => {
      const isHidden = parent.clientWidth === 0;
      if (this.context && !isHidden) this.fit();
      if (this.context && !isHidden && wasHidden) this.showAfresh();
      wasHidden = isHidden;
    });
    this.observer.observe(this.surface);
  }

  dispose(): void {
    this.pending = this.context = undefined;
    this.observer.disconnect();
    this.workspace.dispose();
    this.root.remove();
  }

  /** Another program is drawn at once, and the same one when the child's gesture ends. */
  show(content: Content, isAnother: boolean): void {
    const wasWaiting = this.pending !== undefined;
    this.pending = content;
    this.mark.range = null;
    if (isAnother) {
      this.workspace.cancelCurrentGesture();
      this.workspace.hideChaff();
      this.draw(content);
      this.marker.reset();
      this.showAfresh();
    } else if (!wasWaiting) this.drawWhenIdle();
  }

  highlight(range: Range | null, isFault: boolean): void {
    this.mark = { range, className: isFault ? "failed-block" : "current-block" };
    if (!this.pending) this.applyMark();
  }

  private drawWhenIdle(): void {
    if (!this.pending) return;
    const isBusy =
      Blockly.Gesture.inProgress() ||
      this.workspace.isDragging() ||
      Blockly.WidgetDiv.isVisible() ||
      Blockly.DropDownDiv.isVisible();
    if (isBusy) return void setTimeout(() => this.drawWhenIdle(), RETRY);
    // A gesture may have just ended, whose event has not come yet.
    this.report();
    if (this.pending) this.draw(this.pending);
  }

  private draw(content: Content): void {
    const { workspace, marker } = this;
    const { parsed, palette, words, texts } = content;
    setLanguage(content.language, texts);
    workspace.setInitialAriaContext();
    const variables = parsed.variables.map((text) => ({ text, picture: null }));
    const menus = [...palette.menus, { kind: "variable" as const, choices: variables }];
    const context = (this.context = { menus, words, texts });
    // Blockly scrolls to the top when it is emptied, and then to the block that gets the focus.
    const { position } = this.viewport;
    const restoreFocus = liftFocus(workspace);
    this.pending = undefined;
    quietly(workspace, () => {
      workspace.setIsReadOnly(content.isReadOnly);
      workspace.clear();
      for (const state of statesOf(parsed.blocks, context, MARGIN))
        Blockly.serialization.blocks.append(state, workspace);
      this.palette.show(content.isReadOnly ? [] : groupsOf(palette.blocks, parsed, context));
      showLock(workspace, content.free);
      arrangeAsides(workspace);
    });
    this.known = JSON.stringify(programOn(workspace));
    this.bar.ariaLabel = texts["blocks-groups"] ?? "";
    this.signs.show(content);
    const hasValues = palette.blocks.some(({ shape }) => shape !== "statement");
    marker.offersValues = hasValues || variables.length > 0;
    restoreFocus();
    this.fit(position);
    if (marker.follow()) this.showMarker();
    else marker.paint();
    this.applyMark();
  }

  private fit(position = this.viewport.position): void {
    this.viewport.fit(position);
    this.signs.place();
  }

  /** As much of the program's top as leaves the marker in view. */
  private showAfresh(): void {
    this.workspace.scroll(0, 0);
    this.showMarker();
    this.applyMark();
  }

  private showMarker(): void {
    this.marker.paint();
    this.viewport.reveal(this.marker.lineBox());
    this.signs.place();
  }

  private applyMark(): void {
    const { range, className } = this.mark;
    const holds = (block: Blockly.BlockSvg) => {
      const own = originOf(block)?.range;
      return range && own && own[0] <= range[0] && range[1] <= own[1];
    };
    const blocks = this.workspace.getAllBlocks(true);
    for (const block of blocks)
      block.getSvgRoot().classList.remove("current-block", "failed-block");
    const innermost = blocks.findLast(holds);
    if (!innermost) return;
    innermost.getSvgRoot().classList.add(className);
    this.viewport.revealBlock(innermost);
  }

  private follow(event: Blockly.Events.Abstract): void {
    const { workspace } = this;
    if (!this.context) return;
    if (event.isUiEvent) this.signs.place();
    if (event instanceof Blockly.Events.BlockDrag && event.isStart) return this.viewport.hold();
    if (workspace.isDragging()) return;
    if (event instanceof Blockly.Events.Click) {
      const block = workspace.getBlockById(event.blockId ?? "");
      const range = (originOf(block) ?? originOf(block?.getParent() ?? null))?.range;
      if (range && block?.isEnabled()) this.listeners.click(range);
    } else if (event instanceof Blockly.Events.BlockDrag) {
      const dropped = workspace.getBlockById(event.blockId ?? "");
      if (dropped) {
        if (!dropped.getParent()) this.viewport.bringBack(dropped);
        this.marker.goPast(dropped);
        this.viewport.revealBlock(dropped);
      }
      this.report();
    } else if (!event.isUiEvent) this.report();
  }

  /** Tidies up after a gesture, and tells the page if it has changed the program. */
  private report(): void {
    const { workspace, context, listeners } = this;
    if (!context || isTypingName(workspace)) return;
    const refusals = quietly(workspace, () => {
      const refusals = refuseNames(workspace, context);
      for (const holder of workspace.getBlocksByType(HOLDER))
        if (!holder.getInputTargetBlock(CONTENT)) holder.dispose(true);
      arrangeAsides(workspace);
      return refusals;
    });
    this.marker.follow();
    this.marker.paint();
    const program = programOn(workspace);
    const before = this.known;
    this.known = JSON.stringify(program);
    if (this.known !== before) listeners.change(program);
    for (const message of refusals) listeners.refuse(message);
  }

  private tap({ target, clientX, clientY }: PointerEvent): void {
    const { workspace } = this;
    if (!this.context || workspace.isDragging() || !(target instanceof Element)) return;
    if (!workspace.getSvgGroup().contains(target)) return;
    const block = workspace.getBlockById(target.closest<SVGElement>("[data-id]")?.dataset.id ?? "");
    const onScreen = new Blockly.utils.Coordinate(clientX, clientY);
    this.marker.goTo(Blockly.utils.svgMath.screenToWsCoordinates(workspace, onScreen), block);
    this.marker.paint();
  }

  /** The arrows move the marker, as a tap does. */
  private followFocus(): void {
    if (!this.context || this.workspace.isDragging()) return;
    this.marker.goToFocus(Blockly.getFocusManager().getFocusedNode());
    this.marker.paint();
  }

  private add(model: Blockly.BlockSvg): void {
    if (!this.context) return;
    const block = quietly(this.workspace, () => addAtMarker(model, this.marker));
    if (!block) return this.listeners.refuse(this.context.texts["blocks-no-slot"] ?? "");
    this.marker.goPast(block);
    this.viewport.revealBlock(block);
    if (!block.outputConnection) this.showMarker();
    this.report();
  }
}

/** Changes and draws blocks without events, which would pass for the child's doing. */
function quietly<Result>(workspace: Blockly.WorkspaceSvg, change: () => Result): Result {
  Blockly.Events.disable();
  workspace.setResizesEnabled(false);
  try {
    return change();
  } finally {
    Blockly.renderManagement.triggerQueuedRenders();
    workspace.setResizesEnabled(true);
    Blockly.Events.enable();
  }
}
