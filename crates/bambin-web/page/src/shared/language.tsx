import type { JSX } from "preact";
import { usePage } from "../state/context";
import { put } from "../state/state";
import { Button } from "./controls";
import { nameOf, nextLanguage } from "../texts";

export function LanguageButton(): JSX.Element {
  const page = usePage();
  const tag = nextLanguage();
  return (
    <Button
      id="language"
      repeats
      lang={tag}
      label={nameOf(tag)}
      onPress={() => page.apply(put("setting", "language", tag))}
    />
  );
}
