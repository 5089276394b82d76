// Random sequences on the state itself, with the real library and no browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { effect } from "@preact/signals";
import fc from "fast-check";
import { adoptCourse } from "../../src/course/courses";
import { handIn, lessonOf, toHandIn } from "../../src/course/hand-in";
import { exercises, scoreOf } from "../../src/course/progress";
import { takeUp } from "../../src/course/take-up";
import { Engine } from "../../src/engine/engine";
import type { Catalogue, HandIn, TextFile } from "../../src/engine/protocol";
import { settled } from "../../src/engine/queries";
import { arrive } from "../../src/pupils/seating";
import { courseOf, current } from "../../src/state/activities";
import { allTexts } from "../../src/state/history";
import { enter, follow, seat } from "../../src/state/navigation";
import { Page } from "../../src/state/page";
import { all } from "../../src/state/state";
import { memoryStore, Mirror, NOTHING_STORED } from "../../src/state/storage";
import { restart, type, write } from "../../src/state/work";
import { giveOrder } from "../../src/workshop/orders";
import { playbackOf } from "../../src/workshop/playback";
import { undo } from "../../src/workshop/running";
import { spawn } from "./library";
import {
  type Child,
  CHILDREN,
  COPIES,
  holds,
  passes,
  program,
  sequences,
  type Step,
} from "./sequences";

const BAMBIN = process.env.BAMBIN ?? "../../../target/debug/bambin";

class Computer {
  readonly storage = new Map<string, string>();
  /** Whose each pupil's record is. */
  readonly owners = new Map<string, Child>();
  /** Every program that has been on show, by its pupil and its exercise. */
  readonly seen = new Map<string, Set<string>>();
  revision = 0;
}

/** For each copy of the course, the ✓ that the page gave to the programs of each hand-in. */
const handedIn = COPIES.map(() => new Map<string, Record<string, boolean>>());

class Tab {
  page!: Page;
  private stopAnswering = () => undefined as void;
  /** Which of two programs she keeps: that which is ticked, or always one side. */
  preference = 0;

  constructor(
    readonly computer: Computer,
    private readonly catalogue: Catalogue,
    public child: Child,
  ) {}

  async load(): Promise<void> {
    const before = this.page as Page | undefined;
    if (before) this.close();
    const page = (this.page = new Page(memoryStore(this.computer.storage), spawn, this.catalogue));
    this.stopAnswering = effect(
      () => void (page.state.dialog && queueMicrotask(() => this.answer())),
    );
    await page.ready();
    if (before?.state.pupil)
      page.apply(all(seat(before.state.pupil), enter(current(before.state)?.id ?? "")));
  }

  close(): void {
    this.stopAnswering();
    this.page.close();
  }

  /** A child knows her own picture, and tells the truth. */
  private answer(): void {
    const { dialog, stored } = this.page.state;
    if (dialog?.kind === "conflicts") {
      const taken = dialog.conflicts.filter(
        (it) => [it.takesHanded, true, false][this.preference % 3],
      );
      for (const { here, handed, takesHanded } of dialog.conflicts)
        if (here.score.passed !== handed.score.passed)
          assert.equal(takesHanded, handed.score.passed);
      this.page.answer(taken.map(({ id }) => id));
    } else if (dialog?.kind === "choice") {
      const hers = [...stored.pupil].filter(
        ([key]) => this.computer.owners.get(key) === this.child,
      );
      this.page.answer(
        dialog.choices.findIndex(
          ({ picture }) => !picture || hers.some(([, it]) => it.picture === picture),
        ),
      );
    }
  }

  /** The events of the other tab arrive. */
  async hear(): Promise<void> {
    const before = JSON.stringify([...this.computer.storage]);
    this.page.receive(null);
    await this.page.ready();
    assert.equal(
      JSON.stringify([...this.computer.storage]),
      before,
      "a tab that only looks writes nothing",
    );
  }

