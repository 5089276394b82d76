// The entry of blocks.js, which holds Blockly and is loaded when blocks are first shown.

import * as Blockly from "blockly/core";
import type { Block, Palette, Reading, Word } from "../engine/protocol";
import { partName } from "./shapes";
import { type Headings, toolbox } from "./toolbox";
import { originOf, programOn, stackOf, type Surroundings } from "./tree";
import { inject, setLanguage } from "./workspace";

type Range = [number, number];

export interface Listeners {
  change(program: Block[]): void;
  click(range: Range): void;
  undo(isRedo: boolean): void;
  refuse(message: string): void;
}

/** All that is drawn. */
export interface Content {
  reading: Reading;
  palette: Palette;
  words: Word[];
  language: string;
  texts: Record<string, string>;
}

const MARGIN = 16;
const [SMALLEST, LARGEST] = [0.55, 0.8];

/** Milliseconds between two looks at whether the child has finished a gesture. */
const RETRY = 60;

/** The blocks are always drawn anew from the text, so they can never disagree with it. */
export class BlocksEditor {
  private readonly workspace: Blockly.WorkspaceSvg;
  private pending: Content | undefined;
  private readonly observer: ResizeObserver;
  private drawnToolbox = "";
  private fittedScale = 0;
  /** The program as last drawn or reported, in JSON. */
  private known = "";
  private mark: { range: Range | null; className: string } = { range: null, className: "" };

  constructor(
    parent: HTMLElement,
    private readonly listeners: Listeners,
  ) {
    const workspace = (this.workspace = inject(parent, (isRedo) => listeners.undo(isRedo)));
    workspace.addChangeListener((event) => this.follow(event));
    const palette = workspace.getFlyout()?.getWorkspace();
    palette?.addChangeListener((event) => {
      const block = clicked(event, palette)?.getRootBlock();
      if (block) this.add(block);
    });
    this.observer = new ResizeObserver(() => {
      if (parent.clientWidth === 0) return;
      Blockly.svgResize(workspace);
      this.fit();
    });
    this.observer.observe(parent);
  }

  dispose(): void {
    this.observer.disconnect();
    this.workspace.dispose();
  }

  /** Another program is drawn at once, and the same one when the child's gesture ends. */
  show(content: Content, isAnother: boolean): void {
    const wasWaiting = this.pending !== undefined;
    [this.pending, this.mark.range] = [content, null];
    if (isAnother) {
      this.workspace.cancelCurrentGesture();
      this.workspace.hideChaff();
      this.draw(content);
      this.workspace.scroll(0, 0);
    } else if (!wasWaiting) this.drawWhenIdle();
  }

  highlight(range: Range | null, isFault: boolean): void {
    this.mark = { range, className: isFault ? "failed-block" : "current-block" };
    if (!this.pending) this.applyMark();
  }

  private drawWhenIdle(): void {
    const isBusy =
      Blockly.Gesture.inProgress() ||
      this.workspace.isDragging() ||
      Blockly.WidgetDiv.isVisible() ||
      Blockly.DropDownDiv.isVisible();
    if (isBusy) return void setTimeout(() => this.drawWhenIdle(), RETRY);
    // A gesture may have just ended, whose event has not come yet.
    if (this.pending) this.report();
    if (this.pending) this.draw(this.pending);
  }

  private draw(content: Content): void {
    const { workspace } = this;
    const { reading, palette, texts } = content;
    const under = (prefix: string) =>
      Object.fromEntries(
        Object.entries(texts)
          .filter(([key]) => key.startsWith(prefix))
          .map(([key, text]) => [key.slice(prefix.length), text]),
      );
    setLanguage(content.language, under("blockly-"));
    const headings = under("family-") as Headings;
    const labels = under("part-") as Surroundings["labels"];
    const variables = reading.variables.map((text) => ({ text, picture: null }));
    const menus = [...palette.menus, { role: "variable" as const, choices: variables }];
    const around = { ...content, menus, labels, codeHelp: texts["code-block-help"] ?? "" };
    const restoreFocus = this.liftFocus();
    this.pending = undefined;
    Blockly.Events.disable();
    workspace.setResizesEnabled(false);
    try {
      workspace.clear();
      const stack = stackOf(reading.blocks, around);
      if (stack) Blockly.serialization.blocks.append({ ...stack, x: MARGIN, y: MARGIN }, workspace);
      const offer = toolbox(palette.blocks, reading, around, headings);
      if (JSON.stringify(offer) !== this.drawnToolbox) {
        this.drawnToolbox = JSON.stringify(offer);
        workspace.updateToolbox(offer);
      }
      Blockly.renderManagement.triggerQueuedRenders();
    } finally {
      workspace.setResizesEnabled(true);
      Blockly.Events.enable();
    }
    this.known = JSON.stringify(programOn(workspace));
    this.fit();
    restoreFocus();
    this.applyMark();
  }

