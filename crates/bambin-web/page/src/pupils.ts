// Who works on this computer. A first name is all there is: no account and no password.

import { fields, keep, keptKeys, nameless, recall, type Space, spaceWithin } from "./storage";

export interface Pupil {
  id: string;
  /** Empty for whoever gave none. */
  name: string;
}

export const NAMELESS: Pupil = { id: "", name: "" };

const RECORD = "pupil/";
const IN_THIS_TAB = "bambin:2:pupil";

/** Keys that say where someone was, and hold no work. */
const BOOKMARK = /^(language|latest|latest-\w+|current-course)$/;

export function spaceOf({ id }: Pupil): Space {
  return id ? spaceWithin(`work/${id}`) : nameless;
}

export function allPupils(): Pupil[] {
  const pupils = keptKeys().flatMap((key) => {
    const { name } = key.startsWith(RECORD) ? fields(recall(key)) : {};
    return typeof name === "string" ? [{ id: key.slice(RECORD.length), name }] : [];
  });
  return pupils.sort((one, other) => one.name.localeCompare(other.name));
}

function tidy(name: string): string {
  return name.normalize().trim().replace(/\s+/g, " ");
}

/** `lea` finds Léa. */
export function findPupil(typed: string): Pupil | undefined {
  const isSame = ({ name }: Pupil) =>
    name.localeCompare(tidy(typed), "fr", { sensitivity: "base" }) === 0;
  return allPupils().find(isSame);
}

/** Adds a pupil, or with an id gives one another name. */
export function savePupil(typed: string, id = newId()): Pupil {
  const name = tidy(typed);
  keep(RECORD + id, { name });
  return { id, name };
}

/** Whose a hand-in is. A namesake who has work here is asked about, and then takes the hand-in's id. */
export function ownerOf(name: string, id: string | null, isSame: (name: string) => boolean): Pupil {
  const namesake = findPupil(name);
  if (id === null) return namesake ?? savePupil(name);
  const known = allPupils().find((pupil) => pupil.id === id);
  if (known || !namesake) return known ?? savePupil(name, id);
  if (hasWork(namesake) && !isSame(namesake.name))
    return savePupil(`${name} (${allPupils().length + 1})`, id);
  const pupil = savePupil(name, id);
  if (moveWork(spaceOf(namesake), pupil)) removePupil(namesake);
  return pupil;
}

export function newId(): string {
  return `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
}

export function hasWork(pupil: Pupil): boolean {
  return spaceOf(pupil)
    .names()
    .some((name) => !BOOKMARK.test(name));
}

/** Each key moves only once its copy is safe. Returns whether all did. */
function moveWork(from: Space, pupil: Pupil): boolean {
  const names = from.names().filter((name) => name !== "language");
  return names
    .map((name) => spaceOf(pupil).keep(name, from.recall(name)) && from.keep(name, null))
    .every(Boolean);
}

export function claimNamelessWork(pupil: Pupil): void {
  moveWork(nameless, pupil);
}

export function removePupil(pupil: Pupil): void {
  const space = spaceOf(pupil);
  for (const name of space.names()) space.keep(name, null);
  keep(RECORD + pupil.id, null);
}

/** A reload keeps the pupil. A new visit has none, since it may be another child's. */
export function pupilOfThisTab(): Pupil | undefined {
  try {
    const id = sessionStorage.getItem(IN_THIS_TAB);
    return [NAMELESS, ...allPupils()].find((pupil) => pupil.id === id);
  } catch {
    return undefined;
  }
}

export function rememberInThisTab({ id }: Pupil): void {
  try {
    sessionStorage.setItem(IN_THIS_TAB, id);
  } catch {
    // The page then asks again after a reload.
  }
}
