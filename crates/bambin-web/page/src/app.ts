import { Activities, type Activity, isOwn } from "./activities";
import { Arcade } from "./arcade";
import { Board } from "./board";
import { Builder } from "./builder";
import { element, make } from "./dom";
import { Engine } from "./engine";
import { connectExports } from "./exports";
import { readLink } from "./link";
import { showMenu } from "./menu";
import { attempt, clearNotice, on, tell, tellFault } from "./notice";
import { openFiles } from "./opening";
import { connectPad } from "./pad";
import type { Catalogue } from "./protocol";
import { keep, recall } from "./storage";
import { language, nextLanguage, say, speak } from "./texts";
import { Workshop } from "./workshop";

/** Joins the parts of the page, and moves between activities. */
export class App {
  private readonly board = new Board();
  private readonly activities: Activities;
  private readonly workshop: Workshop;
  private readonly builder: Builder;
  private readonly arcade: Arcade;
  private current: Activity;

  constructor(
    module: WebAssembly.Module,
    private readonly engine: Engine,
    private readonly catalogue: Catalogue,
  ) {
    const activities = (this.activities = new Activities(catalogue.entries));
    this.current = activities.find(recall("latest")) ?? activities.latest("exercise");
    const onPassed = () => this.celebrate();
    this.workshop = new Workshop(
      engine,
      new Engine(module),
      this.board,
      activities,
      this.current,
      onPassed,
    );
    this.builder = new Builder(engine, this.board, activities, this.workshop, catalogue.colours);
    this.arcade = new Arcade(engine, this.board);
    connectPad(this.workshop);
    connectExports(engine, () => {
      const isGame = this.current.kind === "game";
      return { ...this.current, program: isGame ? null : this.workshop.editor.text };
    });
    this.connectMenu();
    this.connectFiles();
    addEventListener("hashchange", () => attempt(() => this.followLink()));
    addEventListener("storage", ({ key }) => {
      if (key?.endsWith(`:${this.current.id}`)) attempt(() => this.enter(this.current));
    });
  }

  start(): void {
    attempt(() => this.enter(this.current).finally(() => this.followLink()));
  }

  private async enter(activity: Activity): Promise<void> {
    this.engine.stop();
    this.arcade.leave();
    this.workshop.leave();
    this.builder.close();
    this.board.clear();
    clearNotice();
    if (element("not-kept").hidden) this.activities.reload(activity);
    this.current = activity;
    keep("latest", activity.id);
    keep(`latest-${activity.kind}`, activity.id);
    showMenu(this.activities.of(activity.kind), activity);
    await (activity.kind === "game" ? this.arcade : this.workshop).enter(activity);
  }

  private neighbour(offset: number): Activity | undefined {
    const list = this.activities.of(this.current.kind);
    return list[list.indexOf(this.current) + offset];
  }

  private celebrate(): Node | string {
    showMenu(this.activities.of(this.current.kind), this.current);
    const next = this.neighbour(1);
    if (!next) return "";
    const onclick = () => attempt(() => (element("title").focus(), this.enter(next)));
    return make("button", { className: "primary", onclick }, say("onwards"));
  }

  private connectMenu(): void {
    const { activities } = this;
    const go = (activity: Activity | undefined) => activity && this.enter(activity);
    for (const kind of ["exercise", "free", "game"] as const) {
      on(`tab-${kind}`, "click", () => go(activities.latest(kind)));
    }
    on("activity", "change", () =>
      go(activities.find(element<HTMLSelectElement>("activity").value)),
    );
    on("previous", "click", () => go(this.neighbour(-1)));
    on("next", "click", () => go(this.neighbour(1)));
    on("forget", "click", () => {
      const { title, kind } = this.current;
      if (!confirm(isOwn(this.current) ? say("forget-sure", { title }) : say("restart-sure")))
        return;
      activities.forget(this.current);
      return go(activities.find(this.current.id) ?? activities.latest(kind));
    });
    on("language", "click", () => {
      speak(nextLanguage());
      keep("language", language());
      return go(this.current);
    });
  }

  private connectFiles(): void {
    const picker = element<HTMLInputElement>("picker");
    on("open", "click", () => picker.click());
    on("picker", "change", () => {
      const files = Array.from(picker.files ?? []);
      picker.value = "";
      return this.open(files);
    });
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    addEventListener("drop", (event) => {
      const files = Array.from(event.dataTransfer?.files ?? []);
      if (files.length > 0) event.preventDefault();
      attempt(() => this.open(files));
    });
  }

  private async open(files: File[]): Promise<void> {
    if (files.length === 0) return;
    const { engine, catalogue, current, activities } = this;
    const free = current.kind === "free" ? current : activities.latest("free");
    const { work, warnings, automata } = await openFiles(
      engine,
      files,
      catalogue.largestFile,
      current,
      free,
    );
    await this.enter(activities.add(work));
    if (warnings[0]) tellFault(warnings[0]);
    else if (automata) tell("info", say("automata-opened", { file: automata }));
    else tell("info", say("opened", { files: files.map((file) => file.name).join(", ") }));
  }

  private async followLink(): Promise<void> {
    const work = await readLink(location.hash);
    if (!work) return;
    const activity = this.activities.add({ ...work, title: work.title || say("blank") });
    // A reload must show what the user has made of it since, not the link again.
    history.replaceState(null, "", location.pathname + location.search);
    await this.enter(activity);
  }
}
