// The dialog in which the teacher picks exercises of the built-in course.

import { make } from "../shared/dom";
import { newId } from "../pupils";
import { say } from "../shared/texts";
import { ask } from "./jobs";
import type { DeskContext } from "./context";
import { place } from "./order";
import type { Course } from "./store";
import { box, choice, group, titled } from "./widgets";

/** Adds what she picks to the chapter of that rank. */
export async function openLibrary(
  context: DeskContext,
  course: Course,
  rank: number,
): Promise<void> {
  const { binder: builtIn, listings } = await ask(context.engine, "supplies", {});
  const taken = course.binder.chapters.flatMap(({ names }) => names);
  const offered = listings.filter(({ name }) => !taken.includes(name));
  const chosen: string[] = [];
  const chapters = builtIn.chapters.flatMap(({ title, names }) => {
    const boxes = offered
      .filter(({ name }) => names.includes(name))
      .map(({ name, label, title, instructions }) =>
        choice(chosen, name, make("b", {}, `${label}. ${title}`), make("small", {}, instructions)),
      );
    return boxes.length > 0 ? [group(titled(title), ...boxes)] : [];
  });
  const add = async () => {
    dialog.close();
    const binder = structuredClone(course.binder);
    for (const { name } of offered) if (chosen.includes(name)) place(binder, name, rank);
    await context.adopt(course, binder);
    await context.changed(course);
  };
  const dialog: HTMLDialogElement = make(
    "dialog",
    { className: "desk-library", ariaLabel: say("desk-library"), onclose: () => dialog.remove() },
    make("h2", {}, say("desk-library")),
    box("desk-shelves", ...(chapters.length > 0 ? chapters : [say("desk-library-taken")])),
    box(
      "row",
      context.button(say("desk-add-chosen"), add, { className: "primary" }),
      context.button(say("desk-cancel"), () => dialog.close()),
    ),
  );
  context.messages.after(dialog);
  dialog.showModal();
}

/** Makes the whole built-in course one of hers, to change or to grade. */
export async function takeBuiltIn(context: DeskContext): Promise<void> {
  const { binder } = await ask(context.engine, "supplies", {});
  await context.changed(context.store.add({ ...binder, id: newId() }));
}
