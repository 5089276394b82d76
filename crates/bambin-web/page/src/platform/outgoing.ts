// What the platform should hold now: her work on its course, and the score.

import { Failure } from "../engine/engine";
import {
  type Achievement,
  FULL_MARK,
  type KeptWork,
  type Level,
  type Syllabus,
} from "../engine/protocol";
import { settingOf } from "../state/activities";
import { textOf } from "../state/history";
import type { Page } from "../state/page";
import { isUnsent, scoreElsewhere, sentOf } from "../state/platform";
import type { StoredWork } from "../state/shapes";
import { FULL_SCORE } from "./scorm";

export interface Outgoing {
  works: KeptWork[];
  /** It is `null` until she has written something, and unknown while a program is being checked. */
  score: number | null | undefined;
}

/** `last` is what was known of that exercise, and stands in while its program is being checked. */
function keptWork(
  page: Page,
  { entries, prefix }: Syllabus,
  [lesson, work]: [string, StoredWork],
  last: KeptWork | undefined,
): [KeptWork, isChecked: boolean] {
  const elsewhere = scoreElsewhere(work);
  const program = textOf(work.program);
  const version = sentOf(work).version + Number(isUnsent(work));
  const kept = { lesson, version, hints: work.hints, score: 0, program, isLeftOut: false };
  if (elsewhere !== undefined)
    return [{ ...kept, score: elsewhere, program: null, isLeftOut: true }, true];
  const entry = entries.find(({ id }) => id === prefix + lesson);
  if (!entry || program === null) return [kept, true];
  const { value, failure } = page.checks.get("check", { setting: settingOf(entry), program });
  if (value) return [{ ...kept, score: value.score }, true];
  // A worker that this computer has lost takes no point from a program that was checked before.
  const earnsNothing = failure && (failure instanceof Failure || last?.program !== program);
  return [{ ...kept, score: earnsNothing ? 0 : (last?.score ?? 0) }, failure !== undefined];
}

/** The mark that grading gives, out of the platform's full score. */
function scoreOfCourse(page: Page, course: Syllabus, works: KeptWork[]): number | undefined {
  const results = course.entries.map(({ place }): [Level | null, Achievement] => [
    place?.level ?? null,
    { score: works.find(({ lesson }) => lesson === place?.lesson)?.score ?? 0, closed: false },
  ]);
  const mark = page.quick.get("standing", { results }).value?.mark;
  return mark && Number(((mark * FULL_SCORE) / FULL_MARK).toFixed(2));
}

/** `stored` is all her work on the course, even for exercises that it no longer has. */
export function outgoing(
  page: Page,
  course: Syllabus,
  stored: [string, StoredWork][],
  last: KeptWork[],
): Outgoing {
  const lastOf = (lesson: string) => last.find((it) => it.lesson === lesson);
  const all = stored.map((each) => keptWork(page, course, each, lastOf(each[0])));
  const works = all.map(([work]) => work).filter(({ version, hints }) => version + hints > 0);
  if (works.every(({ version }) => version === 0)) return { works, score: null };
  const isChecked = all.every(([, isChecked]) => isChecked);
  return { works, score: isChecked ? scoreOfCourse(page, course, works) : undefined };
}
