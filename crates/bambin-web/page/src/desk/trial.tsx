// The pupils' screens under the desk's banner. They belong to a second page, which stores nothing.

import { effect, untracked } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { adoptCourse } from "../course/courses";
import type { Draft } from "../engine/protocol";
import { Screens } from "../screens/screens";
import { Button } from "../shared/controls";
import { language, say } from "../texts";
import { find } from "../state/activities";
import type { Trial } from "../state/desk";
import { enter, seat, show } from "../state/navigation";
import { Page } from "../state/page";
import { addPupil } from "../state/pupils";
import { all, inMode, put, tell } from "../state/state";
import { memoryStore } from "../state/storage";
import { added } from "../state/work";
import { useDesk } from "./context";
import { readCourse } from "./courses";
import { editDraft } from "./edits";
import { BLANK_WORLD, withEnd, withStart } from "./model";
import { showTrial } from "./open";

const TEACHER = "teacher";

/** Opens the world editor or the workshop, and reports each change. Returns how to stop. */
function openEditor(
  pupilPage: Page,
  { kind, world, before }: Exclude<Trial, { kind: "course" }>,
  onChange: (change: Partial<Draft>) => void,
): () => void {
  const file = world ?? BLANK_WORLD;
  const title = say("desk-solution");
  const program = kind === "solution" ? before.draft.solution : null;
  const [id, add] = added(pupilPage.state, { kind: "free", title, file, files: {}, program });
  const withPad = inMode("workshop", () => ({ hasPad: true }));
  pupilPage.apply(
    all(add, kind === "solution" ? all(enter(id), withPad) : show({ kind: "builder", id })),
  );
  let reported: string | undefined;
  return effect(() => {
    const activity = find(pupilPage.state, id);
    if (!activity) return;
    const change =
      kind === "solution"
        ? { solution: activity.program ?? "" }
        : (kind === "end" ? withEnd : withStart)(before.draft, activity.file);
    if (JSON.stringify(change) === reported) return;
    reported = JSON.stringify(change);
    untracked(() => onChange(change));
  });
}

/** Another tab may have saved or abandoned the form that the trial writes in, or erased its course. */
function hasLostForm({ state }: Page, key: string, trial: Trial): boolean {
  const work = readCourse(state, key)?.unfinished;
  return trial.kind !== "course" && (work?.kind !== "form" || work.id !== trial.before.id);
}

export function TrialScreen({ trial }: { trial: Trial }) {
  const { page, key } = useDesk();
  const spoken = language();
  const pupilPage = useMemo(() => {
    const pupilPage = new Page(memoryStore(), page.spawn, page.state.library.catalogue);
    pupilPage.apply(all(put("setting", "language", spoken), addPupil(TEACHER, ""), seat(TEACHER)));
    return pupilPage;
  }, [trial]);
  useEffect(() => pupilPage.apply(put("setting", "language", spoken)), [pupilPage, spoken]);
  useEffect(() => {
    const keep = (change: Partial<Draft>) => {
      if (!hasLostForm(page, key, trial)) page.apply(editDraft(key, change, "trial"));
    };
    const stop = trial.kind === "course" ? undefined : openEditor(pupilPage, trial, keep);
    if (trial.kind === "course") pupilPage.attempt(() => adoptCourse(pupilPage, trial.folder));
    return () => {
      stop?.();
      pupilPage.close();
    };
  }, [pupilPage]);
  const back = showTrial(null);
  const isLost = hasLostForm(page, key, trial);
  useEffect(() => {
    if (isLost) page.apply(all(back, tell("warning", say("desk-closed-elsewhere"))));
  }, [isLost]);
  return (
    <div id="desk">
      <div class="desk-banner">
        <p>{say(`desk-${trial.kind}-banner`)}</p>
        {trial.kind !== "course" && (
          <Button
            label={say("desk-abandon")}
            onPress={() => page.apply(all(back, editDraft(key, trial.before.draft)))}
          />
        )}
        <Button
          label={say(trial.kind === "course" ? "desk-return" : "desk-done")}
          class="primary"
          // Her last stroke may still be with the worker.
          onPress={() => pupilPage.inTurn(() => page.apply(back))}
        />
      </div>
      <Screens page={pupilPage} isForDraft={trial.kind !== "course"} />
    </div>
  );
}
