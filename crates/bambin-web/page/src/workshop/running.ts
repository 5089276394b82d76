// Starting a run, and moving through it.

import { settled } from "../engine/queries";
import type { Range } from "../shared/editor/spotlight";
import { say } from "../texts";
import { find } from "../state/activities";
import { newSeed } from "../state/ids";
import { finishedRun } from "../state/navigation";
import type { Page } from "../state/page";
import {
  type Action,
  all,
  clearNotice,
  inMode,
  noChange,
  type Run,
  set,
  tell,
} from "../state/state";
import { undoOrRedo } from "../state/work";
import { type Playback, type Settled, settledPlayback } from "./playback";

/** `trial` is the world that shows once there is no run. */
export function setRun(run: Run | null, trial: number): Action {
  return all(
    inMode("workshop", () => ({ run, trial })),
    clearNotice,
    // A program that has been run stays in the history as it was.
    run ? set({ typing: null }) : noChange,
  );
}

/** Changes that run, unless another has taken its place. */
export function changeRun({ run }: Playback, change: Partial<Run>): Action {
  return inMode("workshop", (mode) =>
    mode.run && mode.run.seed === run?.seed ? { run: { ...mode.run, ...change } } : {},
  );
}

export function start(playback: Playback, trial: number | null, change: Partial<Run> = {}): Action {
  const { program } = playback;
  if (program === undefined) return noChange;
  const run = {
    program,
    seed: newSeed(),
    trial,
    answers: [],
    step: 0,
    isPlaying: true,
    isTrying: false,
  };
  return setRun({ ...run, ...change }, playback.trial);
}

export function seek(playback: Playback, step: number): Action {
  if (!playback.run) return start(playback, null, { step, isPlaying: false });
  return all(changeRun(playback, { step, isPlaying: false }), clearNotice);
}

export function toggle(playback: Playback): Action {
  const { step, steps, isPlaying } = playback;
  if (step === steps) return start(playback, null);
  return all(changeRun(playback, { isPlaying: !isPlaying }), clearNotice);
}

export function stop({ trial }: Playback): Action {
  const count: Action = (state) => ({ ...state, stops: state.stops + 1 });
  return all(count, setRun(null, trial), tell("info", say("stopped")));
}

/** The same seed and answers give the same run, so it is made again and played from here. */
export function answer(playback: Playback, text: string): Action {
  const answers = [...(playback.run?.answers ?? []), text];
  return changeRun(playback, { answers, step: playback.step, isPlaying: true });
}

/** A child who is using the large buttons sees the turtle go back with the program. */
export function undo({ activity, run, trial, brief }: Playback, isRedo: boolean): Action {
  return all(undoOrRedo(activity.id, "program", isRedo), (state) => {
    const program = find(state, activity.id)?.program ?? brief?.starter ?? "";
    return setRun(run?.isTrying ? finishedRun(program, trial, run.seed) : null, trial)(state);
  });
}

/** Goes on from the same moment of the run, with finer or ordinary steps. */
export async function setFineSteps(page: Page, playback: Playback, fine: boolean): Promise<void> {
  const { outcome, step, source } = playback;
  const same = outcome
    ? await settled(() => page.runs.get("grain", { step, fine }, source))
    : undefined;
  page.apply(
    all(set({ isFine: fine }), changeRun(playback, same === undefined ? {} : { step: same })),
  );
}

async function ensureRun(page: Page, playback: Playback): Promise<Settled | null> {
  if (!playback.run) page.apply(seek(playback, 0));
  return settledPlayback(page, playback.activity.id);
}

/** Runs to a line or a block. One that does not move the turtle is only met by fine steps. */
export async function reach(page: Page, before: Playback, range: Range): Promise<void> {
  const playback = await ensureRun(page, before);
  if (!playback) return;
  const { source } = playback;
  for (const fine of page.state.isFine ? [true] : [false, true]) {
    const isSame = fine === page.state.isFine;
    const from = isSame
      ? playback.step
      : await settled(() => page.runs.get("grain", { step: playback.step, fine }, source));
    const step = await settled(() => page.runs.get("reach", { range, step: from, fine }, source));
    if (step !== null) return page.apply(all(set({ isFine: fine }), seek(playback, step)));
  }
  page.apply(tell("info", say("never-reached")));
}

export async function goToDifference(page: Page, playback: Playback): Promise<void> {
  const fine = page.state.isFine;
  const step = await settled(() => page.runs.get("difference", { fine }, playback.source));
  if (step === null) return;
  page.apply(
    all(
      seek(playback, step),
      tell("info", say(step < playback.steps ? "at-difference" : "ends-early")),
    ),
  );
}
