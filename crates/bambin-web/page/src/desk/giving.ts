// The view from which a course goes to pupils: as a link, as a page, or on paper.

import { download, make } from "../dom";
import { Failure } from "../engine";
import type { CourseFiles } from "../host";
import { copyOfPage } from "../packaging";
import type { Binder } from "../protocol";
import { say } from "../texts";
import { ask } from "./jobs";
import type { Office } from "./office";
import { box, note, panel, titled } from "./widgets";

async function forPupils(office: Office, binder: Binder): Promise<CourseFiles> {
  return { title: titled(binder.title), files: await ask(office.engine, "handout", { binder }) };
}

function linkPanel(office: Office, binder: Binder): HTMLElement {
  const result = box("desk-stack");
  const makeLink = async () => {
    const value = await office.host.courseLink(await forPupils(office, binder));
    const link = make("input", { readOnly: true, value, onfocus: () => link.select() });
    const copy = async () => {
      link.focus();
      try {
        await navigator.clipboard.writeText(value);
        office.tell("success", say("desk-copied"));
      } catch {
        office.tell("warning", say("desk-not-copied"));
      }
    };
    result.replaceChildren(
      make("label", { className: "field" }, make("span", {}, say("desk-link-field")), link),
      box("row", office.button(say("desk-copy"), copy)),
    );
    link.focus();
  };
  return panel(
    say("desk-link"),
    note(say(location.protocol === "file:" ? "desk-link-local" : "desk-link-help")),
    box("row", office.button(say("desk-make-link"), makeLink, { className: "primary" })),
    result,
  );
}

function pagePanel(office: Office, binder: Binder): HTMLElement {
  const save = async () => {
    const page = await copyOfPage(await forPupils(office, binder)).catch((cause: unknown) => {
      console.error(cause);
      throw Failure.saying(say("desk-no-page"));
    });
    download(`${await ask(office.engine, "stem", { binder })}.html`, page);
  };
  const tryOut = async () => office.host.tryCourse(await forPupils(office, binder));
  return panel(
    say("desk-page"),
    note(say("desk-page-help")),
    box(
      "row",
      office.button(say("desk-save-page"), save, { className: "primary" }),
      office.button(say("desk-try"), tryOut),
    ),
  );
}

function sheetsPanel(office: Office, binder: Binder): HTMLElement {
  const sheets = () => ask(office.engine, "sheets", { binder });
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
    const course = await ask(office.engine, "stem", { binder });
    download(`${say("desk-sheets-file", { course })}.html`, await sheets());
  };
  return panel(
    say("desk-sheets"),
    note(say("desk-sheets-help")),
    box(
      "row",
      office.button(say("desk-print"), print, { className: "primary" }),
      office.button(say("desk-save-sheets"), save),
    ),
    holder,
  );
}

export async function givingView(office: Office, binder: Binder): Promise<HTMLElement> {
  const faults = box("desk-stack");
  for (const { name, label, title, solution } of await office.survey(binder)) {
    if (solution === null || label === null) continue;
    void office.verify(binder, name).then(({ state }) => {
      if (state === "faulty") faults.append(box("desk-error", say("desk-faulty", { title })));
    });
  }
  return box(
    "desk-view",
    faults,
    box("desk-columns", ...[linkPanel, pagePanel, sheetsPanel].map((it) => it(office, binder))),
    note(say("desk-giving-help")),
  );
}
