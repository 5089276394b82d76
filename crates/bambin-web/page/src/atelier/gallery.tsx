import type { JSX } from "preact";
import { Picture } from "../shared/board/picture";
import { Sprite } from "../shared/controls";
import { useLostFocus } from "../shared/hooks";
import { NoticeBox } from "../shared/notice";
import { say } from "../texts";
import { type Activity, isOwn, ofKind, settingOf } from "../state/activities";
import { usePage } from "../state/context";
import { enter } from "../state/navigation";

/** The worlds or the games, each with its picture. */
export function Gallery({ of }: { of: "free" | "game" }): JSX.Element {
  const all = ofKind(usePage().state, of);
  const title = useLostFocus<HTMLHeadingElement>();
  const own = all.filter(isOwn);
  const tiles = (activities: Activity[]) => (
    <ul class="gallery">
      {activities.map((activity) => (
        <Tile key={activity.id} activity={activity} />
      ))}
    </ul>
  );
  return (
    <main id="map" class="scrolling">
      <h2 ref={title} tabIndex={-1}>
        {say(of === "free" ? "examples" : "games")}
      </h2>
      <NoticeBox />
      {tiles(all.filter((each) => !isOwn(each)))}
      {own.length > 0 && <h2>{say("yours")}</h2>}
      {own.length > 0 && tiles(own)}
    </main>
  );
}

function Tile({ activity }: { activity: Activity }): JSX.Element {
  const page = usePage();
  // Only our own files are known to be quick to draw.
  const entry = page.state.library.catalogue.entries.find(({ id }) => id === activity.id);
  const setting = entry && settingOf(entry);
  const frame =
    setting?.kind === "game"
      ? page.quick.get("start", { setting, seed: 1 }).value?.frame
      : setting && page.quick.startFrame(setting).value;
  return (
    <li>
      <button data-id={activity.id} onClick={() => page.apply(enter(activity.id))}>
        <span class="thumbnail">
          {frame ? <Picture layers={frame.layers} /> : <Sprite name="tortue" />}
        </span>
        {activity.title}
      </button>
    </li>
  );
}
