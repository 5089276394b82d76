// The teachers' courses that this computer has met. Every pupil here can follow them.

import type { Engine } from "./engine/engine";
import type { CourseFolder, Syllabus } from "./engine/protocol";
import { asTexts, fields, spaceWithin } from "./storage";

export type CourseFiles = CourseFolder;

const courses = spaceWithin("courses");

export function asCourse(value: unknown): CourseFiles | null {
  const { title, files } = fields(value);
  const texts = files ? asTexts(files) : null;
  return typeof title === "string" && texts ? { title, files: texts } : null;
}

export function findCourse(id: unknown): CourseFiles | null {
  return typeof id === "string" ? asCourse(courses.recall(id)) : null;
}

/** A stored course that no longer reads must not keep the pupil from all the rest. */
async function read(engine: Engine, id: string): Promise<Syllabus | undefined> {
  const files = findCourse(id);
  return files ? engine.ask("course", files).catch(() => undefined) : undefined;
}

export async function allCourses(engine: Engine): Promise<Syllabus[]> {
  const all = await Promise.all(courses.names().map((id) => read(engine, id)));
  return all.filter((course) => course !== undefined);
}

/**
 * Stores a course, unless a newer revision is here, and gives its id. Programs are kept apart, so they all stay.
 *
 * Of two copies with one revision, that of a hand-in may be the older.
 */
export async function addCourse(
  engine: Engine,
  course: CourseFiles,
  winsTies: boolean,
): Promise<string> {
  const { id, revision } = await engine.ask("course", course);
  const known = (await read(engine, id))?.revision ?? -1;
  if (revision > known || (winsTies && revision === known)) courses.keep(id, course);
  return id;
}

export function removeCourse(id: string): void {
  courses.keep(id, null);
}
