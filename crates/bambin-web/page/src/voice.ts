// Reading aloud. Only a voice on this machine is used, so that no text is sent anywhere.

import { element } from "./shared/dom";
import { language } from "./shared/texts";

/** Each button, and what it reads. */
const READINGS = {
  "read-lesson": "#title, #instructions p, #goals li, #rules li, #hints li",
  "read-notice": "#notice > div",
};

const synthesis = "speechSynthesis" in window ? speechSynthesis : undefined;

function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = synthesis?.getVoices() ?? [];
  const suited = voices.filter((it) => it.localService && it.lang.startsWith(language()));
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

function read(selector: string): void {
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

/** Voices come late, and depend on the page's language. */
export function offerReading(): void {
  for (const id of Object.keys(READINGS)) element(id).hidden = !localVoice();
}

export function connectVoice(): void {
  for (const [id, selector] of Object.entries(READINGS)) element(id).onclick = () => read(selector);
  synthesis?.addEventListener("voiceschanged", offerReading);
  offerReading();
}
