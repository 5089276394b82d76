// A pupil's work on a course, as the `.bambin` file that is handed in or taken to another computer.

import { Failure } from "../engine/engine";
import type { FurtherWork, HandIn } from "../engine/protocol";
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

function writtenIn(activities: Activity[]): Written[] {
  return activities.flatMap((each) =>
    each.program === null ? [] : [{ id: each.id, lesson: lessonOf(each), program: each.program }],
  );
}

function programsOf(written: Written[]): HandIn["programs"] {
  return Object.fromEntries(written.map(({ lesson, program }) => [lesson, program]));
}

/** An exercise's file, and those that it loads. */
function filesOf({ file, files }: Activity): Record<string, string> {
  return { ...files, [file.name]: file.text };
}

function fitInOneFolder(one: Activity, other: Activity): boolean {
  const others = filesOf(other);
  const agrees = ([name, text]: [string, string]) => (others[name] ?? text) === text;
  return lessonOf(one) !== lessonOf(other) && Object.entries(filesOf(one)).every(agrees);
}

/** Sorts exercises that came without a course into as many folders as their files' names call for. */
function looseWork(loose: Activity[]): FurtherWork[] {
  const started = loose.filter(({ program }) => program !== null);
  // A version that she has not worked on must not pass for the one that she had.
  const others = loose.filter((each) => started.every((it) => lessonOf(it) !== lessonOf(each)));
  const folders: Activity[][] = [];
  for (const activity of [...started, ...others]) {
    const fitting = folders.find((folder) => folder.every((it) => fitInOneFolder(it, activity)));
    if (fitting) fitting.push(activity);
    else if (activity.program !== null) folders.push([activity]);
  }
  return folders.map((folder) => ({
    programs: programsOf(writtenIn(folder)),
    exercises: {
      title: "",
      files: Object.fromEntries(folder.flatMap((each) => Object.entries(filesOf(each)))),
    },
  }));
}

/** What "Rendre mon travail" would hold now. A teacher's exercises travel with the work. */
export function toHandIn(page: Page): {
  written: Written[];
  course: Omit<HandIn, "pupil" | "pupil_id">;
} {
  const written = courseWork(page);
  const loose = exercises(page, true);
  const { id, name } = courseOf(page.state);
  const [first, ...further] = looseWork(loose);
  const isShown = loose.some((each) => each.id === current(page.state)?.id);
  if (first && (isShown || written.length === 0)) {
    const course = { course: "", course_id: null, ...first, further };
    return { written: writtenIn(loose), course };
  }
  const isOurs = courseOf(page.state) === page.state.library.catalogue.course;
  return {
    written,
    course: {
      course: name,
      course_id: id,
      programs: programsOf(written),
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
  const work = { pupil: name, pupil_id: seated(page.state)?.ids.at(-1) ?? null, ...course };
  const count = written.length;
  return {
    file: await settled(() => page.quick.get("hand-in", work)),
    text: course.course_id
      ? say("handed-in", { count, title: courseOf(page.state).title })
      : say("handed-in-loose", { count }),
    filed: all(...written.map(({ id, program }) => markFiled(id, program))),
  };
}
