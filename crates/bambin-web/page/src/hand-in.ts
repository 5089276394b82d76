// A pupil's work on a course, as the `.bambin` file that is handed in or taken to another computer.

import { type Activity, isOwn } from "./activities";
import type { Classroom } from "./classroom";
import { asCourse, type CourseFiles, findCourse } from "./courses";
import { download } from "./dom";
import { type Engine, Failure } from "./engine";
import { openExercises } from "./opening";
import type { TextFile } from "./protocol";
import { findPupil, savePupil } from "./pupils";
import { fields } from "./storage";
import { say } from "./texts";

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
  const name = isOwn(current) ? "" : (course?.name ?? catalogue.courseName);
  const file = await engine.ask("hand-in", {
    pupil,
    course: name,
    programs: Object.fromEntries(written),
  });
  const loose = listed.flatMap(({ file, files }) => [
    ...Object.entries(files),
    [file.name, file.text] as const,
  ]);
  // A teacher's exercises travel with the work, so that it can go on where they are unknown.
  const folder: CourseFiles | null = isOwn(current)
    ? { title: "", files: Object.fromEntries(loose) }
    : findCourse(course?.name);
  const whole = { ...fields(JSON.parse(file.text)), ...(folder && { exercises: folder }) };
  download(file.name, `${JSON.stringify(whole, null, 2)}\n`);
  return file.name;
}

/** Seats the pupil of a hand-in in their course, and returns the exercise to go on with. */
export async function takeUp(
  engine: Engine,
  classroom: Classroom,
  file: TextFile,
): Promise<Activity> {
  const { pupil: name, course, programs } = await engine.ask("take-up", { file });
  const folder = asCourse(fields(JSON.parse(file.text)).exercises);
  const isOurs = course === classroom.catalogue.courseName;
  if (course && !isOurs && !findCourse(course) && !folder)
    throw Failure.saying(say("course-unknown", { course }));
  if (name) await classroom.seat(findPupil(name) ?? savePupil(name));
  // The version of the course that is already here may be a later one.
  if (isOurs || findCourse(course)) await classroom.follow(isOurs ? null : course);
  else if (folder && course) await classroom.adopt(folder);
  else if (folder) await openExercises(engine, classroom.activities, folder.files);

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
  const list = exercises(classroom, !course && folder !== null);
  return list.find(({ passed }) => !passed) ?? list.at(-1) ?? activities.latest("exercise");
}
