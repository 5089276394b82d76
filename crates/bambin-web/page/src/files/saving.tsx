import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Source } from "../engine/engine";
import { Button, Modal } from "../shared/controls";
import { say } from "../texts";
import type { Activity } from "../state/activities";
import { usePage } from "../state/context";
import { finishedRun } from "../state/navigation";
import type { Page } from "../state/page";
import { noChange, openDialog } from "../state/state";
import { markFiled } from "../state/work";
import { playbackOf, runSource } from "../workshop/playback";
import { offerFile } from "../shared/offered-file";

/** A game has only its code to save. */
export function save(page: Page, { id, kind, file }: Activity): void {
  if (kind === "game") offerFile(page, { file, filed: markFiled(id, file.text) });
  else page.apply(openDialog({ kind: "save" }));
}

export function SaveDialog({ activity }: { activity: Activity }): JSX.Element {
  const page = usePage();
  const [isAtEnd, setAtEnd] = useState(false);
  const { setting, program = "", run, trial } = playbackOf(page, activity);
  const start: Source = { call: "show", setting, trial };
  const end = runSource(setting, run ?? finishedRun(program, trial));
  const { engine } = page.runs;
  const saving =
    (name: string, text: () => Promise<string> | string, filed = noChange) =>
    async () => {
      page.answer(null);
      offerFile(page, { file: { name, text: await text() }, filed });
    };
  const world = (name: string) =>
    saving(name, () => engine.ask("save", { name }, { of: isAtEnd ? end : start }));
  // An exercise's work is safe once it is in a hand-in, which says what it is for.
  const filed = activity.kind === "free" ? markFiled(activity.id, program) : noChange;
  return (
    <Modal title={say("save")}>
      <Button
        id="save-program"
        label={say("save-program")}
        onPress={saving("programme.scm", () => program, filed)}
      />
      <fieldset>
        <legend>{say("which-world")}</legend>
        {[false, true].map((each) => (
          <label class="row">
            <input
              type="radio"
              name="moment"
              checked={isAtEnd === each}
              onChange={() => setAtEnd(each)}
            />
            {say(each ? "world-at-end" : "world-at-start")}
          </label>
        ))}
        <Button id="save-wld" label={say("save-wld")} onPress={world("monde.wld")} />
        <Button id="save-script" label={say("save-script")} onPress={world("monde.scm")} />
      </fieldset>
      <Button
        id="save-trace"
        label={say("save-trace")}
        onPress={saving("trace.json", () =>
          engine.ask("trace", { fine: page.state.isFine }, { of: end }),
        )}
      />
    </Modal>
  );
}
