// The dialog that makes a link. The link holds what the dialog lists, and nothing else.

import { element, make } from "./shared/dom";
import type { Engine } from "./engine/engine";
import { activityLink } from "./link";
import { on } from "./notice";
import { usedBy } from "./opening";
import type { Work } from "./engine/protocol";
import { say } from "./shared/texts";

export function connectSharing(engine: Engine, current: () => Work): void {
  const [link, withProgram] = [
    element<HTMLInputElement>("link"),
    element<HTMLInputElement>("with-program"),
  ];
  const update = async () => {
    link.value = "";
    const work = current();
    const program = withProgram.checked ? work.program : null;
    const files = await usedBy(engine, [work.file.text, program], work.files);
    const contents = [
      say(`shared-${work.kind}`, { title: work.title }),
      ...(program === null ? [] : [say("shared-program")]),
      ...Object.keys(files).map((file) => say("shared-file", { file })),
    ];
    element("contents").replaceChildren(...contents.map((item) => make("li", {}, item)));
    element("copy").textContent = say("copy");
    link.value = await activityLink({ ...work, files, program });
  };
  on("share", "click", async () => {
    const { kind } = current();
    // In an exercise, the program is the answer.
    withProgram.checked = kind === "free";
    element("with-program-box").hidden = kind === "game";
    element("local-link").hidden = location.protocol !== "file:";
    // Browsers keep the clipboard from a page that is served over plain http.
    element("copy").hidden = !isSecureContext;
    await update();
    element<HTMLDialogElement>("sharing").showModal();
    link.select();
  });
  on("with-program", "change", () =>
    update().catch((cause: unknown) => {
      element<HTMLDialogElement>("sharing").close();
      throw cause;
    }),
  );
  on("copy", "click", async () => {
    await navigator.clipboard.writeText(link.value);
    element("copy").textContent = say("copied");
  });
}
