// Every version of a text, as a tree. Undo goes to the parent, and a change after an undo starts
// a branch, so that what was undone can still be found.

/** A change to the text of `parent`. With no change, the text is back to its start. */
export type Version =
  [parent: number] | [parent: number, start: number, removed: number, inserted: string];

export interface History {
  /** Each comes after its parent. */
  versions: Version[];
  /** The rank of the current version, or `START`. */
  at: number;
  /** The version that redoing leads to. */
  tip: number;
}

/** The text is `null` there, which stands for the starter. */
const START = -1;

export const UNTOUCHED: History = { versions: [], at: START, tip: START };

/** A browser keeps about five million characters for all its pupils. */
const MOST_VERSIONS = 150;
const MOST_CHARACTERS = 100_000;
/** The latest are kept whatever their size. */
const SURE_VERSIONS = 5;

const texts = new WeakMap<History, string | null>();

/** The editor knows only one kind of line end, and an error's place must mean the same to both. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** The one stretch in which two texts differ. */
export function difference(before: string, after: string) {
  const shortest = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shortest && before[start] === after[start]) start++;
  while (end < shortest - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return {
    start,
    removed: before.length - start - end,
    inserted: after.slice(start, after.length - end),
  };
}

function version(versions: Version[], parent: number, text: string | null): Version {
  if (text === null) return [parent];
  const { start, removed, inserted } = difference(textAt(versions, parent) ?? "", text);
  return [parent, start, removed, inserted];
}

function parentOf(versions: Version[], rank: number): number {
  return versions[rank]?.[0] ?? START;
}

/** From the first change to that of `rank`. */
function path(versions: Version[], rank: number): number[] {
  const ranks = [];
  for (; rank !== START; rank = parentOf(versions, rank)) ranks.unshift(rank);
  return ranks;
}

function textAt(versions: Version[], rank: number): string | null {
  return path(versions, rank).reduce<string | null>((text, step) => {
    const [, start, removed = 0, inserted = ""] = versions[step] ?? [];
    if (start === undefined) return null;
    return (text ?? "").slice(0, start) + inserted + (text ?? "").slice(start + removed);
  }, null);
}

export function textOf(history: History): string | null {
  if (!texts.has(history)) texts.set(history, textAt(history.versions, history.at));
  return texts.get(history) ?? null;
}

/** Each text that it has had, once, the latest first. */
export function allTexts({ versions }: History): string[] {
  const all = versions.map((_, rank) => textAt(versions, rank)).reverse();
  return [...new Set(all.filter((text) => text !== null))];
}

/** Adds a version. With `amends`, it takes the place of the current one if that is the last. */
export function commit(history: History, text: string | null, amends = false): History {
  text &&= withPlainLineEnds(text);
  if (text === textOf(history)) return history;
  const isAmended = amends && history.at !== START && history.at === history.versions.length - 1;
  const earlier = isAmended ? history.versions.slice(0, -1) : history.versions;
  const parent = isAmended ? parentOf(history.versions, history.at) : history.at;
  let versions = [...earlier, version(earlier, parent, text)];
  for (let gone; (gone = surplus(versions)) !== undefined;) versions = without(versions, gone);
  return { versions, at: versions.length - 1, tip: versions.length - 1 };
}

/** The version to forget, if the history is too long. */
function surplus(versions: Version[]): number | undefined {
  // One huge paste must not push out the small programs before it.
  const sizes = versions.slice(0, -SURE_VERSIONS).map(([, , , inserted = ""]) => inserted.length);
  if (sizes.reduce((sum, size) => sum + size, 0) > MOST_CHARACTERS)
    return sizes.indexOf(Math.max(...sizes));
  if (versions.length <= MOST_VERSIONS) return undefined;
  // An old version that another only adds to holds nothing of its own. Otherwise the oldest goes.
  const older = versions.slice(0, versions.length / 2);
  return older.find(([parent, , removed]) => parent !== START && removed === 0)?.[0] ?? 0;
}

function without(versions: Version[], gone: number): Version[] {
  const rebased = versions.map((each, rank) =>
    each[0] === gone ? version(versions, parentOf(versions, gone), textAt(versions, rank)) : each,
  );
  const renumbered = ([parent, ...change]: Version): Version => [
    parent > gone ? parent - 1 : parent,
    ...change,
  ];
  return rebased.toSpliced(gone, 1).map(renumbered);
}

export function undo(history: History): History {
  return history.at === START
    ? history
    : { ...history, at: parentOf(history.versions, history.at) };
}

export function redo(history: History): History {
  const at = path(history.versions, history.tip).find((rank) => rank > history.at);
  return at === undefined ? history : { ...history, at };
}
