import type { Entry, Kind, Setting, TextFile, Work } from "./engine/protocol";
import { newId } from "./pupils";
import { asTexts, fields, type Space } from "./storage";

/** An exercise, a world or a game, with what the user has done in it. */
export interface Activity extends Entry, Work {
  passed: boolean;
  hints: number;
}

const OWN = "own/";
const RECEIVED = `${OWN}received-`;

function asFile(value: unknown): TextFile | null {
  const { name, text } = fields(value);
  return typeof name === "string" && typeof text === "string" ? { name, text } : null;
}

/** Checks what comes from a link or from storage, and keeps only the fields of a `Work`. */
export function asWork(value: unknown): Work | null {
  const { kind, title, program, ...rest } = fields(value);
  const [file, files] = [asFile(rest.file), asTexts(rest.files)];
  const isKind = kind === "exercise" || kind === "free" || kind === "game";
  if (!isKind || !file || !files || typeof title !== "string") return null;
  if (program !== null && typeof program !== "string") return null;
  return { kind, title: title.slice(0, 100), program, file, files };
}

export function isOwn(activity: Activity): boolean {
  return activity.id.startsWith(OWN);
}

export function isReceived(activity: Activity): boolean {
  return activity.id.startsWith(RECEIVED);
}

/** 64-bit FNV-1a. `crypto.subtle` is missing from a page that is served over plain http. */
function digest(value: unknown): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(value))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/** One pupil's activities: those that the page or a course offers, then their own. */
export class Activities {
  private all: Activity[] = [];

  constructor(
    readonly space: Space,
    private readonly offered: Entry[],
  ) {
    this.refresh();
  }

  /** Reads everything again, as another tab may have changed it. Activities keep their identity. */
  refresh(): void {
    const own = this.space.names().flatMap((id) => {
      const work = id.startsWith(OWN) ? asWork(this.space.recall(id)) : null;
      return work ? [{ ...work, id }] : [];
    });
    this.all = [...this.offered, ...own].map((entry) =>
      Object.assign(this.find(entry.id) ?? {}, this.restored(entry)),
    );
  }

  of(kind: Kind): Activity[] {
    return this.all.filter((activity) => activity.kind === kind);
  }

  find(id: unknown): Activity | undefined {
    return this.all.find((activity) => activity.id === id);
  }

  /** Where the pupil left off, in that tab of the page or else in any. */
  latest(kind?: Kind): Activity {
    const found =
      this.find(this.space.recall(kind ? `latest-${kind}` : "latest")) ??
      this.of(kind ?? "exercise")[0];
    if (!found) throw new Error("the catalogue lacks a kind of activity");
    return found;
  }

  /** The Atelier's tab never leads to someone else's program. */
  bookmark(activity: Activity): void {
    this.space.keep("latest", activity.id);
    if (activity.kind === "exercise" || !isReceived(activity))
      this.space.keep(`latest-${activity.kind}`, activity.id);
  }

  /** Adds what was opened, so that it overwrites no work. An exercise opened again is the same one. */
  add(work: Work): Activity {
    if (work.kind === "exercise" && work.program === null) {
      const known = this.of("exercise").find(({ file }) => file.text === work.file.text);
      if (known) return this.attach(known, isOwn(known) ? work.files : {});
    }
    const content = ({ kind, file, files, program }: Work) =>
      JSON.stringify([kind, file, files, program]);
    const wanted = content(work);
    return (
      this.all.find((known) => isOwn(known) && content(known) === wanted) ??
      this.insert(work, OWN + newId())
    );
  }

  /** Adds what a link holds. The same link leads back to the same activity, as it is by now. */
  receive(work: Work, title: string): Activity {
    if (work.kind === "exercise" && work.program === null) return this.add(work);
    const id = RECEIVED + digest(work);
    return this.find(id) ?? this.insert({ ...work, title }, id);
  }

  attach(activity: Activity, files: Setting["files"]): Activity {
    if (Object.keys(files).length === 0) return activity;
    activity.files = { ...activity.files, ...files };
    this.save(activity);
    return activity;
  }

  save(activity: Activity): void {
    if (!this.all.includes(activity)) return;
    const { id, program, passed, hints, file, files } = activity;
    // What is offered is not kept, so that a later release or the teacher can improve it.
    const offered = this.offered.find((entry) => entry.id === id);
    const changed = {
      file: file === offered?.file ? null : file,
      files: files === offered?.files ? null : files,
    };
    this.space.keep(id, offered ? { program, passed, hints, ...changed } : activity);
  }

  /** Deletes an activity of the user's, or puts one that is offered back as it was. */
  forget({ id }: Activity): void {
    this.space.keep(id, null);
    this.refresh();
  }

  private insert(work: Work, id: string): Activity {
    let title = work.title;
    for (let copy = 2; this.all.some((known) => known.title === title); copy++) {
      title = `${work.title} (${copy})`;
    }
    const activity = { ...work, title, id, passed: false, hints: 0 };
    this.all.push(activity);
    this.save(activity);
    return activity;
  }

  private restored(entry: Entry): Activity {
    const { program, passed, hints, file, files } = fields(this.space.recall(entry.id));
    return {
      ...entry,
      file: asFile(file) ?? entry.file,
      files: (files ? asTexts(files) : null) ?? entry.files,
      program: typeof program === "string" ? program : null,
      passed: passed === true,
      hints: typeof hints === "number" ? hints : 0,
    };
  }
}
