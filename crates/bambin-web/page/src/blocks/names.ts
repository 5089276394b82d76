// Checks a name that the child has typed in a definition. The library then renames its uses.

import type * as Blockly from "blockly/core";
import type { Part } from "../engine/protocol";
import { HintedInput } from "./fields";
import { partName } from "./shapes";
import { type BlockContext, originOf } from "./tree";

interface NameField {
  field: HintedInput;
  part: Part;
}

function nameFields(workspace: Blockly.Workspace): NameField[] {
  return workspace.getAllBlocks(false).flatMap((block) =>
    (originOf(block)?.parts ?? []).flatMap((part, rank) => {
      const field = block.getField(partName(rank));
      return field instanceof HintedInput && part.kind !== "letters" ? [{ field, part }] : [];
    }),
  );
}

/** Half a name may well be taken, so none counts until it is finished. */
export function isTypingName(workspace: Blockly.Workspace): boolean {
  return nameFields(workspace).some(({ field }) => field.isOpen);
}

/** Puts the old name back wherever the new one will not do, and says why. */
export function refuseNames(workspace: Blockly.Workspace, context: BlockContext): string[] {
  return nameFields(workspace).flatMap(({ field, part }) => {
    const typed = field.getText();
    const objection = typed === part.text ? undefined : objectionTo(typed, part, context);
    if (objection !== undefined) field.setValue(part.text);
    return objection ?? [];
  });
}

function objectionTo(typed: string, part: Part, context: BlockContext): string | undefined {
  const words = wordsOf(typed);
  const names = part.kind === "parameters" ? words : [words.join("-")];
  if (names.some((name) => !/\p{L}/u.test(name))) return context.texts["blocks-not-a-name"];
  const ours = context.words.filter(({ group }) => group !== "other");
  const taken = new Set([
    ...part.taken,
    ...ours.flatMap(({ name, aliases }) => [name, ...aliases]),
    ...context.menus.flatMap(({ kind, choices }) =>
      kind === "variable" ? [] : choices.map(({ text }) => text),
    ),
  ]);
  for (const name of wordsOf(part.was)) taken.delete(name);
  const clash = names.find((name, rank) => taken.has(name) || names.indexOf(name) < rank);
  return clash && context.texts["blocks-name-taken"]?.replace("%1", () => clash);
}

function wordsOf(text: string): string[] {
  const folded = text.toLowerCase().replaceAll("’", "'").normalize();
  return folded.match(/[^\s()[\]{}",;]+/g) ?? [];
}
