// The one place, under the world, where the page tells what happened.

import { element, make, unbroken } from "./dom";
import { Failure, Stopped } from "./engine";
import type { Fault } from "./protocol";
import { say } from "./texts";

type Tone = "info" | "success" | "warning" | "error";

export function tell(tone: Tone, ...content: (Node | string)[]): void {
  element("notice").replaceChildren(make("div", { className: tone }, ...content));
}

export function clearNotice(): void {
  element("notice").replaceChildren();
}

export function tellFault({ isWarning, message, help, file, line }: Fault): void {
  const place = [file, line && say("line", { line })].filter(Boolean).join(", ");
  tell(
    isWarning ? "warning" : "error",
    make(
      "p",
      {},
      place && make("span", { className: "place" }, place),
      " ",
      make("strong", {}, unbroken(message)),
    ),
    help ? make("p", {}, unbroken(help)) : "",
  );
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

export function on(id: string, event: string, task: () => unknown): void {
  element(id).addEventListener(event, () => attempt(task));
}
