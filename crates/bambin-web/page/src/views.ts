// The two views of a program. The text is the program: the blocks read it and write it.

import { read_blocks, write_blocks } from "../generated/bambin_web.js";
import type { Activity } from "./activities";
import type { Canvas, CanvasContent } from "./blocks/canvas";
import { element, setText } from "./shared/dom";
import type { Editor } from "./editor";
import type { Range } from "./editor/spotlight";
import { type Engine, Failure } from "./engine/engine";
import { addToNotice, attempt, clearNotice, on, tellFault } from "./notice";
import { loadBlocks } from "./engine/packaging";
import type { Block, Reading, Word } from "./engine/protocol";
import type { Space } from "./storage";
import { language, say, sayAll } from "./shared/texts";

export interface ViewListeners {
  /** Where the pupil's choice of view is kept. */
  space(): Space;
  reach(range: Range): Promise<void>;
}

/** A course that chooses its view remembers the pupil's choice apart. */
function choiceKey({ id, place }: Activity): string {
  return typeof place?.blocks === "boolean" ? `view/${id.slice(0, id.lastIndexOf("/"))}` : "view";
}

export class Views {
  private activity: Activity | undefined;
  private words: Word[] = [];
  private canvas: Canvas | undefined;
  /** What the blocks are drawn with, as long as they are on show. */
  private backdrop: Omit<CanvasContent, "reading"> | undefined;
  private mark: Parameters<Canvas["highlight"]> = [null, false];
  /** Counts changes of view and of activity, so that a late answer sees that it is out of date. */
  private order = 0;

  constructor(
    private readonly clerk: Engine,
    private readonly editor: Editor,
    private readonly listeners: ViewListeners,
  ) {
    on("view-blocks", "click", () => this.choose("blocks"));
    on("view-text", "click", () => this.choose("text"));
  }

  /** The blocks on show are about to belong to another program, and must no longer write. */
  suspend(): void {
    this.order++;
    this.activity = this.backdrop = undefined;
  }

  async enter(activity: Activity, words: Word[]): Promise<void> {
    [this.activity, this.words, this.mark] = [activity, words, [null, false]];
    const choice = this.listeners.space().recall(choiceKey(activity));
    if (choice === null ? activity.place?.blocks : choice === "blocks") await this.showBlocks();
    else this.showText();
  }

  /** The text has changed. */
  refresh(): void {
    this.mark = [null, false];
    if (this.backdrop) this.draw(false);
  }

  highlight(range: Range | null, isFault: boolean): void {
    this.mark = [range, isFault];
    this.editor.highlight(range, isFault);
    if (this.backdrop) this.canvas?.highlight(range, isFault);
  }

  private async choose(view: "blocks" | "text"): Promise<void> {
    const { activity } = this;
    if (!activity) return;
    this.listeners.space().keep(choiceKey(activity), view);
    if (view === "text") return this.showText();
    await this.showBlocks();
    if (this.backdrop || this.read()) return;
    const program = this.editor.text;
    const [fault] = await this.clerk.ask("analyse", { setting: activity, program });
    if (!fault || program !== this.editor.text) return clearNotice();
    tellFault(fault);
    addToNotice(say("blocks-unreadable"));
    this.editor.highlight(fault.range, true);
  }

  private showText(): void {
    this.order++;
    this.backdrop = undefined;
    this.mountView(false);
  }

  private async showBlocks(): Promise<void> {
    const [{ activity: setting, words }, order] = [this, ++this.order];
    if (!setting || !this.read()) return this.showText();
    const [blocks, palette] = await Promise.all([
      loadBlocks().catch(() => {
        this.showText();
        throw Failure.saying(say("blocks-not-loaded"));
      }),
      this.clerk.ask("palette", { setting }),
    ]);
    if (this.order !== order) return;
    blocks.setLanguage(language(), sayAll("blockly-"));
    this.backdrop = {
      palette,
      words,
      headings: sayAll("family-") as CanvasContent["headings"],
      labels: sayAll("part-") as CanvasContent["labels"],
      codeHelp: say("code-block-help"),
    };
    this.mountView(true);
    this.canvas ??= new blocks.Canvas(element("blocks"), {
      change: (program) => this.write(program),
      click: (range) => attempt(() => this.listeners.reach(range)),
      undo: (isRedo) => this.editor.travel(isRedo),
    });
    this.draw(true);
    this.canvas.highlight(...this.mark);
  }

  private mountView(isBlocks: boolean): void {
    document.body.classList.toggle("in-blocks", isBlocks);
    element("view-blocks").ariaPressed = String(isBlocks);
    element("view-text").ariaPressed = String(!isBlocks);
    this.editor.lock(isBlocks);
  }

  private read(): Reading | null {
    return JSON.parse(read_blocks(this.editor.text)) as Reading | null;
  }

  private draw(isAnother: boolean): void {
    const reading = this.read();
    if (!reading || !this.backdrop) return this.showText();
    this.canvas?.show({ ...this.backdrop, reading }, isAnother);
    element("blocks-hint").hidden = reading.blocks.length > 0;
    attempt(() => this.showRoom());
  }

  /** Blocks that say the same as the text leave its layout alone. */
  private write(program: Block[]): void {
    if (!this.backdrop) return;
    const text = write_blocks(JSON.stringify(program));
    const same = write_blocks(JSON.stringify(this.read()?.blocks));
    if (text === undefined || text === same) this.draw(false);
    else this.editor.replace(text);
  }

  private async showRoom(): Promise<void> {
    const [{ activity: setting, order }, program] = [this, this.editor.text];
    const left = setting ? await this.clerk.ask("room", { setting, program }) : null;
    if (this.order !== order) return;
    const isOver = left !== null && left < 0;
    const count = Math.abs(left ?? 0);
    element("room").classList.toggle("over", isOver);
    setText(element("room"), left === null ? "" : say(isOver ? "room-over" : "room", { count }));
  }
}
