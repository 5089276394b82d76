// Reading aloud. Only a voice on this machine is used, so that no text is sent anywhere.

import { signal } from "@preact/signals";
import { language } from "../texts";

const synthesis = "speechSynthesis" in window ? speechSynthesis : undefined;

/** A browser may list its voices only after the page has loaded. */
const voices = signal(synthesis?.getVoices() ?? []);
synthesis?.addEventListener("voiceschanged", () => (voices.value = synthesis.getVoices()));

export function localVoice(): SpeechSynthesisVoice | undefined {
  const suited = voices.value.filter((it) => it.localService && it.lang.startsWith(language()));
  return suited.find((it) => it.default) ?? suited[0];
}

/** A voice would spell out the signs of `(tourner-droite)`, and read the buttons too. */
function sentencesIn(source: Element): string[] {
  const copy = source.cloneNode(true) as Element;
  for (const button of copy.querySelectorAll("button")) button.remove();
  for (const code of copy.querySelectorAll("code"))
    code.textContent = code.textContent.replace(/(?<=\p{L})-/gu, " ");
  for (const paragraph of copy.querySelectorAll("p")) paragraph.append("\0");
  const text = copy.textContent.replace(/[()«»]/g, " ").replace(/\s+/g, " ");
  return text.split("\0").flatMap((sentence) => sentence.trim() || []);
}

/** Reads the elements that `selector` finds, or stops if it is reading. */
export function readAloud(selector: string): void {
  const wasSpeaking = synthesis?.speaking;
  stopReading();
  const voice = localVoice();
  if (wasSpeaking || !voice) return;
  for (const text of [...document.querySelectorAll(selector)].flatMap(sentencesIn)) {
    const utterance = new SpeechSynthesisUtterance(text);
    synthesis?.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
  }
}

export function stopReading(): void {
  if (synthesis?.speaking) synthesis.cancel();
}
