// What becomes of the files that the user opens, and of the links that she follows.

import { adoptCourse } from "../course/courses";
import { takeUp } from "../course/take-up";
import { Failure } from "../engine/engine";
import type { Batch, Opened, Setting, Work } from "../engine/protocol";
import { settled } from "../engine/queries";
import { whenSeated } from "../pupils/seating";
import { bringInto } from "../course/progress";
import { say } from "../texts";
import {
  type Activity,
  current,
  find,
  latest,
  ofKind,
  settingOf,
  sharedWorkOf,
} from "../state/activities";
import { enter, hasDesk, show, showDesk } from "../state/navigation";
import { faultOf, type Page } from "../state/page";
import { all, inMode, noChange, type Notice, set, tell } from "../state/state";
import { added, attach, received, remove } from "../state/work";
import { readLink } from "./link";

/** So many faults of the files opened together are told. */
const MOST_FAULTS = 5;

/** A longer program stays in its own activity. */
const LONGEST_INHERITED = 20_000;

const LARGEST_ARCHIVE = 64 << 20;

function isArchive({ name }: File): boolean {
  return /\.zip$/i.test(name);
}

/** A file that is faulty costs only itself. */
async function read(page: Page, files: File[]): Promise<Batch> {
  const batch: Batch = { opened: [], faults: [] };
  const collator = new Intl.Collator("fr", { numeric: true });
  for (const file of files.toSorted((one, other) => collator.compare(one.name, other.name))) {
    try {
      if (file.size > LARGEST_ARCHIVE && isArchive(file))
        throw Failure.saying(say("large-archive", { file: file.name }));
      // One byte too many is enough for the library to refuse it.
      const part = isArchive(file)
        ? file
        : file.slice(0, page.state.library.catalogue.largestFile + 1);
      const buffer = await part
        .arrayBuffer()
        .catch(() => Promise.reject(Failure.saying(say("unreadable-file", { file: file.name }))));
      const { opened, faults } = await page.quick.engine.ask(
        "read",
        { name: file.name },
        { bytes: new Uint8Array(buffer) },
      );
      batch.opened.push(...opened);
      batch.faults.push(...faults);
    } catch (cause) {
      batch.faults.push(faultOf(cause));
    }
  }
  return batch;
}

/** Gives the rank of the label that she chooses, or `null` if the files go to the desk or nowhere. */
async function askPurpose(
  page: Page,
  files: File[],
  title: string,
  labels: string[],
): Promise<number | null> {
  const ask = (labels: string[]) =>
    page.ask({ kind: "choice", title, choices: labels.map((label) => ({ label })) });
  if (!hasDesk(page.state)) return labels.length === 1 ? 0 : ask(labels);
  const rank = await ask([say("for-the-desk"), ...labels]);
  if (rank === 0) page.apply(showDesk(files));
  return rank === null || rank === 0 ? null : rank - 1;
}

/** What a lone program or world is completed with: the Atelier's, unless it would bring its faults along. */
async function atelierDefaults(page: Page): Promise<Work> {
  const shown = current(page.state);
  const last = shown?.kind === "free" ? shown : latest(page.state, "free");
  const world = () => page.checks.startFrame(settingOf(last));
  const isSound = await settled(world).then(
    () => true,
    () => false,
  );
  const usual = page.state.library.catalogue.entries.find(({ kind }) => kind === "free") ?? last;
  const program =
    last.program !== null && last.program.length > LONGEST_INHERITED ? null : last.program;
  return { ...settingOf(isSound ? last : usual), title: last.title, program };
}

/** Where a lone file does not say what it is for, the user can. */
function otherReadings(
  page: Page,
  [only, ...more]: Opened[],
  id: string,
  before: Activity | undefined,
): Notice["offers"] {
  const { program = null, file, role } = only ?? {};
  if (!file || program === null || more.length > 0) return [];
  const useAsWorld = () => {
    const files = find(page.state, id)?.files ?? {};
    const [world, add] = added(page.state, {
      kind: "free",
      title: file.name,
      file,
      files,
      program: "",
    });
    // It may have been opened before, and worked on since.
    const isUntouched = (find(page.state, id)?.work.program.versions.length ?? 0) <= 1;
    page.apply(all(add, isUntouched ? remove(id) : noChange, enter(world)));
  };
  if (role === "program-or-world") return [{ label: say("use-as-world"), take: useAsWorld }];
  if (before?.kind !== "exercise") return [];
  return [
    {
      label: say("try-in", { title: before.title }),
      take: () => bringInto(page, before.id, program),
    },
  ];
}

/** What there is to say of some files: a remark if they were opened, or else why not. */
interface Added {
  remark?: string;
  refusal?: Notice["parts"];
  offers?: Notice["offers"];
}

