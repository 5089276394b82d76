// The two dialogs through which work leaves the page: as a file, or as a link.

import type { Work } from "./activities";
import { download, element } from "./dom";
import type { Engine } from "./engine";
import { writeLink } from "./link";
import { on } from "./notice";
import { say } from "./texts";

export function connectExports(engine: Engine, current: () => Work): void {
  const [saving, sharing] = [
    element<HTMLDialogElement>("saving"),
    element<HTMLDialogElement>("sharing"),
  ];
  const link = element<HTMLInputElement>("link");
  const offer = (id: string, name: string, text: () => Promise<string> | string) =>
    on(id, "click", async () => {
      saving.close();
      download(name, await text());
    });
  on("save", "click", () => saving.showModal());
  offer("save-program", "programme.scm", () => current().program ?? "");
  offer("save-wld", "monde.wld", () =>
    engine.ask("save", { setting: current(), name: "monde.wld" }),
  );
  offer("save-script", "monde.scm", () =>
    engine.ask("save", { setting: current(), name: "monde.scm" }),
  );
  offer("save-trace", "trace.json", () => engine.ask("trace", {}));

  on("share", "click", async () => {
    link.value = await writeLink(current());
    element("copy").textContent = say("copy");
    // Browsers keep the clipboard from a page that is served over plain http.
    element("copy").hidden = !isSecureContext;
    sharing.showModal();
    link.select();
  });
  on("copy", "click", async () => {
    await navigator.clipboard.writeText(link.value);
    element("copy").textContent = say("copied");
  });
}
