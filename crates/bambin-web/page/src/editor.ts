import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { type Diagnostic, linter } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { element } from "./dom";
import { completion } from "./editor/completion";
import { type Range, setSpotlight, spotlight } from "./editor/spotlight";
import { setWords, syntax } from "./editor/tokens";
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
  private readonly view = new EditorView({ parent: element("editor") });

  constructor(private readonly listeners: Listeners) {}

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

  undo(): void {
    undo(this.view);
  }
}
