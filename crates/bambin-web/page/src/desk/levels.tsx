// Which exercises of a course are levels of one task, and what each task weighs.

import { useState } from "preact/hooks";
import type { Listing, TeacherCourse } from "../engine/protocol";
import { say } from "../texts";
import { toggled } from "../shared/lists";
import { useDesk } from "./context";
import { editCourse } from "./edits";
import { Field, Tick } from "./parts";

type Plan = Pick<TeacherCourse, "chapters" | "levels" | "weights">;

/** For each exercise, the first level of its task. */
function firstLevels({ chapters, levels }: Plan): Map<string, string> {
  const firsts = new Map<string, string>();
  for (const { names } of chapters)
    for (const [rank, name] of names.entries())
      firsts.set(name, (levels.includes(name) && firsts.get(names[rank - 1] ?? "")) || name);
  return firsts;
}

/** After a move, levels that are still side by side stay one task, and each task keeps its weight. */
export function regrouped(before: Plan, { chapters }: Pick<Plan, "chapters">): Plan {
  const firsts = firstLevels(before);
  const after: Plan = { chapters, levels: [], weights: {} };
  for (const { names } of chapters)
    for (const [rank, name] of names.entries()) {
      const first = firsts.get(name) ?? name;
      const weight = before.weights[first];
      if (firsts.get(names[rank - 1] ?? "") === first) after.levels.push(name);
      else if (weight !== undefined) after.weights[name] = weight;
    }
  return after;
}

export function LevelAndWeight({ listing: { name, note } }: { listing: Listing }) {
  const { page, key, course, catalogue } = useDesk();
  /** What she has typed for the weight, while it is not one. */
  const [badWeight, setBadWeight] = useState<string | null>(null);
  const first = firstLevels(course).get(name) ?? name;
  const join = (isOn: boolean) =>
    page.apply(
      editCourse(key, (course) => {
        const joined = { ...course, levels: toggled(course.levels, name, isOn) };
        return regrouped(joined, joined);
      }),
    );
  const weigh = (text: string) => {
    const weight = text.trim() ? Number(text.replace(",", ".")) : 1;
    const isGood = weight > 0 && weight <= catalogue.heaviest;
    setBadWeight(isGood ? null : text);
    const change = ({ weights }: Plan) => ({ weights: { ...weights, [first]: weight } });
    if (isGood) page.apply(editCourse(key, change, `weight ${first}`));
  };
  return (
    <details class="desk-counting">
      <summary>{note ?? say("desk-counting")}</summary>
      {!course.chapters.some(({ names }) => names[0] === name) && (
        <Tick isTicked={first !== name} onChange={join}>
          {say("desk-is-level")}
        </Tick>
      )}
      <Field
        label={say("desk-weight")}
        value={badWeight ?? String(course.weights[first] ?? 1)}
        onInput={weigh}
      />
      {badWeight !== null && (
        <p class="desk-error" role="alert">
          {say("desk-bad-weight", { most: catalogue.heaviest })}
        </p>
      )}
    </details>
  );
}
