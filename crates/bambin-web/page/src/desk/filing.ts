// Choosing a course, and moving courses between the desk and files.

import { download, make } from "../shared/dom";
import type { Engine } from "../engine/engine";
import { say } from "../shared/texts";
import { ask, fromBase64, send } from "./jobs";
import type { DeskContext } from "./context";
import { box, faultText, note, panel, pick, titled } from "./widgets";

/** Opens what is in the engine's inbox. A whole course comes beside the others, over none. */
export async function openCourse(context: DeskContext, engine: Engine): Promise<void> {
  let course = context.store.current;
  const { binder, isNew, replaced, warnings } = await ask(engine, "open", {
    binder: course.binder,
  });
  const files = replaced.join(", ");
  if (files && !confirm(say("desk-replace-sure", { files }))) return;
  if (isNew) course = context.store.add(binder);
  else await context.adopt(course, binder);
  await context.changed(course);
  context.tell(
    "success",
    say(isNew ? "desk-opened" : "desk-added", { title: titled(binder.title) }),
  );
  for (const warning of warnings) context.tell("warning", ...faultText(warning));
}

export function courseChooser(context: DeskContext): HTMLElement {
  const { store } = context;
  const select = make("select", { id: "desk-courses", ariaLabel: say("desk-courses") });
  const options = store.courses.map((course) =>
    make("option", { selected: course === store.current }, titled(course.binder.title)),
  );
  select.append(...options);
  select.onchange = () => {
    store.choose(store.courses[select.selectedIndex] ?? store.current);
    void context.attempt(context.redraw);
  };
  return select;
}

export function filingPanel(context: DeskContext): HTMLElement {
  const { store } = context;
  const course = store.current;
  const open = async (files: File[]) => {
    const engine = context.host.newEngine();
    try {
      await send(engine, files);
      await openCourse(context, engine);
    } finally {
      engine.close();
    }
  };
  const choose = (isFolder: boolean) => () =>
    pick(isFolder, (files) => void context.attempt(() => open(files)));
  const save = async () => {
    const { binder } = course;
    const archive = fromBase64(await ask(context.engine, "pack", { binder }));
    download(`${await ask(context.engine, "stem", { binder })}.zip`, archive);
    context.tell("warning", say("desk-saved"));
  };
  const forget = () => {
    if (!confirm(say("desk-forget-sure", { title: titled(course.binder.title) }))) return;
    store.remove(course);
    return context.redraw();
  };
  return panel(
    say("desk-files"),
    box(
      "desk-stack",
      context.button(say("desk-save"), save),
      context.button(say("desk-open"), choose(false)),
      context.button(say("desk-open-folder"), choose(true)),
      context.button(say("desk-new"), () => (store.add(), context.redraw())),
      context.button(say("desk-forget"), forget, { className: "quiet" }),
    ),
    note(say("desk-kept-help")),
  );
}
