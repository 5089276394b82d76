// The types of Blockly block. Each builds itself from its state, which `tree.ts` makes.

import * as Blockly from "blockly/core";
import type { Block, Choice, Part } from "../engine/protocol";
import { HintedInput, menu, Picture } from "./fields";
import { isSwiping } from "./pointer";

/** The head of the program. Only what hangs from it runs. */
export const START = "start";
/** A block of the program. */
export const FORM = "form";
/** What is typed or chosen in a slot that holds no block. */
export const SLOT = "slot";
/** It lets a value stand in a stack, as `(+ n 1)` can in the text. */
export const HOLDER = "holder";

/** The name of the one field of a slot or a name, and of the one input of a holder. */
export const CONTENT = "content";

/** The class of a block that may not change. */
export const LOCKED = "locked-block";

export interface SlotState {
  text: string;
  hint: string;
  /** With none, the text is typed. */
  choices: Choice[] | null;
}

export interface FormState {
  /** Without the blocks in its parts. */
  block: Block;
  help: string;
  /** For those who cannot read yet, the picture of its word. */
  icon: string | null;
  /** What a name can be changed for. */
  choices: Choice[] | null;
  labels: { otherwise: string; parameters: string; comment: string; aside: string };
}

export type Built<State> = Blockly.BlockSvg & { state: State };

const MOST_LINES = 12;
const LONGEST_LINE = 48;

/** The outlines of the Zelos renderer. */
const [HEXAGON, ROUND] = [1, 2];

export const partName = (rank: number): string => `part${rank}`;
export const isStack = ({ kind }: Part): boolean => kind === "body" || kind === "branch";
export const isField = ({ kind }: Part): boolean =>
  kind === "definition" || kind === "parameters" || kind === "letters";

/** A swipe that starts on a block of the palette scrolls it, as one on its background does. */
class Dragging extends Blockly.dragging.BlockDragStrategy {
  constructor(private readonly dragged: Blockly.BlockSvg) {
    super(dragged);
  }

  override isMovable(): boolean {
    const palette = this.workspace.targetWorkspace?.getFlyout();
    return super.isMovable() && !(palette?.isScrollable() && isSwiping());
  }

  /** A block leaves alone if a locked one is under it. */
  protected override shouldHealStack(event: PointerEvent | KeyboardEvent | undefined): boolean {
    const below = this.dragged.getNextBlock()?.getDescendants(false) ?? [];
    const isLocked = (block: Blockly.BlockSvg) => block.getSvgRoot().classList.contains(LOCKED);
    return super.shouldHealStack(event) || below.some(isLocked);
  }
}

function define<State>(type: string, build: (block: Blockly.BlockSvg, state: State) => void): void {
  Blockly.Blocks[type] = {
    init(this: Blockly.BlockSvg) {
      this.setInputsInline(true);
      this.setDragStrategy(new Dragging(this));
    },
    // Blockly would push loose blocks about at random. `arrangeAsides` keeps them apart.
    bumpNeighbours() {},
    saveExtraState(this: Built<State>) {
      return this.state;
    },
    loadExtraState(this: Built<State>, state: State) {
      this.state = state;
      build(this, state);
    },
  };
}

function asStatement(block: Blockly.BlockSvg): void {
  block.setPreviousStatement(true);
  block.setNextStatement(true);
}

function pictureOfIcon(name: string): Picture {
  const place = 'x="-42" y="-42" width="84" height="84"';
  return new Picture(`<use class="icon" href="#icon-${name}" ${place}/>`);
}

function addMenu(input: Blockly.Input, text: string, choices: Choice[], hint: string): void {
  const pictureOf = (text: string) => choices.find((it) => it.text === text)?.picture ?? "";
  const [picture, field] = [new Picture(pictureOf(text)), menu(text, choices, hint)];
  if (pictureOf(text)) input.appendField(picture);
  field.setValidator((chosen: string) => (picture.setValue(pictureOf(chosen)), chosen));
  input.appendField(field, CONTENT);
}

function addCode(target: Blockly.BlockSvg, text: string): void {
  const lines = text.split("\n");
  const shown = lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), "…"] : lines;
  for (const line of shown) {
    const label = new Blockly.FieldLabel(line, "code");
    label.maxDisplayLength = LONGEST_LINE;
    target.appendEndRowInput().appendField(label);
  }
}

function addParts(target: Blockly.BlockSvg, head: Blockly.Input, state: FormState): void {
  const { block, labels } = state;
  block.parts.forEach((part, rank) => {
    const name = partName(rank);
    if (isField(part)) {
      const hint = part.kind === "parameters" ? labels.parameters : "";
      head.appendField(
        new HintedInput(part.text, block.kind === "comment" ? labels.comment : hint),
        name,
      );
    } else if (isStack(part)) {
      const isSecond = block.parts.slice(0, rank).some(isStack);
      if (isSecond) target.appendDummyInput().appendField(labels.otherwise);
      target.appendStatementInput(name);
    } else {
      // Any value fits. The check only gives the empty slot its pointed ends.
      target.appendValueInput(name).setCheck(part.kind === "condition" ? "Boolean" : null);
    }
  });
}

function buildForm(target: Blockly.BlockSvg, state: FormState): void {
  const { kind, text, shape, family } = state.block;
  target.setStyle(family);
  target.setTooltip(() => (target.isEnabled() ? state.help : state.labels.aside));
  if (shape === "statement") asStatement(target);
  else {
    target.setOutput(true);
    target.setOutputShape(shape === "condition" ? HEXAGON : ROUND);
  }
  if (kind === "code") return addCode(target, text);
  const head = target.appendDummyInput();
  if (state.choices) return addMenu(head, text, state.choices, "");
  const icon = kind === "call" && family !== "own" && state.icon;
  if (icon) head.appendField(pictureOfIcon(icon));
  head.appendField(kind === "text" ? '"' : text.trim());
  addParts(target, head, state);
  if (kind === "text") head.appendField('"');
}

export function defineBlocks(): void {
  define<{ label: string }>(START, (block, { label }) => {
    block.setStyle("start");
    block.hat = "cap";
    block.setNextStatement(true);
    block.setMovable(false);
    block.setDeletable(false);
    block.appendDummyInput().appendField(pictureOfIcon("play")).appendField(label);
  });
  define(FORM, buildForm);
  define<SlotState>(SLOT, (block, { text, hint, choices }) => {
    block.setOutput(true);
    block.setOutputShape(ROUND);
    block.setStyle(choices ? "menu" : "blank");
    if (choices) addMenu(block.appendDummyInput(), text, choices, hint);
    else block.appendDummyInput().appendField(new HintedInput(text, hint), CONTENT);
  });
  define<object>(HOLDER, (block) => {
    asStatement(block);
    block.setStyle("holder");
    block.appendValueInput(CONTENT);
  });
}
