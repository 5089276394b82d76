// Moving courses between the desk and files.

import { Button } from "../shared/controls";
import { download } from "../shared/download";
import { say } from "../texts";
import { all, clearNotice, set, tell } from "../state/state";
import { type Desk, latestCourse, useDesk } from "./context";
import { addBlankCourse, eraseCourse, putAndChoose } from "./courses";
import { closeMarks } from "./marking";
import { showDialog } from "./open";
import { chooseFiles } from "./opening";
import { Note, Panel } from "./parts";
import { titled } from "./titles";

async function save({ page, workers, course }: Desk): Promise<void> {
  const { archive } = await workers.ask("pack", { course });
  download(`${await workers.ask("stem", { course })}.zip`, archive);
  page.apply(tell("warning", say("desk-saved")));
}

async function erase(desk: Desk): Promise<void> {
  const { page, key } = desk;
  const title = titled(desk.course.title, desk.catalogue);
  if (!(await page.confirm(say("desk-forget-sure", { title }), say("desk-forget")))) return;
  const { record } = latestCourse(desk);
  const take = () => page.apply(all(putAndChoose(key, record), clearNotice));
  const offers = [{ label: say("desk-restore"), take }];
  const parts = [say("desk-forgotten", { title })];
  closeMarks(desk);
  page.apply(all(eraseCourse(key), set({ notice: { tone: "info", parts, offers } })));
}

export function FilesPanel() {
  const desk = useDesk();
  const { page } = desk;
  return (
    <Panel title={say("desk-files")}>
      <Button label={say("desk-save")} class="primary" onPress={() => save(desk)} />
      <Button label={say("desk-open")} onPress={() => chooseFiles(desk, "course", false)} />
      <Button label={say("desk-open-folder")} onPress={() => chooseFiles(desk, "course", true)} />
      <Button label={say("desk-new")} onPress={() => page.apply(addBlankCourse)} />
      <Note>{say("desk-kept-help")}</Note>
      <div class="desk-rare">
        <Button
          label={say("desk-code-change")}
          class="quiet"
          onPress={() => page.apply(showDialog({ kind: "code" }))}
        />
        <Button label={say("desk-forget")} class="quiet" onPress={() => erase(desk)} />
      </div>
    </Panel>
  );
}
