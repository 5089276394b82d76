// The one place, under the world, where the page tells what happened.

import { element, make, unbroken } from "./shared/dom";
import { Failure, Stopped } from "./engine/engine";
import type { Fault } from "./engine/protocol";
import { say } from "./shared/texts";

type Tone = "info" | "success" | "warning" | "error";

export function tell(tone: Tone, ...content: (Node | string)[]): void {
  const box = make("div", { className: tone }, ...content);
  element("notice").replaceChildren(box);
  // The keyboard must be able to scroll a long message.
  if (box.scrollHeight > box.clientHeight) box.tabIndex = 0;
}

export function clearNotice(): void {
  element("notice").replaceChildren();
}

export function addToNotice(...content: (Node | string)[]): void {
  element("notice").firstElementChild?.append(...content);
}

export function faultParagraphs({ message, help, file, line }: Fault): (Node | string)[] {
  const place = [file, line && say("line", { line })].filter(Boolean).join(", ");
  const label = place && make("span", { className: "place" }, place);
  return [
    make("p", {}, label, " ", make("strong", {}, unbroken(message))),
    help ? make("p", {}, unbroken(help)) : "",
  ];
}

export function tellFault(fault: Fault): void {
  tell(fault.isWarning ? "warning" : "error", ...faultParagraphs(fault));
}

/** Starts a task, and tells the user if it fails. */
export function attempt(task: () => unknown): void {
  (async () => await task())().catch((cause: unknown) => {
    if (cause instanceof Stopped) return;
    if (cause instanceof Failure) return tellFault(cause.fault);
    console.error(cause);
    tell("error", say("crashed"));
  });
}

export function on(id: string, type: string, task: (event: Event) => unknown): void {
  element(id).addEventListener(type, (event) => attempt(() => task(event)));
}
