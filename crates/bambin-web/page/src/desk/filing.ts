// Choosing a course, and moving courses between the desk and files.

import { download, make } from "../dom";
import type { Engine } from "../engine";
import { say } from "../texts";
import { ask, fromBase64, send } from "./jobs";
import type { Office } from "./office";
import { box, faultText, note, panel, pick, titled } from "./widgets";

/** Opens what is in the engine's inbox. A whole course comes beside the others, over none. */
export async function openCourse(office: Office, engine: Engine): Promise<void> {
  let course = office.shelf.current;
  const { binder, isNew, replaced, warnings } = await ask(engine, "open", {
    binder: course.binder,
  });
  const files = replaced.join(", ");
  if (files && !confirm(say("desk-replace-sure", { files }))) return;
  if (isNew) course = office.shelf.add(binder);
  else await office.adopt(course, binder);
  await office.changed(course);
  office.tell(
    "success",
    say(isNew ? "desk-opened" : "desk-added", { title: titled(binder.title) }),
  );
  for (const warning of warnings) office.tell("warning", ...faultText(warning));
}

export function courseChooser(office: Office): HTMLElement {
  const { shelf } = office;
  const select = make("select", { id: "desk-courses", ariaLabel: say("desk-courses") });
  const options = shelf.courses.map((course) =>
    make("option", { selected: course === shelf.current }, titled(course.binder.title)),
  );
  select.append(...options);
  select.onchange = () => {
    shelf.choose(shelf.courses[select.selectedIndex] ?? shelf.current);
    void office.attempt(office.redraw);
  };
  return select;
}

export function filingPanel(office: Office): HTMLElement {
  const { shelf } = office;
  const course = shelf.current;
  const open = async (files: File[]) => {
    const engine = office.host.newEngine();
    try {
      await send(engine, files);
      await openCourse(office, engine);
    } finally {
      engine.close();
    }
  };
  const choose = (isFolder: boolean) => () =>
    pick(isFolder, (files) => void office.attempt(() => open(files)));
  const save = async () => {
    const { binder } = course;
    const archive = fromBase64(await ask(office.engine, "pack", { binder }));
    download(`${await ask(office.engine, "stem", { binder })}.zip`, archive);
    office.tell("warning", say("desk-saved"));
  };
  const forget = () => {
    if (!confirm(say("desk-forget-sure", { title: titled(course.binder.title) }))) return;
    shelf.remove(course);
    return office.redraw();
  };
  return panel(
    say("desk-files"),
    box(
      "desk-stack",
      office.button(say("desk-save"), save),
      office.button(say("desk-open"), choose(false)),
      office.button(say("desk-open-folder"), choose(true)),
      office.button(say("desk-new"), () => (shelf.add(), office.redraw())),
      office.button(say("desk-forget"), forget, { className: "quiet" }),
    ),
    note(say("desk-kept-help")),
  );
}
