// Each code opens its own desk. So a new code is free to anyone, and leads to nobody's courses.

import { say } from "../texts";
import { Cipher, type Sealed } from "../state/cipher";
import { isSealed, LATEST_COURSE, LATEST_LOCK, type OpenDesk } from "../state/desk";
import { newId } from "../state/ids";
import type { Page } from "../state/page";
import { type Action, all, clearNotice, inMode, put, type State, tell } from "../state/state";
import { ensureCourse, putCourse } from "./courses";
import { changeDesk, unlockedDesk } from "./open";

export const SHORTEST_CODE = 6;

const USUAL_CODES = [
  "abcdefghijklmnopqrstuvwxyz",
  "azertyuiop",
  "qwertyuiop",
  "motdepasse",
  "password",
  "bambin",
  "bureau",
  "professeur",
];

export function tidyCode(code: string): string {
  return code.normalize().trim();
}

/** Pupils try dates, runs of keys and repeated letters first. */
export function isEasyToGuess(code: string): boolean {
  const letters = tidyCode(code).toLowerCase().replace(/\P{L}/gu, "");
  return new Set(letters).size < 3 || USUAL_CODES.some((usual) => usual.includes(letters));
}

/** Courses count too, so that a desk whose own row is damaged still opens. */
export function sealedRows({ stored }: State): Sealed[] {
  return [...stored.desk.values(), ...stored.deskCourse.values()].filter(isSealed);
}

/** The id of the desk that this cipher opens. */
export function deskWith(state: State, cipher: Cipher): string | undefined {
  return sealedRows(state).find((row) => cipher.open(row))?.desk;
}

/** Deriving a key is slow on purpose. A browser's desks share one salt, so one derivation does. */
export async function cipherFor(page: Page, code: string): Promise<Cipher> {
  const [usual = newId(), ...others] = new Set(sealedRows(page.state).map(({ salt }) => salt));
  for (const salt of others) {
    const cipher = await Cipher.derive(tidyCode(code), salt);
    if (deskWith(page.state, cipher)) return cipher;
  }
  return Cipher.derive(tidyCode(code), usual);
}

function putDesk(id: string, cipher: Cipher): Action {
  return put("desk", id, cipher.seal(id, {}));
}

/** A release without codes stored its courses in clear. They go to the oldest desk. */
const inheritCourses: Action = (state) => {
  const [oldest] = sealedRows(state)
    .map(({ desk }) => desk)
    .sort();
  if (unlockedDesk(state)?.id !== oldest) return state;
  const rows = [...state.stored.deskCourse];
  return all(...rows.flatMap(([key, row]) => (isSealed(row) ? [] : putCourse(key, row))))(state);
};

/** Opens the cipher's desk, or else a new one. */
export function unlock(cipher: Cipher): Action {
  return (state) => {
    if (state.mode.kind !== "desk") return state;
    const open: OpenDesk = {
      id: deskWith(state, cipher) ?? newId(),
      cipher,
      lock: state.stored.setting.get(LATEST_LOCK),
      course: state.stored.setting.get(LATEST_COURSE),
      step: "prepare",
      dialog: null,
      trial: null,
      lastEdit: null,
      progress: null,
    };
    const enter = inMode("desk", () => ({ open }));
    return all(putDesk(open.id, cipher), enter, clearNotice, inheritCourses, ensureCourse)(state);
  };
}

/** Why the open desk cannot take this code, if it cannot. */
export function objectionTo(state: State, cipher: Cipher): string | undefined {
  // A row that the browser refuses would stay under the old code. One of unchanged size is taken.
  if (!state.isKept) return say("desk-code-not-kept");
  const other = deskWith(state, cipher);
  return other && other !== unlockedDesk(state)?.id ? say("desk-code-taken") : undefined;
}

/** Encrypts the open desk again, which locks it in the other tabs. */
export function changeCode(cipher: Cipher): Action {
  return (state) => {
    const open = unlockedDesk(state);
    // She may have closed the dialog while the key was being derived.
    if (open?.dialog?.kind !== "code") return state;
    const courses = [...state.stored.deskCourse].flatMap(([key, row]) => {
      const course = isSealed(row) && open.cipher.open(row);
      return course ? put("deskCourse", key, cipher.seal(open.id, course)) : [];
    });
    const goOn = changeDesk(() => ({ cipher, dialog: null }));
    const told = tell("success", say("desk-code-changed"));
    return all(putDesk(open.id, cipher), ...courses, goOn, told)(state);
  };
}
