// Saying who is working. A name alone never leads to someone's work: the page asks.

import { settled } from "../engine/queries";
import { say } from "../texts";
import { worksOf } from "../state/activities";
import { newId } from "../state/ids";
import { seat } from "../state/navigation";
import type { Page } from "../state/page";
import {
  addPupil,
  allPupils,
  changePupil,
  countPrograms,
  hasWork,
  namesakes,
  removePupil,
  seated,
  tidy,
} from "../state/pupils";
import type { Pupil } from "../state/shapes";
import { all, put, set } from "../state/state";
import { isFiled } from "../state/work";

/** One of the pupils, or someone who is new here. `null` if the question is left unanswered. */
export async function chooseAmong(
  page: Page,
  title: string,
  pupils: [string, Pupil][],
): Promise<{ key: string } | "new" | null> {
  if (pupils.length === 0) return "new";
  const choices = pupils.map(([key, { name, picture }]) => ({
    label: say("it-is-me", { name, count: countPrograms(page.state, key) }),
    picture,
  }));
  const rank = await page.ask({
    kind: "choice",
    title,
    text: say("know-your-picture"),
    choices: [...choices, { label: say("someone-else") }],
  });
  const [key] = pupils[rank ?? -1] ?? [];
  return rank === null ? null : key ? { key } : "new";
}

function seatNew(page: Page, name: string): void {
  const key = newId();
  page.apply(all(addPupil(key, name), seat(key)));
}

export async function arrive(page: Page, typed: string): Promise<void> {
  const name = tidy(typed);
  if (!name) return;
  const chosen = await chooseAmong(page, say("name-known", { name }), namesakes(page.state, name));
  if (chosen === "new") seatNew(page, name);
  else if (chosen) page.apply(seat(chosen.key));
}

/** Those who give no name share one place. */
export function nameless(page: Page): string | undefined {
  return allPupils(page.state).find(([, { name }]) => !name)?.[0];
}

export function arriveNameless(page: Page): void {
  const key = nameless(page);
  if (key) page.apply(seat(key));
  else seatNew(page, "");
}

/** The next child at the computer may well think that this is how to say who she is. */
export async function rename(page: Page, key: string, before: Pupil): Promise<void> {
  const name = tidy(
    (await page.ask({ kind: "name", title: say("rename"), name: before.name })) ?? "",
  );
  if (!name || name === before.name) return;
  const title = before.name ? say("whose-name", { name: before.name }) : say("whose-nameless");
  const choices = [{ label: say("someone-else") }, { label: say("my-work") }];
  const rank = hasWork(page.state, key) ? await page.ask({ kind: "choice", title, choices }) : 1;
  if (rank === 0) await arrive(page, name);
  else if (rank === 1)
    page.apply(
      all(
        changePupil(key, () => ({ name })),
        seat(key),
      ),
    );
}

export async function remove(page: Page, key: string, pupil: Pupil): Promise<void> {
  const name = pupil.name || say("no-name");
  const works = worksOf(page.state, key);
  const count = works.filter(([, work]) => !isFiled(work)).length;
  const [title, text] = [
    say("remove-me-sure", { name }),
    count > 0 ? say("remove-me-unfiled", { count }) : undefined,
  ];
  if (
    (await page.ask({ kind: "choice", title, text, choices: [{ label: say("remove-me") }] })) ===
    null
  )
    return;
  const back = all(
    put("pupil", key, pupil),
    put("bookmark", key, page.state.stored.bookmark.get(key)),
    ...works.map(([id, work]) => put("work", `${key}/${id}`, work)),
    seat(key),
  );
  page.remove(all(removePupil(key), set({ pupil: null })), say("removed-me", { name }), back);
}

/** Resolves once someone has said who is working. */
export function whenSeated(page: Page): Promise<unknown> {
  return settled(() =>
    seated(page.state) && page.state.mode.kind !== "welcome" ? { value: true } : {},
  );
}
