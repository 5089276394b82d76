// One open page: its state, the storage that follows it, and its workers.

import { effect, type Signal, signal, untracked } from "@preact/signals";
import { Engine, Failure, type Port, Stopped } from "../engine/engine";
import type { Catalogue, Fault } from "../engine/protocol";
import { Queries, type Reply, settled } from "../engine/queries";
import { queue } from "../engine/queue";
import { asLanguage, say } from "../texts";
import { migrations } from "./migration";
import {
  type Action,
  all,
  type Answers,
  closeDialog,
  type Library,
  openDialog,
  type Question,
  set,
  type State,
  tell,
} from "./state";
import { changedKeys, Mirror, NOTHING_STORED, type Store } from "./storage";

/** What a page holds until it is `ready`. */
const EMPTY_CATALOGUE: Catalogue = {
  course: { id: "", revision: 0, prefix: "", name: "", title: "", entries: [] },
  entries: [],
  sprites: "",
  colours: [],
  largestFile: 0,
};

export function faultOf(cause: unknown): Fault {
  return (cause instanceof Failure ? cause : Failure.saying(say("crashed"))).fault;
}

export class Page {
  /** For runs and their frames. */
  readonly runs: Queries;
  /** For what must not wait behind a program. */
  readonly quick: Queries;
  /** For verdicts and underlines, which may be slow and are never urgent. */
  readonly checks: Queries;
  /** Runs the tasks of quick presses one after the other, so that none is lost. */
  readonly inTurn = queue();
  private readonly current: Signal<State>;
  private readonly language = signal("");
  private readonly mirror: Mirror;
  private readonly stopFollowingLibrary: () => void;
  private reply: ((answer: unknown) => void) | undefined;

  constructor(
    store: Store,
    readonly spawn: () => Port,
    catalogue = EMPTY_CATALOGUE,
  ) {
    const queries = (mostIdle: number) =>
      new Queries(this.newEngine(), () => this.language.value, mostIdle);
    this.runs = queries(8);
    this.quick = queries(40);
    this.checks = queries(200);
    this.mirror = new Mirror(store);
    this.current = signal<State>({
      stored: this.mirror.pull(NOTHING_STORED),
      isKept: true,
      library: { catalogue, courses: [] },
      pupil: null,
      classCourse: null,
      platform: null,
      mode: { kind: "welcome" },
      marks: new Map(),
      notice: null,
      dialog: null,
      typing: null,
      speed: 2,
      isFine: false,
      stops: 0,
    });
    this.migrate(store);
    this.stopFollowingLibrary = effect(() => {
      const { stored, library } = this.current.value;
      this.language.value = asLanguage(stored.setting.get("language"));
      const { value } = this.readLibrary();
      if (value && !isSameLibrary(value, library))
        untracked(() => this.apply(set({ library: value })));
    });
  }

  /** A view that reads it is drawn again when it changes. */
  get state(): State {
    return this.current.value;
  }

  /** The one way to change the state. */
  apply(action: Action): void {
    let before = this.current.peek();
    let after = action(before);
    let keys = changedKeys(before.stored, after.stored);
    // Another tab may have written there, and its event may still be on its way.
    const stored = this.mirror.pull(before.stored, keys);
    if (stored !== before.stored) {
      before = { ...before, stored };
      after = action(before);
      keys = changedKeys(stored, after.stored);
    }
    this.current.value =
      keys.length > 0 ? { ...after, isKept: this.mirror.push(after.stored, keys) } : after;
  }

  /** Takes in what another tab has stored under a key, or under any. */
  receive(key: string | null): void {
    const state = this.current.peek();
    const stored = this.mirror.pull(state.stored, key === null ? undefined : [key]);
    if (stored !== state.stored) this.current.value = { ...state, stored };
  }

  /** Resolves once the library has caught up with the stored courses and the language. */
  async ready(): Promise<void> {
    const library = await settled(() => this.readLibrary());
    if (!isSameLibrary(library, this.state.library)) this.apply(set({ library }));
  }

  /** A worker of one's own, to close after use. */
  newEngine(): Engine {
    return new Engine(this.spawn, () => this.language.peek());
  }

  /** Starts a task, and tells the user if it fails. */
  attempt(task: () => unknown): void {
    (async () => await task())().catch((cause: unknown) => {
      if (cause instanceof Stopped) return;
      if (!(cause instanceof Failure)) console.error(cause);
      const fault = faultOf(cause);
      this.apply(tell(fault.isWarning ? "warning" : "error", fault));
    });
  }

  /** Shows a dialog, and waits for its answer. */
  ask<Kind extends Question["kind"]>(
    question: Question & { kind: Kind },
  ): Promise<Answers[Kind] | null> {
    this.answer(null);
    return new Promise((resolve) => {
      this.reply = resolve as (answer: unknown) => void;
      this.apply(openDialog(question));
    });
  }

  /** Closes the dialog. */
  answer(answer: Answers[keyof Answers] | null): void {
    const { reply } = this;
    this.reply = undefined;
    this.apply(closeDialog);
    reply?.(answer);
  }

  /** Removes something and says so, with a button that applies `back`. */
  remove(removal: Action, text: string, back: Action): void {
    const offers = [{ label: say("bring-back"), take: () => this.apply(back) }];
    this.apply(all(removal, set({ notice: { tone: "info", parts: [text], offers } })));
  }

  /** Asks before something that cannot be undone. `label` is that of the button that agrees. */
  async confirm(title: string, label: string): Promise<boolean> {
    return (await this.ask({ kind: "choice", title, choices: [{ label }] })) !== null;
  }

  close(): void {
    this.stopFollowingLibrary();
    for (const { engine } of [this.runs, this.quick, this.checks]) engine.close();
  }

  /** An old key goes only once its copy is safe. */
  private migrate(store: Store): void {
    for (const [key, move] of migrations(store)) {
      const stored = move(this.state.stored);
      if (stored) this.apply(set({ stored }));
      if (stored && this.state.isKept) store.set(key, null);
    }
  }

  /** A stored course that no longer reads must not keep the pupil from all the rest. */
  private readLibrary(): Reply<Library> {
    const catalogue = this.quick.get("catalogue", {});
    const courses = [...this.state.stored.course.values()].map(({ folder }) =>
      this.quick.get("course", folder),
    );
    if (catalogue.failure) return { failure: catalogue.failure };
    if (!catalogue.value || courses.some(({ value, failure }) => !value && !failure)) return {};
    return {
      value: { catalogue: catalogue.value, courses: courses.flatMap(({ value }) => value ?? []) },
    };
  }
}

function isSameLibrary(one: Library, other: Library): boolean {
  const isSame =
    one.courses.length === other.courses.length &&
    one.courses.every((it, rank) => it === other.courses[rank]);
  return isSame && one.catalogue === other.catalogue;
}
