import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { type Diagnostic, linter } from "@codemirror/lint";
import { EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { completion } from "./editor/completion";
import { type Range, setSpotlight, spotlight } from "./editor/spotlight";
import { setWords, syntax, tokens } from "./editor/tokens";
import type { Fault, Word } from "./protocol";
import { say } from "./texts";

interface Listeners {
  change(text: string): void;
  run(): void;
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
      lineNumbers(),
      history(),
      syntax,
      spotlight,
      completion,
      closeBrackets(),
      placeholder(say("placeholder")),
      linter(async () => (await listeners.analyse(this.text)).flatMap(underline), { delay: 600 }),
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Tab", run: acceptCompletion },
      ]),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      EditorState.languageData.of(() => [{ closeBrackets: { brackets: ["(", '"'] } }]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": say("program"), tabindex: "0" }),
      // A dropped file is opened by the page, not pasted.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of((update) => update.docChanged && listeners.change(this.text)),
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
  }

  offer(words: Word[]): void {
    this.view.dispatch({ effects: setWords.of(words) });
  }

  highlight(range: Range | null, isFault = false): void {
    this.view.dispatch({ effects: setSpotlight.of({ range, isFault }) });
    if (!range || range[0] > this.view.state.doc.length) return;
    // Only the editor scrolls: the page must keep the world in sight.
    const [{ top, bottom }, box] = [this.view.lineBlockAt(range[0]), this.view.scrollDOM];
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
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** Takes back the last change. History ends with the visit, and the last order then goes. */
  undo(): void {
    if (!undo(this.view)) this.remove(this.orders.slice(-1));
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
