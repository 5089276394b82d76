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
function begin(
  other: Page,
  { kind, world, before }: Exclude<Trial, { kind: "course" }>,
  onChange: (change: Partial<Draft>) => void,
): () => void {
  const file = world ?? BLANK_WORLD;
  const [title, program] = [
    say("desk-solution"),
    kind === "solution" ? before.draft.solution : null,
  ];
  const [id, add] = added(other.state, { kind: "free", title, file, files: {}, program });
  const withPad = inMode("workshop", () => ({ hasPad: true }));
  other.apply(
    all(add, kind === "solution" ? all(enter(id), withPad) : show({ kind: "builder", id })),
  );
  let last: unknown;
  return effect(() => {
    const activity = find(other.state, id);
    const made = kind === "solution" ? (activity?.program ?? "") : activity?.file;
    if (!activity || JSON.stringify(made) === last) return;
    last = JSON.stringify(made);
    const drawn = (kind === "end" ? withEnd : withStart)(before.draft, activity.file ?? null);
    untracked(() => onChange(kind === "solution" ? { solution: activity.program ?? "" } : drawn));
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
  const other = useMemo(() => {
    const other = new Page(memoryStore(), page.spawn, page.state.library.catalogue);
    other.apply(all(put("setting", "language", spoken), addPupil(TEACHER, ""), seat(TEACHER)));
    return other;
  }, [trial]);
  useEffect(() => other.apply(put("setting", "language", spoken)), [other, spoken]);
  useEffect(() => {
    const keep = (change: Partial<Draft>) => {
      if (!hasLostForm(page, key, trial)) page.apply(editDraft(key, change, "trial"));
    };
    const stop = trial.kind === "course" ? undefined : begin(other, trial, keep);
    if (trial.kind === "course") other.attempt(() => adoptCourse(other, trial.folder));
    return () => (stop?.(), other.close());
  }, [other]);
  const [back, isLost] = [showTrial(null), hasLostForm(page, key, trial)];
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
          onPress={() => other.inTurn(() => page.apply(back))}
        />
      </div>
      <Screens page={other} isForDraft={trial.kind !== "course"} />
    </div>
  );
}