/** Makes activities or a course of the files. */
async function addOpened(page: Page, opened: Opened[]): Promise<Added> {
  const before = current(page.state);
  const workshop = await atelierDefaults(page);
  const shown = before ? sharedWorkOf(before) : { ...workshop, program: null, files: {} };
  const pairing = await page.quick.engine.ask("pair", { opened, current: shown, workshop });
  if (pairing.becomes === "incomplete") {
    const files = pairing.missing.join(", ");
    throw Failure.saying(say("missing", { files }), say("course-missing-help"));
  }
  if (pairing.becomes === "course") {
    const { folder, faults, hadSolutions } = pairing;
    if (faults.length > 0) {
      // A course that an earlier release handed out must still open.
      const offer = { label: say("open-as-it-is"), take: () => adoptCourse(page, folder) };
      return { refusal: [say("course-not-copied"), ...faults], offers: [offer] };
    }
    await adoptCourse(page, folder);
    const said = page.state.notice?.parts.filter((part) => typeof part === "string") ?? [];
    if (hadSolutions) said.push(say("solutions-left-out"));
    return { remark: said.join(" ") };
  }
  const ids = pairing.added.map((work) => {
    const [id, add] = added(page.state, work);
    page.apply(add);
    return id;
  });
  const isAwaited = before && Object.keys(pairing.awaited).length > 0;
  const [first] = isAwaited ? [before.id] : ids;
  page.apply(
    all(isAwaited ? attach(before, pairing.awaited) : noChange, first ? enter(first) : noChange),
  );
  const automata =
    !isAwaited && opened.every(({ role }) => role === "automata")
      ? opened[0]?.file.name
      : undefined;
  return {
    remark: automata
      ? say("automata-opened", { file: automata })
      : ids.length > 1
        ? say("opened-several")
        : "",
    offers: first && first !== before?.id ? otherReadings(page, opened, first, before) : [],
  };
}

async function seatedFor(page: Page, what: string): Promise<void> {
  if (page.state.mode.kind === "welcome") page.apply(tell("info", say("name-first", { what })));
  await whenSeated(page);
}

export async function openFiles(page: Page, files: File[]): Promise<void> {
  if (files.length === 0) return;
  if (page.state.mode.kind === "desk") return page.apply(inMode("desk", () => ({ files })));
  const archive = files.find(isArchive);
  if (archive) {
    const question = say("what-for", { file: archive.name });
    if ((await askPurpose(page, files, question, [say("open-here")])) === null) return;
  }
  const { opened, faults } = await read(page, files);
  const handIns = opened.filter(({ role }) => role === "hand-in").map(({ file }) => file);
  const others = opened.filter(({ role }) => role !== "hand-in");
  const labels = handIns.map(({ name }) => say("my-file", { file: name }));
  const rank =
    handIns.length > 1
      ? await askPurpose(page, files, say("several-hand-ins", { count: handIns.length }), labels)
      : 0;
  if (rank === null) return;
  const handIn = handIns[rank];
  if (handIn) await takeUp(page, handIn);

  const names = others.map(({ file }) => file.name).join(", ");
  if (names) await seatedFor(page, names);
  // A course lacks an exercise that is faulty, and the fault is what helps.
  const refuse = (cause: unknown) => ({ refusal: [faultOf(cause)] });
  const result: Added = names ? await addOpened(page, others).catch(refuse) : {};
  const { remark, refusal = [], offers = [] } = result;
  const errors = [...faults, ...refusal];
  const told = [...errors, ...opened.flatMap((it) => it.warnings)].slice(0, MOST_FAULTS);
  if (told.length === 0 && !names) return;
  const tone = errors.length > 0 ? "error" : told.length > 0 ? "warning" : "info";
  const news = remark === undefined ? [] : [`${say("opened", { files: names })} ${remark}`];
  page.apply(set({ notice: { tone, parts: [...told, ...news], offers } }));
}

/** A link holds the pupils' copy of an exercise. This is the one here that it was made from, if any. */
async function originalOf(page: Page, { kind, file }: Work): Promise<Setting | undefined> {
  const known = kind === "exercise" ? ofKind(page.state, kind).map(settingOf) : [];
  if (known.some((each) => each.file.text === file.text)) return undefined;
  for (const setting of known.filter((each) => each.file.name === file.name)) {
    const copy = await page.quick.engine.ask("share", { setting, program: "" }).catch(() => null);
    if (copy?.file.text === file.text) return setting;
  }
  return undefined;
}

export async function followLink(page: Page): Promise<void> {
  const linked = await readLink(location.hash).catch(async (cause: unknown) => {
    // Saying who is working would wipe the message.
    page.apply(tell("error", faultOf(cause)));
    await whenSeated(page);
    throw cause;
  });
  if (!linked) return;
  // A link is for a pupil, so the desk gives way to it.
  if (page.state.mode.kind === "desk") page.apply(show({ kind: "welcome" }));
  await seatedFor(page, say("the-link"));
  // A reload must show what the user has made of it since, not the link again.
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
  if (!("kind" in linked)) return adoptCourse(page, linked);
  const title = say("received", { title: linked.title || say("title-workshop") });
  const original = await originalOf(page, linked);
  const [id, add] = received(page.state, linked, title, original);
  page.apply(all(add, enter(id)));
}
