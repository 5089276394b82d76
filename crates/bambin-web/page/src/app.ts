import { type Activity, isOwn } from "./activities";
import { Arcade } from "./arcade";
import { Arrivals } from "./arrivals";
import { Attachments } from "./attachments";
import { Board } from "./board";
import { Builder } from "./builder";
import { Classroom } from "./classroom";
import { removeCourse } from "./courses";
import { Desk } from "./desk";
import { element, make } from "./shared/dom";
import { Engine } from "./engine/engine";
import { handIn } from "./hand-in";
import type { Host } from "./host";
import { underBanner } from "./lending";
import { courseLink } from "./link";
import { markTab, showMenu } from "./menu";
import { attempt, clearNotice, on, tell } from "./notice";
import { usedBy } from "./opening";
import { connectPad } from "./pad";
import { connectPicker } from "./picker";
import type { Catalogue, TextFile, Work } from "./engine/protocol";
import { allPupils, pupilOfThisTab } from "./pupils";
import { connectSaving } from "./saving";
import { connectSharing } from "./sharing";
import { keep, watchRefusals } from "./storage";
import { language, nextLanguage, say, speak } from "./shared/texts";
import { connectVoice, offerReading, stopReading } from "./voice";
import { askWho } from "./welcome";
import { Workshop } from "./workshop";

