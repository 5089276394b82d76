// Blockly's own settings: its look, its words, its menus and its keys.

import * as Blockly from "blockly/core";
import * as english from "blockly/msg/en";
import * as french from "blockly/msg/fr";
import type { Family } from "../engine/protocol";
import { defineBlocks } from "./shapes";

/** Each is dark enough to bear white text. */
const COLOURS: Record<Family | "menu" | "blank" | "holder", string> = {
  action: "#2c7a38",
  control: "#7b3cb0",
  question: "#0d7490",
  operator: "#2563b0",
  variable: "#b8520a",
  own: "#b82d68",
  constant: "#6f6656",
  comment: "#6b7263",
  other: "#566070",
  menu: "#4b5546",
  blank: "#ffffff",
  holder: "#b9bfae",
};

/** The program is one column whose history is the text's, so these have no use. */
const NEEDLESS_ITEMS = ["undoWorkspace", "redoWorkspace", "cleanWorkspace", "blockInline"];

/** The palette leaves most of the width to the program, even if that cuts its longest blocks. */
class Palette extends Blockly.VerticalFlyout {
  override getFlyoutScale(): number {
    return this.room < 400 ? 0.55 : 0.66;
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

/** `ours` are the messages that Blockly has not translated, by its own keys. */
export function setLanguage(tag: string, ours: Record<string, string>): void {
  const theirs = (tag === "en" ? english : french) as unknown as Record<string, string>;
  Blockly.setLocale({ ...theirs, ...ours });
}

export function inject(parent: HTMLElement, undo: (isRedo: boolean) => void): Blockly.WorkspaceSvg {
  defineBlocks();
  Blockly.Scrollbar.scrollbarThickness = 12;
  // A finger is less exact than a mouse.
  Object.assign(Blockly.config, { snapRadius: 48, connectingSnapRadius: 64 });
  const items = Blockly.ContextMenuRegistry.registry;
  for (const id of NEEDLESS_ITEMS) if (items.getItem(id)) items.unregister(id);
  const styles = Object.entries(COLOURS).map(([name, colour]) => [name, { colourPrimary: colour }]);
  const theme = Blockly.Theme.defineTheme("bambin", {
    name: "bambin",
    blockStyles: Object.fromEntries(styles) as Record<string, { colourPrimary: string }>,
    fontStyle: { family: "system-ui, sans-serif", weight: "600", size: 13 },
    componentStyles: {
      workspaceBackgroundColour: "#fdfdf9",
      flyoutBackgroundColour: "#eef3e2",
      flyoutOpacity: 1,
      flyoutForegroundColour: "#55624a",
      scrollbarColour: "#a9b79a",
    },
  });
  const workspace = Blockly.inject(parent, {
    theme,
    renderer: "zelos",
    plugins: { flyoutsVerticalToolbox: Palette },
    toolbox: { kind: "flyoutToolbox", contents: [] },
    move: { drag: true, scrollbars: true, wheel: true },
    zoom: { pinch: true, minScale: 0.4, maxScale: 1.4 },
    // Nothing that is left on needs Blockly's files, which it would ask its makers' server for.
    media: "data:,",
    sounds: false,
    trashcan: false,
    collapse: false,
    comments: false,
    disable: false,
    modalInputs: false,
  });
  workspace.undo = (isRedo = false) => undo(isRedo);
  workspace.redo = () => undo(true);
  return workspace;
}
