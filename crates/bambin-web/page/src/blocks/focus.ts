import * as Blockly from "blockly/core";

/** Takes the keyboard's focus off the blocks. The result puts it on the one of the same rank. */
export function liftFocus(workspace: Blockly.WorkspaceSvg): () => void {
  const manager = Blockly.getFocusManager();
  const node = manager.getFocusedNode();
  if (!node || node === workspace || manager.getFocusedTree() !== workspace) return () => null;
  const isPart = node instanceof Blockly.Field || node instanceof Blockly.RenderedConnection;
  const owner = isPart ? node.getSourceBlock() : node;
  const rank = workspace.getAllBlocks(true).findIndex((block) => block === owner);
  manager.focusNode(workspace);
  return () => {
    const block = workspace.getAllBlocks(true)[rank];
    const field = node instanceof Blockly.Field && block?.getField(node.name ?? "");
    if (block) manager.focusNode(field || block);
  };
}
