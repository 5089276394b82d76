// Keeps the stored part of the state equal to the browser's storage. Each record has a key of its
// own, so that two tabs do not erase each other's.

import * as v from "valibot";
import { desk, deskCourse } from "./desk";
import * as shapes from "./shapes";

/** The number is the version of every shape below. */
export const PREFIX = "bambin:3:";

const TABLES = {
  setting: v.string(),
  pupil: shapes.pupil,
  bookmark: shapes.bookmark,
  /** By the pupil's key, a slash, and the activity's id. */
  work: shapes.work,
  course: shapes.course,
  desk,
  deskCourse,
};

export type Table = keyof typeof TABLES;
export type Row<Name extends Table> = v.InferOutput<(typeof TABLES)[Name]>;
export type Stored = { readonly [Name in Table]: ReadonlyMap<string, Row<Name>> };

const NAMES = Object.keys(TABLES) as Table[];
export const NOTHING_STORED = Object.fromEntries(
  NAMES.map((name) => [name, new Map()]),
) as unknown as Stored;

/** `undefined` removes the row. */
export function withRow<Name extends Table>(
  stored: Stored,
  table: Name,
  key: string,
  row: Row<Name> | undefined,
): Stored {
  if (stored[table].get(key) === row) return stored;
  const rows = new Map<string, unknown>(stored[table]);
  if (row === undefined) rows.delete(key);
  else rows.set(key, row);
  return { ...stored, [table]: rows };
}

/** Texts by key. It never throws. */
export interface Store {
  keys(): string[];
  get(key: string): string | null;
  /** `null` removes the key. Returns false where storage is full or forbidden. */
  set(key: string, text: string | null): boolean;
}

function orElse<Found>(task: () => Found, fallback: Found): Found {
  try {
    return task();
  } catch {
    return fallback;
  }
}

/** Merely naming a browser's storage throws where it is forbidden. */
export function browserStore(storage: () => Storage): Store {
  const set = (key: string, text: string | null) => {
    if (text === null) storage().removeItem(key);
    else storage().setItem(key, text);
    return true;
  };
  return {
    keys: () => orElse(() => Object.keys(storage()), []),
    get: (key) => orElse(() => storage().getItem(key), null),
    set: (key, text) => orElse(() => set(key, text), false),
  };
}

export function memoryStore(texts = new Map<string, string>()): Store {
  return {
    keys: () => [...texts.keys()],
    get: (key) => texts.get(key) ?? null,
    set: (key, text) => {
      if (text === null) texts.delete(key);
      else texts.set(key, text);
      return true;
    },
  };
}

/** `undefined` for a text that is missing or damaged. */
export function parsed<Shape extends v.GenericSchema>(
  shape: Shape,
  text: string | null,
): v.InferOutput<Shape> | undefined {
  return text === null ? undefined : orElse(() => v.parse(shape, JSON.parse(text)), undefined);
}

function rowAt(key: string): [Table, string] | undefined {
  const table = NAMES.find((name) => key.startsWith(`${PREFIX}${name}/`));
  return table && [table, key.slice(PREFIX.length + table.length + 1)];
}

/** The storage keys of the rows that differ. */
export function changedKeys(before: Stored, after: Stored): string[] {
  return NAMES.filter((table) => before[table] !== after[table]).flatMap((table) =>
    [...new Set([...before[table].keys(), ...after[table].keys()])]
      .filter((key) => before[table].get(key) !== after[table].get(key))
      .map((key) => `${PREFIX}${table}/${key}`),
  );
}

export class Mirror {
  /** The text of each key, as this tab last read or wrote it. */
  private readonly known = new Map<string, string | null>();
  /** The keys that the browser refused. They are tried again with each change. */
  private refused: string[] = [];

  constructor(private readonly store: Store) {}

  /** Takes in what another tab has written under those keys, or under any. It writes nothing. */
  pull(stored: Stored, keys = [...this.known.keys(), ...this.store.keys()]): Stored {
    for (const key of keys) {
      const found = rowAt(key);
      const text = this.store.get(key);
      if (!found || text === (this.known.get(key) ?? null)) continue;
      this.known.set(key, text);
      stored = withRow(stored, ...found, parsed(TABLES[found[0]], text));
    }
    return stored;
  }

  /** Returns whether the browser now holds everything. */
  push(stored: Stored, keys: string[]): boolean {
    this.refused = [...new Set([...keys, ...this.refused])].filter((key) => {
      const found = rowAt(key);
      const row = found && stored[found[0]].get(found[1]);
      const text = row === undefined ? null : JSON.stringify(row);
      const isKept = this.store.set(key, text);
      if (isKept) this.known.set(key, text);
      return !isKept;
    });
    return this.refused.length === 0;
  }
}
