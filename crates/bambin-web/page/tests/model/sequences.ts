// What children do at a school's computers, as sequences for fast-check to draw and shrink.

import fc from "fast-check";

/** Namesakes, whom only their accents and their pictures tell apart. */
export const CHILDREN = { A: "Inès", B: "Ines" };
export type Child = keyof typeof CHILDREN;

function exercise(steps: number): string {
  return `(exercice (format 1) (titre "Pas") (but "Arrivée" (equal? (position) '(${steps} 0))))`;
}

function course(revision: number, title: string, targets: Record<string, number>) {
  const files = Object.entries(targets).map(
    ([name, steps]) => [`${name}.scm`, exercise(steps)] as const,
  );
  const listed = files.map(([name]) => `"${name}"`).join(" ");
  const plan = `(cours (format 2) (identifiant "marche") (revision ${revision}) (titre "${title}") (chapitre "Un" ${listed}))`;
  return { revision, title, targets, files: Object.fromEntries([["cours.scm", plan], ...files]) };
}

/** Last week's and this week's, which is renamed, longer, and asks for something else first. */
export const COPIES = [
  course(1, "Marche", { a: 1, b: 2 }),
  course(2, "MARCHE 2", { a: 2, b: 2, c: 1 }),
];

const WEIGHTS = {
  write: 4,
  type: 3,
  erase: 1,
  button: 2,
  undo: 3,
  redo: 1,
  restart: 1,
  go: 3,
  sit: 2,
  reload: 1,
  hear: 2,
  handIn: 3,
  takeUp: 3,
  course: 2,
};

export interface Step {
  act: keyof typeof WEIGHTS;
  /** The first two are tabs of one computer, and the third is at home. */
  tab: number;
  /** It chooses the child, the exercise, the file or the program. */
  choice: number;
}

export function sequences(length: number, tabs: number): fc.Arbitrary<Step[]> {
  const acts = Object.entries(WEIGHTS).map(([act, weight]) => ({
    arbitrary: fc.constant(act as Step["act"]),
    weight,
  }));
  const step = fc.record({ act: fc.oneof(...acts), tab: fc.nat(tabs - 1), choice: fc.nat(5) });
  return fc.array(step, { maxLength: length, size: "max" });
}

/** It is signed, and no two of a sequence are alike. */
export function program(child: Child, rank: number, steps: number): string {
  return `; par ${child}${rank}\n${"(avancer)\n".repeat(steps)}`;
}

/** What the program should earn, worked out without Bambin. */
export function passes(text: string, target: number | undefined): boolean {
  const code = text.replace(/;.*/g, "").trim();
  return /^(\(avancer\)\s*)*$/.test(code) && code.split("(avancer)").length - 1 === target;
}

/** Keys typed in a row make one version, so an earlier text may only be held within a later one. */
export function holds(version: string, text: string): boolean {
  let found = 0;
  for (const letter of version) if (letter === text[found]) found++;
  return found === text.length;
}
