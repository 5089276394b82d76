// A pupil's work on a course, as the `.bambin` file that is handed in or taken to another computer.

import { Failure } from "../engine/engine";
import type { HandIn } from "../engine/protocol";
import { settled } from "../engine/queries";
import { say } from "../texts";
import { type Activity, courseOf, current, worksInCourse } from "../state/activities";
import { textOf } from "../state/history";
import type { Page } from "../state/page";
import { changePupil, seated, tidy } from "../state/pupils";
import { all, type Download } from "../state/state";
import { markFiled } from "../state/work";
import { exercises } from "./progress";

export interface Written {
  /** The activity's id. */
  id: string;
  /** The exercise's id in a hand-in. */
  lesson: string;
  program: string;
}

export function lessonOf({ file }: Pick<Activity, "file">): string {
  return file.name.replace(/\.scm$/i, "");
}

function courseWork({ state }: Page): Written[] {
  const course = courseOf(state);
  return worksInCourse(state, course).flatMap(([lesson, work]) => {
    const program = textOf(work.program);
    return program === null ? [] : [{ id: course.prefix + lesson, lesson, program }];
  });
}

/** The exercises that came without a course. Of two with one name, the one on show counts. */
function looseExercises(page: Page): Activity[] {
  const loose = exercises(page, true);
  const shown = loose.filter(({ id }) => id === current(page.state)?.id);
  return [...new Map([...loose, ...shown].map((each) => [lessonOf(each), each])).values()];
}

/** What "Rendre mon travail" would hold now. */
export function toHandIn(page: Page): {
  written: Written[];
  course: Omit<HandIn, "pupil" | "pupil_id" | "programs">;
} {
  const written = courseWork(page);
  const loose = looseExercises(page);
  const { id, name } = courseOf(page.state);
  const looseWork = loose.flatMap((each) =>
    each.program === null ? [] : [{ id: each.id, lesson: lessonOf(each), program: each.program }],
  );
  const isShown = loose.some((each) => each.id === current(page.state)?.id);
  // A teacher's exercises travel with the work, so that it can go on where they are unknown.
  if (looseWork.length > 0 && (isShown || written.length === 0)) {
    const files = loose.flatMap(({ file, files }) => [
      ...Object.entries(files),
      [file.name, file.text] as const,
    ]);
    return {
      written: looseWork,
      course: {
        course: "",
        course_id: null,
        exercises: { title: "", files: Object.fromEntries(files) },
      },
    };
  }
  const isOurs = courseOf(page.state) === page.state.library.catalogue.course;
  return {
    written,
    course: {
      course: name,
      course_id: id,
      exercises: isOurs ? undefined : page.state.stored.course.get(id)?.folder,
    },
  };
}

/** Gives nothing if the pupil will not say who she is: a teacher must know whose work it is. */
export async function handIn(page: Page): Promise<Download | null> {
  await page.ready();
  const { written, course } = toHandIn(page);
  if (written.length === 0) throw Failure.saying(say("nothing-to-hand-in"));
  const name =
    seated(page.state)?.name ||
    tidy((await page.ask({ kind: "name", title: say("sign"), name: "" })) ?? "");
  if (!name) return null;
  page.apply(changePupil(page.state.pupil ?? "", () => ({ name })));
  const programs = Object.fromEntries(written.map(({ lesson, program }) => [lesson, program]));
  const work = {
    pupil: name,
    pupil_id: seated(page.state)?.ids.at(-1) ?? null,
    ...course,
    programs,
  };
  const count = written.length;
  return {
    file: await settled(() => page.quick.get("hand-in", work)),
    text: course.course_id
      ? say("handed-in", { count, title: courseOf(page.state).title })
      : say("handed-in-loose", { count }),
    filed: all(...written.map(({ id, program }) => markFiled(id, program))),
  };
}
