// What the teacher's desk may ask of the rest of the page.

import type { CourseFiles } from "./courses";
import type { Engine } from "./engine/engine";
import type { Catalogue, TextFile } from "./engine/protocol";

export type { CourseFiles };

export interface Host {
  newEngine(): Engine;
  catalogue(): Catalogue;
  /** Both take the files as they are given, solutions included. */
  courseLink(course: CourseFiles): Promise<string>;
  tryCourse(course: CourseFiles): Promise<void>;
  /** These lend the world editor or the workshop, under a banner. `null` means cancelled. */
  drawWorld(start: TextFile | null, banner: string): Promise<TextFile | null>;
  writeProgram(world: TextFile, program: string, banner: string): Promise<string | null>;
}
