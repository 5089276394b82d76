// The actions that change who is working, and on what.

import { type Kind, ORDER_WORDS, WORLD_WORDS } from "../engine/protocol";
import { type Activity, bookmarkOf, find, RECEIVED } from "./activities";
import { newSeed } from "./ids";
import type { Bookmark, View } from "./shapes";
import { type Action, all, type Mode, put, type Run, set, type State } from "./state";

const WORDS = [...Object.values(ORDER_WORDS), WORLD_WORDS.penDown, WORLD_WORDS.penUp];
const ORDER = String.raw`\((${WORDS.join("|")})( [^\s()]+)?\)`;

/** A list of orders, as the large buttons write them. */
const PLAIN = new RegExp(String.raw`^(\s*${ORDER})+\s*$`);

/** Leaves behind all that was about the screen before. */
export function show(mode: Mode): Action {
  return set({ mode, notice: null, typing: null });
}

function changeBookmark(change: (bookmark: Bookmark) => Partial<Bookmark>): Action {
  return (state) => {
    const before = bookmarkOf(state);
    const pupil = state.pupil ?? "";
    const after = { ...before, ...change(before) };
    const isSame = JSON.stringify(after) === JSON.stringify(before);
    return isSame || !state.stored.pupil.has(pupil) ? state : put("bookmark", pupil, after)(state);
  };
}

export function showMap(of: Kind): Action {
  return show({ kind: "map", of });
}

/** A page that was made for a class has none. */
export function hasDesk({ classCourse }: State): boolean {
  return classCourse === null;
}

/** The desk takes `files` once it is unlocked. */
export function showDesk(files: File[] = []): Action {
  return show({ kind: "desk", files });
}

export function seat(pupil: string): Action {
  return (state) =>
    all(
      set({ pupil }),
      state.classCourse === null ? showMap("exercise") : follow(state.classCourse),
    )(state);
}

/** A run that shows only its end. */
export function finishedRun(program: string, trial: number | null, seed = newSeed()): Run {
  return { program, seed, trial, answers: [], step: Infinity, isPlaying: false, isTrying: true };
}

function modeFor({ id, kind, program }: Activity): Mode {
  if (kind === "game")
    return { kind: "game", id, seed: newSeed(), isPlaying: false, showsCode: false };
  // The large buttons go on from the end, so that is what a child who uses them comes back to.
  const isPlain =
    program !== null && !id.startsWith(RECEIVED) && PLAIN.test(program.replace(/;.*/g, ""));
  return {
    kind: "workshop",
    id,
    trial: 0,
    run: isPlain ? finishedRun(program, 0) : null,
    hasPad: null,
  };
}

export function enter(id: string): Action {
  return (state) => {
    const activity = find(state, id);
    if (!activity) return state;
    // The Atelier's tab never leads to someone else's program.
    const isHers = activity.kind === "exercise" || !id.startsWith(RECEIVED);
    const mark = changeBookmark(({ latest }) =>
      isHers ? { latest: { ...latest, [activity.kind]: id } } : {},
    );
    return all(mark, show(modeFor(activity)))(state);
  };
}

/** `null` is our own course. */
export function follow(course: string | null): Action {
  return all(
    changeBookmark(() => ({ course })),
    showMap("exercise"),
  );
}

/** A course that chooses its view remembers the pupil's choice apart. */
function viewKey({ id, place }: Activity): string {
  return typeof place?.blocks === "boolean" ? id.slice(0, id.lastIndexOf("/")) : "";
}

export function viewOf(state: State, activity: Activity): View {
  return bookmarkOf(state).views[viewKey(activity)] ?? (activity.place?.blocks ? "blocks" : "text");
}

export function chooseView(activity: Activity, view: View): Action {
  return changeBookmark(({ views }) => ({ views: { ...views, [viewKey(activity)]: view } }));
}