  /** `task` seats that child, who may be new to this computer. */
  async become(child: Child, task: () => Promise<void>): Promise<void> {
    await this.hear();
    this.child = child;
    await task();
    const { owners } = this.computer;
    const key = this.page.state.pupil ?? "";
    assert.equal(owners.get(key) ?? child, child, "she is seated in her own place");
    owners.set(key, child);
  }

  async sit(child: Child): Promise<void> {
    await this.become(child, () => arrive(this.page, CHILDREN[child]));
    this.page.apply(follow("marche"));
  }

  async openCourse(rank: number): Promise<void> {
    const copy = COPIES[rank % COPIES.length] ?? assert.fail();
    await this.hear();
    await adoptCourse(this.page, { title: "cours", files: copy.files });
    this.computer.revision = Math.max(this.computer.revision, copy.revision);
  }

  go(rank: number): void {
    const listed = exercises(this.page, false);
    this.page.apply(enter(listed[rank % listed.length]?.id ?? ""));
  }
}

interface Filed {
  child: Child;
  file: TextFile;
  revision: number;
}

async function play(tab: Tab, { act, choice }: Step, rank: number, files: Filed[]): Promise<void> {
  if (!current(tab.page.state)) tab.go(choice);
  const { page, child } = tab;
  const activity = current(page.state) ?? assert.fail();
  const [{ id }, text, time] = [activity, activity.program ?? "", rank * 700];
  const filed = files[choice % files.length];
  if (act === "write") page.apply(write(id, program(child, rank, choice % 3)));
  else if (act === "type")
    page.apply(type(id, `${text}${text.endsWith("\n") || !text ? ";" : " "}`, time));
  else if (act === "erase") page.apply(type(id, text.slice(0, choice < 2 ? 0 : -1), time));
  else if (act === "button") await giveOrder(page, id, choice < 5 ? "forward" : "take");
  else if (act === "undo" || act === "redo")
    page.apply(undo(playbackOf(page, activity), act === "redo"));
  else if (act === "restart") page.apply(restart(id, "program"));
  else if (act === "go") tab.go(choice);
  else if (act === "sit") await tab.sit(choice % 2 ? "A" : "B");
  else if (act === "reload") await tab.load();
  else if (act === "hear") await tab.hear();
  else if (act === "course") await tab.openCourse(choice);
  else if (act === "handIn" && toHandIn(page).written.length > 0) {
    const { file } = (await handIn(page)) ?? assert.fail();
    files.push({ child, file, revision: courseOf(page.state).revision });
  } else if (act === "takeUp" && filed) {
    tab.preference = rank;
    await tab.become(filed.child, () => takeUp(page, filed.file));
    tab.computer.revision = Math.max(tab.computer.revision, filed.revision);
    const next = toHandIn(page).written;
    for (const [lesson, text] of Object.entries((JSON.parse(filed.file.text) as HandIn).programs)) {
      const { id } =
        next.find((it) => it.lesson === lesson) ?? assert.fail("her next hand-in is no shorter");
      remember(tab, id, text);
    }
  }
}

function remember({ computer: { seen }, page }: Tab, id: string, text: string): void {
  const key = `${page.state.pupil}/${id}`;
  seen.set(key, (seen.get(key) ?? new Set<string>()).add(text));
}

/** What is stored is what a child finds next week. */
function checkStorage({ storage, owners, seen, revision }: Computer): void {
  const { work, course } = new Mirror(memoryStore(storage)).pull(NOTHING_STORED);
  const versions = (key: string) =>
    allTexts(work.get(key)?.program ?? assert.fail(`${key} is lost`));
  for (const [key, texts] of seen)
    for (const text of texts)
      assert(!text || versions(key).some((it) => holds(it, text)), `${text} is lost`);
  for (const key of work.keys()) {
    const other = owners.get(key.split("/")[0] ?? "") === "A" ? "B" : "A";
    assert(!versions(key).join().includes(`par ${other}`), "no child has another's work");
  }
  assert.match(
    course.get("marche")?.folder.files["cours.scm"] ?? "",
    new RegExp(`revision ${revision}`),
  );
}

