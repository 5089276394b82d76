import { element } from "./shared/dom";
import { attempt, on } from "./notice";

/** Calls `open` with the files that are chosen with the button, or dropped anywhere. */
export function connectPicker(open: (files: File[]) => Promise<void>): void {
  const picker = element<HTMLInputElement>("picker");
  on("open", "click", () => picker.click());
  on("picker", "change", () => {
    const files = Array.from(picker.files ?? []);
    picker.value = "";
    return open(files);
  });
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (files.length === 0) return;
    event.preventDefault();
    // Behind a dialog, as when no one has said yet who is working, files have nowhere to go.
    if (!document.querySelector("dialog[open]")) attempt(() => open(files));
  });
}
