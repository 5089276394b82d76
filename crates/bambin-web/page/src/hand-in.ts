// A pupil's work on a course, as the `.bambin` file that is handed in or taken to another computer.

import { type Activity, isOwn } from "./activities";
import type { Classroom } from "./classroom";
import { findCourse } from "./courses";
import { download } from "./shared/dom";
import { type Engine, Failure } from "./engine/engine";
import { readFiles } from "./opening";
import type { CourseFolder, TextFile } from "./engine/protocol";
import { ownerOf } from "./pupils";
import { say } from "./shared/texts";

function lessonId({ place, file }: Activity): string {
  return place?.lesson ?? file.name.replace(/\.scm$/i, "");
}

/** The exercises of the course, or those that came without one. */
function exercises({ activities }: Classroom, areLoose: boolean): Activity[] {
  return activities.of("exercise").filter((activity) => isOwn(activity) === areLoose);
}

/** Saves the programs of the course that `current` belongs to. Returns the file's name. */
export async function handIn(
  engine: Engine,
  classroom: Classroom,
  current: Activity,
  pupil: string,
): Promise<string> {
  const { course, catalogue } = classroom;
  const all = exercises(classroom, isOwn(current));
  // Of two exercises with one name, the one on show counts.
  const listed = [...all.filter((other) => other !== current), current];
  const written = listed.flatMap((each) =>
    each.program === null ? [] : [[lessonId(each), each.program] as const],
  );
  if (written.length === 0) throw Failure.saying(say("nothing-to-hand-in"));
  const loose = listed.flatMap(({ file, files }) => [
    ...Object.entries(files),
    [file.name, file.text] as const,
  ]);
  // A teacher's exercises travel with the work, so that it can go on where they are unknown.
  const folder = isOwn(current)
    ? { title: "", files: Object.fromEntries(loose) }
    : findCourse(course?.id);
  const file = await engine.ask("hand-in", {
    pupil,
    pupil_id: classroom.pupil.id || null,
    course: isOwn(current) ? "" : (course?.name ?? catalogue.courseName),
    course_id: isOwn(current) ? null : (course?.id ?? catalogue.courseId),
    programs: Object.fromEntries(written),
    exercises: folder ?? undefined,
  });
  download(file.name, file.text);
  return file.name;
}

async function openExercises(
  engine: Engine,
  { activities }: Classroom,
  { files }: CourseFolder,
): Promise<void> {
  const chosen = Object.entries(files).map(([name, text]) => new File([text], name));
  const { opened } = await readFiles(engine, chosen, Number.MAX_SAFE_INTEGER - 1);
  const workshop = activities.latest("free");
  const pairing = await engine.ask("pair", { opened, current: workshop, workshop });
  if (pairing.becomes === "activities") for (const work of pairing.added) activities.add(work);
}

/** Seats the pupil of a hand-in in their course, and returns the exercise to go on with. */
export async function takeUp(
  engine: Engine,
  classroom: Classroom,
  file: TextFile,
): Promise<Activity> {
  const work = await engine.ask("take-up", { file });
  const { course_id: course, exercises: folder, programs } = work;
  const isOurs = course === classroom.catalogue.courseId;
  if (course && !isOurs && !findCourse(course) && !folder)
    throw Failure.saying(say("course-unknown", { course: work.course }));
  const isSame = (name: string) => confirm(say("same-pupil", { name }));
  if (work.pupil) await classroom.seat(ownerOf(work.pupil, work.pupil_id, isSame));
  if (course && folder && !isOurs) await classroom.adopt(folder, false);
  else if (course) await classroom.follow(isOurs ? null : course);
  else if (folder) await openExercises(engine, classroom, folder);

  const { activities } = classroom;
  const candidates = course ? exercises(classroom, false) : activities.of("exercise").reverse();
  for (const [id, program] of Object.entries(programs)) {
    const activity = candidates.find((each) => lessonId(each) === id);
    if (!activity) {
      const { file, files } = activities.of("free")[0] ?? activities.latest("free");
      activities.add({ kind: "free", title: id, file, files, program });
      continue;
    }
    if (activity.program !== null && activity.program !== program) {
      const { kind, title, file, files, program } = activity;
      activities.add({ kind, title: say("earlier", { title }), file, files, program });
    }
    // A hand-in holds no verdict.
    const request = { setting: activity, program, seed: 0, trial: null, answers: [], fine: false };
    const run = await engine.ask("run", request).catch(() => undefined);
    activities.save(Object.assign(activity, { program, passed: run?.verdict?.passed ?? false }));
  }
  const list = exercises(classroom, !course && folder !== undefined);
  return list.find(({ passed }) => !passed) ?? list.at(-1) ?? activities.latest("exercise");
}
