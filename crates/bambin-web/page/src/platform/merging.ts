// Joining the platform's copy of her work to this computer's. The program that gives way stays in
// the history.

import { isEarlierAnswer, scoreOf } from "../course/progress";
import type { Entry, KeptWork, Syllabus } from "../engine/protocol";
import { settled } from "../engine/queries";
import { workOf } from "../state/activities";
import { allTexts, commit, textOf } from "../state/history";
import { digest } from "../state/ids";
import type { Page } from "../state/page";
import { isUnsent, sentOf } from "../state/platform";
import type { StoredWork } from "../state/shapes";
import { changeWork } from "../state/work";
import type { Lineage } from "./lineage";

interface Choice {
  takesKept: boolean;
  /** Whether each was written without the other in sight. */
  isConflict?: boolean;
}

function hasSeen(here: StoredWork, { program }: KeptWork): boolean {
  return sentOf(here).digest === digest(program) || allTexts(here.program).includes(program ?? "");
}

/** Chooses between this computer's program and the platform's. One left out has only its score. */
async function choose(
  page: Page,
  entry: Entry | undefined,
  here: StoredWork,
  kept: KeptWork,
  lineage: Lineage,
): Promise<Choice> {
  const own = textOf(here.program);
  const { version, elsewhere } = sentOf(here);
  const scored = async (program: string | null) =>
    entry ? (await settled(() => scoreOf(page, entry, program))).score : 0;
  const [isNewer, isBuiltOnOwn] = [kept.version > version, lineage.includes(sentOf(here))];
  if (kept.isLeftOut) {
    if (isUnsent(here) || !isNewer) return { takesKept: false };
    return { takesKept: isBuiltOnOwn || kept.score > (await scored(own)) };
  }
  if (entry && own !== null && kept.program !== null) {
    // Of two answers to a prediction, the first counts.
    const isFirst = await isEarlierAnswer(page, entry, own, kept.program);
    if (isFirst !== null) return { takesKept: isFirst };
  }
  if (!isUnsent(here) && ((isNewer && isBuiltOnOwn) || elsewhere !== undefined))
    return { takesKept: true };
  if (hasSeen(here, kept)) return { takesKept: false };
  const gain = (await scored(kept.program)) - (await scored(own));
  const isLater = isUnsent(here) ? kept.version > version + 1 : kept.version >= version;
  return {
    takesKept: gain === 0 ? isLater : gain > 0,
    isConflict: own !== null && kept.program !== null,
  };
}

function merged(here: StoredWork, kept: KeptWork, { takesKept }: Choice): Partial<StoredWork> {
  const own = textOf(here.program);
  const sent = sentOf(here);
  const version = Math.max(sent.version, kept.version);
  if (kept.isLeftOut)
    return { sent: { ...sent, version, elsewhere: takesKept ? kept.score : sent.elsewhere } };
  // After a reload of the frame alone, the platform repeats what it may have failed to store.
  if (own === kept.program && isUnsent(here)) return { sent: { ...sent, version } };
  const withKept = commit(here.program, kept.program);
  const keptDigest = digest(kept.program);
  return {
    program: takesKept ? withKept : hasSeen(here, kept) ? here.program : commit(withKept, own),
    sent: {
      version,
      digest: keptDigest,
      serial: keptDigest === sent.digest ? sent.serial : undefined,
    },
  };
}

/** Gives the exercises that had two programs, of which the better goes on. */
export async function merge(
  page: Page,
  course: Syllabus,
  works: KeptWork[],
  lineage: Lineage,
): Promise<Entry[]> {
  const conflicts: Entry[] = [];
  for (const kept of works) {
    const id = course.prefix + kept.lesson;
    const entry = course.entries.find((it) => it.id === id);
    const here = workOf(page.state, id);
    const differs = kept.isLeftOut || textOf(here.program) !== kept.program;
    const choice = differs ? await choose(page, entry, here, kept, lineage) : { takesKept: false };
    page.apply(
      changeWork(id, (work) => ({
        ...merged(work, kept, choice),
        hints: Math.max(work.hints, kept.hints),
      })),
    );
    if (entry && choice.isConflict) conflicts.push(entry);
  }
  return conflicts;
}
