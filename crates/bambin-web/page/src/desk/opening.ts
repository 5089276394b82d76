// What becomes of the files that the teacher opens or drops.

import { Failure } from "../engine/engine";
import type { TeacherCourse } from "../engine/protocol";
import { say } from "../texts";
import { type Action, type Notice, tell } from "../state/state";
import { type Desk, latestCourse } from "./context";
import { addCopy, addCourse } from "./courses";
import { editCourse } from "./edits";
import { markClass, marksOf, receive, type Received } from "./marking";
import { showStep, showTrial } from "./open";
import { titled } from "./titles";
import { pick, uploadOf } from "./uploads";
import { ask } from "./workers";

/** What her button was for. A drop does not say. */
type Purpose = "course" | "copies";

/** Asks whether a course keeps its id, by which it replaces the one that pupils have. */
async function askSameOrNew(
  { page, catalogue }: Desk,
  course: TeacherCourse,
): Promise<Action | null> {
  // A plan without an id goes by its title, and has no revision.
  if (course.id === course.title[0] && course.revision === 0) return addCourse(course);
  const choice = await page.ask({
    kind: "choice",
    title: say("desk-same-or-new", { title: titled(course.title, catalogue) }),
    text: say("desk-same-or-new-help"),
    choices: [{ label: say("desk-same-course") }, { label: say("desk-new-course") }],
  });
  return choice === null ? null : (choice === 0 ? addCourse : addCopy)(course);
}

async function openCourse(desk: Desk, { engine }: Received): Promise<void> {
  const { page, workers, key, catalogue } = desk;
  const request = { course: latestCourse(desk).course };
  const { course, isNew, replaced, warnings } = await ask(engine, "open", request);
  const question = say("desk-replace-sure", { files: replaced.join(", ") });
  if (replaced.length > 0 && !(await page.confirm(question, say("desk-replace")))) return;
  // Files that would leave no course to show are refused.
  if (!isNew) await workers.ask("survey", { course });
  const add = isNew ? await askSameOrNew(desk, course) : editCourse(key, () => course);
  if (!add) return;
  page.apply(showStep("prepare"));
  page.apply(add);
  const title = titled(course.title, catalogue);
  const tone: Notice["tone"] = warnings.length > 0 ? "warning" : "success";
  page.apply(tell(tone, say(isNew ? "desk-opened" : "desk-added", { title }), ...warnings));
}

export function openAtDesk(desk: Desk, files: File[], purpose?: Purpose): Promise<void> {
  const { page, workers } = desk;
  const use = async (received: Received) => {
    if (files.every(({ name }) => /\.html?$/i.test(name)))
      throw Failure.saying(say("desk-web-page", { file: files[0]?.name ?? "" }));
    const isCourse = purpose ? purpose === "course" : await ask(received.engine, "holdsCourse", {});
    if (isCourse) return openCourse(desk, received);
    await markClass(desk, received, marksOf(desk)?.uploads ?? []);
  };
  page.apply(showTrial(null));
  return workers.inTurn(() => receive(desk, uploadOf(files), use));
}

export function chooseFiles(desk: Desk, purpose: Purpose, isFolder: boolean): void {
  pick(isFolder, (files) => desk.page.attempt(() => openAtDesk(desk, files, purpose)));
}
