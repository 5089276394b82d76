// What becomes of the files that the teacher opens or drops.

import { say } from "../shared/texts";
import { type Notice, tell } from "../state/state";
import type { Desk } from "./context";
import { addCourse, readCourse } from "./courses";
import { editCourse } from "./edits";
import { markClass, marksOf, receive, type Received } from "./marking";
import { showStep, showTrial } from "./open";
import { titled } from "./titles";
import { pick, uploadOf } from "./uploads";
import { ask } from "./workers";

/** What her button was for. A drop does not say. */
export type Purpose = "course" | "copies";

async function openCourse(desk: Desk, { engine }: Received): Promise<void> {
  const { page, workers, key, catalogue } = desk;
  const request = { course: (readCourse(page.state, key) ?? desk).course };
  const { course, isNew, replaced, warnings } = await ask(engine, "open", request);
  const question = say("desk-replace-sure", { files: replaced.join(", ") });
  if (replaced.length > 0 && !(await page.confirm(question, say("desk-replace")))) return;
  // Files that would leave no course to show are refused.
  if (!isNew) await workers.ask("survey", { course });
  page.apply(showStep("prepare"));
  page.apply(isNew ? addCourse(course) : editCourse(key, () => course));
  const title = titled(course.title, catalogue);
  const tone: Notice["tone"] = warnings.length > 0 ? "warning" : "success";
  page.apply(tell(tone, say(isNew ? "desk-opened" : "desk-added", { title }), ...warnings));
}

export function openFiles(desk: Desk, files: File[], purpose?: Purpose): Promise<void> {
  const { page, workers } = desk;
  const use = async (received: Received) => {
    const isCourse = purpose ? purpose === "course" : await ask(received.engine, "holdsCourse", {});
    if (isCourse) return openCourse(desk, received);
    await markClass(desk, received, marksOf(desk)?.uploads ?? []);
  };
  page.apply(showTrial(null));
  return workers.inTurn(() => receive(desk, uploadOf(files), use));
}

export function chooseFiles(desk: Desk, purpose: Purpose, isFolder: boolean): void {
  pick(isFolder, (files) => desk.page.attempt(() => openFiles(desk, files, purpose)));
}
