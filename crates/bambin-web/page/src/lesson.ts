import { element, make, unbroken } from "./shared/dom";
import { attempt } from "./notice";
import type { Brief, Verdict, Word } from "./engine/protocol";
import { say } from "./shared/texts";

/** Brackets, nested up to three deep. */
const BRACKETS = /(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))/;

/** An author's text. Brackets that open with a word of the language are set as code. */
function prose(text: string, words: Word[]): (Node | string)[] {
  return text.split(BRACKETS).map((part) => {
    const first = /^\(([^\s()]+)/.exec(part)?.[1] ?? "";
    return words.some(({ name, aliases }) => [name, ...aliases].includes(first))
      ? make("code", {}, part)
      : unbroken(part);
  });
}

/** The panel of an exercise: instructions, hints, goals and trials. */
export class Lesson {
  private brief: Brief | undefined;
  private words: Word[] = [];

  constructor(private readonly replay: (trial: number) => Promise<void>) {
    element("enlarge").onclick = () => {
      const { src, alt } = element<HTMLImageElement>("expected-picture");
      Object.assign(element<HTMLImageElement>("large-model"), { src, alt });
      element<HTMLDialogElement>("model").showModal();
    };
  }

  show(brief: Brief | undefined, words: Word[], hints: number): void {
    [this.brief, this.words] = [brief, words];
    element("title").textContent = brief?.title ?? say("brief");
    const paragraphs = brief?.instructions.split(/(?<=[.!?:])\n\s*/) ?? [];
    element("instructions").replaceChildren(
      ...paragraphs.map((text) => make("p", {}, ...prose(text, words))),
    );
    element("rules").replaceChildren(...(brief?.rules ?? []).map((rule) => make("li", {}, rule)));
    element("hints").replaceChildren();
    this.showHints(hints);
    this.showModel(null);
    this.showGoals(null);
    this.showTrials(null);
  }

  showHints(count: number): void {
    const hints = this.brief?.hints ?? [];
    // Only new ones are added, or a screen reader would say them all again.
    const unseen = hints.slice(element("hints").childElementCount, count);
    element("hints").append(...unseen.map((hint) => make("li", {}, ...prose(hint, this.words))));
    // Focus must not be lost with the button.
    const isLast = count >= hints.length;
    if (isLast && document.activeElement === element("hint")) element("lesson").focus();
    element("hint").hidden = isLast;
  }

  showGoals(verdict: Verdict | null): void {
    const items = (this.brief?.goals ?? []).map((goal, rank) => {
      const isMet = verdict?.goals[rank]?.met;
      if (isMet === undefined) return make("li", {}, goal);
      const state = isMet ? "met" : "unmet";
      return make(
        "li",
        { className: state },
        goal,
        make("span", { className: "unseen" }, ` (${say(state)})`),
      );
    });
    element("goals").replaceChildren(...items);
  }

  /** The model is that of the world on show, which a run may have changed. */
  showModel(verdict: Verdict | null): void {
    const model = verdict?.expected ?? this.brief?.model;
    element("expected").hidden = !model;
    if (!model) return;
    const picture = new DOMParser().parseFromString(model, "image/svg+xml");
    Object.assign(element<HTMLImageElement>("expected-picture"), {
      src: `data:image/svg+xml,${encodeURIComponent(model)}`,
      alt: picture.querySelector("desc")?.textContent ?? "",
    });
  }

  showTrials(verdict: Verdict | null): void {
    const list = element("trials");
    const hadFocus = list.contains(document.activeElement);
    const buttons = (verdict?.trials ?? []).map((passed, trial) => {
      const label = say(passed ? "trial-passed" : "trial-failed", { number: trial + 1 });
      const onclick = () => attempt(() => this.replay(trial));
      const ariaCurrent = String(trial === verdict?.shown);
      const className = passed ? "met" : "unmet";
      return make(
        "button",
        { className, title: label, ariaLabel: label, ariaCurrent, onclick },
        passed ? "✓" : "✗",
      );
    });
    list.replaceChildren(...buttons);
    element("trials-box").hidden = buttons.length < 2;
    if (hadFocus) buttons[verdict?.shown ?? 0]?.focus();
  }
}
