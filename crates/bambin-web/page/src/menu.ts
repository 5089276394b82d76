import { type Activity, isOwn } from "./activities";
import { element, make } from "./dom";
import { say } from "./texts";

function heading(activity: Activity): string {
  if (isOwn(activity)) return say("yours");
  if (activity.place) return activity.place.chapter;
  return say(activity.kind === "free" && activity.title ? "examples" : activity.kind);
}

/** The tabs, and the list of the activities of the current kind. */
export function showMenu(activities: Activity[], current: Activity): void {
  const groups: HTMLOptGroupElement[] = [];
  for (const activity of activities) {
    const label = heading(activity);
    if (groups.at(-1)?.label !== label) groups.push(make("optgroup", { label }));
    const number = activity.place ? `${activity.place.label}. ` : "";
    const text = `${number}${activity.title || say("blank")}${activity.passed ? " ✓" : ""}`;
    groups.at(-1)?.append(make("option", { value: activity.id }, text));
  }
  element("activity").replaceChildren(...groups);
  element<HTMLSelectElement>("activity").value = current.id;
  element<HTMLButtonElement>("previous").disabled = current === activities[0];
  element<HTMLButtonElement>("next").disabled = current === activities.at(-1);
  element("forget").textContent = say(isOwn(current) ? "forget" : "restart");
  element("forget").hidden = current.kind === "game" && !isOwn(current);

  const passed = activities.filter((activity) => activity.passed).length;
  Object.assign(element<HTMLProgressElement>("progress"), {
    max: activities.length,
    value: passed,
  });
  element("progress-text").textContent = say("progress", { passed, count: activities.length });
  document.body.dataset.kind = current.kind;
  for (const tab of document.querySelectorAll("nav button")) {
    tab.setAttribute("aria-current", String(tab.id === `tab-${current.kind}`));
  }
}
