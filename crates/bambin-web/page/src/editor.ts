import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { type Diagnostic, linter } from "@codemirror/lint";
import { Compartment, EditorState, type Extension, Transaction } from "@codemirror/state";
import { type BlockInfo, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { completion } from "./editor/completion";
import { type Range, setSpotlight, spotlight } from "./editor/spotlight";
import { setWords, syntax, tokens } from "./editor/tokens";
import type { Fault, Word } from "./engine/protocol";
import { say } from "./shared/texts";

interface Listeners {
  change(text: string): void;
  run(): void;
  /** A line has been clicked: its number, or anywhere while the text is locked. */
  point?(line: Range): void;
  analyse(text: string): Promise<Fault[]>;
}

function underline({ range, isWarning, message, help }: Fault): Diagnostic[] {
  if (!range) return [];
  const severity = isWarning ? "warning" : "error";
  return [
    { from: range[0], to: range[1], severity, message: help ? `${message}\n${help}` : message },
  ];
}

/** The text of the program. */
export class Editor {
  private readonly view: EditorView;
  private readonly access = new Compartment();
  private isLocked = false;

  constructor(
    parent: HTMLElement,
    private readonly listeners: Listeners,
  ) {
    this.view = new EditorView({ parent });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Starts on another program, with a history of its own. */
  load(doc: string): void {
    const { listeners } = this;
    const run = () => (listeners.run(), true);
    const extensions = [
      lineNumbers({ domEventHandlers: { click: (_, line) => this.point(line) } }),
      history(),
      syntax,
      spotlight,
      completion,
      closeBrackets(),
      linter(async () => (await listeners.analyse(this.text)).flatMap(underline), { delay: 600 }),
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Tab", run: acceptCompletion },
      ]),
      this.access.of(this.lockExtension()),
      EditorState.languageData.of(() => [{ closeBrackets: { brackets: ["(", '"'] } }]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": say("program"), tabindex: "0" }),
      // A dropped file is opened by the page, not pasted.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of((update) => update.docChanged && listeners.change(this.text)),
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
  }

  /** While blocks write the text, it is only there to be read. */
  lock(isLocked: boolean): void {
    if (isLocked === this.isLocked) return;
    this.isLocked = isLocked;
    this.view.dispatch({ effects: this.access.reconfigure(this.lockExtension()) });
  }

  private lockExtension(): Extension {
    const click = ({ clientY }: MouseEvent, view: EditorView) =>
      this.point(view.lineBlockAtHeight(clientY - view.documentTop));
    const locks = [EditorView.editable.of(false), EditorView.domEventHandlers({ click })];
    const keys = keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]);
    return this.isLocked ? locks : [keys, placeholder(say("placeholder"))];
  }

  private point({ from, to }: BlockInfo): boolean {
    if (from < to) this.listeners.point?.([from, to]);
    return false;
  }

  offer(words: Word[]): void {
    this.view.dispatch({ effects: setWords.of(words) });
  }

  highlight(range: Range | null, isFault = false): void {
    this.view.dispatch({ effects: setSpotlight.of({ range, isFault }) });
    if (range && range[0] <= this.view.state.doc.length) this.reveal(range[0]);
  }

  /** Only the editor scrolls: the page must keep the world in sight. */
  private reveal(position: number): void {
    const [{ top, bottom }, box] = [this.view.lineBlockAt(position), this.view.scrollDOM];
    if (top < box.scrollTop || bottom + 16 > box.scrollTop + box.clientHeight) {
      box.scrollTop = top - box.clientHeight / 2;
    }
  }

  /** Adds a last line, which one `undo` takes back. */
  append(line: string): void {
    const { doc } = this.view.state;
    const insert = `${doc.line(doc.lines).length > 0 ? "\n" : ""}${line}\n`;
    this.view.dispatch({
      changes: { from: doc.length, insert },
      selection: { anchor: doc.length + insert.length },
      annotations: isolateHistory.of("full"),
    });
  }

  replace(text: string): void {
    const before = this.text;
    const changes = { from: 0, to: before.length, insert: text };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
    const firstChange = this.text.split("").findIndex((unit, rank) => unit !== before[rank]);
    this.reveal(firstChange < 0 ? this.view.state.doc.length : firstChange);
  }

  /** Goes one change through the history. Returns false at its end. */
  travel(isRedo: boolean): boolean {
    return (isRedo ? redo : undo)(this.view);
  }

  /** Takes back the last change. History ends with the visit, and the last order then goes. */
  undo(): void {
    if (!this.travel(false)) this.remove(this.orders.slice(-1));
  }

  /** Whether it is only a list of orders, as the large buttons write them. */
  get isPlain(): boolean {
    const { state } = this.view;
    const code = state.field(tokens).filter(({ kind }) => kind !== "comment");
    const text = code.map(({ from, to }) => state.sliceDoc(from, to)).join(" ");
    return /^(\( (avancer|tourner-gauche|tourner-droite|(prendre|poser) [^\s()]+) \) ?)+$/.test(
      text,
    );
  }

  removeOrders(): void {
    this.remove(this.orders);
  }

  /** The forms at the top level. */
  private get orders(): Range[] {
    const all = this.view.state.field(tokens);
    return all.flatMap(({ kind, depth, from, partner }) =>
      kind === "open" && depth === 0 && partner ? [[from, partner.to] as Range] : [],
    );
  }

  /** A form takes its line's end with it. */
  private remove(forms: Range[]): void {
    const { state } = this.view;
    const changes = forms.map(([from, to]) => ({
      from,
      to: state.sliceDoc(to, to + 1) === "\n" ? to + 1 : to,
    }));
    this.view.dispatch({ changes, annotations: Transaction.addToHistory.of(false) });
  }
}
