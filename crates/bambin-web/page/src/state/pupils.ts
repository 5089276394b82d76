// Who works on this computer. A name is a label: two pupils may share one.

import { worksOf } from "./activities";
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

/** `lea` finds Léa. */
export function namesakes(state: State, typed: string): [string, Pupil][] {
  const isSame = (name: string) =>
    name.localeCompare(tidy(typed), "fr", { sensitivity: "base" }) === 0;
  return allPupils(state).filter(([, { name }]) => isSame(name));
}

export function hasWork(state: State, pupil: string): boolean {
  return worksOf(state, pupil).length > 0;
}

/** She gets the picture that the fewest have, and never a namesake's. */
export function newPupil(stored: Stored, typed: string, id: string): Pupil {
  const name = tidy(typed);
  const weight = (pupil: Pupil) =>
    pupil.name.localeCompare(name, "fr", { sensitivity: "base" }) ? 1 : 1000;
  const uses = (picture: string) =>
    [...stored.pupil.values()].reduce(
      (sum, it) => sum + (it.picture === picture ? weight(it) : 0),
      0,
    );
  return {
    name,
    ids: [id],
    picture: PICTURES.reduce((best, it) => (uses(it) < uses(best) ? it : best)),
  };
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
