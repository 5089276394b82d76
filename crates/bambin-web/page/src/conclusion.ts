// What the page says at the end of a run that has no fault.

import { make, unbroken } from "./shared/dom";
import { attempt, clearNotice, tell, tellFault } from "./notice";
import type { Run } from "./engine/protocol";
import { say } from "./shared/texts";

/** What the message can offer to do next. */
export interface NextActions {
  /** What to offer after a success. */
  onwards(): Node | string;
  play(scene: string): Promise<void>;
  goToDifference(): Promise<void>;
}

function button(text: string, task: () => Promise<void>, className = ""): HTMLButtonElement {
  return make("button", { className, onclick: () => attempt(task) }, text);
}

/** The large buttons are for trying things out, so they do not point out unmet goals. */
export function conclude(run: Run, isTrying: boolean, next: NextActions): void {
  const { verdict, game, differs } = run;
  if (verdict?.passed) {
    tell("success", make("strong", {}, unbroken(verdict.summary)), next.onwards());
  } else if (game !== null) {
    const play = button(say("play"), () => next.play(game), "primary");
    tell("success", say("is-game"), play);
  } else if (isTrying && !verdict?.goals.every(({ met }) => met)) clearNotice();
  else if (!verdict) tell("info", say("finished"));
  else if (verdict.objection && verdict.trials.every(Boolean)) tellFault(verdict.objection);
  else {
    const detail = verdict.goals.find((goal) => goal.detail)?.detail ?? verdict.advice ?? "";
    tell(
      "warning",
      make("p", {}, make("strong", {}, unbroken(verdict.summary)), " ", detail),
      verdict.objection ? make("p", {}, unbroken(verdict.objection.message)) : "",
      differs ? button(say("go-to-difference"), () => next.goToDifference()) : "",
    );
  }
}
