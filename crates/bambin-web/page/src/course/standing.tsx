// How far the pupil is in her course, and the button that hands it in.

import type { JSX } from "preact";
import { offerFile } from "../shared/offered-file";
import { Button } from "../shared/controls";
import { useLastKnown } from "../shared/hooks";
import { say } from "../texts";
import { type Activity, workOf } from "../state/activities";
import { usePage } from "../state/context";
import { followsPlatformCourse, isAllOnPlatform } from "../state/platform";
import { isFiled } from "../state/work";
import { handIn, toHandIn } from "./hand-in";
import { standingIn } from "./progress";

export function Progress({ of }: { of: Activity[] }): JSX.Element {
  const page = usePage();
  const standing = standingIn(page, of);
  // Otherwise the count would drop for a moment at each key.
  const { passed, count } = useLastKnown(standing) ?? { passed: 0, count: undefined };
  return (
    <label id="standing" aria-busy={!standing}>
      <progress max={count} value={passed} />
      <span id="progress-text">{count !== undefined && say("progress", { passed, count })}</span>
    </label>
  );
}

export function HandInButton(): JSX.Element {
  const page = usePage();
  const { state } = page;
  const { written, course } = toHandIn(page);
  const isOnPlatform =
    isAllOnPlatform(state) && followsPlatformCourse(state) && course.course_id !== null;
  const isUnfiled = !isOnPlatform && written.some(({ id }) => !isFiled(workOf(state, id)));
  const press = async () => {
    const handed = await handIn(page);
    if (handed) offerFile(page, handed);
  };
  return (
    <span id="handing" class={isUnfiled ? "unfiled" : ""}>
      <Button
        id="hand-in"
        icon="send"
        label={say("hand-in")}
        aria-describedby="unfiled"
        onPress={press}
      />
      <span id="unfiled">{isUnfiled && say("unfiled")}</span>
    </span>
  );
}
