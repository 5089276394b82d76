// Opening a hand-in, to go on with its work. It replaces nothing without asking.

import { Failure } from "../engine/engine";
import type {
  CourseFolder,
  Entry,
  FurtherWork,
  HandIn,
  Syllabus,
  TextFile,
} from "../engine/protocol";
import { settled } from "../engine/queries";
import { chooseAmong } from "../pupils/seating";
import { say } from "../texts";
import { toggled } from "../shared/lists";
import { latest, numberedTitle, ofKind, sharedWorkOf, workOf } from "../state/activities";
import { allTexts, textOf } from "../state/history";
import { newId } from "../state/ids";
import { follow, showMap } from "../state/navigation";
import type { Page } from "../state/page";
import { isLoggedIn, platformCourse } from "../state/platform";
import { addPupil, changePupil, namesakes } from "../state/pupils";
import { type Action, all, type Conflict, noChange, set, type State, tell } from "../state/state";
import { added, markFiled, write } from "../state/work";
import { storeCourse } from "./courses";
import { lessonOf, type Written } from "./hand-in";
import { isEarlierAnswer, NOTHING, scoreOf } from "./progress";

/** What seats the pupil whose work it is. There is nothing if the question is left unanswered. */
async function seatOwner(
  page: Page,
  { pupil: name, pupil_id: id }: HandIn,
): Promise<Action | null> {
  const { state } = page;
  if (isLoggedIn(state)) {
    const isHers =
      id === state.pupil || (await page.confirm(say("whose-file", { name }), say("my-work")));
    return isHers ? noChange : null;
  }
  const seat = (pupil: string) =>
    all(
      changePupil(pupil, ({ ids }) => (id ? { ids: toggled(ids, id, true) } : {})),
      set({ pupil }),
    );
  const [known] =
    [...state.stored.pupil].find(([, { ids }]) => id !== null && ids.includes(id)) ?? [];
  if (known) return seat(known);
  if (state.pupil && !name) return seat(state.pupil);
  const chosen = await chooseAmong(page, say("whose-work", { name }), namesakes(state, name));
  if (chosen === null) return null;
  const key = chosen === "new" ? newId() : chosen.key;
  return all(chosen === "new" ? addPupil(key, name, id ?? key) : noChange, seat(key));
}

/** The course of a hand-in, if it has one. Its own exercises say more than its title does. */
async function courseFor(
  page: Page,
  { course_id: id, course, exercises, programs }: HandIn,
): Promise<Syllabus | null> {
  // As in grading, work for another course counts where the platform's has the same exercises.
  const marked = platformCourse(page.state);
  if (marked?.entries.some(({ place }) => place && place.lesson in programs)) return marked;
  if (id === null && exercises) return null;
  const stored = exercises && (await storeCourse(page, exercises, true));
  const { catalogue, courses } = page.state.library;
  if (!stored && (id === null || id === catalogue.course.id)) return catalogue.course;
  const found = courses.find((each) => each.id === (stored?.id ?? id));
  if (!found) throw Failure.saying(say("course-unknown", { course }));
  return found;
}

/** Adds exercises that came without a course, to a state in which their pupil is seated. */
async function addLoose(page: Page, { files }: CourseFolder): Promise<Action> {
  const { engine } = page.quick;
  const tried = Object.entries(files).map(([name, text]) =>
    engine.ask("open", { file: { name, text } }).catch(() => []),
  );
  const workshop = sharedWorkOf(latest(page.state, "free"));
  const current = { ...workshop, program: null, files: {} };
  const pairing = await engine.ask("pair", {
    opened: (await Promise.all(tried)).flat(),
    current,
    workshop,
  });
  const works = pairing.becomes === "activities" ? pairing.added : [];
  return all(...works.map((work) => (state: State) => added(state, work)[1](state)));
}

/** For a prediction, whether the hand-in's answer is the first. She has no say in that. */
async function handedAnswerCounts(
  page: Page,
  state: State,
  entry: Entry | undefined,
  { id, program }: Written,
) {
  const kept = textOf(workOf(state, id).program);
  if (!entry || kept === null || kept === program) return null;
  return isEarlierAnswer(page, entry, kept, program);
}

