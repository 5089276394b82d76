// The small parts that the desk's views share.

import { make, unbroken } from "../shared/dom";
import type { Fault, Soundness } from "../engine/protocol";
import { language, say } from "../shared/texts";

export type Content = Node | string;

export function box(className: string, ...content: Content[]): HTMLDivElement {
  return make("div", { className }, ...content);
}

export function note(text: string): HTMLParagraphElement {
  return make("p", { className: "aside" }, unbroken(text));
}

export function panel(title: string, ...content: Content[]): HTMLElement {
  return box("desk-panel", make("h2", {}, title), ...content);
}

/** Typing is reported at once, so that closing the page loses nothing. */
export function field(
  label: string,
  value: string,
  onInput: (text: string) => void,
  { rows = 0, placeholder = "", className = "" } = {},
): HTMLLabelElement {
  const input = rows > 0 ? make("textarea", { rows }) : make("input", { type: "text" });
  Object.assign(input, { value, placeholder, className, spellcheck: className !== "desk-code" });
  input.oninput = () => onInput(input.value);
  return make("label", { className: "field" }, make("span", {}, label), input);
}

/** A box that puts `item` in `list` or takes it out. */
export function choice(list: string[], item: string, ...label: Content[]): HTMLLabelElement {
  const input = make("input", { type: "checkbox", checked: list.includes(item) });
  input.onchange = () => {
    if (list.includes(item)) list.splice(list.indexOf(item), 1);
    if (input.checked) list.push(item);
  };
  return make("label", { className: "desk-choice" }, input, make("span", {}, ...label));
}

export function group(legend: string, ...content: Content[]): HTMLFieldSetElement {
  return make("fieldset", {}, make("legend", {}, legend), ...content);
}

export function picture(svg: string, alt: string): HTMLImageElement {
  return make("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt });
}

/** Lets the teacher choose files, or a folder with all that it holds. */
export function pick(isFolder: boolean, onPicked: (files: File[]) => void): void {
  const input = make("input", { type: "file", multiple: true, webkitdirectory: isFolder });
  input.onchange = () => input.files?.length && onPicked(Array.from(input.files));
  input.click();
}

/** Which version of a title to show: they come in French, then in English. */
export function versionIn(title: string[]): number {
  return language() !== "fr" && title.length > 1 ? 1 : 0;
}

export function titled(title: string[]): string {
  return title[versionIn(title)] ?? "";
}

export function faultText({ message, help, file, line }: Fault): Content[] {
  const place = [file, line && say("desk-line", { line })].filter(Boolean).join(", ");
  return [
    make("p", {}, place && `${place} · `, make("strong", {}, unbroken(message))),
    help ? make("p", {}, unbroken(help)) : "",
  ];
}

export function verdict(soundness: Soundness): HTMLElement {
  if (soundness.state === "faulty") return box("desk-error", ...faultText(soundness.fault));
  return soundness.state === "proven"
    ? box("desk-success", unbroken(say("desk-proven")))
    : box("desk-warning", unbroken(say("desk-unproven")));
}
