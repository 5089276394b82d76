import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { type BlockInfo, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault, Setting } from "../../engine/protocol";
import type { Reply } from "../../engine/queries";
import { usePage } from "../../state/context";
import { faultOf } from "../../state/page";
import { difference } from "../../state/history";
import { useDebounced, useLatest } from "../hooks";
import { completion } from "./completion";
import { lock, setFree } from "./lock";
import { type Mark, type Range, setSpotlight, spotlight } from "./spotlight";
import { setWords, syntax } from "./tokens";

interface Props {
  id: string;
  label: string;
  /** Where the text runs, which decides its words and its underlines. */
  setting: Setting;
  text: string;
  placeholder?: string;
  /** While blocks write the text, it is only there to be read. */
  isLocked?: boolean;
  /** For a starter that is partly locked: the stretches of `text` that may change. */
  lock?: { free: Reply<Range[] | null>; onRefuse: () => void };
  mark?: Mark;
  onType: (text: string) => void;
  onUndo: (isRedo: boolean) => void;
  onRun?: () => void;
  /** A line has been clicked: its number, or anywhere while the text is locked. */
  onPoint?: (line: Range) => void;
}

/** Marks a change that the state made, which must not go back to it as typing. */
const fromState = Annotation.define<true>();
const access = new Compartment();

/** Milliseconds without a key before the text is underlined. */
const PAUSE = 600;

function underline({ range, isWarning, message, help }: Fault): Diagnostic[] {
  if (!range) return [];
  const [from, to] = range;
  const severity = isWarning ? ("warning" as const) : ("error" as const);
  return [{ from, to, severity, message: help ? `${message}\n${help}` : message }];
}

function extensions(props: { readonly current: Props }): Extension {
  const point = ({ from, to }: BlockInfo) => {
    if (from < to) props.current.onPoint?.([from, to]);
    return false;
  };
  const undo = (isRedo: boolean) => {
    props.current.onUndo(isRedo);
    return true;
  };
  return [
    lineNumbers({ domEventHandlers: { click: (_, line) => point(line) } }),
    syntax,
    spotlight,
    lock(
      (change) => Boolean(change.annotation(fromState)),
      () => props.current.lock?.onRefuse(),
    ),
    completion,
    closeBrackets(),
    keymap.of([
      {
        key: "Mod-Enter",
        run: () => {
          props.current.onRun?.();
          return true;
        },
      },
      { key: "Tab", run: acceptCompletion },
      { key: "Mod-z", run: () => undo(false), shift: () => undo(true) },
      { key: "Mod-y", run: () => undo(true) },
    ]),
    access.of([]),
    EditorState.languageData.of(() => [{ closeBrackets: { brackets: ["(", '"'] } }]),
    EditorView.lineWrapping,
    EditorView.domEventHandlers({
      // A dropped file is opened by the page, not pasted.
      drop: (event) => Boolean(event.dataTransfer?.files.length),
      // A tablet's own undo button, or the browser's menu.
      beforeinput: ({ inputType }) =>
        inputType.startsWith("history") && undo(inputType === "historyRedo"),
      click: ({ clientY }, view) =>
        Boolean(props.current.isLocked) &&
        point(view.lineBlockAtHeight(clientY - view.documentTop)),
    }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(fromState)))
        props.current.onType(state.doc.toString());
    }),
  ];
}

/** Only the editor scrolls: the page must keep the world in sight. */
function reveal(view: EditorView, position: number): void {
  const { top, bottom } = view.lineBlockAt(Math.min(position, view.state.doc.length));
  const box = view.scrollDOM;
  if (top < box.scrollTop || bottom + 16 > box.scrollTop + box.clientHeight)
    box.scrollTop = top - box.clientHeight / 2;
}

/** Shows a text of the state, and reports what is typed. It keeps no history of its own. */
export function TextEditor(props: Props): JSX.Element {
  const { id, label, setting, text, isLocked, mark } = props;
  const page = usePage();
  const latest = useLatest(props);
  const [parent, editor] = [useRef<HTMLDivElement>(null), useRef<EditorView>(null)];
  /** Whether the editor has yet to learn what is free in a text that was not typed. */
  const isLockStale = useRef(true);
  const words = page.quick.get("words", { setting }).value;
  const isPaused = useDebounced(text, PAUSE) === text;
  const faults = isPaused
    ? page.checks.get("analyse", { setting, program: text }).value
    : undefined;
  const useView = (effect: (view: EditorView) => void, inputs: unknown[]) =>
    useLayoutEffect(() => void (editor.current && effect(editor.current)), inputs);

  useLayoutEffect(() => {
    const view = new EditorView({
      parent: parent.current ?? undefined,
      doc: text,
      extensions: extensions(latest),
    });
    editor.current = view;
    return () => view.destroy();
  }, []);
  useView(
    (view) => {
      const { start: from, removed, inserted } = difference(view.state.doc.toString(), text);
      if (removed === 0 && inserted === "") return;
      const changes = view.state.changes({ from, to: from + removed, insert: inserted });
      const anchor = changes.mapPos(from + removed, 1);
      view.dispatch({ changes, selection: { anchor }, annotations: fromState.of(true) });
      reveal(view, from);
      isLockStale.current = true;
    },
    [text],
  );
  useView(
    (view) => {
      const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
      const keys = [
        keymap.of([...closeBracketsKeymap, ...defaultKeymap]),
        placeholder(props.placeholder ?? ""),
      ];
      view.dispatch({
        effects: access.reconfigure([named, isLocked ? EditorView.editable.of(false) : keys]),
      });
    },
    [isLocked, label, props.placeholder],
  );
  const free = props.lock?.free;
  useView(
    (view) => {
      if (!isLockStale.current || !(free?.value || free?.failure)) return;
      // A text that has lost its locked part must be free to get it back.
      if (free.value || faultOf(free.failure).code !== "syntax")
        view.dispatch({ effects: setFree.of(free.value ?? null) });
      isLockStale.current = !free.value;
    },
    [free],
  );
  useView((view) => words && view.dispatch({ effects: setWords.of(words) }), [words]);
  useView(
    (view) => faults && view.dispatch(setDiagnostics(view.state, faults.flatMap(underline))),
    [faults],
  );
  useView(
    (view) => {
      view.dispatch({ effects: setSpotlight.of(mark ?? { range: null, isFault: false }) });
      if (mark?.range) reveal(view, mark.range[0]);
    },
    [mark?.range?.[0], mark?.range?.[1], mark?.isFault],
  );
  return <div id={id} ref={parent} class="editor" />;
}