/** Joins the parts of the page, and moves between activities. */
export class App {
  private readonly board = new Board();
  /** For what must not wait behind a program, nor be stopped with it. */
  private readonly clerk: Engine;
  private readonly classroom: Classroom;
  private readonly attachments: Attachments;
  private readonly workshop: Workshop;
  private readonly builder: Builder;
  private readonly arcade: Arcade;
  private readonly arrivals: Arrivals;
  private readonly desk: Desk;
  private current: Activity;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly engine: Engine,
    catalogue: Catalogue,
  ) {
    const [clerk, { board }] = [(this.clerk = new Engine(module)), this];
    const save = (activity: Activity) => this.classroom.activities.save(activity);
    this.classroom = new Classroom(clerk, catalogue);
    this.current = this.classroom.activities.latest();
    this.attachments = new Attachments(clerk, (activity) => (save(activity), this.enter(activity)));
    this.workshop = new Workshop(engine, clerk, board, this.attachments, this.current, {
      save,
      judged: () => showMenu(this.classroom, this.current),
      onwards: () => this.onwards(),
      play: (scene) => this.play(scene),
      space: () => this.classroom.activities.space,
    });
    this.builder = new Builder(engine, board, save, this.workshop, catalogue.colours);
    this.arcade = new Arcade(engine, clerk, board, save);
    this.arrivals = new Arrivals(clerk, this.classroom, {
      current: () => this.current,
      enter: (activity) => this.enter(activity),
      write: (program) => this.workshop.editor.replace(program),
    });
    const work = (): Work => ({
      ...this.current,
      program: this.current.kind === "game" ? null : this.workshop.editor.text,
    });
    connectPad(this.workshop);
    connectVoice();
    connectSaving(engine, work);
    connectSharing(clerk, work);
    connectPicker((files) => this.open(files));
    this.connectMenu();
    watchRefusals((hasUnsaved) => (element("not-kept").hidden = !hasUnsaved));
    this.desk = new Desk(element("desk"), this.host());
    element("tab-desk").hidden = false;
    on("tab-desk", "click", () => this.visitDesk());
  }

  async start(): Promise<void> {
    await this.classroom.seat(pupilOfThisTab() ?? (await this.askWho()));
    document.body.classList.remove("unseated");
    addEventListener("hashchange", () => attempt(() => this.arrivals.followLink()));
    addEventListener("storage", ({ key }) => attempt(() => this.agreeWithOtherTabs(key)));
    try {
      await this.arrivals.unpack();
    } finally {
      await this.enter(this.classroom.activities.latest()).finally(() =>
        this.arrivals.followLink(),
      );
    }
  }

  private async askWho(current = pupilOfThisTab()) {
    const pupil = await askWho(current);
    // Safari otherwise erases a site's storage after a week without a visit.
    void navigator.storage?.persist().catch(() => false);
    return pupil;
  }

  private async enter(activity: Activity): Promise<void> {
    this.leave();
    this.current = activity;
    if (!document.body.classList.contains("lending")) this.classroom.activities.bookmark(activity);
    this.showDesk(false);
    showMenu(this.classroom, activity);
    this.attachments.show(activity);
    await (activity.kind === "game" ? this.arcade : this.workshop).enter(activity);
  }

  private leave(): void {
    this.engine.stop();
    this.arcade.leave();
    this.workshop.leave();
    this.builder.close();
    this.board.clear();
    stopReading();
    clearNotice();
  }

  private showDesk(isShown: boolean): void {
    element("desk").hidden = !isShown;
    for (const id of ["activities", "save", "share"]) element(id).hidden = isShown;
    markTab(isShown ? "tab-desk" : `tab-${this.current.kind}`);
  }

  private async open(files: File[]): Promise<void> {
    const isArchive = files.some(({ name }) => /\.zip$/i.test(name));
    if (document.body.classList.contains("lending")) return;
    if (element("desk").hidden && !isArchive) return this.arrivals.open(files);
    if (element("desk").hidden) await this.visitDesk();
    await this.desk.take(files);
  }

  private async visitDesk(): Promise<void> {
    this.leave();
    this.showDesk(true);
    await this.desk.show();
  }

  /** `key` is what another tab has just stored, or null if it erased everything. */
  private async agreeWithOtherTabs(key: string | null): Promise<void> {
    const { classroom, current } = this;
    if (document.body.classList.contains("lending") || /latest(-\w+)?$/.test(key ?? "")) return;
    const { id } = classroom.pupil;
    const pupil = id ? allPupils().find((each) => each.id === id) : classroom.pupil;
    if (!pupil) return location.reload();
    classroom.pupil = pupil;
    classroom.activities.refresh();
    const same = classroom.activities.find(current.id);
    const isChanged =
      !same || key === null || key === classroom.activities.space.prefix + current.id;
    if (isChanged && element("desk").hidden)
      await this.enter(same ?? classroom.activities.latest(current.kind));
    else showMenu(classroom, current);
  }

  private neighbour(offset: number): Activity | undefined {
    const list = this.classroom.activities.of(this.current.kind);
    return list[list.indexOf(this.current) + offset];
  }

  /** What to offer after a success: the next exercise, one that is left, or the end. */
  private onwards(): Node | string {
    const peers = this.classroom.activities
      .of("exercise")
      .filter((each) => isOwn(each) === isOwn(this.current));
    const following = peers[peers.indexOf(this.current) + 1];
    const next = following ?? peers.find(({ passed }) => !passed);
    if (!next) return peers.length > 1 ? make("strong", {}, say("course-done")) : "";
    const onclick = () => attempt(() => (element("title").focus(), this.enter(next)));
    return make(
      "button",
      { className: "primary", onclick },
      say(following ? "onwards" : "one-left"),
    );
  }

  /** Makes a game of the program in the workshop. */
  private async play(scene: string): Promise<void> {
    const { file, files } = this.current;
    const used = await usedBy(this.clerk, [scene], { ...files, [file.name]: file.text });
    const game = { name: "jeu.scm", text: scene };
    await this.enter(
      this.classroom.activities.add({
        kind: "game",
        title: say("my-game"),
        file: game,
        files: used,
        program: null,
      }),
    );
  }

  private connectMenu(): void {
    const { classroom } = this;
    const go = (activity: Activity | undefined) => activity && this.enter(activity);
    for (const kind of ["exercise", "free", "game"] as const) {
      const isThere = () => this.current.kind === kind && element("desk").hidden && kind === "game";
      on(`tab-${kind}`, "click", () => isThere() || go(classroom.activities.latest(kind)));
    }
    on("activity", "change", () =>
      go(classroom.activities.find(element<HTMLSelectElement>("activity").value)),
    );
    on("course", "change", async () => {
      await classroom.follow(element<HTMLSelectElement>("course").value || null);
      await go(classroom.activities.latest("exercise"));
    });
    on("remove-course", "click", async () => {
      if (
        !classroom.course ||
        !confirm(say("remove-course-sure", { title: classroom.course.title }))
      )
        return;
      removeCourse(classroom.course.id);
      await classroom.follow(null);
      await go(classroom.activities.latest("exercise"));
    });
    on("previous", "click", () => go(this.neighbour(-1)));
    on("next", "click", () => go(this.neighbour(1)));
    on("forget", "click", () => {
      const { id, title, kind } = this.current;
      if (!confirm(isOwn(this.current) ? say("forget-sure", { title }) : say("restart-sure")))
        return;
      classroom.activities.forget(this.current);
      return go(classroom.activities.find(id) ?? classroom.activities.latest(kind));
    });
    on("who", "click", () => this.changePupil());
    on("hand-in", "click", () => this.handIn());
    on("language", "click", () => this.changeLanguage());
    on("welcome-language", "click", () => this.changeLanguage());
  }

  private async changePupil(): Promise<void> {
    const before = this.classroom.pupil;
    const pupil = await this.askWho();
    if (pupil.id === before.id && pupil.name === before.name) return;
    await this.classroom.seat(pupil);
    await this.arrivals.unpack();
    await this.enter(this.classroom.activities.latest());
  }

  /** A teacher must know whose work it is. */
  private async handIn(): Promise<void> {
    const name = this.classroom.pupil.name || prompt(say("pupil-name"))?.trim();
    if (name)
      tell(
        "success",
        say("handed-in", { file: await handIn(this.clerk, this.classroom, this.current, name) }),
      );
  }

  /** The run or the game goes on where it was. */
  private async changeLanguage(): Promise<void> {
    speak(nextLanguage());
    keep("language", language());
    offerReading();
    if (document.body.classList.contains("unseated")) return;
    await this.classroom.reload();
    this.current = this.classroom.activities.find(this.current.id) ?? this.current;
    showMenu(this.classroom, this.current);
    if (!element("desk").hidden) return this.desk.show();
    await (this.current.kind === "game" ? this.arcade : this.workshop).retell(this.current);
  }

  private host(): Host {
    const lend = async (
      file: TextFile | null,
      program: string,
      banner: string,
      builds: boolean,
    ) => {
      const before = this.current;
      file ??= { name: "monde.scm", text: "(set! limite-x 8) (set! limite-y 6) (creer-monde)" };
      const lent: Activity = {
        id: "lent",
        kind: "free",
        title: "",
        file,
        files: {},
        program,
        passed: false,
        hints: 0,
      };
      try {
        const isWanted = await underBanner(banner, () =>
          this.enter(lent).then(() => (builds ? this.builder.open() : undefined)),
        );
        await this.builder.settled();
        return isWanted ? lent : null;
      } finally {
        this.leave();
        this.current = before;
        this.showDesk(true);
      }
    };
    return {
      newEngine: () => new Engine(this.module),
      catalogue: () => this.classroom.catalogue,
      courseLink,
      tryCourse: async (course) => {
        await this.classroom.adopt(course);
        await this.enter(this.classroom.activities.latest("exercise"));
      },
      drawWorld: async (start, banner) => (await lend(start, "", banner, true))?.file ?? null,
      writeProgram: async (world, program, banner) =>
        (await lend(world, program, banner, false))?.program ?? null,
    };
  }
}
