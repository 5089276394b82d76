import type { Activity } from "./activities";
import type { Board } from "./board";
import { element, make, setText } from "./shared/dom";
import type { Engine } from "./engine/engine";
import { attempt, clearNotice, on } from "./notice";
import type { Cell, Change, Side, TextFile } from "./engine/protocol";
import { say } from "./shared/texts";
import type { Workshop } from "./workshop";

/** The side of a cell in the library's pictures. */
const CELL = 100;

const ARROWS: Record<string, [side: Side, columns: number, rows: number]> = {
  ArrowUp: ["N", 0, -1],
  ArrowRight: ["E", 1, 0],
  ArrowDown: ["S", 0, 1],
  ArrowLeft: ["W", -1, 0],
};

/** The side of its cell that a point is nearest to, from its offset to the middle. */
function nearestSide(right: number, down: number): Side {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "E" : "W";
  return down > 0 ? "S" : "N";
}

/** The world editor. The library makes each change, and gives back the world's file. */
export class Builder {
  private isOpen = false;
  private cursor = { column: 0, row: 0 };
  private earlier: TextFile[] = [];
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly engine: Engine,
    private readonly board: Board,
    private readonly save: (activity: Activity) => void,
    private readonly workshop: Workshop,
    colours: string[],
  ) {
    element("colour-name").append(...colours.map((colour) => make("option", {}, colour)));
    const side = (id: string) => {
      const { value } = element<HTMLInputElement>(id);
      return value === "" ? null : Math.max(0, Math.min(Math.round(Number(value)), 2 ** 31));
    };
    on("build", "click", () => this.open());
    on("built", "click", () => (this.close(), element("build").focus()));
    on("unbuild", "click", () => this.inTurn(() => this.adopt(this.earlier.pop())));
    on("fill-bag", "click", () => this.change({ tool: "bag", name: this.objectName }));
    on("clear-bag", "click", () => this.change({ tool: "empty-bag" }));
    on("object-name", "change", () => (element<HTMLInputElement>("tool-object").checked = true));
    on("colour-name", "change", () => {
      if (this.tool !== "line") element<HTMLInputElement>("tool-paint").checked = true;
    });
    on("size", "change", () =>
      this.change({ tool: "resize", width: side("columns"), height: side("rows") }),
    );
    element("world").addEventListener("click", (event) =>
      attempt(() => this.isOpen && this.click(event)),
    );
    element("world").addEventListener("keydown", (event) =>
      attempt(() => this.isOpen && this.press(event)),
    );
  }

  close(): void {
    this.isOpen = false;
    document.body.classList.remove("building");
  }

  /** Resolves once every change asked so far has been made. */
  settled(): Promise<unknown> {
    return this.turn;
  }

  private get tool(): string | undefined {
    return document.querySelector<HTMLInputElement>("[name=tool]:checked")?.value;
  }

  private get colour(): string {
    return element<HTMLSelectElement>("colour-name").value;
  }

  private get objectName(): string {
    return element<HTMLSelectElement>("object-name").value;
  }

  async open(): Promise<void> {
    clearNotice();
    await this.workshop.showWorld();
    [this.isOpen, this.earlier] = [true, []];
    document.body.classList.add("building");
    this.showSize();
    this.point(0, 0);
    element("world").focus();
  }

  private async click({ clientX, clientY }: MouseEvent): Promise<void> {
    const layers = this.board.frame?.layers;
    const toPicture = element<SVGSVGElement>("picture").getScreenCTM()?.inverse();
    if (!layers || !toPicture) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    const [across, down] = [(x - layers.origin[0]) / CELL, (y - layers.origin[1]) / CELL];
    if (across < 0 || down < 0 || across >= layers.columns || down >= layers.rows) return;
    const at = this.point(Math.floor(across), Math.floor(down));
    const [right, below] = [(across % 1) - 0.5, (down % 1) - 0.5];
    await this.use(at, nearestSide(right, below), Math.max(Math.abs(right), Math.abs(below)) > 0.3);
  }

  private async press(event: KeyboardEvent): Promise<void> {
    const [arrow, { column, row }] = [ARROWS[event.key], this.cursor];
    if (!arrow && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!arrow) await this.use(this.point(column, row), "E", false);
    else if (event.shiftKey) await this.useOnSide(this.point(column, row), arrow[0]);
    else this.point(column + arrow[1], row + arrow[2]);
  }

  /** Moves the cursor, and gives the cell under it. */
  private point(column: number, row: number): Cell {
    if (!this.board.frame) return { x: 0, y: 0 };
    const { origin, corner, columns, rows, down } = this.board.frame.layers;
    column = Math.max(0, Math.min(column, columns - 1));
    row = Math.max(0, Math.min(row, rows - 1));
    this.cursor = { column, row };
    element("cursor").setAttribute(
      "transform",
      `translate(${origin[0] + column * CELL} ${origin[1] + row * CELL})`,
    );
    this.board.zoom.follow(origin[0] + (column + 0.5) * CELL, origin[1] + (row + 0.5) * CELL);
    const at = { x: corner.x + column, y: corner.y + down * row };
    setText(element("cell"), say("cell", at));
    return at;
  }

  private async use(at: Cell, side: Side, isOnEdge: boolean): Promise<void> {
    const { tool, colour } = this;
    if (tool === "turtle") await this.change({ tool, at });
    else if (tool === "erase") await this.change({ tool, at, side: isOnEdge ? side : null });
    else if (tool === "object") await this.change({ tool, at, name: this.objectName });
    else if (tool === "paint") await this.change({ tool, at, colour });
    else await this.useOnSide(at, side);
  }

  private useOnSide(at: Cell, side: Side): Promise<void> {
    const { tool, colour } = this;
    return this.change(tool === "line" ? { tool, at, side, colour } : { tool: "wall", at, side });
  }

  private change(change: Change): Promise<void> {
    return this.inTurn(async () => {
      const { activity } = this.workshop;
      const { file, hasCropped } = await this.engine.ask("edit", { setting: activity, change });
      if (hasCropped && !confirm(say("crop-sure"))) return this.showSize();
      this.earlier.push(activity.file);
      await this.adopt(file);
    });
  }

  /** Each change starts from the world that the last one gave. */
  private inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.turn.then(() => (this.isOpen ? task() : undefined));
    this.turn = done.catch(() => this.showSize());
    return done;
  }

  private async adopt(file: TextFile | undefined): Promise<void> {
    if (!file) return;
    this.workshop.activity.file = file;
    this.save(this.workshop.activity);
    clearNotice();
    const before = this.board.frame?.layers.corner.y ?? 0;
    await this.workshop.showWorld();
    // An open city grows at the top, and the cursor must stay on its cell.
    const grown = (this.board.frame?.layers.corner.y ?? 0) - before;
    this.point(this.cursor.column, this.cursor.row + grown);
    if (!element("size").contains(document.activeElement)) this.showSize();
  }

  private showSize(): void {
    element<HTMLInputElement>("columns").value = String(this.board.frame?.bounds.width ?? "");
    element<HTMLInputElement>("rows").value = String(this.board.frame?.bounds.height ?? "");
  }
}
