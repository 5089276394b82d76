// The courses that the browser keeps, each under its own key. Marks are never kept.

import type { Binder, Draft } from "../engine/protocol";
import { newId } from "../pupils";
import { asTexts, keep, keptKeys, recall } from "../storage";
import { say } from "../shared/texts";

const FORMAT = 2;
export const COURSES = "desk/course/";
const LATEST = "desk/latest";

/** An exercise that is being written: in the form, or as the texts of its files. */
export type Unfinished =
  | { kind: "form"; name: string | null; chapter: number; draft: Draft }
  | { kind: "text"; name: string; files: Record<string, string> };

export interface Course {
  key: string;
  binder: Binder;
  unfinished: Unfinished | null;
}

function isTexts(value: unknown): boolean {
  return Array.isArray(value) && value.every((text) => typeof text === "string");
}

/** What is damaged or of a later format is left where it is. */
function read(key: string): Course[] {
  const kept = recall(key) as (Partial<Course> & { format?: unknown }) | null;
  const binder = kept?.binder;
  const isSound =
    (kept?.format === FORMAT || kept?.format === 1) &&
    isTexts(binder?.title) &&
    Array.isArray(binder?.chapters) &&
    binder.chapters.every((chapter) => isTexts(chapter?.title) && isTexts(chapter.names)) &&
    Boolean(binder.files && asTexts(binder.files));
  if (!isSound) return [];
  // Format 1 knew a course by its title, and so does the work of its pupils.
  if (kept.format === 1) Object.assign(binder, { id: binder.title[0] || newId(), revision: 0 });
  return [{ key, binder, unfinished: kept.unfinished ?? null }];
}

export class CourseStore {
  courses: Course[] = [];
  current: Course;
  /** How many stored courses could not be read. */
  readonly unreadable: number;
  private readonly touched = new WeakSet<Course>();

  /** `onKept` learns whether the browser took the last change. */
  constructor(private readonly onKept: (isKept: boolean) => void) {
    const keys = keptKeys().filter((key) => key.startsWith(COURSES));
    this.courses = keys.flatMap(read);
    this.unreadable = keys.length - this.courses.length;
    const latest = recall(LATEST);
    this.current = this.courses.find(({ key }) => key === latest) ?? this.courses[0] ?? this.add();
  }

  /** A new course is stored with its first change, and gives way to the next if it has none. */
  add(binder?: Binder): Course {
    const key = `${COURSES}${newId()}`;
    binder ??= {
      id: newId(),
      revision: 0,
      title: [say("desk-untitled")],
      chapters: [{ title: [], names: [] }],
      files: {},
    };
    const isStored = (course: Course) => this.touched.has(course) || recall(course.key) !== null;
    this.courses = [
      ...this.courses.filter(isStored),
      (this.current = { key, binder, unfinished: null }),
    ];
    return this.current;
  }

  choose(course: Course): void {
    this.current = course;
    keep(LATEST, course.key);
  }

  save(course: Course): void {
    const { key, binder, unfinished } = course;
    this.touched.add(course);
    // A course that has just been opened keeps its revision, unless it has none.
    const stored = read(key)[0]?.binder ?? binder;
    if (binder.revision === 0 || JSON.stringify(stored) !== JSON.stringify(binder))
      binder.revision = Math.max(stored.revision + 1, Math.floor(Date.now() / 1000));
    this.onKept(keep(key, { format: FORMAT, binder, unfinished }));
    keep(LATEST, this.current.key);
  }

  remove(course: Course): void {
    keep(course.key, null);
    this.drop(course);
  }

  /** Follows what another tab has done to a course. */
  reload(key: string): void {
    const [[stored], known] = [read(key), this.courses.find((course) => course.key === key)];
    if (stored && known) Object.assign(known, stored);
    else if (stored) this.courses.push(stored);
    else if (known) this.drop(known);
  }

  private drop(course: Course): void {
    this.courses = this.courses.filter((other) => other !== course);
    if (course === this.current) this.current = this.courses[0] ?? this.add();
  }
}
