// What joins a page to its browser tab: reloads, other tabs, links and leaving.

import { effect } from "@preact/signals";
import * as v from "valibot";
import { storeCourse } from "../course/courses";
import { embeddedCourse, isForPlatform } from "../engine/packaging";
import { followLink } from "../files/opening";
import { joinPlatform } from "../platform/joining";
import type { Scorm } from "../platform/scorm";
import { language, setLanguage } from "../texts";
import { stopReading } from "../shared/voice";
import { current } from "../state/activities";
import { enter, seat } from "../state/navigation";
import type { Page } from "../state/page";
import { isUnsent } from "../state/platform";
import { courseFolder, type StoredWork } from "../state/shapes";
import { all, noChange, set } from "../state/state";
import { browserStore, parsed, PREFIX } from "../state/storage";
import { isFiled } from "../state/work";

/** A reload keeps who is working, and on what. Another visit asks again. */
const VISIT = `${PREFIX}visit`;
const visit = v.object({ pupil: v.string(), activity: v.optional(v.string()) });

/** A copy of the page opens on its course. */
async function storeClassCourse(page: Page): Promise<void> {
  const { success, output } = v.safeParse(courseFolder, embeddedCourse());
  if (success) page.apply(set({ classCourse: (await storeCourse(page, output)).id }));
}

export async function beginVisit(page: Page, scorm: Scorm | null): Promise<void> {
  const session = browserStore(() => sessionStorage);
  const before = parsed(visit, session.get(VISIT));
  effect(() => {
    setLanguage(page.state.stored.setting.get("language") ?? "");
    document.documentElement.lang = language();
  });
  const unpacked = storeClassCourse(page);
  await unpacked.catch(() => undefined);
  const isPackage = isForPlatform() && page.state.classCourse !== null;
  const joined = isPackage ? await joinPlatform(page, scorm) : noChange;
  if (before && page.state.stored.pupil.has(before.pupil))
    page.apply(all(seat(before.pupil), enter(before.activity ?? "")));
  page.apply(joined);
  page.attempt(() => unpacked);

  let shown: string | undefined;
  effect(() => {
    const { pupil, mode } = page.state;
    const activity = current(page.state)?.id;
    const text =
      pupil === null || mode.kind === "welcome" ? undefined : JSON.stringify({ pupil, activity });
    if (text === shown) return;
    session.set(VISIT, (shown = text) ?? null);
    stopReading();
  });
  const atFirst = page.state.stored.work;
  addEventListener("beforeunload", (event) => {
    const { stored, pupil, platform } = page.state;
    const changed = [...stored.work].filter(
      ([key, work]) => key.startsWith(`${pupil}/`) && work.program !== atFirst.get(key)?.program,
    );
    const isSafe = ([key, work]: [string, StoredWork]) =>
      isFiled(work) || !(isUnsent(work) || platform?.leftOut.some((id) => key.endsWith(id)));
    if (!changed.every(isSafe)) event.preventDefault();
  });
  // On a platform, the browser's keys are not those of the page.
  addEventListener("storage", ({ key }) => page.receive(scorm ? null : key));
  // A page that was frozen in the background has missed those events.
  addEventListener("pageshow", () => page.receive(null));
  addEventListener("hashchange", () => page.attempt(() => followLink(page)));
  page.attempt(() => followLink(page));
}