async function checkMarks(tab: Tab): Promise<void> {
  const { page } = tab;
  const rank = courseOf(page.state).revision - 1;
  const programs = Object.fromEntries(toHandIn(page).written.map((it) => [it.lesson, it.program]));
  const marks: Record<string, boolean> = {};
  for (const activity of exercises(page, false)) {
    const lesson = lessonOf(activity);
    marks[lesson] = (await settled(() => scoreOf(page, activity, activity.program))).passed;
    assert.equal(marks[lesson], passes(programs[lesson] ?? "", COPIES[rank]?.targets[lesson]));
    if (activity.program !== null) remember(tab, activity.id, activity.program);
  }
  if (Object.keys(programs).length > 0) handedIn[rank]?.set(JSON.stringify(programs), marks);
}

/** Whether `bambin grade` passes each exercise, for each set of programs. */
function grade(
  folder: string,
  files: Record<string, string>,
  copies: string[],
): Record<string, boolean>[] {
  for (const name of ["cours", "copies"]) mkdirSync(`${folder}/${name}`, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/cours/${name}`, text);
  copies.forEach((programs, rank) => {
    const signed = `"format": 2, "pupil": "${rank}", "pupil_id": "${rank}", "course_id": "marche"`;
    writeFileSync(`${folder}/copies/${rank}.bambin`, `{${signed}, "programs": ${programs}}`);
  });
  execFileSync(BAMBIN, ["grade", `${folder}/cours`, `${folder}/copies`, "-o", `${folder}/notes`], {
    stdio: "ignore",
  });
  type Notes = {
    pupils: { name: string; exercises: Record<string, { passed: boolean } | null> }[];
  };
  const { pupils } = JSON.parse(readFileSync(`${folder}/notes/classe.json`, "utf8")) as Notes;
  const lessons = Object.keys(files).flatMap((name) =>
    name === "cours.scm" ? [] : name.replace(".scm", ""),
  );
  return pupils
    .sort((one, other) => Number(one.name) - Number(other.name))
    .map(({ exercises }) =>
      Object.fromEntries(lessons.map((id) => [id, exercises[id]?.passed ?? false])),
    );
}

test("no sequence loses a program, mixes two children, or gives a ✓ that grading would not", async () => {
  test.setTimeout(900_000);
  const catalogue = await new Engine(spawn, () => "fr").ask("catalogue", {});
  const property = fc.asyncProperty(sequences(30, 3), async (steps) => {
    const [school, home, files] = [new Computer(), new Computer(), [] as Filed[]];
    const tabs = [school, school, home].map((computer) => new Tab(computer, catalogue, "A"));
    for (const tab of tabs) {
      await tab.load();
      await tab.sit("A");
      await tab.openCourse(0);
    }
    for (const [rank, step] of steps.entries()) {
      const tab = tabs[step.tab] ?? assert.fail();
      await play(tab, step, rank, files);
      await checkMarks(tab);
      checkStorage(tab.computer);
    }
    for (const tab of tabs) tab.close();
    // Replies that nothing reads are forgotten on timers.
    await new Promise((resolve) => setTimeout(resolve));
  });
  await fc.assert(property, { seed: 25, numRuns: Number(process.env.SEQUENCES ?? 2000) });

  for (const [rank, { files }] of COPIES.entries()) {
    const marks = handedIn[rank] ?? assert.fail();
    expect(
      [...marks.values()].filter((it) => Object.values(it).includes(true)).length,
    ).toBeGreaterThan(0);
    expect(grade(test.info().outputPath(String(rank)), files, [...marks.keys()])).toEqual([
      ...marks.values(),
    ]);
  }
});
