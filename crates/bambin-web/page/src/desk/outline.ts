// The view of a course: its title, its chapters and the order of its exercises.

import { make } from "../shared/dom";
import type { Listing, Section } from "../engine/protocol";
import { say } from "../shared/texts";
import { blankDraft } from "./form";
import { ask } from "./jobs";
import { openLibrary, takeBuiltIn } from "./library";
import type { DeskContext } from "./context";
import { dissolve, moveChapter, moveExercise, place, withdraw } from "./order";
import type { Course } from "./store";
import { box, field, note, panel, titled, verdict, versionIn } from "./widgets";

export class Outline {
  private listings: Listing[] = [];

  constructor(
    private readonly context: DeskContext,
    private readonly course: Course,
  ) {}

  async view(): Promise<HTMLElement> {
    const { context, course } = this;
    this.listings = await context.survey(course.binder);
    const spare = this.listings.filter(({ label }) => label === null);
    const addChapter = () => {
      const { chapters } = course.binder;
      chapters.push({ title: [say("desk-chapter", { number: chapters.length + 1 })], names: [] });
    };
    return box(
      "desk-view",
      panel(
        say("desk-your-course"),
        this.title(say("desk-course-title"), () => course.binder, say("desk-untitled")),
        note(say("desk-title-help")),
        this.startingView(),
        this.listings.length > 0
          ? ""
          : box(
              "row",
              context.button(say("desk-take-built-in"), () => takeBuiltIn(context)),
            ),
      ),
      ...course.binder.chapters.map((chapter, rank) => this.chapter(chapter, rank)),
      box("row", this.action(say("desk-add-chapter"), addChapter, { id: "desk-add-chapter" })),
      spare.length > 0
        ? panel(say("desk-spare"), make("ul", {}, ...spare.map((each) => this.spare(each))))
        : "",
    );
  }

  /** A button that changes the binder in place. Its id keeps the focus on it. */
  private action(text: string, change: () => unknown, properties: Partial<HTMLButtonElement> = {}) {
    const task = async () => {
      await change();
      await this.context.changed(this.course);
    };
    return this.context.button(text, task, properties);
  }

  private sign(sign: string, label: string, id: string, change: () => void, disabled = false) {
    const names = { ariaLabel: label, title: label, id: `desk${sign}${id}` };
    return this.action(sign, change, { className: "round", disabled, ...names });
  }

  private title(label: string, owner: () => { title: string[] }, blank?: string): HTMLElement {
    const [old, version] = [owner().title, versionIn(owner().title)];
    const rename = (text: string) => {
      const fallback = version > 0 ? old.slice(0, version) : blank ? [blank] : [];
      owner().title = text.trim() ? Object.assign([...old], { [version]: text }) : fallback;
      this.context.store.save(this.course);
    };
    const isBlank = titled(old) === blank;
    return field(label, isBlank ? "" : titled(old), rename, { placeholder: blank ?? "" });
  }

  private startingView(): HTMLElement {
    const { context, course } = this;
    const input = make("input", { type: "checkbox", checked: course.binder.blocks === true });
    input.onchange = () => {
      course.binder.blocks = input.checked || undefined;
      context.store.save(course);
    };
    return make("label", { className: "desk-choice" }, input, say("desk-starts-in-blocks"));
  }

  private chapter(chapter: Section, rank: number): HTMLElement {
    const { context, course } = this;
    const { binder } = course;
    const [number, count] = [rank + 1, binder.chapters.length];
    const move = (offset: 1 | -1) => () => moveChapter(binder, chapter, offset);
    const listings = chapter.names.flatMap((name) =>
      this.listings.filter((listing) => listing.name === name),
    );
    const create = () => {
      course.unfinished = { kind: "form", name: null, chapter: rank, draft: blankDraft() };
    };
    return box(
      "desk-panel",
      box(
        "desk-chapter",
        this.title(say("desk-chapter-title", { number }), () => chapter),
        this.sign("↑", say("desk-chapter-up", { number }), `${rank}`, move(-1), rank === 0),
        this.sign("↓", say("desk-chapter-down", { number }), `${rank}`, move(1), number === count),
        this.sign(
          "×",
          say("desk-chapter-remove", { number }),
          `${rank}`,
          () => dissolve(binder, chapter),
          count === 1,
        ),
      ),
      listings.length > 0
        ? make("ul", {}, ...listings.map((listing) => this.exercise(listing)))
        : note(say("desk-chapter-empty")),
      box(
        "row",
        this.action(say("desk-create"), create, { className: "primary" }),
        context.button(say("desk-add-built-in"), () => openLibrary(context, course, rank), {
          id: `desk-library-${rank}`,
        }),
      ),
    );
  }

  private exercise(listing: Listing): HTMLElement {
    const [{ binder }, { name, title }] = [this.course, listing];
    const isFirst = binder.chapters[0]?.names[0] === name;
    const isLast = binder.chapters.at(-1)?.names.at(-1) === name;
    return this.row(
      listing,
      this.sign(
        "↑",
        say("desk-up", { title }),
        name,
        () => moveExercise(binder, name, -1),
        isFirst,
      ),
      this.sign(
        "↓",
        say("desk-down", { title }),
        name,
        () => moveExercise(binder, name, 1),
        isLast,
      ),
      this.sign("×", say("desk-remove", { title }), name, () => withdraw(binder, name)),
    );
  }

  private spare(listing: Listing): HTMLElement {
    const [{ context, course }, { name, title }] = [this, listing];
    const putBack = async () => {
      const binder = structuredClone(course.binder);
      place(binder, name);
      await context.adopt(course, binder);
    };
    const erase = async () => {
      if (!confirm(say("desk-delete-sure", { title }))) return;
      course.binder = await ask(context.engine, "delete", { binder: course.binder, name });
    };
    return this.row(
      listing,
      this.action(say("desk-put-back"), putBack),
      this.action(say("desk-delete"), erase),
    );
  }

  private row(listing: Listing, ...buttons: HTMLElement[]): HTMLElement {
    const { name, label, title, solution } = listing;
    const state = note(say(solution ? "desk-verifying" : "desk-built-in"));
    if (solution) {
      const ariaLabel = say("desk-edit-named", { title });
      buttons.unshift(
        this.action(say("desk-edit"), () => this.edit(name, solution), { ariaLabel }),
      );
      void this.context
        .verify(this.course.binder, name)
        .then((soundness) => state.replaceWith(verdict(soundness)));
    }
    const heading = make("strong", {}, label === null ? title : `${label}. ${title}`);
    return make(
      "li",
      { className: "desk-exercise" },
      box("", heading, state),
      box("row", ...buttons),
    );
  }

  private async edit(name: string, solution: string): Promise<void> {
    const { binder } = this.course;
    const draft = await ask(this.context.engine, "reopen", { binder, name });
    const files = Object.fromEntries([name, solution].map((it) => [it, binder.files[it] ?? ""]));
    this.course.unfinished = draft
      ? { kind: "form", name, chapter: -1, draft }
      : { kind: "text", name, files };
  }
}
