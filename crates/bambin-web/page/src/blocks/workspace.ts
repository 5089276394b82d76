// Blockly's own settings: its look, its words, its menus and its keys.

import * as Blockly from "blockly/core";
import * as blocklyTexts from "../../generated/blockly";
import { COLOURS } from "./colours";
import { PaletteColumn } from "./palette";
import { duplicate } from "./placing";
import { defineBlocks } from "./shapes";
import { ProgramMetrics } from "./viewport";

/** The history is the text's, and the page has its own way to start again. */
const NEEDLESS_ITEMS = [
  "undoWorkspace",
  "redoWorkspace",
  "cleanWorkspace",
  "workspaceDelete",
  "blockInline",
];

let isPrepared = false;

/** The texts whose keys start with `blockly-` are the messages that it has not translated. */
export function setLanguage(tag: string, texts: Record<string, string>): void {
  const byTag = blocklyTexts as unknown as Record<string, Record<string, string>>;
  const theirs = byTag[tag] ?? byTag.fr;
  const ours = Object.entries(texts)
    .filter(([key]) => key.startsWith("blockly-"))
    .map(([key, text]) => [key.replace("blockly-", ""), text] as const);
  Blockly.setLocale({ ...theirs, ...Object.fromEntries(ours) });
}

/** What Blockly keeps for the whole page. */
function prepare(): void {
  isPrepared = true;
  // It needs words from the start, and ours come with the first blocks.
  setLanguage("fr", {});
  defineBlocks();
  Blockly.Scrollbar.scrollbarThickness = 12;
  // A finger is less exact than a mouse.
  Object.assign(Blockly.config, { dragRadius: 8, snapRadius: 56, connectingSnapRadius: 68 });
  for (const id of NEEDLESS_ITEMS) Blockly.ContextMenuRegistry.registry.unregister(id);
  duplicateInPlace();
  // Blockly would count the slots of a block among the blocks to delete.
  const remove = Blockly.ContextMenuRegistry.registry.getItem("blockDelete");
  if (remove) remove.displayText = () => Blockly.Msg.DELETE_BLOCK ?? "";
  // Blockly would tuck a displaced value into the one that takes its slot, and has no option for it.
  const { Connection } = Blockly;
  const shelter = Connection.getConnectionForOrphanedConnection.bind(Connection);
  Connection.getConnectionForOrphanedConnection = (block, orphan) =>
    block.outputConnection ? null : shelter(block, orphan);
}

/** From the menu and from the keyboard. */
function duplicateInPlace(): void {
  const act = (node: unknown) => {
    const isBlock = node instanceof Blockly.BlockSvg;
    if (isBlock) duplicate(node);
    return isBlock;
  };
  const item = Blockly.ContextMenuRegistry.registry.getItem("blockDuplicate");
  if (item) item.callback = ({ block }: Blockly.ContextMenuRegistry.Scope) => act(block);
  const keys = Blockly.ShortcutRegistry.registry;
  const shortcut = keys.getRegistry().duplicate;
  if (!shortcut) return;
  keys.unregister(shortcut.name);
  keys.register({ ...shortcut, callback: (_on, _event, _keys, scope) => act(scope.focusedNode) });
}

export function inject(parent: HTMLElement, undo: (isRedo: boolean) => void): Blockly.WorkspaceSvg {
  if (!isPrepared) prepare();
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
    plugins: { flyoutsVerticalToolbox: PaletteColumn, metricsManager: ProgramMetrics },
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
