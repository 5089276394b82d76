// What the workshop shows, as the worker's replies to what the state says now.

import type { Source } from "../engine/engine";
import type { Brief, Frame, Run as RunResult, Setting } from "../engine/protocol";
import { type Reply, settled } from "../engine/queries";
import { type Activity, current, settingOf } from "../state/activities";
import { withPlainLineEnds } from "../state/history";
import type { Page } from "../state/page";
import type { Run } from "../state/state";

export interface Playback {
  activity: Activity;
  setting: Setting;
  brief: Brief | undefined;
  /** The pupil's, or else the starter. It is unknown until the starter has come. */
  program: string | undefined;
  /** There is none unless it is a run of that very program. */
  run: Run | null;
  source: Source;
  outcome: RunResult | undefined;
  /** The exercise's world that is on show. */
  trial: number;
  step: number;
  steps: number;
  isPlaying: boolean;
  frame: Frame | undefined;
  /** The outcome, once its last step is on show. */
  ending: RunResult | undefined;
  failure: Error | undefined;
}

export function runSource(
  setting: Setting,
  { program, seed, trial, answers }: Run,
): Source & { call: "run" } {
  return { call: "run", setting, program, seed, trial, answers };
}

export function playbackOf(page: Page, activity: Activity): Playback {
  const { mode, isFine: fine } = page.state;
  const asked = mode.kind === "workshop" ? mode : { run: null, trial: 0 };
  const setting = settingOf(activity);
  const brief: Reply<Brief> =
    activity.kind === "exercise" ? page.quick.get("brief", { setting }) : {};
  const starter = activity.kind === "exercise" && !brief.failure ? brief.value?.starter : "";
  const program = activity.program ?? (starter && withPlainLineEnds(starter));
  const run = asked.run && asked.run.program === program ? asked.run : null;
  const source: Source = run
    ? runSource(setting, run)
    : { call: "show", setting, trial: asked.trial };
  const outcome: Reply<RunResult> = source.call === "run" ? page.runs.get("run", source) : {};
  const steps = (fine ? outcome.value?.fineSteps : outcome.value?.steps) ?? 0;
  const step = Math.max(0, Math.min(run?.step ?? 0, steps));
  const frame: Reply<Frame> =
    run && !outcome.value ? {} : page.runs.get("frame", { step, fine }, source);
  return {
    activity,
    setting,
    brief: brief.value,
    program,
    run,
    source,
    outcome: outcome.value,
    trial: outcome.value?.verdict?.shown ?? asked.trial,
    step,
    steps,
    isPlaying: Boolean(run?.isPlaying) && step < steps,
    frame: frame.value,
    ending: frame.value && step === steps ? outcome.value : undefined,
    failure: brief.failure ?? outcome.failure ?? frame.failure,
  };
}

export type Settled = Playback & { program: string; frame: Frame };

/** Waits for the program and its frame. It gives nothing once the pupil has left that activity. */
export function settledPlayback(page: Page, id: string): Promise<Settled | null> {
  const { pupil } = page.state;
  return settled((): Reply<Settled | null> => {
    const activity = current(page.state);
    if (activity?.id !== id || page.state.pupil !== pupil) return { value: null };
    const playback = playbackOf(page, activity);
    const { program, frame, failure } = playback;
    return program !== undefined && frame
      ? { value: { ...playback, program, frame } }
      : { failure };
  });
}
