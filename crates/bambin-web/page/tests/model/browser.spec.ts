// The same sequences through the page's own controls, in two tabs, at a child's speed of typing.

import { expect } from "@playwright/test";
import fc from "fast-check";
import type { HandIn } from "../../src/engine/protocol";
import { type Pupil, test } from "../pupil";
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

/** Milliseconds between two keys. */
const SLOWLY = 400;

interface Tab {
  pupil: Pupil;
  child: Child;
  lesson: string;
}

async function text({ page }: Pupil): Promise<string> {
  if (await page.locator(".cm-placeholder").isVisible()) return "";
  return (await page.locator("#editor .cm-line").allTextContents()).join("\n");
}

async function go(tab: Tab, lesson: string): Promise<void> {
  await tab.pupil.visit("Cours", `lesson/marche/${(tab.lesson = lesson)}`);
}

async function openCourse({ pupil }: Tab, rank: number): Promise<void> {
  await pupil.open(COPIES[rank]?.files ?? {});
  await expect(pupil.notice).toContainText("cours.scm");
}

for (const [number, steps] of fc
  .sample(
    sequences(28, 2).filter(({ length }) => length > 20),
    { seed: 25, numRuns: 4 },
  )
  .entries()) {
  test(`sequence ${number + 1} loses nothing, and mixes nothing`, async ({ pupil, page }) => {
    test.slow();
    const sit = async (tab: Tab, child: Child) => {
      await tab.pupil.useTool("who");
      await tab.pupil.press(CHILDREN[(tab.child = child)]);
    };
    const tabs: Tab[] = [pupil, await pupil.otherTab(CHILDREN.A)].map((pupil) => ({
      pupil,
      child: "A",
      lesson: "a",
    }));
    await pupil.useTool("who");
    await page.locator("#pupil-name").pressSequentially(`${CHILDREN.B}\n`);
    await pupil.press("Non, je suis quelqu'un d'autre");
    for (const tab of tabs) await openCourse(tab, 0);
    await sit(tabs[0] as Tab, "A");
    for (const tab of tabs) await go(tab, "a");

    const [seen, files] = [new Map<string, Set<string>>(), [] as [Child, string][]];
    let copy = 0;
    const play = async (tab: Tab, { act, choice }: Step, rank: number) => {
      const { pupil, child } = tab;
      const [before, filed] = [await text(pupil), files[choice % files.length]];
      if (act === "write") await pupil.write(program(child, rank, choice % 3));
      else if (act === "type") {
        await pupil.editor.press("ControlOrMeta+End");
        await pupil.page.keyboard.type("\n(avancer)", { delay: SLOWLY });
        expect(await text(pupil), "the other tab does not disturb the typing").toBe(
          `${before}\n(avancer)`,
        );
      } else if (act === "erase")
        await pupil.editor.press("ControlOrMeta+a").then(() => pupil.page.keyboard.press("Delete"));
      else if (act === "button") {
        await pupil.press("Avancer");
        await expect
          .poll(
            async () => (await text(pupil)) !== before || (await pupil.notice.innerText()) !== "",
          )
          .toBe(true);
      } else if (act === "undo" || act === "redo")
        await pupil.page.locator(`#${act}`).click({ force: true });
      else if (act === "restart") await pupil.press("Recommencer");
      else if (act === "go") await go(tab, choice % 2 ? "a" : "b");
      else if (act === "reload") await pupil.page.reload();
      else if (act === "sit") await sit(tab, choice % 2 ? "A" : "B");
      else if (act === "course")
        await openCourse(tab, choice % 2).then(() => (copy = Math.max(copy, choice % 2)));
      else if (act === "handIn" && before) files.push([child, (await pupil.handIn())[1]]);
      else if (act === "takeUp" && filed) {
        await pupil.open({ "travail.bambin": filed[1] });
        const keep = pupil.page.getByRole("button", { name: "Garder ceux qui sont cochés" });
        await keep.or(pupil.page.getByText("Ton fichier contenait")).waitFor();
        if (await keep.isVisible()) await keep.click();
        tab.child = filed[0];
      }
      await pupil.page.locator("main").waitFor();
      if (await pupil.page.locator("#map").isVisible()) await go(tab, tab.lesson);
      await pupil.settle();
    };
    for (const [rank, step] of steps.entries()) {
      const tab = tabs[step.tab] as Tab;
      await play(tab, step, rank);
      const key = `${tab.child} ${tab.lesson}`;
      seen.set(key, (seen.get(key) ?? new Set<string>()).add(await text(tab.pupil)));
    }

    const [tab] = tabs as [Tab];
    await page.reload();
    for (const [key, texts] of seen) {
      const [child, lesson] = key.split(" ") as [Child, string];
      await sit(tab, child);
      await go(tab, lesson);
      await pupil.press("Historique");
      await page.locator("#versions").waitFor({ state: "attached" });
      const versions = await page.locator("#versions pre").allTextContents();
      await pupil.press("Fermer");
      expect(
        [...texts].filter((text) => text.trim() && !versions.some((it) => holds(it, text))),
      ).toEqual([]);
      expect(versions.join()).not.toContain(child === "A" ? "par B" : "par A");
      if (!(await text(pupil))) continue;
      const { programs } = JSON.parse((await pupil.handIn())[1]) as HandIn;
      const passed = Object.entries(programs).filter(([id, text]) =>
        passes(text, COPIES[copy]?.targets[id]),
      );
      await expect(pupil.progress).toContainText(`${passed.length} sur ${2 + copy}`);
    }
  });
}
