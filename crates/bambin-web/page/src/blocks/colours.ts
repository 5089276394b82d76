import type { Family } from "../engine/protocol";

/** Those of the blocks that have a label are dark enough for white text. */
export const COLOURS: Record<Family | "start" | "menu" | "blank" | "holder", string> = {
  action: "#2c7a38",
  control: "#7b3cb0",
  question: "#0d7490",
  operator: "#2563b0",
  variable: "#b8520a",
  own: "#b82d68",
  constant: "#6f6656",
  comment: "#6b7263",
  other: "#566070",
  start: "#8a6500",
  menu: "#4b5546",
  blank: "#ffffff",
  holder: "#b9bfae",
};
