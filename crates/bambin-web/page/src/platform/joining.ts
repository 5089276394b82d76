// The start of a visit on a platform, which says who is working and gives back her work.

import { say } from "../texts";
import { courseOf } from "../state/activities";
import { digest } from "../state/ids";
import { seat } from "../state/navigation";
import type { Page } from "../state/page";
import { addPupil } from "../state/pupils";
import { type Action, all, noChange, set, tell } from "../state/state";
import { Lineage } from "./lineage";
import { merge } from "./merging";
import { Saver } from "./saver";
import type { Scorm } from "./scorm";
import { titles } from "./status";
import { resume } from "./suspend-data";

/** The page must hold its course already. It gives what there is to tell her. */
export async function joinPlatform(page: Page, scorm: Scorm | null): Promise<Action> {
  if (!scorm) return set({ platform: { status: "missing", leftOut: [] } });
  // It signs her hand-ins, and is the same on every computer.
  const pupil = digest([location.origin, scorm.studentId]);
  page.apply(all(addPupil(pupil, scorm.studentName), seat(pupil)));
  const course = courseOf(page.state);
  const resumed = resume(scorm);
  if ("unreadable" in resumed)
    return set({ platform: { status: resumed.unreadable, leftOut: [] } });
  const lineage = new Lineage(page, scorm);
  const conflicts = await merge(page, course, resumed.data.works, lineage);
  if (scorm.isReadOnly) page.apply(set({ platform: { status: "review", leftOut: [] } }));
  else new Saver(page, scorm, course, resumed.data, lineage).start();
  return conflicts.length > 0
    ? tell("info", say("platform-conflicts", { titles: titles(conflicts) }))
    : noChange;
}
