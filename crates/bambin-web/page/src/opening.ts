import type { Work } from "./activities";
import type { Engine } from "./engine";
import type { Fault, Opened, TextFile } from "./protocol";

export interface Opening {
  work: Work;
  warnings: Fault[];
  /** The name of the automata's file, when there is nothing else. */
  automata: string | undefined;
}

/**
 * Makes one activity of files that are opened together. What they lack comes from `current`, so a
 * program runs in the world or the exercise on show, and a world keeps the program.
 */
export async function openFiles(
  engine: Engine,
  chosen: File[],
  largestFile: number,
  current: Work,
  free: Work,
): Promise<Opening> {
  const decoded: TextFile[] = [];
  for (const file of chosen) {
    const bytes = Array.from(new Uint8Array(await file.slice(0, largestFile + 1).arrayBuffer()));
    decoded.push(await engine.ask("decode", { name: file.name, bytes }));
  }
  const texts = Object.fromEntries(decoded.map(({ name, text }) => [name, text]));
  const opened: (Opened & { file: TextFile })[] = [];
  for (const file of decoded) {
    opened.push({
      file,
      ...(await engine.ask("open", { file, files: { ...free.files, ...texts } })),
    });
  }
  const find = (role: Opened["role"]) => opened.find((each) => each.role === role);
  const [kind] = (["exercise", "game", "free"] as const).filter(find);
  const [setting, program] = [kind && find(kind), find("program")];
  const base = !kind && program && current.kind === "exercise" ? current : free;
  const isFresh = kind === "exercise" || kind === "game";
  const work = {
    kind: kind ?? base.kind,
    title: (setting ?? program ?? opened[0])?.file.name ?? base.title,
    file: setting?.file ?? base.file,
    files: { ...(isFresh ? {} : base.files), ...texts },
    program: program?.program ?? (isFresh ? null : base.program),
  };
  const warnings = opened.flatMap((each) => each.warnings);
  return { work, warnings, automata: (setting ?? program) ? undefined : work.title };
}
