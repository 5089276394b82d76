// Moving exercises and chapters about in a binder.

import type { Binder, Section } from "../engine/protocol";

export function withdraw({ chapters }: Binder, name: string): void {
  for (const chapter of chapters) chapter.names = chapter.names.filter((other) => other !== name);
}

/** Puts an exercise at the end of the chapter of that rank, or else of the last. */
export function place(binder: Binder, name: string, rank = -1): void {
  withdraw(binder, name);
  (binder.chapters[rank] ?? binder.chapters.at(-1))?.names.push(name);
}

function swap<Item>(list: Item[], item: Item, offset: 1 | -1): boolean {
  const [from, to] = [list.indexOf(item), list.indexOf(item) + offset];
  if (from < 0 || to < 0 || to >= list.length) return false;
  list.splice(to, 0, ...list.splice(from, 1));
  return true;
}

/** From the end of a chapter, an exercise steps into the next. */
export function moveExercise(binder: Binder, name: string, offset: 1 | -1): void {
  const rank = binder.chapters.findIndex(({ names }) => names.includes(name));
  const [chapter, next] = [binder.chapters[rank], binder.chapters[rank + offset]];
  if (!chapter || swap(chapter.names, name, offset) || !next) return;
  withdraw(binder, name);
  next.names.splice(offset > 0 ? 0 : next.names.length, 0, name);
}

export function moveChapter({ chapters }: Binder, chapter: Section, offset: 1 | -1): void {
  swap(chapters, chapter, offset);
}

/** Its exercises join the chapter above, or else the one below. */
export function dissolve({ chapters }: Binder, chapter: Section): void {
  const rank = chapters.indexOf(chapter);
  if (rank < 0 || chapters.length < 2) return;
  chapters.splice(rank, 1);
  if (rank > 0) chapters[rank - 1]?.names.push(...chapter.names);
  else chapters[0]?.names.unshift(...chapter.names);
}
