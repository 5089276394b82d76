// Between the cells of a board and their places in its picture.

import type { Cell, Layers, Side } from "../../engine/protocol";

export interface Point {
  x: number;
  y: number;
}

/** The side of a cell in the library's pictures. */
export const CELL = 100;

export const ARROWS: Record<string, { side: Side; right: number; down: number }> = {
  ArrowUp: { side: "N", right: 0, down: -1 },
  ArrowRight: { side: "E", right: 1, down: 0 },
  ArrowDown: { side: "S", right: 0, down: 1 },
  ArrowLeft: { side: "W", right: -1, down: 0 },
};

function nearestCell({ corner, columns, rows, down }: Layers, column: number, row: number): Cell {
  const within = (rank: number, count: number) => Math.max(0, Math.min(rank, count - 1));
  return { x: corner.x + within(column, columns), y: corner.y + down * within(row, rows) };
}

function placeOf({ corner, down }: Layers, { x, y }: Cell): [column: number, row: number] {
  return [x - corner.x, (y - corner.y) * down];
}

/** The top left corner of a cell in the picture. */
export function cornerOf(layers: Layers, cell: Cell): Point {
  const [column, row] = placeOf(layers, cell);
  return { x: layers.origin[0] + column * CELL, y: layers.origin[1] + row * CELL };
}

export function middleOf(layers: Layers, cell: Cell): Point {
  const { x, y } = cornerOf(layers, cell);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

/** Nothing for a point outside the board. */
export function cellUnder(layers: Layers, { x, y }: Point): Cell | undefined {
  const column = Math.floor((x - layers.origin[0]) / CELL);
  const row = Math.floor((y - layers.origin[1]) / CELL);
  const isInside = column >= 0 && row >= 0 && column < layers.columns && row < layers.rows;
  return isInside ? nearestCell(layers, column, row) : undefined;
}

/** The cell so many columns and rows away, or the nearest that the board has. */
export function shifted(layers: Layers, cell: Cell, right: number, down: number): Cell {
  const [column, row] = placeOf(layers, cell);
  return nearestCell(layers, column + right, row + down);
}
