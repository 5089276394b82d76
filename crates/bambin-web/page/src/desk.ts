import { courseChooser, filingPanel, openCourse } from "./desk/filing";
import { Form } from "./desk/form";
import { givingView } from "./desk/giving";
import { Grading } from "./desk/grading";
import { ask, send } from "./desk/jobs";
import { Office } from "./desk/office";
import { Outline } from "./desk/outline";
import { COURSES } from "./desk/shelf";
import { sourceView } from "./desk/source";
import { box, titled } from "./desk/widgets";
import { make } from "./dom";
import type { Host } from "./host";
import { say } from "./texts";

const STEPS = ["desk-prepare", "desk-give", "desk-grade"] as const;

/** The teacher's desk: she prepares a course, gives it out, and marks what comes back. */
export class Desk {
  private readonly office: Office;
  private readonly grading: Grading;
  private readonly bar = box("desk-bar");
  private readonly body = box("desk-body");
  private step: (typeof STEPS)[number] = "desk-prepare";
  /** Counts the drawings, so that a slow one does not cover a later one. */
  private drawings = 0;
  /** Tells a view from the next, which starts at its top. */
  private shown = "";

  constructor(root: HTMLElement, host: Host) {
    const office = (this.office = new Office(host, () => this.draw()));
    this.grading = new Grading(office);
    root.replaceChildren(this.bar, office.notKept, office.messages, this.body);
    this.body.addEventListener("input", () => {
      const [option] = this.bar.querySelector("select")?.selectedOptions ?? [];
      if (option) option.text = titled(office.shelf.current.binder.title);
    });
    addEventListener("storage", ({ key }) => {
      if (!key?.includes(COURSES)) return;
      office.shelf.reload(key.slice(key.indexOf(COURSES)));
      if (!root.hidden) void this.draw();
    });
  }

  /** Also called after a change of language. */
  show(): Promise<void> {
    const { office } = this;
    return office.attempt(() => {
      const count = office.shelf.unreadable;
      if (count > 0) office.tell("warning", say("desk-unreadable-courses", { count }));
      return this.draw();
    });
  }

  /** Opens a course, or marks the work of a class, whichever the files hold. */
  take(files: File[]): Promise<void> {
    const { office } = this;
    return office.attempt(async () => {
      const engine = office.host.newEngine();
      try {
        office.tell("success", say("desk-reading"));
        await send(engine, files).finally(() => office.messages.replaceChildren());
        const isCourse = await ask(engine, "holdsCourse", {});
        this.step = isCourse ? "desk-prepare" : "desk-grade";
        await (isCourse ? openCourse(office, engine) : this.grading.grade(engine));
        if (isCourse) engine.close();
      } catch (cause) {
        engine.close();
        await this.draw();
        throw cause;
      }
    });
  }

  private async draw(): Promise<void> {
    const { office, bar, body } = this;
    const drawing = ++this.drawings;
    const view = await this.view();
    if (drawing !== this.drawings) return;
    const focused = document.activeElement;
    const hadFocus = bar.contains(focused) || body.contains(focused);
    const steps = STEPS.map((step, rank) =>
      office.button(`${rank + 1}. ${say(step)}`, () => ((this.step = step), this.draw()), {
        id: step,
        ariaCurrent: step === this.step ? "step" : null,
      }),
    );
    office.notKept.textContent = say("desk-not-kept");
    bar.replaceChildren(box("desk-steps", ...steps), courseChooser(office));
    const { key, unfinished } = office.shelf.current;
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
    const { office } = this;
    const course = office.shelf.current;
    const { binder, unfinished } = course;
    try {
      if (this.step === "desk-grade") return this.grading.view();
      if (this.step === "desk-give") return await givingView(office, binder);
      if (unfinished?.kind === "form") return await new Form(office, course, unfinished).view();
      if (unfinished?.kind === "text") return sourceView(office, course, unfinished);
      return box("desk-course", await new Outline(office, course).view(), filingPanel(office));
    } catch (cause) {
      // She can still save a course that cannot be shown, or leave it.
      office.complain(cause);
      return make("div", { className: "desk-view" }, filingPanel(office));
    }
  }
}
