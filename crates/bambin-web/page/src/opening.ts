// From files to activities. Each file becomes one, or comes with the one that loads it.

import type { Activities, Activity, Work } from "./activities";
import type { CourseFiles } from "./courses";
import { type Engine, Failure } from "./engine";
import type { Fault, Opened, Role, Setting, TextFile } from "./protocol";

/** What some files turned out to be. One that is faulty costs only itself. */
export interface Batch {
  opened: Opened[];
  faults: Fault[];
}

export async function readFiles(
  engine: Engine,
  chosen: File[],
  largestFile: number,
): Promise<Batch> {
  const batch: Batch = { opened: [], faults: [] };
  const collator = new Intl.Collator("fr", { numeric: true });
  for (const each of [...chosen].sort((one, other) => collator.compare(one.name, other.name))) {
    try {
      const bytes = Array.from(new Uint8Array(await each.slice(0, largestFile + 1).arrayBuffer()));
      const file = await engine.ask("decode", { name: each.name, bytes });
      batch.opened.push(await engine.ask("open", { file }));
    } catch (cause) {
      if (!(cause instanceof Failure)) throw cause;
      batch.faults.push(cause.fault);
    }
  }
  return batch;
}

export function textsOf(opened: Opened[]): Setting["files"] {
  return Object.fromEntries(opened.map(({ file }) => [file.name, file.text]));
}

/** Those of `files` that the texts load. */
export async function usedBy(
  engine: Engine,
  texts: (string | null)[],
  files: Setting["files"],
): Promise<Setting["files"]> {
  if (Object.keys(files).length === 0) return {};
  return (await engine.ask("needs", { texts: texts.filter((text) => text !== null), files })).used;
}

export function isSolution({ file }: Opened): boolean {
  return /\.solution\.\w+$/i.test(file.name);
}

/** Files that hold a plan are a course. Every pupil here can follow it, so its solutions stay out. */
export async function asCourseFiles(engine: Engine, opened: Opened[]): Promise<CourseFiles> {
  const listed = opened.filter(({ role }) => role === "plan" || role === "exercise");
  const others = textsOf(opened.filter((each) => !isSolution(each)));
  const used = await usedBy(
    engine,
    listed.map(({ file }) => file.text),
    others,
  );
  const named = listed.map(
    ({ role, file }) => [role === "plan" ? "cours.scm" : file.name, file.text] as const,
  );
  return { title: "cours", files: { ...used, ...Object.fromEntries(named) } };
}

export async function openExercises(
  engine: Engine,
  activities: Activities,
  files: Setting["files"],
): Promise<void> {
  const chosen = Object.entries(files).map(([name, text]) => new File([text], name));
  const { opened } = await readFiles(engine, chosen, Number.MAX_SAFE_INTEGER - 1);
  await addActivities(engine, activities, opened, activities.latest("free"));
}

function stem({ name }: TextFile): string {
  return name.toLowerCase().replace(/([.-]solution)?\.\w+$/, "");
}

/**
 * Adds an activity for each file that no other loads, and returns them, programs first.
 *
 * What free play lacks comes from `workshop`: a program gets its world, and a world its program.
 */
export async function addActivities(
  engine: Engine,
  activities: Activities,
  opened: Opened[],
  workshop: Work,
): Promise<Activity[]> {
  const texts = textsOf(opened);
  const loaded = new Set<string>();
  for (const { file } of opened) {
    if (loaded.has(file.name)) continue;
    const used = Object.keys(await usedBy(engine, [file.text], texts));
    for (const name of used) if (name !== file.name) loaded.add(name);
  }
  const having = (...roles: Role[]) =>
    opened.filter(({ role, file }) => roles.includes(role) && !loaded.has(file.name));
  // Beside a program, a script that may be a world is one.
  const isBesideProgram = having("program").length > 0;
  const programs = isBesideProgram ? having("program") : having("program-or-world");
  const settings = isBesideProgram
    ? having("exercise", "free", "program-or-world")
    : having("exercise", "free");
  const automata = textsOf(having("automata"));

  const added: Activity[] = [];
  const add = async (work: Omit<Work, "files">) => {
    const pool = work.kind === "free" ? { ...workshop.files, ...texts } : texts;
    const files = await usedBy(engine, [work.file.text, work.program], pool);
    added.push(
      activities.add({ ...work, files: { ...files, ...(work.kind === "free" && automata) } }),
    );
  };
  const kindOf = ({ role }: Opened): Work["kind"] => (role === "exercise" ? role : "free");
  const unpaired = new Set(settings);
  for (const { file, program } of programs) {
    const setting =
      settings.find((each) => stem(each.file) === stem(file)) ??
      (settings.length === 1 ? settings[0] : undefined);
    if (setting) unpaired.delete(setting);
    const title = setting && programs.length === 1 ? setting.file.name : file.name;
    await add({
      kind: setting ? kindOf(setting) : "free",
      title,
      file: setting?.file ?? workshop.file,
      program,
    });
  }
  for (const setting of unpaired) {
    const [kind, { file }] = [kindOf(setting), setting];
    await add({
      kind,
      title: file.name,
      file,
      program: kind === "free" ? (programs[0] ?? workshop).program : null,
    });
  }
  for (const { file } of having("game"))
    await add({ kind: "game", title: file.name, file, program: null });
  const [gal] = Object.keys(automata);
  if (gal && !added.some(({ kind }) => kind === "free")) {
    await add({ kind: "free", title: gal, file: workshop.file, program: workshop.program });
  }
  return added;
}
