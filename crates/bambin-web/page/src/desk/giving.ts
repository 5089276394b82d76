// The view from which a course goes to pupils: as a link, as a page, or on paper.

import { download, make } from "../shared/dom";
import { Failure } from "../engine/engine";
import type { CourseFiles } from "../host";
import { copyOfPage } from "../engine/packaging";
import type { Binder } from "../engine/protocol";
import { say } from "../shared/texts";
import { ask } from "./jobs";
import type { DeskContext } from "./context";
import { box, note, panel, titled } from "./widgets";

async function forPupils(context: DeskContext, binder: Binder): Promise<CourseFiles> {
  return { title: titled(binder.title), files: await ask(context.engine, "handout", { binder }) };
}

function linkPanel(context: DeskContext, binder: Binder): HTMLElement {
  const result = box("desk-stack");
  const makeLink = async () => {
    const value = await context.host.courseLink(await forPupils(context, binder));
    const link = make("input", { readOnly: true, value, onfocus: () => link.select() });
    const copy = async () => {
      link.focus();
      try {
        await navigator.clipboard.writeText(value);
        context.tell("success", say("desk-copied"));
      } catch {
        context.tell("warning", say("desk-not-copied"));
      }
    };
    result.replaceChildren(
      make("label", { className: "field" }, make("span", {}, say("desk-link-field")), link),
      box("row", context.button(say("desk-copy"), copy)),
    );
    link.focus();
  };
  return panel(
    say("desk-link"),
    note(say(location.protocol === "file:" ? "desk-link-local" : "desk-link-help")),
    box("row", context.button(say("desk-make-link"), makeLink, { className: "primary" })),
    result,
  );
}

function pagePanel(context: DeskContext, binder: Binder): HTMLElement {
  const save = async () => {
    const page = await copyOfPage(await forPupils(context, binder)).catch((cause: unknown) => {
      console.error(cause);
      throw Failure.saying(say("desk-no-page"));
    });
    download(`${await ask(context.engine, "stem", { binder })}.html`, page);
  };
  const tryOut = async () => context.host.tryCourse(await forPupils(context, binder));
  return panel(
    say("desk-page"),
    note(say("desk-page-help")),
    box(
      "row",
      context.button(say("desk-save-page"), save, { className: "primary" }),
      context.button(say("desk-try"), tryOut),
    ),
  );
}

function sheetsPanel(context: DeskContext, binder: Binder): HTMLElement {
  const sheets = () => ask(context.engine, "sheets", { binder });
  const holder = box("unseen");
  const print = async () => {
    const frame = make("iframe", {
      srcdoc: await sheets(),
      title: say("desk-sheets"),
      inert: true,
    });
    frame.onload = () => frame.contentWindow?.print();
    holder.replaceChildren(frame);
  };
  const save = async () => {
    const course = await ask(context.engine, "stem", { binder });
    download(`${say("desk-sheets-file", { course })}.html`, await sheets());
  };
  return panel(
    say("desk-sheets"),
    note(say("desk-sheets-help")),
    box(
      "row",
      context.button(say("desk-print"), print, { className: "primary" }),
      context.button(say("desk-save-sheets"), save),
    ),
    holder,
  );
}

export async function givingView(context: DeskContext, binder: Binder): Promise<HTMLElement> {
  const faults = box("desk-stack");
  for (const { name, label, title, solution } of await context.survey(binder)) {
    if (solution === null || label === null) continue;
    void context.verify(binder, name).then(({ state }) => {
      if (state === "faulty") faults.append(box("desk-error", say("desk-faulty", { title })));
    });
  }
  return box(
    "desk-view",
    faults,
    box("desk-columns", ...[linkPanel, pagePanel, sheetsPanel].map((it) => it(context, binder))),
    note(say("desk-giving-help")),
  );
}
