import { element, unbroken } from "./shared/dom";
import { attempt } from "./notice";
import { say } from "./shared/texts";

/** The field under the world where `demander` waits for its answer. */
export class QuestionField {
  private readonly form = element<HTMLFormElement>("asking");
  private readonly input = element<HTMLInputElement>("answer");

  constructor(answered: (answer: string) => Promise<void>) {
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      // Focus must not be lost with the field.
      element("run").focus();
      attempt(() => answered(this.input.value));
    });
  }

  show(question: string): void {
    element("question").textContent = unbroken(question) || say("question");
    if (this.form.hidden) this.input.value = "";
    this.form.hidden = false;
    this.input.focus();
  }

  hide(): void {
    this.form.hidden = true;
  }
}
