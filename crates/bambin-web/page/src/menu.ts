import { type Activity, isOwn } from "./activities";
import type { Classroom } from "./classroom";
import { element, make } from "./shared/dom";
import { say } from "./shared/texts";

function heading(activity: Activity): string {
  if (isOwn(activity)) return say("yours");
  if (activity.place) return activity.place.chapter;
  return say(activity.kind === "free" && activity.id !== "workshop" ? "examples" : activity.kind);
}

export function markTab(id: string): void {
  for (const tab of document.querySelectorAll("nav button")) {
    tab.setAttribute("aria-current", String(tab.id === id));
  }
}

function showCourses({ course, courses, catalogue }: Classroom): void {
  const options = courses.map(({ id, title }) => make("option", { value: id }, title));
  const list = element<HTMLSelectElement>("course");
  list.replaceChildren(make("option", { value: "" }, catalogue.courseTitle), ...options);
  list.value = course?.id ?? "";
  list.hidden = courses.length === 0;
  element("remove-course").hidden = !course;
}

/** Who is working, and the list of the activities of the current kind. */
export function showMenu(classroom: Classroom, current: Activity): void {
  const activities = classroom.activities.of(current.kind);
  const groups: HTMLOptGroupElement[] = [];
  for (const activity of activities) {
    const label = heading(activity);
    if (groups.at(-1)?.label !== label) groups.push(make("optgroup", { label }));
    const number = activity.place ? `${activity.place.label}. ` : "";
    const text = `${number}${activity.title || say("title-workshop")}${activity.passed ? " ✓" : ""}`;
    groups.at(-1)?.append(make("option", { value: activity.id }, text));
  }
  element("activity").replaceChildren(...groups);
  element<HTMLSelectElement>("activity").value = current.id;
  // Not `disabled`, which would drop the focus.
  element("previous").ariaDisabled = String(current === activities[0]);
  element("next").ariaDisabled = String(current === activities.at(-1));
  element("forget").textContent = say(isOwn(current) ? "forget" : "restart");
  element("who-name").textContent = classroom.pupil.name || say("no-name");
  showCourses(classroom);

  const passed = activities.filter((activity) => activity.passed).length;
  Object.assign(element<HTMLProgressElement>("progress"), {
    max: activities.length,
    value: passed,
  });
  element("progress-text").textContent = say("progress", { passed, count: activities.length });
  document.body.dataset.kind = current.kind;
}
