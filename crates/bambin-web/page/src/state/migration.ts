// Moves what earlier releases stored to today's keys. An old page may still be in use on this
// computer, so what it writes later is added in the same way, and replaces nothing.

import * as v from "valibot";
import { NO_BOOKMARK, NO_WORK, OWN } from "./activities";
import { deskCourse, deskLatest } from "./desk-migration";
import { commit } from "./history";
import { newId } from "./ids";
import { newPupil } from "./pupils";
import * as shapes from "./shapes";
import { parsed, type Store, type Stored, withRow } from "./storage";

const oldWork = v.object({
  kind: v.optional(shapes.kind),
  title: v.optional(v.string(), ""),
  program: v.nullish(v.string(), null),
  hints: v.optional(v.number(), 0),
  file: v.nullish(shapes.textFile),
  files: v.nullish(shapes.texts),
});

/** Gives nothing for a text that it cannot read, which then stays where it is. */
type Move = (stored: Stored, text: string | null, ...names: string[]) => Stored | undefined;

const language: Move = (stored, text) => {
  const tag = parsed(v.string(), text);
  return tag === undefined ? undefined : withRow(stored, "setting", "language", tag);
};

const pupil: Move = (stored, text, key = "") => {
  const old = parsed(v.object({ name: v.string() }), text);
  const known = stored.pupil.get(key);
  return old && withRow(stored, "pupil", key, known ?? newPupil(stored, old.name, key));
};

const course: Move = (stored, text, id = "") => {
  const folder = parsed(shapes.courseFolder, text);
  const known = stored.course.get(id);
  return folder && withRow(stored, "course", id, known ? { other: folder, ...known } : { folder });
};

const bookmark: Move = (stored, text, pupil = "", name = "") => {
  const value = parsed(v.string(), text);
  const old = stored.bookmark.get(pupil) ?? NO_BOOKMARK;
  const [kind, view] = [
    v.safeParse(shapes.kind, name.slice("latest-".length)),
    parsed(shapes.view, text),
  ];
  const changed = { ...old };
  if (name === "current-course") changed.course = value ?? null;
  else if (name.startsWith("view") && view)
    changed.views = { ...old.views, [name.slice("view/".length)]: view };
  else if (kind.success && value) changed.latest = { ...old.latest, [kind.output]: value };
  return withRow(stored, "bookmark", pupil, changed);
};

const activity: Move = (stored, text, pupil = "", id = "") => {
  if (/^(latest(-\w+)?|current-course|view(\/.*)?)$/s.test(id))
    return bookmark(stored, text, pupil, id);
  const old = parsed(oldWork, text);
  const key = `${pupil}/${id}`;
  if (!old) return undefined;
  const { kind, title, file } = old;
  const work = { ...(stored.work.get(key) ?? NO_WORK) };
  if (id.startsWith(OWN)) {
    if (!kind || !file) return undefined;
    work.own ??= { kind, title, file };
  }
  const isGame = kind === "game" || id.startsWith("game/");
  const changed = file && file.text !== work.own?.file.text ? file : null;
  const program = isGame ? (changed?.text ?? null) : old.program;
  if (program !== null) work.program = commit(work.program, program);
  if (changed && !isGame) work.world = commit(work.world, JSON.stringify(changed));
  if (old.files) work.files = { ...work.files, ...old.files };
  return withRow(stored, "work", key, {
    ...work,
    hints: Math.max(work.hints, Math.floor(old.hints)),
  });
};

/** The first release knew no names. */
const nameless: Move = (stored, text, id = "") => {
  const key = [...stored.pupil].find(([, { name }]) => name === "")?.[0] ?? newId();
  const withPupil = withRow(
    stored,
    "pupil",
    key,
    stored.pupil.get(key) ?? newPupil(stored, "", key),
  );
  return activity(withPupil, text, key, id);
};

/** A key moves by the first pattern that it fits. */
const MOVES: [RegExp, Move][] = [
  [/^bambin:[12]:language$/, language],
  [/^bambin:1:(.+)$/s, nameless],
  [/^bambin:2:pupil\/(.+)$/s, pupil],
  [/^bambin:2:work\/([^/]+)\/(.+)$/s, activity],
  [/^bambin:2:courses\/(.+)$/s, course],
  [/^bambin:2:desk\/course\/(.+)$/s, deskCourse],
  [/^bambin:2:desk\/latest$/, deskLatest],
];

/** For each old key, what adds it to the stored rows. */
export function migrations(
  store: Store,
): [key: string, move: (stored: Stored) => Stored | undefined][] {
  return store
    .keys()
    .sort()
    .flatMap((key) => {
      const [pattern, move] = MOVES.find(([pattern]) => pattern.test(key)) ?? [];
      const names = pattern?.exec(key)?.slice(1) ?? [];
      return move ? [[key, (stored: Stored) => move(stored, store.get(key), ...names)]] : [];
    });
}
