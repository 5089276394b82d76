// The view in which a class is marked.

import { useEffect } from "preact/hooks";
import { Button } from "../shared/controls";
import { download } from "../shared/download";
import { language, say, unbroken } from "../texts";
import type { Marks } from "../state/desk";
import { TakeBuiltIn } from "./built-in";
import { useDesk } from "./context";
import { courseText } from "./courses";
import { closeMarks, markAgain, marksOf, showReport } from "./marking";
import { chooseFiles } from "./opening";
import { Note, Panel } from "./parts";
import { Report } from "./report";
import { titled } from "./titles";
import { ask } from "./workers";

const TABLE = "classe.csv";

export function MarkingProgress() {
  const { progress } = useDesk().open;
  if (!progress) return null;
  const { done, total, stop } = progress;
  return (
    <div class="desk-progress">
      <label>
        <span>{total === null ? say("desk-reading") : say("desk-progress", { done, total })}</span>
        {total ? <progress max={total} value={done} /> : <progress key="unknown" />}
      </label>
      <Button label={say("desk-stop")} onPress={stop} />
    </div>
  );
}

function Invitation() {
  const desk = useDesk();
  const { course, catalogue } = desk;
  const choose = (isFolder: boolean) => () => chooseFiles(desk, "copies", isFolder);
  return (
    <Panel title={say("desk-copies")}>
      {course.chapters.some(({ names }) => names.length > 0) ? (
        <div class="desk-drop">
          <p>{say("desk-drop", { course: titled(course.title, catalogue) })}</p>
          <div class="row">
            <Button label={say("desk-choose-copies")} class="primary" onPress={choose(false)} />
            <Button label={say("desk-choose-folder")} onPress={choose(true)} />
          </div>
        </div>
      ) : (
        <div class="desk-drop">
          <p>{say("desk-no-course-yet")}</p>
          <TakeBuiltIn />
        </div>
      )}
      <Note>{say("desk-marks-help")}</Note>
    </Panel>
  );
}

function Results({ marks }: { marks: Marks }) {
  const desk = useDesk();
  const { page, workers, course } = desk;
  const { engine, index, remarks, shown } = marks;
  const spoken = language();
  useEffect(() => {
    if (spoken !== marks.language) page.attempt(() => markAgain(desk));
  }, [spoken]);
  const saveAll = async () => {
    const name = say("desk-marks-file", { course: await workers.ask("stem", { course }) });
    download(`${name}.zip`, (await ask(engine, "reports", {})).archive);
  };
  const saveTable = async () => download(TABLE, await ask(engine, "report", { path: TABLE }));
  const close = async () => {
    if (await page.confirm(say("desk-close-sure"), say("desk-drop-marks"))) closeMarks(desk);
  };
  return (
    <div class="desk-stack">
      <div class="row">
        <Button label={say("desk-save-marks")} class="primary" onPress={saveAll} />
        <Button label={say("desk-save-table")} onPress={saveTable} />
        <Button label={say("desk-add-copies")} onPress={() => chooseFiles(desk, "copies", false)} />
        <Button label={say("desk-close-marks")} class="quiet" onPress={close} />
      </div>
      {marks.course !== courseText(course) && (
        <div class="desk-warning desk-changed" role="status">
          <p>{say("desk-course-changed")}</p>
          <Button label={say("desk-mark-again")} onPress={() => markAgain(desk)} />
        </div>
      )}
      {shown.html === index && remarks.length > 0 && (
        <p class="desk-warning">{unbroken(remarks.join(" "))}</p>
      )}
      <div class="desk-panel">
        {shown.html !== index && (
          <Button
            label={say("desk-back")}
            class="desk-back"
            onPress={() => showReport(desk, "index.html")}
          />
        )}
        <Report
          shown={shown}
          onFollow={(path, place) => page.attempt(() => showReport(desk, path, place))}
        />
      </div>
      <Note>{say("desk-marks-help")}</Note>
    </div>
  );
}

export function Grading() {
  const marks = marksOf(useDesk());
  return marks ? <Results marks={marks} /> : <Invitation />;
}
