// A ✓ is never stored. It is what grading says of this program in this exercise.

import type { Score, Setting } from "../engine/protocol";
import type { Reply } from "../engine/queries";
import { say } from "../texts";
import { type Activity, isOwn, ofKind, settingOf } from "../state/activities";
import { enter } from "../state/navigation";
import type { Page } from "../state/page";
import { all, type Notice } from "../state/state";
import { write } from "../state/work";

const NOTHING: Score = { passed: false, score: 0 };

/** A program that cannot be checked earns nothing. */
export function scoreOf(page: Page, setting: Setting, program: string | null): Reply<Score> {
  if (program === null || setting.kind !== "exercise") return { value: NOTHING };
  const reply = page.checks.get("check", { setting: settingOf(setting), program });
  return reply.failure ? { value: NOTHING } : reply;
}

/** It is unknown until the program has been checked. */
export function isPassed(page: Page, activity: Activity): boolean | undefined {
  return scoreOf(page, activity, activity.program).value?.passed;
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
  const [original, { program }] = [originalOf(page, activity), activity];
  if (!original) return null;
  const take = () =>
    page.apply(all(program === null ? all() : write(original.id, program), enter(original.id)));
  return {
    tone: "info",
    parts: [say("is-copy", { title: original.title })],
    offers: [{ label: say("use-copy"), take }],
  };
}

/** What to offer after a success: the next exercise, one that is left, or the end. */
export function onwards(page: Page, activity: Activity, summary: string): Notice {
  const copy = aboutCopy(page, activity);
  if (copy) return { ...copy, tone: "success", parts: [summary, ...copy.parts] };
  const peers = exercises(page, isOwn(activity));
  const following = peers[peers.findIndex(({ id }) => id === activity.id) + 1];
  const next = following ?? peers.find((each) => each.id !== activity.id && !isPassed(page, each));
  if (!next)
    return { tone: "success", parts: peers.length > 1 ? [summary, say("course-done")] : [summary] };
  const offer = {
    label: say(following ? "onwards" : "one-left"),
    take: () => page.apply(enter(next.id)),
  };
  return { tone: "success", parts: [summary], offers: [offer] };
}
