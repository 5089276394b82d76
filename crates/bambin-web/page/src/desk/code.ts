// Each code opens its own desk. So a new code is free to anyone, and leads to nobody's courses.

import { LATEST_COURSE, LATEST_LOCK, type OpenDesk } from "../state/desk";
import { digest } from "../state/ids";
import { type Action, all, inMode, put, set, type State } from "../state/state";
import { ensureCourse } from "./courses";

export const SHORTEST_CODE = 6;

export function tidyCode(code: string): string {
  return code.normalize().trim();
}

function digestOf(key: string, code: string): string {
  return digest([key, tidyCode(code)]);
}

/** The key of the desk that this code opens. */
export function deskWith({ stored }: State, code: string): string | undefined {
  return [...stored.desk].find(([key, desk]) => desk.code === digestOf(key, code))?.[0];
}

export function setCode(key: string, code: string): Action {
  return put("desk", key, { code: digestOf(key, code) });
}

export function unlock(key: string): Action {
  return (state) => {
    const open: OpenDesk = {
      key,
      lock: state.stored.setting.get(LATEST_LOCK),
      course: state.stored.setting.get(LATEST_COURSE),
      step: "prepare",
      dialog: null,
      trial: null,
      lastEdit: null,
      marks: new Map(),
      progress: null,
    };
    const enter = inMode("desk", () => ({ open }));
    return all(enter, set({ notice: null }), ensureCourse)(state);
  };
}
