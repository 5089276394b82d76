import { element } from "./dom";
import type { Entry, Kind, Setting, TextFile } from "./protocol";
import { keep, keptKeys, recall } from "./storage";

/** What a link carries, and what opened files become. */
export interface Work extends Setting {
  title: string;
  /** `null` until the user writes: an exercise then shows its starter. */
  program: string | null;
}

/** An exercise, a world or a game, with what the user has done in it. */
export interface Activity extends Entry, Work {
  passed: boolean;
  hints: number;
}

const OWN = "own/";

function fields(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null ? { ...value } : {};
}

function asFile(value: unknown): TextFile | null {
  const { name, text } = fields(value);
  return typeof name === "string" && typeof text === "string" ? { name, text } : null;
}

/** Checks what comes from a link or from storage, and keeps only the fields of a `Work`. */
export function asWork(value: unknown): Work | null {
  const { kind, title, program, ...rest } = fields(value);
  const [file, files] = [asFile(rest.file), fields(rest.files)];
  const isKind = kind === "exercise" || kind === "free" || kind === "game";
  if (!isKind || !file || typeof title !== "string") return null;
  if (program !== null && typeof program !== "string") return null;
  if (!Object.values(files).every((text) => typeof text === "string")) return null;
  return { kind, title: title.slice(0, 100), program, file, files: files as Setting["files"] };
}

export function isOwn(activity: Activity): boolean {
  return activity.id.startsWith(OWN);
}

function restored(entry: Entry): Activity {
  const { program, passed, hints, file } = fields(recall(entry.id));
  return {
    ...entry,
    file: asFile(file) ?? entry.file,
    program: typeof program === "string" ? program : null,
    passed: passed === true,
    hints: typeof hints === "number" ? hints : 0,
  };
}

/** Ours, then the user's. A file or a link adds one, so that it never overwrites any work. */
export class Activities {
  private all: Activity[];

  constructor(private readonly ours: Entry[]) {
    const own = keptKeys().flatMap((id) => {
      const work = id.startsWith(OWN) ? asWork(recall(id)) : null;
      return work ? [{ ...work, id }] : [];
    });
    this.all = [...ours, ...own].map(restored);
  }

  of(kind: Kind): Activity[] {
    return this.all.filter((activity) => activity.kind === kind);
  }

  find(id: unknown): Activity | undefined {
    return this.all.find((activity) => activity.id === id);
  }

  /** Where the user left off. */
  latest(kind: Kind): Activity {
    const found = this.find(recall(`latest-${kind}`)) ?? this.of(kind)[0];
    if (!found) throw new Error(`the catalogue has no ${kind}`);
    return found;
  }

  add(work: Work): Activity {
    const content = ({ kind, file, files, program }: Work) =>
      JSON.stringify([kind, file, files, program]);
    const same = this.all.find((known) => isOwn(known) && content(known) === content(work));
    if (same) return same;
    let title = work.title;
    for (let copy = 2; this.all.some((known) => known.title === title); copy++) {
      title = `${work.title} (${copy})`;
    }
    const activity = { ...work, title, id: `${OWN}${Date.now()}`, passed: false, hints: 0 };
    this.all.push(activity);
    this.save(activity);
    return activity;
  }

  save(activity: Activity): void {
    const { id, program, passed, hints, file } = activity;
    // Our own files are not kept, so that a later release can improve them.
    const isEdited = file !== this.ours.find((entry) => entry.id === id)?.file;
    const kept = isOwn(activity)
      ? activity
      : { program, passed, hints, file: isEdited ? file : null };
    element("not-kept").hidden = keep(id, kept);
  }

  /** Takes up what another tab has just saved. */
  reload(activity: Activity): void {
    if (recall(activity.id) !== null) Object.assign(activity, restored(activity));
  }

  /** Deletes an activity of the user's, or puts one of ours back as it was. */
  forget({ id }: Activity): void {
    keep(id, null);
    const ours = this.ours.filter((entry) => entry.id === id);
    this.all = this.all.flatMap((activity) =>
      activity.id === id ? ours.map(restored) : [activity],
    );
  }
}
