// The teachers' courses that this computer has met. Programs are kept apart, so they outlast any copy.

import type { CourseFolder, Syllabus } from "../engine/protocol";
import { settled } from "../engine/queries";
import { say } from "../texts";
import { follow } from "../state/navigation";
import type { Page } from "../state/page";
import { platformCourse } from "../state/platform";
import { type Action, all, noChange, put, tell } from "../state/state";

function isSame(one: CourseFolder, other: CourseFolder | undefined): boolean {
  const files = (folder: CourseFolder) => JSON.stringify(Object.entries(folder.files).sort());
  return other !== undefined && files(one) === files(other);
}

function lacksSomeOf(course: Syllabus, other: Syllabus): boolean {
  return other.entries.some(({ id }) => !course.entries.some((entry) => entry.id === id));
}

/**
 * Stores a course, unless the copy that is here is newer, and says which of the two it has done.
 *
 * Copies that were written by hand may have one revision. The newer is then the one with more
 * exercises, or else the one not seen before, unless it only came with a hand-in.
 */
export async function storeCourse(
  page: Page,
  folder: CourseFolder,
  isHandedIn = false,
): Promise<{ id: string; isOlder: boolean }> {
  const course = await settled(() => page.quick.get("course", folder));
  await page.ready();
  const { id } = course;
  const row = page.state.stored.course.get(id);
  const known = page.state.library.courses.find((it) => it.id === id);
  // On a platform, the course is the one that is marked there.
  const isFixed = id === platformCourse(page.state)?.id;
  if (isFixed || isSame(folder, row?.folder)) return { id, isOlder: false };
  const order =
    known &&
    (course.revision - known.revision ||
      Number(lacksSomeOf(known, course)) - Number(lacksSomeOf(course, known)));
  const isOlder = order === 0 ? isHandedIn || isSame(folder, row?.other) : (order ?? 1) < 0;
  page.apply(
    put(
      "course",
      id,
      isOlder && row ? { ...row, other: row.other ?? folder } : { folder, other: row?.folder },
    ),
  );
  await page.ready();
  return { id, isOlder };
}

/** Stores a course, and makes it the seated pupil's. */
export async function adoptCourse(page: Page, folder: CourseFolder): Promise<void> {
  const { id, isOlder } = await storeCourse(page, folder);
  page.apply(all(follow(id), isOlder ? tell("info", say("newer-course-stays")) : noChange));
}

/** Goes to the other copy of a course. Doing so again comes back. */
export function swapCopies(id: string): Action {
  return (state) => {
    const row = state.stored.course.get(id);
    return row?.other ? put("course", id, { folder: row.other, other: row.folder })(state) : state;
  };
}

export async function removeCourse(page: Page, { id, title }: Syllabus): Promise<void> {
  const row = page.state.stored.course.get(id);
  if (!row || !(await page.confirm(say("remove-course-sure", { title }), say("remove-course"))))
    return;
  const back = all(put("course", id, row), follow(id));
  page.remove(all(put("course", id, undefined), follow(null)), say("removed", { title }), back);
}
