// The page's own words. Errors, help and descriptions come from the library.

import type { Language } from "./protocol";
import { en } from "./texts/en";
import { fr } from "./texts/fr";

export type Key = keyof typeof fr;

export function language(): Language {
  return document.documentElement.lang === "en" ? "en" : "fr";
}

/** `$1` and `$2` stand for the values. */
export function say(key: Key, ...values: (string | number)[]): string {
  const text = { fr, en }[language()][key];
  return text.replace(/\$(\d)/g, (_, rank: string) => String(values[Number(rank) - 1]));
}

/** Words every element that has a `data-text` or a `data-label`. */
export function speak(chosen: Language): void {
  document.documentElement.lang = chosen;
  document.title = `Bambin · ${say("tagline")}`;
  for (const target of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label } = target.dataset;
    if (text) target.textContent = say(text as Key);
    if (label) target.setAttribute("aria-label", say(label as Key));
    if (label && target instanceof HTMLButtonElement) target.title = say(label as Key);
  }
}
