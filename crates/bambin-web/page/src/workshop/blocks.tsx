// The text is the program: the blocks read it and write it.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { read_blocks, write_blocks } from "../../generated/bambin_web.js";
import type * as Exported from "../blocks/editor";
import { loadBlocks } from "../engine/packaging";
import type { Block, BlockProgram, Setting } from "../engine/protocol";
import type { Mark, Range } from "../shared/editor/spotlight";
import { useLatest } from "../shared/hooks";
import { allMessages, language, say } from "../texts";
import { usePage } from "../state/context";
import { tell } from "../state/state";

/** `null` for a text that cannot be read. */
export function readBlocks(text: string, isOnSheet: boolean): BlockProgram | null {
  return JSON.parse(read_blocks(text, isOnSheet)) as BlockProgram | null;
}

interface Props {
  setting: Setting;
  parsed: BlockProgram;
  mark: Mark;
  /** The stretches of the text that may change, if the rest is locked. */
  free: Range[] | null;
  isReadOnly: boolean;
  /** Tells whether the text is taken. */
  onWrite: (text: string) => boolean | Promise<boolean>;
  onUndo: (isRedo: boolean) => void;
  onPoint: (range: Range) => void;
  onMissing: () => void;
  /** Shown over a corner of the blocks. */
  children: ComponentChildren;
}

export function Blocks(props: Props): JSX.Element {
  const { setting, parsed, mark, free, isReadOnly } = props;
  const page = usePage();
  const latest = useLatest(props);
  const parent = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Exported.BlocksEditor>();
  /** Counts the gestures that changed no text, after which the blocks are drawn again all the same. */
  const [idleGestures, setIdleGestures] = useState(0);
  const isDrawn = useRef(false);
  const [palette, words] = [
    page.quick.get("palette", { setting }).value,
    page.quick.get("words", { setting }).value,
  ];

  useLayoutEffect(() => {
    let made: Exported.BlocksEditor | undefined;
    // Blocks that say the same as the text leave its layout alone.
    const change = (program: Block[]) => {
      const [text, same] = [program, latest.current.parsed.blocks].map((it) =>
        write_blocks(JSON.stringify(it)),
      );
      const isTaken = text !== undefined && text !== same && latest.current.onWrite(text);
      void Promise.resolve(isTaken).then((is) => is || setIdleGestures((count) => count + 1));
    };
    const listeners = {
      change,
      click: (range: Range) => latest.current.onPoint(range),
      undo: (isRedo: boolean) => latest.current.onUndo(isRedo),
      refuse: (message: string) => page.apply(tell("warning", message)),
    };
    (loadBlocks() as Promise<typeof Exported>).then(
      (module) =>
        parent.current && setEditor((made = new module.BlocksEditor(parent.current, listeners))),
      () => parent.current && latest.current.onMissing(),
    );
    return () => made?.dispose();
  }, []);
  const drawnFrom = [editor, parsed, palette, words, free, idleGestures];
  useEffect(() => {
    if (!editor || !palette || !words) return;
    editor.show(
      { parsed, palette, words, free, isReadOnly, language: language(), texts: allMessages() },
      !isDrawn.current,
    );
    isDrawn.current = true;
  }, drawnFrom);
  // A new drawing loses the mark.
  useEffect(
    () => editor?.highlight(mark.range, mark.isFault),
    [...drawnFrom, mark.range?.[0], mark.range?.[1], mark.isFault],
  );
  return (
    <div id="blocks-box" role="group" aria-label={say("view-blocks")}>
      <div id="blocks" ref={parent} />
      {props.children}
    </div>
  );
}
