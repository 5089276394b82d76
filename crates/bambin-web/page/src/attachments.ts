import { type Activity, isOwn } from "./activities";
import { element, make } from "./shared/dom";
import { type Engine, Failure } from "./engine/engine";
import { attempt } from "./notice";
import { say } from "./shared/texts";

/** A longer file is shown only this far. */
const LONGEST = 100_000;

/** The files of the activity on show, each of which can be read, and those that it lacks. */
export class Attachments {
  constructor(
    private readonly engine: Engine,
    private readonly changed: (activity: Activity) => Promise<void>,
  ) {}

  show(activity: Activity): void {
    const { kind, file, files } = activity;
    const chip = (name: string, text: string, isLoaded: boolean) => {
      const onclick = () => this.view(activity, name, text, isLoaded);
      return make("button", { className: "quiet", onclick }, name);
    };
    // What a teacher's exercise loads may give its answer away.
    const loaded = kind === "exercise" && !isOwn(activity) ? [] : Object.entries(files);
    const chips = [
      ...(isOwn(activity) && kind === "free" ? [chip(file.name, file.text, false)] : []),
      ...loaded.map(([name, text]) => chip(name, text, true)),
    ];
    element("attached").replaceChildren(...chips);
    element("attached-box").hidden = chips.length === 0;
  }

  /** The failure that asks for the files that `text` loads and the activity lacks, if any. */
  async lack({ files }: Activity, text: string): Promise<Failure | undefined> {
    const { missing } = await this.engine.ask("needs", { texts: [text], files });
    if (missing.length === 0) return undefined;
    return Failure.saying(say("missing", { files: missing.join(", ") }), say("missing-help"));
  }

  private view(activity: Activity, name: string, text: string, isLoaded: boolean): void {
    const dialog = element<HTMLDialogElement>("viewer");
    element("viewer-title").textContent = name;
    element("viewer-text").textContent =
      text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
    element("detach").hidden = !isLoaded;
    element("detach").onclick = () => {
      dialog.close();
      activity.files = Object.fromEntries(
        Object.entries(activity.files).filter(([other]) => other !== name),
      );
      attempt(() => this.changed(activity));
    };
    dialog.showModal();
  }
}
