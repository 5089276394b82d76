// The page's own words. Errors, help and descriptions come from the library.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { type Arguments, catalogues, keysOfMessages } from "../../generated/texts";
import { element } from "./dom";

type Language = keyof typeof catalogues;

/** The key of a message that has no argument. */
export type Key = {
  [Name in keyof Arguments]: Arguments[Name] extends [] ? Name : never;
}[keyof Arguments];

const DEFAULT = "fr";
const LANGUAGES = Object.keys(catalogues) as Language[];
const bundles = new Map<Language, FluentBundle>();

/** A message that is not translated yet keeps its French. */
function bundle(tag: Language): FluentBundle {
  let found = bundles.get(tag);
  if (!found) {
    found = new FluentBundle(tag, { useIsolating: false });
    for (const text of [catalogues[DEFAULT], catalogues[tag]]) {
      found.addResource(new FluentResource(text), { allowOverrides: true });
    }
    bundles.set(tag, found);
  }
  return found;
}

function format(tag: Language, key: string, values?: Record<string, string | number>): string {
  return bundle(tag).formatPattern(bundle(tag).getMessage(key)?.value ?? key, values);
}

function asLanguage(tag: unknown): Language {
  return LANGUAGES.find((known) => known === tag) ?? DEFAULT;
}

export function language(): Language {
  return asLanguage(document.documentElement.lang);
}

/** The one that the language button leads to. */
export function nextLanguage(): Language {
  return asLanguage(LANGUAGES[(LANGUAGES.indexOf(language()) + 1) % LANGUAGES.length]);
}

export function say<Name extends keyof Arguments>(key: Name, ...values: Arguments[Name]): string {
  return format(language(), key, values[0]);
}

/** Every message whose key starts with `prefix`, by the rest of its key. */
export function sayAll(prefix: string): Record<string, string> {
  const keys = keysOfMessages.filter((key) => key.startsWith(prefix));
  return Object.fromEntries(keys.map((key) => [key.slice(prefix.length), format(language(), key)]));
}

/** The title of one of our worlds or games. */
export function titleOf({ id, title }: { id: string; title: string }): string {
  const key = `title-${id.replace("/", "-")}`;
  return bundle(language()).hasMessage(key) ? format(language(), key) : title;
}

/** Words every element that has a `data-text` or a `data-label`. An unknown tag means French. */
export function speak(tag: unknown): void {
  document.documentElement.lang = asLanguage(tag);
  document.title = `Bambin · ${say("tagline")}`;
  for (const id of ["language", "welcome-language"])
    element(id).textContent = format(nextLanguage(), "language-name");
  for (const target of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
    const { text, label } = target.dataset;
    if (text) target.textContent = say(text as Key);
    if (label) target.setAttribute("aria-label", say(label as Key));
    if (label && target instanceof HTMLButtonElement) target.title = say(label as Key);
  }
}
