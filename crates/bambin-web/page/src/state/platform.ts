// What the page knows of the platform, such as Moodle, for which it was packaged.

import type { Syllabus } from "../engine/protocol";
import { courseOf } from "./activities";
import { type History, textOf } from "./history";
import { digest } from "./ids";
import type { Sent, StoredWork } from "./shapes";
import type { State } from "./state";

export interface Platform {
  /**
   * It is `ready` while there is nothing to save. With the last four, nothing is ever sent: there
   * is no platform, it is in a preview or a review, or its data must be left as it is.
   */
  status: "ready" | "saving" | "saved" | "failed" | "missing" | "review" | "damaged" | "newer";
  /** The ids of the activities whose programs are here, and do not fit there. */
  leftOut: string[];
}

const NEVER_SENT: Sent = { version: 0, digest: digest(null) };

const digests = new WeakMap<History, string>();

export function sentOf(work: StoredWork): Sent {
  return work.sent ?? NEVER_SENT;
}

/** Whether the program has changed since the platform last had it. */
export function isUnsent(work: StoredWork): boolean {
  if (!digests.has(work.program)) digests.set(work.program, digest(textOf(work.program)));
  return digests.get(work.program) !== sentOf(work).digest;
}

/** If her latest program is only on another computer, its score. */
export function scoreElsewhere(work: StoredWork): number | undefined {
  return isUnsent(work) ? undefined : sentOf(work).elsewhere;
}

/** Whether a platform has said who is working. Nobody else can then take her place. */
export function isLoggedIn({ platform }: State): boolean {
  return platform !== null && platform.status !== "missing";
}

/** The course whose work and mark go to her account. Our own course may have the same id. */
export function platformCourse(state: State): Syllabus | undefined {
  const { library, classCourse } = state;
  return isLoggedIn(state) ? library.courses.find(({ id }) => id === classCourse) : undefined;
}

export function followsPlatformCourse(state: State): boolean {
  return courseOf(state) === platformCourse(state);
}

export function isWorking(status: Platform["status"]) {
  return status === "ready" || status === "saving" || status === "saved";
}

/** Whether a platform has all her work on its course, or is about to. */
export function isAllOnPlatform({ platform }: State): boolean {
  return platform !== null && isWorking(platform.status) && platform.leftOut.length === 0;
}
