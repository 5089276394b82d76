// What joins a page to its browser tab: reloads, other tabs, links and leaving.

import { effect } from "@preact/signals";
import * as v from "valibot";
import { storeCourse } from "../course/courses";
import { embeddedCourse } from "../engine/packaging";
import { followLink } from "../files/opening";
import { language, speak } from "../texts";
import { stopReading } from "../shared/voice";
import { current } from "../state/activities";
import { enter, seat } from "../state/navigation";
import type { Page } from "../state/page";
import { courseFolder } from "../state/shapes";
import { all, set } from "../state/state";
import { browserStore, parsed, PREFIX } from "../state/storage";
import { isFiled } from "../state/work";

/** A reload keeps who is working, and on what. Another visit asks again. */
const VISIT = `${PREFIX}visit`;
const visit = v.object({ pupil: v.string(), activity: v.optional(v.string()) });

/** A copy of the page opens on its course. */
async function unpack(page: Page): Promise<void> {
  const { success, output } = v.safeParse(courseFolder, embeddedCourse());
  if (success) page.apply(set({ classCourse: (await storeCourse(page, output)).id }));
}

export async function beginVisit(page: Page): Promise<void> {
  const session = browserStore(() => sessionStorage);
  const before = parsed(visit, session.get(VISIT));
  effect(() => {
    speak(page.state.stored.setting.get("language") ?? "");
    document.documentElement.lang = language();
  });
  const unpacked = page.ready().then(() => unpack(page));
  await unpacked.catch(() => undefined);
  if (before && page.state.stored.pupil.has(before.pupil))
    page.apply(all(seat(before.pupil), enter(before.activity ?? "")));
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
    const { stored, pupil } = page.state;
    const changed = [...stored.work].filter(
      ([key, work]) => key.startsWith(`${pupil}/`) && work.program !== atFirst.get(key)?.program,
    );
    if (changed.some(([, work]) => !isFiled(work))) event.preventDefault();
  });
  addEventListener("storage", ({ key }) => page.receive(key));
  // A page that was frozen in the background has missed those events.
  addEventListener("pageshow", () => page.receive(null));
  addEventListener("hashchange", () => page.attempt(() => followLink(page)));
  page.attempt(() => followLink(page));
}
