import type { JSX } from "preact";
import { Lesson } from "../course/lesson";
import { Trials } from "../course/trials";
import { Button } from "../shared/controls";
import { useLastKnown } from "../shared/hooks";
import { say } from "../texts";
import type { Activity } from "../state/activities";
import { usePage } from "../state/context";
import { show } from "../state/navigation";
import { Code } from "./code";
import { playbackOf } from "./playback";
import { setRun, start } from "./running";
import { Stage } from "./stage";

/** Writing a program and watching it run, in an exercise or in free play. */
export function Workshop({
  activity,
  isForDraft,
}: {
  activity: Activity;
  isForDraft: boolean;
}): JSX.Element {
  const page = usePage();
  const playback = playbackOf(page, activity);
  const { run, outcome, ending, trial } = playback;
  const frame = useLastKnown(playback.frame);
  const brief = useLastKnown(playback.brief);
  const written = useLastKnown(playback.program);
  // Until its exercise is known, her text may be an answer, which no editor must get.
  const isKnown = activity.kind !== "exercise" || brief !== undefined || playback.failure;
  const program = isKnown ? written : undefined;
  const fault = ending?.verdict?.passed ? null : ending?.fault?.range;
  const mark = { range: fault ?? (outcome && frame?.call) ?? null, isFault: Boolean(fault) };
  return (
    <>
      <div id="panel">
        {activity.kind === "exercise" && (
          <Lesson
            {...{ activity, brief, trial }}
            verdict={outcome?.verdict ?? null}
            isOver={ending !== undefined}
          />
        )}
        {program !== undefined && (
          <Code {...{ playback, brief, mark }} program={brief?.prediction?.program ?? program} />
        )}
      </div>
      <Stage playback={playback} frame={playback.failure && !run ? undefined : frame}>
        {brief && brief.worlds > 1 && (
          <Trials
            count={brief.worlds}
            trial={trial}
            results={outcome?.verdict?.trials}
            onChoose={(other) => page.apply(run ? start(playback, other) : setRun(null, other))}
          />
        )}
        {activity.kind === "free" && !isForDraft && (
          <Button
            id="build"
            icon="build"
            label={say("build")}
            onPress={() => page.apply(show({ kind: "builder", id: activity.id }))}
          />
        )}
      </Stage>
    </>
  );
}
