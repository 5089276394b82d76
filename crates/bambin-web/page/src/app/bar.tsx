import type { JSX } from "preact";
import { exercises } from "../course/progress";
import { HandInButton, Progress } from "../course/standing";
import { Attachments } from "../files/viewer";
import { Button } from "../shared/controls";
import { say } from "../shared/texts";
import { type Activity, courseOf, isOwn, ofKind } from "../state/activities";
import { usePage } from "../state/context";
import { textOf } from "../state/history";
import { enter, showMap } from "../state/navigation";
import type { Page } from "../state/page";
import { all, offer } from "../state/state";
import { changeWork, remove, restore } from "../state/work";

function restart(page: Page, { id, work }: Activity): void {
  const back = restore(id, textOf(work.program), textOf(work.world));
  const offers = [{ label: say("bring-back"), take: () => page.apply(all(back, enter(id))) }];
  page.apply(all(restore(id, null, null), enter(id), offer(say("restarted"), offers)));
}

async function forget(page: Page, { id, kind, title, work }: Activity): Promise<void> {
  if (!(await page.confirm(say("forget-sure", { title }), say("forget")))) return;
  const offers = [
    {
      label: say("bring-back"),
      take: () =>
        page.apply(
          all(
            changeWork(id, () => work),
            enter(id),
          ),
        ),
    },
  ];
  page.apply(all(remove(id), showMap(kind), offer(say("removed", { title }), offers)));
}

/** Which activity is on show, and the ways to its neighbours and to its map. */
export function Bar({ activity }: { activity: Activity }): JSX.Element {
  const page = usePage();
  const { id, kind, place, title } = activity;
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
        label={place ? `${place.label}. ${title}` : title}
        onPress={() => page.apply(showMap(kind))}
      />
      {neighbour("next", 1)}
      {kind === "exercise" && (
        <Progress
          key={`${courseOf(page.state).prefix} ${isOwn(activity)}`}
          of={exercises(page, isOwn(activity))}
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
          onPress={() => restart(page, activity)}
        />
      )}
      {kind === "exercise" && <HandInButton />}
    </div>
  );
}
