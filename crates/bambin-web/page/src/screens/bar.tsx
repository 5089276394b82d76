import type { JSX } from "preact";
import { exercises, isLoose } from "../course/progress";
import { HandInButton, Progress } from "../course/standing";
import { Attachments } from "../files/viewer";
import { Button } from "../shared/controls";
import { say } from "../texts";
import {
  type Activity,
  courseOf,
  isOwn,
  numberedTitle,
  ofKind,
  settingOf,
} from "../state/activities";
import { usePage } from "../state/context";
import { enter, showMap } from "../state/navigation";
import type { Page } from "../state/page";
import { all, tell } from "../state/state";
import { changeWork, remove, restart } from "../state/work";

/** It resets only what is being edited, so that the undo button beside it takes all of it back. */
function startAgain(page: Page, { id }: Activity): void {
  const isBuilding = page.state.mode.kind === "builder";
  const reset = isBuilding ? restart(id, "world") : all(restart(id, "program"), enter(id));
  page.apply(all(reset, tell("info", say("restarted"))));
}

async function forget(page: Page, { id, kind, title, work }: Activity): Promise<void> {
  if (!(await page.confirm(say("forget-sure", { title }), say("forget")))) return;
  const back = all(
    changeWork(id, () => work),
    enter(id),
  );
  page.remove(all(remove(id), showMap(kind)), say("removed", { title }), back);
}

/** Which activity is on show, and the ways to its neighbours and to its map. */
export function Bar({ activity }: { activity: Activity }): JSX.Element {
  const page = usePage();
  const { id, kind } = activity;
  const brief =
    kind === "exercise" ? page.quick.get("brief", { setting: settingOf(activity) }) : null;
  // Until the exercise is known, it may be a prediction, whose answer is for good.
  const isFinal = brief !== null && !brief.failure && brief.value?.prediction !== null;
  const peers = ofKind(page.state, kind);
  const neighbour = (name: "previous" | "next", offset: number) => {
    const other = peers[peers.indexOf(activity) + offset];
    return (
      <Button
        id={name}
        icon={name}
        isRound
        repeats
        label={say(name)}
        isIdle={!other}
        onPress={() => other && page.apply(enter(other.id))}
      />
    );
  };
  return (
    <div id="bar">
      {neighbour("previous", -1)}
      <Button
        id="activity"
        data-id={id}
        icon="map"
        title={say("choose")}
        label={numberedTitle(activity)}
        onPress={() => page.apply(showMap(kind))}
      />
      {neighbour("next", 1)}
      {kind === "exercise" && (
        <Progress
          key={`${courseOf(page.state).prefix} ${isLoose(page, activity)}`}
          of={exercises(page, isLoose(page, activity))}
        />
      )}
      <Attachments activity={activity} />
      {isOwn(activity) ? (
        <Button
          id="forget"
          icon="bin"
          label={say("forget")}
          onPress={() => forget(page, activity)}
        />
      ) : (
        <Button
          id="forget"
          icon="repeat"
          label={say("restart")}
          disabled={isFinal}
          onPress={() => startAgain(page, activity)}
        />
      )}
      {kind === "exercise" && <HandInButton />}
    </div>
  );
}
