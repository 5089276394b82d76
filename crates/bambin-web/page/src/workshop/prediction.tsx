// Answering a prediction. The answer is stored as the exercise's program, once.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { scoreOf } from "../course/progress";
import type { Cell, Layers } from "../engine/protocol";
import type { Pointing } from "../shared/board/board";
import { ARROWS, cellUnder, middleOf, type Point, shifted } from "../shared/board/cells";
import { Cursor } from "../shared/board/picture";
import { Button, TextField } from "../shared/controls";
import { say } from "../texts";
import { find } from "../state/activities";
import { usePage } from "../state/context";
import type { Page } from "../state/page";
import { all, tell } from "../state/state";
import { write } from "../state/work";
import type { Playback } from "./playback";
import { start } from "./running";

/** What a prediction adds to the stage. */
interface Asking {
  /** Until she has answered, it takes the place of the player. */
  form: JSX.Element | null;
  /** What she answered. */
  reminder?: string;
  pointing: Pointing;
}

async function predict(page: Page, playback: Playback, answer: string): Promise<void> {
  const { setting, activity } = playback;
  const { pupil } = page.state;
  const program = await page.quick.engine.ask("predict", { setting, answer, time: Date.now() });
  // The focus must not be lost with the form.
  document.getElementById("world")?.focus();
  page.apply((state) => {
    if (state.pupil !== pupil) return state;
    // Another tab may have answered meanwhile.
    return find(state, activity.id)?.program === activity.program
      ? all(write(activity.id, program), start({ ...playback, program }, null))(state)
      : tell("info", say("already-predicted"))(state);
  });
}

/** The cell of an answer that was given by pointing. */
function cellIn(answer: string): Cell | undefined {
  const [x, y] = answer.match(/-?\d+/g)?.map(Number) ?? [];
  return x === undefined || y === undefined ? undefined : { x, y };
}

export function useAsking(playback: Playback, layers: Layers | undefined): Asking | undefined {
  const page = usePage();
  const [typed, setTyped] = useState("");
  const [chosen, choose] = useState<Cell>();
  const isSending = useRef(false);
  const { activity, brief } = playback;
  if (!brief?.prediction) return undefined;
  const { isCell } = brief.prediction;
  const given = scoreOf(page, activity, activity.program).value?.answer;
  const cell = given ? cellIn(given) : chosen;
  const overlay = isCell && layers && cell && (
    <Cursor layers={layers} cell={cell} class="predicted" />
  );
  if (given !== null) {
    const answer = isCell && cell ? `(${cell.x}, ${cell.y})` : given;
    const reminder = given && say("predicted", { answer: answer ?? "" });
    return { form: null, reminder, pointing: { overlay } };
  }
  const answer = isCell ? chosen && `${chosen.x} ${chosen.y}` : typed.trim();
  const send = async () => {
    // A double click would be told as a second answer, in the place of the verdict.
    if (!answer || isSending.current) return;
    isSending.current = true;
    await predict(page, playback, answer).finally(() => (isSending.current = false));
  };
  const form = (
    <div id="asking">
      {isCell ? (
        <p class="field" aria-live="polite">
          {chosen ? say("chosen-cell", chosen) : say("point-at-cell")}
        </p>
      ) : (
        <TextField
          id="answer"
          label={say("your-prediction")}
          maxLength={1000}
          value={typed}
          onInput={setTyped}
          onEnter={send}
        />
      )}
      <Button id="predict" class="primary" label={say("predict")} isIdle={!answer} onPress={send} />
    </div>
  );
  if (!isCell || !layers) return { form, pointing: {} };
  const onPoint = (point: Point) => choose((before) => cellUnder(layers, point) ?? before);
  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (event.key === "Enter") page.attempt(send);
    if (!arrow) return;
    event.preventDefault();
    choose((before) => (before ? shifted(layers, before, arrow.right, arrow.down) : layers.corner));
  };
  const focus = chosen && middleOf(layers, chosen);
  return { form, pointing: { overlay, focus, onPoint, onKeyDown } };
}
