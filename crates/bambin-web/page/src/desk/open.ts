// The desk while it is unlocked. It lives in the mode, so that leaving the mode locks it.

import { LATEST_LOCK, type OpenDesk } from "../state/desk";
import { newId } from "../state/ids";
import { type Action, all, clearNotice, inMode, put, type State } from "../state/state";

export function unlockedDesk({ mode, stored }: State): OpenDesk | undefined {
  const open = mode.kind === "desk" ? mode.open : undefined;
  if (!open || open.lock !== stored.setting.get(LATEST_LOCK)) return undefined;
  // Another tab may have changed the code.
  const row = stored.desk.get(open.id);
  return row && open.cipher.open(row) ? open : undefined;
}

/** It does nothing once the desk has locked. */
export function changeDesk(change: (open: OpenDesk) => Partial<OpenDesk>): Action {
  return inMode("desk", ({ open }) => (open ? { open: { ...open, ...change(open) } } : {}));
}

export function showStep(step: OpenDesk["step"]): Action {
  return all(
    changeDesk(() => ({ step })),
    clearNotice,
  );
}

export function showDialog(dialog: OpenDesk["dialog"]): Action {
  return changeDesk(() => ({ dialog }));
}

export function showTrial(trial: OpenDesk["trial"]): Action {
  return all(
    changeDesk(() => ({ trial, lastEdit: null })),
    clearNotice,
  );
}

/** Only in this tab: one that lies idle must not lock the one in which she works. */
export const lock: Action = all(
  inMode("desk", () => ({ open: undefined })),
  clearNotice,
);

export const lockEveryTab: Action = (state) =>
  all(lock, put("setting", LATEST_LOCK, newId()))(state);
