// The form in which an exercise is made without writing Scheme.

import { make } from "../shared/dom";
import type { Draft, Preview, Supplies } from "../engine/protocol";
import { type Key, say } from "../shared/texts";
import { ask } from "./jobs";
import type { DeskContext } from "./context";
import { place } from "./order";
import type { Course, Unfinished } from "./store";
import { box, choice, field, group, note, panel, picture, verdict } from "./widgets";

export function blankDraft(): Draft {
  return {
    title: "",
    instructions: "",
    hints: [""],
    goal: "",
    start: null,
    end: null,
    solution: "",
    aspects: ["position", "objets", "couleurs", "traits"],
    permitted: [],
    required: [],
    size: null,
  };
}

/** The button that gives up what is being written. */
export function abandon(context: DeskContext, course: Course): HTMLElement {
  return context.button(say("desk-abandon"), () => {
    if (!confirm(say("desk-abandon-sure"))) return;
    course.unfinished = null;
    return context.changed(course);
  });
}

export class Form {
  private readonly draft: Draft;
  private readonly start = box("desk-world");
  private readonly end = box("desk-world");
  private readonly soundness = make("div", { id: "desk-soundness", role: "status" });
  private preview: Preview | undefined;

  constructor(
    private readonly context: DeskContext,
    private readonly course: Course,
    private readonly work: Unfinished & { kind: "form" },
  ) {
    this.draft = work.draft;
  }

  async view(): Promise<HTMLElement> {
    const { context, course } = this;
    const supplies = await ask(context.engine, "supplies", {});
    // The form must show whatever happens, since it holds the way out.
    await this.check().catch((cause: unknown) => context.complain(cause));
    const rules = this.rules(supplies);
    rules.onchange = () => void context.attempt(() => (context.store.save(course), this.check()));
    const form = box(
      "desk-view",
      box("desk-columns", this.startPanel(), this.endPanel(), this.texts(), rules),
      box(
        "desk-panel",
        this.soundness,
        box(
          "row",
          context.button(say("desk-file"), () => this.file(), { className: "primary" }),
          abandon(context, course),
        ),
      ),
    );
    form.oninput = () => context.store.save(course);
    return form;
  }

  private async check(): Promise<void> {
    const preview = await ask(this.context.engine, "preview", { draft: this.draft });
    const { start, end, soundness } = (this.preview = preview);
    this.start.replaceChildren(
      start ? picture(start, say("desk-start-picture")) : note(say("desk-start-help")),
    );
    this.end.replaceChildren(
      end ? picture(end, say("desk-end-picture")) : note(say("desk-end-help")),
    );
    // The file is not hers to read yet, so only a place in her program helps.
    if (soundness?.state === "faulty" && soundness.fault.file) {
      soundness.fault.file = soundness.fault.line = null;
    }
    this.soundness.replaceChildren(soundness ? verdict(soundness) : "");
  }

  /** A button that borrows a tool of the page. `task` gives no change if she cancels there. */
  private tool(key: Key, task: () => Promise<Partial<Draft> | null>, isReady = true) {
    const use = async () => {
      Object.assign(this.draft, await task());
      await this.context.changed(this.course);
    };
    return this.context.button(say(key), use, { id: key, disabled: !isReady });
  }

  private startPanel(): HTMLElement {
    const draw = async () => {
      const start = await this.context.host.drawWorld(this.draft.start, say("desk-start-banner"));
      return start && { start };
    };
    return panel(say("desk-start"), this.start, box("row", this.tool("desk-draw-start", draw)));
  }

  private endPanel(): HTMLElement {
    const [{ host }, { start, end, solution }] = [this.context, this.draft];
    const play = async () => {
      const played = start && (await host.writeProgram(start, solution, say("desk-play-banner")));
      return played === null ? null : { solution: played };
    };
    const draw = async () => {
      const end = await host.drawWorld(this.preview?.ending ?? start, say("desk-end-banner"));
      return end && { end };
    };
    return panel(
      say("desk-end"),
      this.end,
      solution.trim()
        ? make("details", {}, make("summary", {}, say("desk-solution")), make("pre", {}, solution))
        : "",
      box(
        "row",
        this.tool("desk-play", play, start !== null),
        this.tool("desk-draw-end", draw, start !== null),
        end ? this.tool("desk-forget-end", () => Promise.resolve({ end: null })) : "",
      ),
    );
  }

  private texts(): HTMLElement {
    const { draft } = this;
    const hint = (text: string, rank: number) =>
      field(say("desk-hint", { number: rank + 1 }), text, (text) => (draft.hints[rank] = text));
    const hints = box("desk-stack", ...draft.hints.map(hint));
    const addHint = () => {
      const added = hint("", draft.hints.push("") - 1);
      hints.append(added);
      added.control?.focus();
    };
    return panel(
      say("desk-texts"),
      field(say("desk-exercise-title"), draft.title, (text) => (draft.title = text)),
      field(say("desk-instructions"), draft.instructions, (text) => (draft.instructions = text), {
        rows: 4,
      }),
      field(say("desk-goal"), draft.goal, (text) => (draft.goal = text)),
      hints,
      box("row", this.context.button(say("desk-add-hint"), addHint)),
    );
  }

  private rules({ aspects, words }: Supplies): HTMLElement {
    const { draft } = this;
    const vocabulary = (legend: Key, list: string[]) => {
      const boxes = words.map(({ name, help }) =>
        Object.assign(choice(list, name, name), { title: help }),
      );
      const summary = make("summary", {}, say(legend));
      return make("details", { open: list.length > 0 }, summary, group(say(legend), ...boxes));
    };
    const size = make("input", { type: "number", min: "1", max: "9999" });
    size.value = String(draft.size ?? "");
    size.oninput = () => {
      size.reportValidity();
      draft.size = size.value && size.validity.valid ? size.valueAsNumber : null;
    };
    return panel(
      say("desk-rules"),
      group(
        say("desk-aspects"),
        ...aspects.map((aspect) => choice(draft.aspects, aspect, say("desk-aspect", { aspect }))),
      ),
      vocabulary("desk-permitted", draft.permitted),
      vocabulary("desk-required", draft.required),
      make("label", { className: "field" }, make("span", {}, say("desk-size")), size),
      note(say("desk-rules-help")),
    );
  }

  private async file(): Promise<void> {
    const { context, course, draft } = this;
    const { name, chapter } = this.work;
    await this.check();
    if (this.preview?.soundness?.state === "faulty") {
      return context.tell("error", say("desk-not-filed"));
    }
    const binder = await ask(context.engine, "file", { binder: course.binder, name, draft });
    const added = name === null && binder.chapters.at(-1)?.names.at(-1);
    if (added) place(binder, added, chapter);
    await context.adopt(course, binder);
    course.unfinished = null;
    await context.changed(course);
    context.tell("success", say("desk-filed", { title: draft.title.trim() }));
  }
}
