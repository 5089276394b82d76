import type { JSX } from "preact";
import { scoreOf } from "../course/progress";
import { Button, Excerpt, Modal } from "../shared/controls";
import { say } from "../texts";
import type { Activity } from "../state/activities";
import { usePage } from "../state/context";
import { allTexts, type History, redo, undo } from "../state/history";
import { openDialog } from "../state/state";
import { write } from "../state/work";

/** The buttons work even when greyed, since a change may still be with the worker. */
export function UndoButtons({
  history,
  onUndo,
}: {
  history: History;
  onUndo: (isRedo: boolean) => unknown;
}): JSX.Element {
  return (
    <>
      <Button
        id="undo"
        icon="undo"
        repeats
        label={say("undo")}
        aria-disabled={undo(history) === history}
        onPress={() => onUndo(false)}
      />
      <Button
        id="redo"
        icon="redo"
        repeats
        isRound
        label={say("redo")}
        aria-disabled={redo(history) === history}
        onPress={() => onUndo(true)}
      />
    </>
  );
}

export function HistoryButton(): JSX.Element {
  const page = usePage();
  const open = () => page.apply(openDialog({ kind: "history" }));
  return (
    <Button
      id="history"
      icon="history"
      isRound
      aria-haspopup="dialog"
      label={say("history")}
      onPress={open}
    />
  );
}

/** Every version of a program, even one that was undone and then written over. */
export function HistoryDialog({ activity }: { activity: Activity }): JSX.Element {
  const page = usePage();
  const versions = allTexts(activity.work.program).filter((text) => text.trim());
  const restore = (text: string) => {
    page.answer(null);
    page.apply(write(activity.id, text));
  };
  return (
    <Modal title={say("history")} isWide>
      <p>{say(versions.length > 0 ? "history-help" : "history-empty")}</p>
      <ol id="versions">
        {versions.map((text) => (
          <li key={text}>
            <Excerpt text={text} />
            {scoreOf(page, activity, text).value?.passed && (
              <span class="badge passed">{say("passed")}</span>
            )}
            <Button label={say("restore")} onPress={() => restore(text)} />
          </li>
        ))}
      </ol>
    </Modal>
  );
}
