// A ✓ is never stored. It is what grading says of this program in this exercise.

import type { Achievement, Level, Score, Setting, Standing } from "../engine/protocol";
import { type Reply, settled } from "../engine/queries";
import { say } from "../texts";
import { type Activity, find, isOwn, ofKind, settingOf } from "../state/activities";
import { enter } from "../state/navigation";
import type { Page } from "../state/page";
import { all, type Notice, tell } from "../state/state";
import { write } from "../state/work";

type Result = [Level | null, Achievement];

export const NOTHING: Score = { passed: false, score: 0, answer: null };

/** A program that cannot be checked earns nothing. */
export function scoreOf(page: Page, setting: Setting, program: string | null): Reply<Score> {
  if (program === null || setting.kind !== "exercise") return { value: NOTHING };
  const reply = page.checks.get("check", { setting: settingOf(setting), program });
  return reply.failure ? { value: NOTHING } : reply;
}

/** Of two answers to a prediction, whether `offered` came first. `null` if they are not such answers. */
export function isEarlierAnswer(
  page: Page,
  setting: Setting,
  kept: string,
  offered: string,
): Promise<boolean | null> {
  const request = { setting: settingOf(setting), kept, offered };
  return page.checks.engine.ask("supersedes", request).catch(() => null);
}

/** How she stands in these exercises, by their levels. It is unknown until all have been checked. */
export function standingIn(page: Page, activities: Activity[]): Standing | undefined {
  const scores = activities.map((each) => scoreOf(page, each, each.program).value);
  if (!scores.every((score) => score !== undefined)) return undefined;
  const results = scores.map(({ score, answer }, rank): Result => [
    activities[rank]?.place?.level ?? null,
    { score, closed: answer !== null },
  ]);
  return page.quick.get("standing", { results }).value;
}

/** Puts a program from elsewhere in an exercise, and goes there. A prediction takes none. */
export async function bringInto(page: Page, id: string, program: string | null): Promise<void> {
  const activity = find(page.state, id);
  if (!activity) return;
  const { prediction } = await settled(() =>
    page.quick.get("brief", { setting: settingOf(activity) }),
  );
  if (program === null) page.apply(enter(id));
  else if (prediction) page.apply(all(enter(id), tell("info", say("not-a-program"))));
  else page.apply(all(write(id, program), enter(id)));
}

/** The exercise of the course that one of the pupil's own is a copy of, as a friend's link makes. */
function originalOf(page: Page, copy: Activity): Activity | undefined {
  if (!isOwn(copy)) return undefined;
  return ofKind(page.state, "exercise").find(
    (each) => !isOwn(each) && each.file.text === copy.file.text,
  );
}

export function isLoose(page: Page, activity: Activity): boolean {
  return isOwn(activity) && !originalOf(page, activity);
}

/** The exercises of the course, or those that came without one. A copy is neither. */
export function exercises(page: Page, areLoose: boolean): Activity[] {
  return ofKind(page.state, "exercise").filter((each) =>
    areLoose ? isLoose(page, each) : !isOwn(each),
  );
}

/** A copy is not handed in, and the pupil must know before she works in it. */
export function aboutCopy(page: Page, activity: Activity): Notice | null {
  const original = originalOf(page, activity);
  const { program } = activity;
  if (!original) return null;
  const take = () => bringInto(page, original.id, program);
  return {
    tone: "info",
    parts: [say("is-copy", { title: original.title })],
    offers: [{ label: say("use-copy"), take }],
  };
}

/** What to offer once an exercise is over: the next exercise, one that is left, or the end. */
export function onwards(page: Page, activity: Activity, summary: string): Notice {
  const copy = aboutCopy(page, activity);
  if (copy) return { ...copy, tone: "success", parts: [summary, ...copy.parts] };
  const peers = exercises(page, isOwn(activity));
  const following = peers[peers.findIndex(({ id }) => id === activity.id) + 1];
  const left = following ? [] : standingIn(page, peers)?.left.map((rank) => peers[rank]);
  const next = following ?? left?.find((each) => each?.id !== activity.id);
  const isDone = left !== undefined && peers.length > 1;
  if (!next) return { tone: "success", parts: isDone ? [summary, say("course-done")] : [summary] };
  const offer = {
    label: say(following ? "onwards" : "one-left"),
    take: () => page.apply(enter(next.id)),
  };
  return { tone: "success", parts: [summary], offers: [offer] };
}
