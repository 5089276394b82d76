// What she is told of the platform: a word in the header, and a banner when she must act.

import type { JSX } from "preact";
import type { Entry } from "../engine/protocol";
import { say } from "../texts";
import { current, numberedTitle, workOf } from "../state/activities";
import { usePage } from "../state/context";
import {
  followsPlatformCourse,
  isLoggedIn,
  isWorking,
  platformCourse,
  scoreElsewhere,
} from "../state/platform";
import type { State } from "../state/state";

/** A banner must leave room for the exercise. */
const MOST_TITLES = 4;

export function titles(entries: Entry[]): string {
  const named = entries.map((entry, rank) =>
    rank < MOST_TITLES
      ? say("platform-title", { title: numberedTitle(entry) })
      : entry.place?.label,
  );
  return named.join(", ");
}

/** Whether what is on show belongs to the platform's course. */
export function showsPlatformWork(state: State): boolean {
  const { mode } = state;
  const isCourse = mode.kind === "map" ? mode.of === "exercise" : !!current(state)?.place;
  return isCourse && followsPlatformCourse(state);
}

function wordFor(state: State) {
  if (!showsPlatformWork(state)) return "apart";
  const status = state.platform?.status;
  if (status === "saved") return state.platform?.leftOut.length ? "partly" : status;
  return status === "ready" || status === "saving" ? status : "unsaved";
}

export function SaveStatus(): JSX.Element | null {
  const { state } = usePage();
  if (!isLoggedIn(state)) return null;
  const word = wordFor(state);
  return (
    <p id="saved" data-status={word}>
      {say(`platform-is-${word}`)}
    </p>
  );
}

function warnings(state: State): string[] {
  const { platform, isKept } = state;
  if (!platform) return [];
  const { status, leftOut } = platform;
  const entries = platformCourse(state)?.entries ?? [];
  const tooLong = entries.filter(({ id }) => leftOut.includes(id));
  const away = entries.filter(({ id }) => scoreElsewhere(workOf(state, id)) !== undefined);
  const full = tooLong.length > 0 ? [say("platform-full", { titles: titles(tooLong) })] : [];
  const troubles = isWorking(status) ? full : [say(`platform-${status}`)];
  return [
    // Where the browser keeps nothing either, another banner says what to do.
    ...troubles.map((trouble) => (isKept ? `${trouble} ${say("platform-kept-here")}` : trouble)),
    ...(away.length > 0 ? [say("platform-elsewhere", { titles: titles(away) })] : []),
  ];
}

export function PlatformWarnings(): JSX.Element | null {
  const told = warnings(usePage().state);
  if (told.length === 0) return null;
  return (
    <div id="platform-warnings" role="alert">
      {told.map((text) => (
        <p>{text}</p>
      ))}
    </div>
  );
}
