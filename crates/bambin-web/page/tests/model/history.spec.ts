import { expect, test } from "@playwright/test";
import { allTexts, commit, type History, textOf, undo, UNTOUCHED } from "../../src/state/history";

const SOLVED = "(repeter 9 (avancer))";

function after(texts: string[]): History {
  return [SOLVED, ...texts].reduce((history, text) => commit(history, text), UNTOUCHED);
}

test("a program outlasts hundreds of lines that are typed in its place", () => {
  const typed = Array.from({ length: 400 }, (_, count) => "(reculer)\n".repeat(count));
  const history = after(typed);
  expect(history.versions).toHaveLength(150);
  expect(allTexts(history)).toContain(SOLVED);
  expect([textOf(history), textOf(undo(history))]).toEqual([typed.at(-1), typed.at(-2)]);
});

test("a program outlasts huge pastes, which do not fill the storage", () => {
  const pasted = Array.from({ length: 26 }, (_, rank) =>
    String.fromCharCode(65 + rank).repeat(60_000),
  );
  const history = after(pasted);
  expect(allTexts(history)).toContain(SOLVED);
  expect(textOf(history) === pasted.at(-1)).toBe(true);
  expect(JSON.stringify(history).length).toBeLessThan(500_000);
});
