// The view in which a class is marked. Its results live in a worker, and nowhere else.

import { download, make, unbroken } from "../shared/dom";
import type { Engine } from "../engine/engine";
import type { Binder, ClassReport } from "../engine/protocol";
import { say } from "../shared/texts";
import { ask, fromBase64, send } from "./jobs";
import { takeBuiltIn } from "./library";
import type { DeskContext } from "./context";
import { markAll } from "./pool";
import { Report } from "./report";
import { box, note, panel, pick, titled } from "./widgets";

/** The marking of one class. `engine` holds its copies. */
interface Marking {
  engine: Engine;
  binder: Binder;
  stopper: AbortController;
  results?: ClassReport & { index: string };
}

async function page(engine: Engine, path: string): Promise<string> {
  return new TextDecoder().decode(fromBase64(await ask(engine, "report", { path })));
}

export class Grading {
  private marking: Marking | undefined;
  private readonly bar = make("progress");
  private readonly count = make("span");

  constructor(private readonly context: DeskContext) {}

  view(): HTMLElement {
    const { marking } = this;
    if (!marking) return this.invitation();
    return marking.results ? this.results(marking, marking.results) : this.progress();
  }

  /** `receive` fills the engine's inbox. The engine is this view's from now on. */
  async grade(engine: Engine, receive?: () => Promise<void>): Promise<void> {
    const { context, bar, count } = this;
    const binder = structuredClone(context.store.current.binder);
    const marking: Marking = { engine, binder, stopper: new AbortController() };
    const { signal } = marking.stopper;
    this.close();
    this.marking = marking;
    bar.removeAttribute("value");
    count.textContent = say("desk-reading");
    try {
      await context.redraw();
      await receive?.();
      signal.throwIfAborted();
      const tasks = await ask(engine, "collect", { binder });
      const advance = (done: number) => {
        if (signal.aborted) return;
        Object.assign(bar, { max: tasks.length, value: done });
        count.textContent = say("desk-progress", { done, total: tasks.length });
      };
      advance(0);
      const outcomes = await markAll(
        () => context.host.newEngine(),
        binder,
        tasks,
        signal,
        advance,
      );
      const report = await ask(engine, "conclude", { outcomes });
      marking.results = { ...report, index: await page(engine, "index.html") };
    } catch (cause) {
      engine.close();
      if (signal.aborted) return;
      this.close();
      context.complain(cause);
    }
    if (this.bar.isConnected) await context.redraw();
  }

  private close(): void {
    this.marking?.stopper.abort();
    this.marking?.engine.close();
    this.marking = undefined;
  }

  private closer(text: string): HTMLElement {
    return this.context.button(text, () => (this.close(), this.context.redraw()));
  }

  private invitation(): HTMLElement {
    const { context } = this;
    const { title, chapters } = context.store.current.binder;
    const choose = (isFolder: boolean) => () =>
      pick(isFolder, (files) => {
        const engine = context.host.newEngine();
        void this.grade(engine, () => send(engine, files));
      });
    const content = chapters.some(({ names }) => names.length > 0)
      ? box(
          "desk-drop",
          make("p", {}, say("desk-drop", { course: titled(title) })),
          box(
            "row",
            context.button(say("desk-choose-copies"), choose(false), { className: "primary" }),
            context.button(say("desk-choose-folder"), choose(true)),
          ),
        )
      : box(
          "desk-drop",
          make("p", {}, say("desk-no-course-yet")),
          context.button(say("desk-take-built-in"), () => takeBuiltIn(context)),
        );
    return box("desk-view", panel(say("desk-copies"), content, note(say("desk-marks-help"))));
  }

  private progress(): HTMLElement {
    const gauge = make("label", { className: "field" }, this.count, this.bar);
    return box(
      "desk-view",
      panel(say("desk-marking"), gauge, box("row", this.closer(say("desk-stop")))),
    );
  }

  private results({ engine, binder }: Marking, results: Marking["results"] & object): HTMLElement {
    const { context } = this;
    const show = (html: string, place: string) => {
      report.show(html);
      back.hidden = html === results.index;
      report.reveal(place);
    };
    const back = context.button(say("desk-back"), () => show(results.index, ""), {
      className: "desk-back",
      hidden: true,
    });
    const report = new Report((path, place) => {
      void context.attempt(async () => show(await page(engine, path), place));
    });
    report.show(results.index);
    const saveAll = async () => {
      const course = await ask(engine, "stem", { binder });
      const archive = fromBase64(await ask(engine, "reports", {}));
      download(`${say("desk-marks-file", { course })}.zip`, archive);
    };
    // The first line is the report's own headline.
    const remarks = results.summary.slice(1);
    return box(
      "desk-view desk-wide",
      box(
        "row",
        context.button(say("desk-save-marks"), saveAll, { className: "primary" }),
        context.button(say("desk-save-table"), async () =>
          download("classe.csv", fromBase64(await ask(engine, "report", { path: "classe.csv" }))),
        ),
        this.closer(say("desk-close-marks")),
      ),
      remarks.length > 0 ? box("desk-warning", unbroken(remarks.join(" "))) : "",
      box("desk-panel", back, report.element),
    );
  }
}
