// The page's own words. Errors, help and descriptions come from the library.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { signal } from "@preact/signals";
import { type Arguments, catalogues, keysOfMessages } from "../generated/texts";

type Language = keyof typeof catalogues;

const DEFAULT = "fr";
const LANGUAGES = Object.keys(catalogues) as Language[];
const spoken = signal<Language>(DEFAULT);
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
  return bundle(tag).formatPattern(bundle(tag).getMessage(key)?.value ?? key, values, []);
}

/** An unknown tag means French. */
export function asLanguage(tag: unknown): Language {
  return LANGUAGES.find((known) => known === tag) ?? DEFAULT;
}

export function language(): Language {
  return spoken.value;
}

/** The one that the language button leads to. */
export function nextLanguage(): Language {
  return asLanguage(LANGUAGES[(LANGUAGES.indexOf(language()) + 1) % LANGUAGES.length]);
}

export function say<Name extends keyof Arguments>(key: Name, ...values: Arguments[Name]): string {
  return unbroken(format(language(), key, values[0]));
}

/** Keeps French punctuation on the line of the word that it belongs to. */
export function unbroken(text: string): string {
  return text.replace(/(?<=«) | (?=[»?!:])/g, "\u00a0");
}

/** Every message by its key. An argument stands as `{$name}`. */
export function allMessages(): Record<string, string> {
  return Object.fromEntries(keysOfMessages.map((key) => [key, format(language(), key)]));
}

/** The title of one of our worlds or games. */
export function titleOf({ id, title }: { id: string; title: string }): string {
  const key = `title-${id.replace("/", "-")}`;
  return bundle(language()).hasMessage(key) ? format(language(), key) : title;
}

export function nameOf(tag: Language): string {
  return format(tag, "language-name");
}

/** Every view that has said something is drawn again. */
export function setLanguage(tag: string): void {
  spoken.value = asLanguage(tag);
}