async function conflictOf(
  page: Page,
  state: State,
  entry: Entry | undefined,
  { id, lesson, program }: Written,
): Promise<Conflict[]> {
  const history = workOf(state, id).program;
  const here = textOf(history);
  if (here === null || here === program) return [];
  const scored = async (program: string) => ({
    program,
    score: entry ? await settled(() => scoreOf(page, entry, program)) : NOTHING,
  });
  const [mine, handed] = await Promise.all([scored(here), scored(program)]);
  const gain =
    Number(handed.score.passed) - Number(mine.score.passed) ||
    handed.score.score - mine.score.score;
  // Of two that are as good, the one that has already been here is the older.
  const takesHanded = gain === 0 ? !allTexts(history).includes(program) : gain > 0;
  const title = entry ? numberedTitle(entry) : lesson;
  return [{ id, title, here: mine, handed, takesHanded }];
}

/** The program that is not chosen is one undo away. */
function merge({ id, program }: Written, isTaken: boolean): Action {
  return (state) => {
    const here = textOf(workOf(state, id).program);
    return all(
      write(id, program),
      isTaken || here === null ? markFiled(id, program) : write(id, here),
    )(state);
  };
}

/** A program whose exercise is unknown goes to the Atelier. */
function rescue([title, program]: [string, string]): Action {
  return (state) => {
    const { file, files } = ofKind(state, "free")[0] ?? latest(state, "free");
    return added(state, { kind: "free", title, file, files, program })[1](state);
  };
}

/** Whether she has gone through with it. */
async function takeUpFolder(
  page: Page,
  work: FurtherWork,
  course: Syllabus | null,
  seat: Action,
): Promise<boolean> {
  const isOurs = course === page.state.library.catalogue.course;
  const loose = course || !work.exercises ? noChange : await addLoose(page, work.exercises);
  // Loose exercises get their ids as they are added, so that cannot wait for her answer.
  if (!course) page.apply(all(seat, loose));
  const state = seat(page.state);
  const entries = course?.entries ?? ofKind(state, "exercise").reverse();
  const entryOf = (lesson: string) =>
    entries.find((entry) =>
      course
        ? entry.id === course.prefix + lesson
        : entry.file.text === work.exercises?.files[entry.file.name] && lessonOf(entry) === lesson,
    );
  const idOf = (lesson: string) =>
    course && !lesson.includes("/") ? course.prefix + lesson : entryOf(lesson)?.id;
  const programs = Object.entries(work.programs);
  const written = programs.flatMap(([lesson, program]) => {
    const id = idOf(lesson);
    return id === undefined ? [] : [{ id, lesson, program }];
  });
  const firsts = await Promise.all(
    written.map((each) => handedAnswerCounts(page, state, entryOf(each.lesson), each)),
  );
  const open = written.filter((_, rank) => firsts[rank] === null);
  const conflicts = (
    await Promise.all(open.map((each) => conflictOf(page, state, entryOf(each.lesson), each)))
  ).flat();
  const taken = conflicts.length > 0 ? await page.ask({ kind: "conflicts", conflicts }) : [];
  if (!taken) return false;
  const isTaken = ({ id }: Written) =>
    taken.includes(id) || !conflicts.some((conflict) => conflict.id === id);
  page.apply(
    all(
      seat,
      ...written.map((each, rank) => merge(each, firsts[rank] ?? isTaken(each))),
      ...programs.filter(([lesson]) => !idOf(lesson)).map(rescue),
      course ? follow(isOurs ? null : course.id) : showMap("exercise"),
    ),
  );
  return true;
}

export async function takeUp(page: Page, file: TextFile): Promise<void> {
  const work = await page.quick.engine.ask("take-up", { file });
  const course = await courseFor(page, work);
  const seat = await seatOwner(page, work);
  if (!seat || !(await takeUpFolder(page, work, course, seat))) return;
  const further = work.further ?? [];
  for (const folder of further) if (!(await takeUpFolder(page, folder, null, noChange))) return;
  const count = [work, ...further].flatMap(({ programs }) => Object.keys(programs)).length;
  page.apply(tell("success", say("taken-up", { count })));
}
