// The fields that Blockly lacks.

import * as Blockly from "blockly/core";
import { drawn, icon, make } from "./dom";
import type { Choice } from "../engine/protocol";

const PICTURE_SIZE = 30;

/** In the palette a tap adds the block, on whichever part of it the finger falls. */
const notInPalette = () => false;

/** Its value is markup of the library's, in a cell centred on the origin. */
export class Picture extends Blockly.FieldLabel {
  override initView(): void {
    this.fieldGroup_?.setAttribute("aria-hidden", "true");
  }

  protected override render_(): void {
    const picture = drawn(this.getValue() ?? "");
    const middle = PICTURE_SIZE / 2;
    picture.setAttribute("transform", `translate(${middle} ${middle}) scale(${middle / 45})`);
    this.fieldGroup_?.replaceChildren(picture);
    this.size_ = new Blockly.utils.Size(PICTURE_SIZE, PICTURE_SIZE);
  }

  /** A screen reader has the word beside it. */
  override computeAriaLabel(): string {
    return "";
  }

  override getText(): string {
    return "";
  }
}

/** A text to type. While it is empty, it shows what it is for. */
export class HintedInput extends Blockly.FieldTextInput {
  constructor(
    text: string,
    private readonly hint: string,
  ) {
    super(text, undefined, { spellcheck: false });
  }

  get isOpen(): boolean {
    return this.isBeingEdited_;
  }

  override isClickableInFlyout = notInPalette;

  protected override getDisplayText_(): string {
    this.textElement_?.classList.toggle("hint", !this.getText());
    return super.getDisplayText_() || this.hint;
  }

  protected override widgetCreate_(): HTMLInputElement | HTMLTextAreaElement {
    const input = super.widgetCreate_();
    input.setAttribute("autocapitalize", "off");
    input.setAttribute("autocorrect", "off");
    return input;
  }
}

/** A menu of words with their pictures. The empty choice shows `hint`. */
export function menu(text: string, choices: Choice[], hint: string): Blockly.FieldDropdown {
  const options = choices.map(({ text, picture }): Blockly.MenuOption => {
    const title = text || hint;
    if (!picture) return [title, text];
    return [make("span", { className: "pictured", title }, icon(picture), title), text];
  });
  const field = new Blockly.FieldDropdown(options);
  field.isClickableInFlyout = notInPalette;
  field.setValue(text);
  return field;
}
