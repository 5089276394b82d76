// Who works on this computer. A name is a label: two pupils may share one.

import { worksOf } from "./activities";
import { textOf } from "./history";
import { digest } from "./ids";
import type { Pupil } from "./shapes";
import { type Action, all, put, type State } from "./state";
import type { Stored } from "./storage";

const PICTURES =
  "fraise etoile poussin fleur robot renard cerise abeille coeur fantome carotte poule tresor raisin".split(
    " ",
  );

export function tidy(name: string): string {
  return name.normalize().trim().replace(/\s+/g, " ").slice(0, 100);
}

/** By their keys, in the order of their names. */
export function allPupils({ stored }: State): [string, Pupil][] {
  return [...stored.pupil].sort(
    ([a, one], [b, other]) => one.name.localeCompare(other.name) || (a < b ? -1 : 1),
  );
}

export function seated({ stored, pupil }: State): Pupil | undefined {
  return stored.pupil.get(pupil ?? "");
}

/** `lea` is Léa. */
function isSameName(one: string, other: string): boolean {
  return one.localeCompare(other, "fr", { sensitivity: "base" }) === 0;
}

export function namesakes(state: State, typed: string): [string, Pupil][] {
  return allPupils(state).filter(([, { name }]) => isSameName(name, tidy(typed)));
}

export function countPrograms(state: State, pupil: string): number {
  return worksOf(state, pupil).filter(([, { program }]) => textOf(program) !== null).length;
}

export function hasWork(state: State, pupil: string): boolean {
  return worksOf(state, pupil).length > 0;
}

/** Her id gives her the same picture on every computer, unless a namesake there has it. */
export function newPupil(stored: Stored, typed: string, id: string): Pupil {
  const name = tidy(typed);
  const first = parseInt(digest(id).slice(-6), 36) % PICTURES.length;
  const pictures = [...PICTURES.slice(first), ...PICTURES.slice(0, first)];
  const taken = [...stored.pupil.values()]
    .filter((it) => isSameName(it.name, name))
    .map((it) => it.picture);
  return { name, ids: [id], picture: pictures.find((it) => !taken.includes(it)) ?? "tortue" };
}

export function addPupil(key: string, name: string, id = key): Action {
  return (state) => put("pupil", key, newPupil(state.stored, name, id))(state);
}

export function changePupil(key: string, change: (pupil: Pupil) => Partial<Pupil>): Action {
  return (state) => {
    const pupil = state.stored.pupil.get(key);
    return pupil ? put("pupil", key, { ...pupil, ...change(pupil) })(state) : state;
  };
}

export function removePupil(key: string): Action {
  return (state) => {
    const works = worksOf(state, key).map(([id]) => put("work", `${key}/${id}`, undefined));
    return all(...works, put("bookmark", key, undefined), put("pupil", key, undefined))(state);
  };
}
