// Above every step: the steps, the chosen course, undo and redo, and the lock.

import { Button } from "../shared/controls";
import { useUndoKeys } from "../shared/hooks";
import { say } from "../texts";
import { all, clearNotice } from "../state/state";
import { useDesk } from "./context";
import { choose, coursesOf } from "./courses";
import { steppedHistory, undoOrRedo } from "./edits";
import { lockEveryTab, showDialog, showStep } from "./open";
import { titled } from "./titles";

const STEPS = ["prepare", "give", "grade"] as const;

function CourseChooser() {
  const { page, key, catalogue } = useDesk();
  const courses = coursesOf(page.state);
  const titles = courses.map(({ course }) => titled(course.title, catalogue));
  const labels = titles.map((title, rank) => {
    const earlier = titles.slice(0, rank).filter((other) => other === title).length;
    return earlier > 0 ? `${title} (${earlier + 1})` : title;
  });
  return (
    <select
      aria-label={say("desk-courses")}
      value={key}
      onChange={({ currentTarget }) => page.apply(all(choose(currentTarget.value), clearNotice))}
    >
      {courses.map(({ key }, rank) => (
        <option key={key} value={key}>
          {labels[rank]}
        </option>
      ))}
    </select>
  );
}

/** Shown only beside the course, so that she sees what it changes. */
function UndoRedo() {
  const desk = useDesk();
  const { page, key } = desk;
  useUndoKeys((isRedo) => page.apply(undoOrRedo(key, isRedo)));
  return (["undo", "redo"] as const).map((way) => (
    <Button
      key={way}
      icon={way}
      label={say(way)}
      isRound
      repeats
      isIdle={!steppedHistory(desk, way === "redo")}
      onPress={() => page.apply(undoOrRedo(key, way === "redo"))}
    />
  ));
}

export function DeskBar() {
  const { page, open } = useDesk();
  return (
    <div class="desk-bar">
      <div class="desk-steps">
        {STEPS.map((step, rank) => (
          <Button
            key={step}
            label={`${rank + 1}. ${say(`desk-${step}`)}`}
            aria-current={step === open.step ? "step" : undefined}
            onPress={() => page.apply(showStep(step))}
          />
        ))}
      </div>
      <div class="desk-tools">
        {open.step === "prepare" && <UndoRedo />}
        {open.step === "prepare" && (
          <Button
            icon="history"
            label={say("history")}
            isRound
            aria-haspopup="dialog"
            onPress={() => page.apply(showDialog({ kind: "history" }))}
          />
        )}
        <CourseChooser />
        <Button icon="lock" label={say("desk-lock")} onPress={() => page.apply(lockEveryTab)} />
      </div>
    </div>
  );
}
