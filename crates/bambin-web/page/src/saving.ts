// The dialog through which work leaves the page as a file.

import { download, element } from "./shared/dom";
import type { Engine } from "./engine/engine";
import type { Work } from "./engine/protocol";
import { on } from "./notice";

export function connectSaving(engine: Engine, current: () => Work): void {
  const dialog = element<HTMLDialogElement>("saving");
  const offer = (id: string, name: string, text: (name: string) => Promise<string> | string) =>
    on(id, "click", async () => {
      dialog.close();
      download(name, await text(name));
    });
  const world = (name: string) => engine.ask("save", { setting: current(), name });
  on("save", "click", () => {
    const { kind, file } = current();
    if (kind === "game") download(file.name, file.text);
    else dialog.showModal();
  });
  offer("save-program", "programme.scm", () => current().program ?? "");
  offer("save-wld", "monde.wld", world);
  offer("save-script", "monde.scm", world);
  offer("save-trace", "trace.json", () => engine.ask("trace", {}));
}
