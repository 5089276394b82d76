// Moving exercises and chapters about in a course.

import type { PlannedChapter } from "../engine/protocol";

type Plan = { chapters: PlannedChapter[] };

export function withdraw({ chapters }: Plan, name: string): Plan {
  const without = (names: string[]) => names.filter((other) => other !== name);
  return { chapters: chapters.map((chapter) => ({ ...chapter, names: without(chapter.names) })) };
}

function insert({ chapters }: Plan, rank: number, names: string[], isFirst = false): Plan {
  const grown = (own: string[]) => (isFirst ? [...names, ...own] : [...own, ...names]);
  return {
    chapters: chapters.map((it, own) => (own === rank ? { ...it, names: grown(it.names) } : it)),
  };
}

/** Puts exercises at the end of the chapter of that rank, or else of the last. */
export function place(plan: Plan, names: string[], rank = -1): Plan {
  const known = plan.chapters[rank] ? rank : plan.chapters.length - 1;
  return insert(names.reduce(withdraw, plan), known, names);
}

/** `undefined` at the end of the list. */
function shifted<Item>(list: Item[], rank: number, offset: 1 | -1): Item[] | undefined {
  const item = list[rank];
  const other = list[rank + offset];
  if (item === undefined || other === undefined) return undefined;
  return list.with(rank, other).with(rank + offset, item);
}

/** From the end of a chapter, an exercise steps into the next. */
export function moveExercise({ chapters }: Plan, name: string, offset: 1 | -1): Plan {
  const rank = chapters.findIndex(({ names }) => names.includes(name));
  const chapter = chapters[rank];
  const names = chapter && shifted(chapter.names, chapter.names.indexOf(name), offset);
  if (names) return { chapters: chapters.with(rank, { ...chapter, names }) };
  if (!chapter || !chapters[rank + offset]) return { chapters };
  return insert(withdraw({ chapters }, name), rank + offset, [name], offset > 0);
}

export function moveChapter({ chapters }: Plan, rank: number, offset: 1 | -1): Plan {
  return { chapters: shifted(chapters, rank, offset) ?? chapters };
}

/** Its exercises join the chapter above, or else the one below. */
export function removeChapter({ chapters }: Plan, rank: number): Plan {
  const names = chapters[rank]?.names;
  if (!names || chapters.length < 2) return { chapters };
  return insert(
    { chapters: chapters.toSpliced(rank, 1) },
    Math.max(0, rank - 1),
    names,
    rank === 0,
  );
}
