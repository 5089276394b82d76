// What the page says of a run.

import { aboutCopy, onwards } from "../course/progress";
import type { Fault, Run as RunResult } from "../engine/protocol";
import { readBlocks } from "./blocks";
import { namingMissingFiles } from "./missing-files";
import { say } from "../texts";
import { enter } from "../state/navigation";
import { faultOf, type Page } from "../state/page";
import { all, type Notice } from "../state/state";
import { added } from "../state/work";
import type { Playback } from "./playback";
import { goToDifference } from "./running";

/** No one would watch a longer run to its end, so its fault is told from the start. */
const WATCHABLE = 400;

function hasStackAside(program: string): boolean {
  const blocks = readBlocks(program, false)?.blocks ?? [];
  return blocks.some(({ kind, parts }) => kind === "aside" && parts.at(-1)?.kind === "body");
}

export function conclusionOf(page: Page, playback: Playback): Notice | null {
  const { failure, outcome, ending, activity, program } = playback;
  const telling = (fault: Fault): Notice => ({
    tone: fault.isWarning ? "warning" : "error",
    parts: [namingMissingFiles(page, fault, activity, program)],
  });
  if (failure) return telling(faultOf(failure));
  if (!playback.run) return aboutCopy(page, activity);
  const fault = outcome?.verdict?.passed ? null : outcome?.fault;
  if (fault && (ending || playback.steps > WATCHABLE)) return telling(fault);
  if (!ending || ending.question !== null) return null;
  const { verdict, game } = ending;
  if (verdict?.passed) return onwards(page, activity, verdict.summary);
  if (verdict && playback.brief?.prediction) {
    const told = [verdict.summary, verdict.goals[0]?.detail].join(" ");
    return { ...onwards(page, activity, told), tone: "warning" };
  }
  if (game !== null) return gameOffer(page, playback, game);
  // The large buttons are for trying things out, so they do not point out unmet goals.
  if (playback.run?.isTrying && !verdict?.goals.every(({ met }) => met)) return null;
  if (ending.steps === 0 && hasStackAside(program ?? ""))
    return { tone: "warning", parts: [say("only-set-aside")] };
  if (!verdict) return { tone: "info", parts: [say("finished")] };
  if (verdict.objection && verdict.trials.every(Boolean)) return telling(verdict.objection);
  return unmetGoals(page, playback, ending);
}

function gameOffer(page: Page, { activity }: Playback, text: string): Notice {
  const take = () => {
    const file = { name: "jeu.scm", text };
    const game = {
      kind: "game" as const,
      title: say("my-game"),
      file,
      files: activity.files,
      program: null,
    };
    const [id, add] = added(page.state, game);
    page.apply(all(add, enter(id)));
  };
  return { tone: "success", parts: [say("is-game")], offers: [{ label: say("play"), take }] };
}

function unmetGoals(page: Page, playback: Playback, { verdict, differs }: RunResult): Notice {
  const detail = verdict?.goals.find((goal) => goal.detail)?.detail ?? verdict?.advice;
  const take = async () => {
    await goToDifference(page, playback);
    document.getElementById("step")?.focus();
  };
  return {
    tone: "warning",
    parts: [
      [verdict?.summary, detail].filter(Boolean).join(" "),
      ...(verdict?.objection ? [verdict.objection.message] : []),
    ],
    offers: differs ? [{ label: say("go-to-difference"), take }] : [],
  };
}
