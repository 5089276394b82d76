// The texts of an exercise that the form cannot hold, such as one with random worlds.

import { say } from "../shared/texts";
import { abandon } from "./form";
import type { DeskContext } from "./context";
import type { Course, Unfinished } from "./store";
import { box, field, note, panel } from "./widgets";

export function sourceView(
  context: DeskContext,
  course: Course,
  { name, files }: Unfinished & { kind: "text" },
): HTMLElement {
  const editor = ([file, text]: [string, string]) => {
    const onInput = (text: string) => {
      files[file] = text;
      context.store.save(course);
    };
    return field(file, text, onInput, { rows: file === name ? 14 : 6, className: "desk-code" });
  };
  const file = async () => {
    const binder = { ...course.binder, files: { ...course.binder.files, ...files } };
    for (const [file, text] of Object.entries(files)) {
      if (file !== name && !text.trim()) delete binder.files[file];
    }
    await context.adopt(course, binder);
    course.unfinished = null;
    await context.changed(course);
  };
  return box(
    "desk-view",
    panel(
      name,
      note(say("desk-source-help")),
      ...Object.entries(files).map(editor),
      box(
        "row",
        context.button(say("desk-file"), file, { className: "primary" }),
        abandon(context, course),
      ),
    ),
  );
}
