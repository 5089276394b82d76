import type { Activity } from "./activities";
import type { Classroom } from "./classroom";
import { asCourse } from "./courses";
import { make, unbroken } from "./shared/dom";
import type { Engine } from "./engine/engine";
import { takeUp } from "./hand-in";
import { readLink } from "./link";
import { addToNotice, attempt, faultParagraphs, tell } from "./notice";
import { readFiles } from "./opening";
import { embeddedCourse } from "./engine/packaging";
import type { Opened } from "./engine/protocol";
import { say } from "./shared/texts";

/** So many faults of the files opened together are told. */
const MOST_FAULTS = 5;

interface Stage {
  current(): Activity;
  enter(activity: Activity): Promise<void>;
  /** Replaces the text in the editor, in a way that can be undone. */
  write(program: string): void;
}

function action(label: string, task: () => unknown): HTMLButtonElement {
  return make("button", { onclick: () => attempt(task) }, label);
}

/** What comes into the page: files, links, and the course of a copy of the page. */
export class Arrivals {
  constructor(
    private readonly engine: Engine,
    private readonly classroom: Classroom,
    private readonly stage: Stage,
  ) {}

  async open(files: File[]): Promise<void> {
    if (files.length === 0) return;
    const { engine, classroom } = this;
    const before = this.stage.current();
    const { opened, faults } = await readFiles(engine, files, classroom.catalogue.largestFile);
    const handIns = opened.filter(({ role }) => role === "hand-in");
    const others = opened.filter(({ role }) => role !== "hand-in");
    let [shown, remark] = await this.place(others, before);
    for (const { file } of handIns)
      [shown, remark] = [await takeUp(engine, classroom, file), say("taken-up")];

    const isWhole = shown ? await this.enter(shown) : true;
    faults.push(...opened.flatMap(({ warnings }) => warnings));
    const names = opened.map(({ file }) => file.name).join(", ");
    const told = [
      ...faults.slice(0, MOST_FAULTS).flatMap(faultParagraphs),
      names && make("p", {}, unbroken(`${say("opened", { files: names })} ${remark}`)),
    ];
    const tone = faults.some(({ isWarning }) => !isWarning)
      ? "error"
      : faults.length > 0
        ? "warning"
        : "info";
    if (isWhole) tell(tone, ...told, ...this.otherReadings(opened, before));
    else addToNotice(...told);
  }

  /** Returns false if the activity cannot start, which the notice then says. */
  private async enter(activity: Activity): Promise<boolean> {
    const entering = this.stage.enter(activity);
    attempt(() => entering);
    return entering.then(
      () => true,
      () => false,
    );
  }

  /** Gives the activity to show, and what to say of the files. */
  private async place(
    opened: Opened[],
    current: Activity,
  ): Promise<[Activity | undefined, string]> {
    const { engine, classroom } = this;
    const { activities } = classroom;
    const workshop = current.kind === "free" ? current : activities.latest("free");
    const pairing = await engine.ask("pair", { opened, current, workshop });
    if (pairing.becomes === "course") {
      await classroom.adopt(pairing.folder);
      return [
        classroom.activities.latest("exercise"),
        pairing.hadSolutions ? say("solutions-left-out") : "",
      ];
    }
    const rest = opened.filter(({ file }) => !(file.name in pairing.awaited));
    activities.attach(current, pairing.awaited);
    const added = pairing.added.map((work) => activities.add(work));
    const automata = rest.every(({ role }) => role === "automata") ? rest[0]?.file.name : undefined;
    const remark = automata
      ? say("automata-opened", { file: automata })
      : added.length > 1
        ? say("opened-several")
        : "";
    return [rest.length < opened.length ? current : added[0], remark];
  }

  /** Where a lone file does not say what it is for, the user can. */
  private otherReadings([only, ...more]: Opened[], before: Activity): HTMLButtonElement[] {
    const { activities } = this.classroom;
    const program = more.length === 0 ? only?.program : null;
    const shown = this.stage.current();
    if (!only || typeof program !== "string" || shown === before) return [];
    const useAsWorld = () => {
      activities.forget(shown);
      return this.stage.enter(
        activities.add({
          kind: "free",
          title: only.file.name,
          file: only.file,
          files: shown.files,
          program: "",
        }),
      );
    };
    const tryInExercise = async () => {
      await this.stage.enter(before);
      this.stage.write(program);
    };
    if (only.role === "program-or-world") return [action(say("use-as-world"), useAsWorld)];
    return before.kind === "exercise"
      ? [action(say("try-in", { title: before.title }), tryInExercise)]
      : [];
  }

  /** A copy of the page opens on its course. */
  async unpack(): Promise<void> {
    const course = asCourse(embeddedCourse());
    if (course) await this.classroom.adopt(course);
  }

  async followLink(): Promise<void> {
    const linked = await readLink(location.hash);
    if (!linked) return;
    // A reload must show what the user has made of it since, not the link again.
    history.replaceState(null, "", location.href.replace(/#.*/, ""));
    if ("kind" in linked) {
      const title = say("received", { title: linked.title || say("title-workshop") });
      await this.stage.enter(this.classroom.activities.receive(linked, title));
    } else {
      await this.classroom.adopt(linked);
      await this.stage.enter(this.classroom.activities.latest("exercise"));
    }
  }
}
