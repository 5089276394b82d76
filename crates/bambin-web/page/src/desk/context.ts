import { make, unbroken } from "../shared/dom";
import { type Engine, Failure, Stopped } from "../engine/engine";
import type { Host } from "../host";
import type { Binder, Listing, Soundness } from "../engine/protocol";
import { language, say } from "../shared/texts";
import { ask } from "./jobs";
import { type Course, CourseStore } from "./store";
import { box, type Content, faultText } from "./widgets";

/** What the desk's views share: the courses, the workers and the place for messages. */
export class DeskContext {
  readonly messages = make("div", { id: "desk-messages", role: "status" });
  readonly notKept = make("p", { className: "desk-error", role: "alert", hidden: true });
  readonly store = new CourseStore((isKept) => (this.notKept.hidden = isKept));
  readonly engine: Engine;
  /** A slow exercise must not hold up the rest of the desk. */
  private readonly verifier: Engine;
  private verified = { files: "", results: new Map<string, Promise<Soundness>>() };

  constructor(
    readonly host: Host,
    readonly redraw: () => Promise<void>,
  ) {
    this.engine = host.newEngine();
    this.verifier = host.newEngine();
  }

  tell(tone: "success" | "warning" | "error", ...content: Content[]): void {
    const parts = content.map((part) => (typeof part === "string" ? unbroken(part) : part));
    this.messages.append(box(`desk-${tone}`, ...parts));
  }

  /** Does what the teacher asked for, and tells her if it fails. */
  async attempt(task: () => unknown): Promise<void> {
    this.messages.replaceChildren();
    try {
      await task();
    } catch (cause) {
      this.complain(cause);
    }
  }

  complain(cause: unknown): void {
    if (cause instanceof Stopped) return;
    if (cause instanceof Failure) return this.tell("error", ...faultText(cause.fault));
    console.error(cause);
    this.tell("error", say("desk-crashed"));
  }

  /** It shows that it is at work, and ignores a second press meanwhile. */
  button(
    text: string,
    task: () => unknown,
    properties: Partial<HTMLButtonElement> = {},
  ): HTMLButtonElement {
    const button = make("button", { type: "button", ...properties }, text);
    button.onclick = async () => {
      if (button.ariaBusy) return;
      button.ariaBusy = "true";
      await this.attempt(task);
      button.ariaBusy = null;
    };
    return button;
  }

  /** Stores a course that has been changed in place, and shows it. */
  changed(course: Course): Promise<void> {
    this.store.save(course);
    return this.redraw();
  }

  /** A binder that makes no course is refused, and the old one stays. */
  async adopt(course: Course, binder: Binder): Promise<void> {
    await this.survey(binder);
    course.binder = binder;
  }

  survey(binder: Binder): Promise<Listing[]> {
    return ask(this.engine, "survey", { binder });
  }

  verify(binder: Binder, name: string): Promise<Soundness> {
    const files = language() + JSON.stringify(binder.files);
    if (files !== this.verified.files) this.verified = { files, results: new Map() };
    const result =
      this.verified.results.get(name) ??
      ask(this.verifier, "verify", { binder, name }).catch((cause: unknown): Soundness => {
        const { fault } = cause instanceof Failure ? cause : Failure.saying(say("desk-crashed"));
        return { state: "faulty", fault };
      });
    this.verified.results.set(name, result);
    return result;
  }
}
