// The versions of a course, each with a line that tells it from the others.

import type { DeskCatalogue, Draft } from "../engine/protocol";
import { say } from "../texts";
import { type Content, content, type Unfinished } from "../state/desk";
import { type History, textOf, undo } from "../state/history";
import { parsed } from "../state/storage";
import { titled } from "./titles";

interface CourseVersion {
  text: string;
  content: Content;
  line: string;
}

const PARTS: (keyof Draft)[] = [
  "start",
  "end",
  "solution",
  "title",
  "instructions",
  "goal",
  "hints",
];

function differ(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other);
}

function countOf({ course }: Content): number {
  return course.chapters.flatMap(({ names }) => names).length;
}

export function titleOf(work: Unfinished): string {
  return work.kind === "text" ? work.name : work.draft.title.trim() || say("desk-no-title-yet");
}

function partChanged(before: Unfinished | null, after: Unfinished): string {
  if (!before) return "opened";
  if (before.kind === "text" || after.kind === "text") return "text";
  return PARTS.find((part) => differ(before.draft[part], after.draft[part])) ?? "rules";
}

function describeChange(
  before: Content | undefined,
  after: Content,
  catalogue: DeskCatalogue,
): string {
  const title = titled(after.course.title, catalogue);
  if (after.unfinished) {
    const part = partChanged(before?.unfinished ?? null, after.unfinished);
    return say("desk-version-writing", { title: titleOf(after.unfinished), part });
  }
  if (!before) return say("desk-version-first", { title });
  const hasOtherFiles = differ(before.course.files, after.course.files);
  if (before.unfinished && hasOtherFiles)
    return say("desk-version-saved", { title: titleOf(before.unfinished) });
  if (differ(before.course.title, after.course.title))
    return say("desk-version-renamed", { title });
  const gain = countOf(after) - countOf(before);
  if (gain !== 0) return say(gain > 0 ? "desk-version-added" : "desk-version-removed");
  if (hasOtherFiles) return say("desk-version-files");
  const isRearranged = differ(before.course.chapters, after.course.chapters);
  return say(isRearranged ? "desk-version-chapters" : "desk-version-settings");
}

/** The latest first, undone ones included. One that came back is told as it first came. */
export function versionsOf(history: History, catalogue: DeskCatalogue): CourseVersion[] {
  const found = new Map<string, CourseVersion>();
  for (const at of history.versions.keys()) {
    const then = { ...history, at };
    const text = textOf(then) ?? "";
    const after = parsed(content, text);
    if (!after || found.has(text)) continue;
    const what = describeChange(parsed(content, textOf(undo(then))), after, catalogue);
    const line = say("desk-version", { what, count: countOf(after) });
    found.set(text, { text, content: after, line });
  }
  return [...found.values()].reverse();
}