  /** Shrinks a wide program a little, and keeps it against the top and the left. */
  private fit(): void {
    const { workspace } = this;
    const view = workspace.getMetricsManager().getViewMetrics();
    const { right, bottom } = workspace.getBlocksBoundingBox();
    const fitting = Math.floor((20 * view.width) / (right + 2 * MARGIN)) / 20;
    const scale = Math.max(SMALLEST, Math.min(fitting, LARGEST));
    // Otherwise the child's own zoom stays.
    if (scale !== this.fittedScale) workspace.setScale((this.fittedScale = scale));
    const overflow = (bottom + 4 * MARGIN) * workspace.scale - view.height;
    const top = Math.min(0, Math.max(workspace.scrollY, -overflow));
    workspace.scroll(fitting < SMALLEST ? Math.min(0, workspace.scrollX) : 0, top, false);
  }

  /** Takes the keyboard's focus off the blocks. The result puts it on the one of the same rank. */
  private liftFocus(): () => void {
    const [{ workspace }, manager] = [this, Blockly.getFocusManager()];
    const node = manager.getFocusedNode();
    if (!node || node === workspace || manager.getFocusedTree() !== workspace) return () => null;
    const isPart = node instanceof Blockly.Field || node instanceof Blockly.RenderedConnection;
    const owner = isPart ? node.getSourceBlock() : node;
    const rank = this.inOrder().findIndex((block) => block === owner);
    manager.focusNode(workspace);
    return () => {
      const block = this.inOrder()[rank];
      const field = node instanceof Blockly.Field && block?.getField(node.name ?? "");
      if (block) manager.focusNode(field || block);
    };
  }

  private inOrder(): Blockly.BlockSvg[] {
    return this.workspace.getAllBlocks(true);
  }

  private applyMark(): void {
    const { range, className } = this.mark;
    const holds = (block: Blockly.BlockSvg) => {
      const own = originOf(block)?.range;
      return range && own && own[0] <= range[0] && range[1] <= own[1];
    };
    const blocks = this.inOrder();
    for (const block of blocks)
      block.getSvgRoot().classList.remove("current-block", "failed-block");
    const innermost = blocks.findLast(holds);
    if (!innermost) return;
    innermost.getSvgRoot().classList.add(className);
    this.reveal(innermost);
  }

  /** Its first row is enough. */
  private reveal(block: Blockly.BlockSvg): void {
    const { x, y } = block.getRelativeToSurfaceXY();
    this.workspace.scrollBoundsIntoView(new Blockly.utils.Rect(y, y + 56, x, x + 80), MARGIN);
  }

  private follow(event: Blockly.Events.Abstract): void {
    const block = clicked(event, this.workspace);
    const range = (originOf(block) ?? originOf(block?.getParent() ?? null))?.range;
    if (range) this.listeners.click(range);
    else if (!this.workspace.isDragging()) this.report(event instanceof Blockly.Events.BlockDrag);
  }

  /** A block that was only `dragged` aside changes nothing, but must go back in the column. */
  private report(dragged = false): void {
    const program = programOn(this.workspace);
    if (JSON.stringify(program) === this.known && !dragged) return;
    this.known = JSON.stringify(program);
    this.listeners.change(program);
  }

  /** A block of the palette goes to the first empty place that suits it, or else to the end. */
  private add(model: Blockly.BlockSvg): void {
    const { workspace } = this;
    const state = Blockly.serialization.blocks.save(model, { saveIds: false });
    const bottom = workspace.getBlocksBoundingBox().bottom;
    const places = this.inOrder().flatMap((block) => emptyPlaces(block));
    if (!state) return;
    // Any nearer, Blockly would push it away from the last block, at times to above it.
    const placed = { ...state, x: MARGIN, y: bottom + Blockly.config.snapRadius + MARGIN };
    const block = Blockly.serialization.blocks.append(placed, workspace) as Blockly.BlockSvg;
    const plug = block.outputConnection ?? block.previousConnection;
    const place = places.find((it) => plug && it.type === Blockly.OPPOSITE_TYPE[plug.type]);
    if (plug) place?.connect(plug);
    Blockly.renderManagement.triggerQueuedRenders();
    this.reveal(block);
    this.report();
  }
}

function clicked(
  event: Blockly.Events.Abstract,
  on: Blockly.WorkspaceSvg,
): Blockly.BlockSvg | null {
  return event instanceof Blockly.Events.Click ? on.getBlockById(event.blockId ?? "") : null;
}

function emptyPlaces(block: Blockly.BlockSvg): Blockly.Connection[] {
  return (originOf(block)?.parts ?? []).flatMap((part, rank) => {
    const connection = block.getInput(partName(rank))?.connection;
    const held = connection?.targetBlock();
    const isEmpty = !held || (held.isShadow() && !part.text && !part.isOptional);
    return connection && isEmpty ? [connection] : [];
  });
}
