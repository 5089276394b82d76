import { courseChooser, filingPanel, openCourse } from "./desk/filing";
import { Form } from "./desk/form";
import { givingView } from "./desk/giving";
import { Grading } from "./desk/grading";
import { ask, send } from "./desk/jobs";
import { DeskContext } from "./desk/context";
import { Outline } from "./desk/outline";
import { COURSES } from "./desk/store";
import { sourceView } from "./desk/source";
import { box, titled } from "./desk/widgets";
import { make } from "./shared/dom";
import type { Host } from "./host";
import { say } from "./shared/texts";

const STEPS = ["desk-prepare", "desk-give", "desk-grade"] as const;

/** The teacher's desk: she prepares a course, gives it out, and marks what comes back. */
export class Desk {
  private readonly context: DeskContext;
  private readonly grading: Grading;
  private readonly bar = box("desk-bar");
  private readonly body = box("desk-body");
  private step: (typeof STEPS)[number] = "desk-prepare";
  /** Counts the drawings, so that a slow one does not cover a later one. */
  private drawings = 0;
  /** Tells a view from the next, which starts at its top. */
  private shown = "";

  constructor(root: HTMLElement, host: Host) {
    const context = (this.context = new DeskContext(host, () => this.draw()));
    this.grading = new Grading(context);
    root.replaceChildren(this.bar, context.notKept, context.messages, this.body);
    this.body.addEventListener("input", () => {
      const [option] = this.bar.querySelector("select")?.selectedOptions ?? [];
      if (option) option.text = titled(context.store.current.binder.title);
    });
    addEventListener("storage", ({ key }) => {
      if (!key?.includes(COURSES)) return;
      context.store.reload(key.slice(key.indexOf(COURSES)));
      if (!root.hidden) void this.draw();
    });
  }

  /** Also called after a change of language. */
  show(): Promise<void> {
    const { context } = this;
    return context.attempt(() => {
      const count = context.store.unreadable;
      if (count > 0) context.tell("warning", say("desk-unreadable-courses", { count }));
      return this.draw();
    });
  }

  /** Opens a course, or marks the work of a class, whichever the files hold. */
  take(files: File[]): Promise<void> {
    const { context } = this;
    return context.attempt(async () => {
      const engine = context.host.newEngine();
      try {
        context.tell("success", say("desk-reading"));
        await send(engine, files).finally(() => context.messages.replaceChildren());
        const isCourse = await ask(engine, "holdsCourse", {});
        this.step = isCourse ? "desk-prepare" : "desk-grade";
        await (isCourse ? openCourse(context, engine) : this.grading.grade(engine));
        if (isCourse) engine.close();
      } catch (cause) {
        engine.close();
        await this.draw();
        throw cause;
      }
    });
  }

  private async draw(): Promise<void> {
    const { context, bar, body } = this;
    const drawing = ++this.drawings;
    const view = await this.view();
    if (drawing !== this.drawings) return;
    const focused = document.activeElement;
    const hadFocus = bar.contains(focused) || body.contains(focused);
    const steps = STEPS.map((step, rank) =>
      context.button(`${rank + 1}. ${say(step)}`, () => ((this.step = step), this.draw()), {
        id: step,
        ariaCurrent: step === this.step ? "step" : null,
      }),
    );
    context.notKept.textContent = say("desk-not-kept");
    bar.replaceChildren(box("desk-steps", ...steps), courseChooser(context));
    const { key, unfinished } = context.store.current;
    const shown = `${this.step} ${key} ${unfinished?.kind}`;
    const top = shown === this.shown ? body.scrollTop : 0;
    body.replaceChildren(view);
    if (shown !== this.shown) bar.scrollIntoView({ block: "nearest" });
    [this.shown, body.scrollTop] = [shown, top];
    if (!hadFocus) return;
    const same = focused?.id ? document.getElementById(focused.id) : null;
    const target =
      same && !same.matches(":disabled") ? same : Object.assign(view, { tabIndex: -1 });
    target.focus({ preventScroll: target === view });
  }

  private async view(): Promise<HTMLElement> {
    const { context } = this;
    const course = context.store.current;
    const { binder, unfinished } = course;
    try {
      if (this.step === "desk-grade") return this.grading.view();
      if (this.step === "desk-give") return await givingView(context, binder);
      if (unfinished?.kind === "form") return await new Form(context, course, unfinished).view();
      if (unfinished?.kind === "text") return sourceView(context, course, unfinished);
      return box("desk-course", await new Outline(context, course).view(), filingPanel(context));
    } catch (cause) {
      // She can still save a course that cannot be shown, or leave it.
      context.complain(cause);
      return make("div", { className: "desk-view" }, filingPanel(context));
    }
  }
}
