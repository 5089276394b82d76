// The teachers' courses that this computer has met. Every pupil here can follow them.

import type { Engine } from "./engine";
import type { Syllabus } from "./protocol";
import { asTexts, fields, spaceWithin } from "./storage";

/** A course's folder: `cours.scm`, the exercises and what they load. `title` serves without a plan. */
export interface CourseFiles {
  title: string;
  files: Record<string, string>;
}

const courses = spaceWithin("courses");

export function asCourse(value: unknown): CourseFiles | null {
  const { title, files } = fields(value);
  const texts = files ? asTexts(files) : null;
  return typeof title === "string" && texts ? { title, files: texts } : null;
}

export function courseNames(): string[] {
  return courses.names();
}

export function findCourse(name: unknown): CourseFiles | null {
  return typeof name === "string" ? asCourse(courses.recall(name)) : null;
}

/** A course replaces an earlier version of itself. Programs are kept apart, so they all stay. */
export async function addCourse(engine: Engine, course: CourseFiles): Promise<Syllabus> {
  const syllabus = await engine.ask("course", course);
  courses.keep(syllabus.name, course);
  return syllabus;
}

export function removeCourse(name: string): void {
  courses.keep(name, null);
}
