import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Frame } from "../engine/protocol";
import { Board } from "../shared/board/board";
import { Button, TextField } from "../shared/controls";
import { useDebounced } from "../shared/hooks";
import { NoticeBox } from "../shared/notice";
import { say, unbroken } from "../texts";
import { usePage } from "../state/context";
import { type Notice, set } from "../state/state";
import { conclusionOf } from "./conclusion";
import type { Playback } from "./playback";
import { useAsking } from "./prediction";
import { answer, changeRun, seek, setFineSteps, stop, toggle } from "./running";

/** Milliseconds for a step, at each notch of the speed slider. */
const PACES = [1200, 700, 380, 200, 90, 30, 5, 0.3];

/** Above this pace, steps are skipped rather than drawn. */
const SHORTEST_FRAME = 30;

/** Milliseconds before the page says that a run is still being computed. */
const PATIENCE = 300;

/** Takes the next step once this one has been seen. Gives how long the move to this one lasts. */
function usePlayer(playback: Playback, frame: Frame | undefined): number {
  const page = usePage();
  const { step, isPlaying } = playback;
  const pace = PACES[page.state.speed] ?? SHORTEST_FRAME;
  const wait = Math.max(pace, SHORTEST_FRAME);
  useEffect(() => {
    if (!isPlaying || !playback.frame) return;
    const advance = () => page.apply(changeRun(playback, { step: step + Math.round(wait / pace) }));
    const timer = setTimeout(advance, step === 0 ? Math.min(wait, 250) : wait);
    return () => clearTimeout(timer);
  }, [isPlaying, playback.frame, pace]);
  const shown = useRef(0);
  return useMemo(() => {
    const isNext = Math.abs(step - shown.current) === 1;
    shown.current = step;
    return isNext ? (playback.run?.isPlaying ? pace : 220) : 0;
  }, [frame]);
}

function info(text: string | undefined): Notice | null {
  return text ? { tone: "info", parts: [text] } : null;
}

interface Props {
  playback: Playback;
  /** The latest known, which stays while the next is computed. */
  frame: Frame | undefined;
  children?: ComponentChildren;
}

/** The world, what the page says of the run, and the player. */
export function Stage({ playback, frame, children }: Props): JSX.Element {
  const page = usePage();
  const { isFine } = page.state;
  const { run, outcome, failure, ending } = playback;
  const glide = usePlayer(playback, frame);
  const asking = useAsking(playback, frame?.layers);
  const isComputing = run !== null && !outcome && !failure;
  const isSlow = useDebounced(isComputing, PATIENCE) && isComputing;
  return (
    <section
      id="stage"
      class={asking?.pointing.onPoint ? "card building" : "card"}
      aria-label={say("world")}
    >
      <div id="scene">
        <Board
          {...asking?.pointing}
          frame={frame}
          glide={glide}
          isMoving={playback.isPlaying || !playback.frame}
        >
          {children}
          {!asking?.form && (
            <Button
              id="fine"
              icon="fine"
              aria-pressed={isFine}
              label={say("fine")}
              onPress={() => setFineSteps(page, playback, !isFine)}
            />
          )}
        </Board>
        <Inspector frame={frame} isFine={isFine} />
      </div>
      <div id="dialogue">
        {typeof ending?.question === "string" && (
          <Question
            key={run?.answers.length}
            text={ending.question}
            onAnswer={(text) => page.apply(answer(playback, text))}
          />
        )}
        {asking?.form}
        <NoticeBox
          otherwise={
            isSlow
              ? info(say("thinking"))
              : (conclusionOf(page, playback) ?? info(asking?.reminder))
          }
        />
      </div>
      {!asking?.form && <Transport playback={playback} />}
    </section>
  );
}

/** What this step did, the variables and the words in progress. */
function Inspector({
  frame,
  isFine,
}: {
  frame: Frame | undefined;
  isFine: boolean;
}): JSX.Element | null {
  // Once it has shown variables it stays, so that the world does not change size again.
  const hadVariables = useRef(false);
  hadVariables.current ||= Boolean(frame?.variables.length);
  if (!frame || !(isFine || hadVariables.current)) return null;
  return (
    <section id="inspector" class={isFine ? "fine" : ""} tabIndex={0} aria-label={say("inspector")}>
      {isFine && (
        <p id="detail" aria-live="polite">
          {frame.cut ? say("details-cut") : unbroken(frame.detail ?? "")}
        </p>
      )}
      <div id="state">
        <ul id="variables" aria-label={say("variables")}>
          {frame.variables.map(({ name, value, changed }) => (
            <li class={changed ? "changed" : ""}>
              {name} = <strong>{value}</strong>
            </li>
          ))}
        </ul>
        <ol id="calls" aria-label={say("calls")}>
          {frame.calls.map(({ text }) => (
            <li>{text}</li>
          ))}
        </ol>
      </div>
    </section>
  );
}

/** The field where `demander` waits for its answer. */
function Question({
  text,
  onAnswer,
}: {
  text: string;
  onAnswer: (answer: string) => void;
}): JSX.Element {
  const [value, setValue] = useState("");
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus(), []);
  const send = () => {
    // The focus must not be lost with the field, nor go where one more Enter would do something.
    document.getElementById("world")?.focus();
    onAnswer(input.current?.value ?? value);
  };
  return (
    <div id="asking">
      <TextField
        id="answer"
        label={unbroken(text) || say("question")}
        maxLength={1000}
        inputRef={input}
        value={value}
        onInput={setValue}
        onEnter={send}
      />
      <Button class="primary" label={say("reply")} onPress={send} />
    </div>
  );
}

function Transport({ playback }: { playback: Playback }): JSX.Element {
  const page = usePage();
  const { step, steps, isPlaying } = playback;
  const go = (to: number) => page.apply(seek(playback, to));
  // Quick presses add up, even while the run is being computed.
  const from = playback.outcome ? step : (playback.run?.step ?? 0);
  return (
    <div id="transport">
      <Button
        id="run"
        class="primary"
        icon={isPlaying ? "pause" : "play"}
        label={say(isPlaying ? "pause" : step < steps ? "resume" : "run")}
        onPress={() => page.apply(toggle(playback))}
      />
      <Button
        id="stop"
        icon="stop"
        isRound
        label={say("stop")}
        onPress={() => page.apply(stop(playback))}
      />
      <Button
        id="back"
        icon="back"
        isRound
        repeats
        label={say("back")}
        onPress={() => go(Math.max(0, from - 1))}
      />
      <Button
        id="step"
        icon="step"
        isRound
        repeats
        label={say("step")}
        onPress={() => go(from + 1)}
      />
      <label class="slider">
        <span id="position" aria-hidden="true">{`${step} / ${steps}`}</span>
        <input
          id="timeline"
          type="range"
          min={0}
          max={steps}
          value={step}
          disabled={steps === 0}
          aria-label={say("timeline")}
          aria-valuetext={say("position", { step, steps })}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
      </label>
      <label id="pace" class="slider">
        <span>{say("speed")}</span>
        <input
          id="speed"
          type="range"
          min={0}
          max={PACES.length - 1}
          value={page.state.speed}
          onInput={({ currentTarget }) => page.apply(set({ speed: currentTarget.valueAsNumber }))}
        />
      </label>
    </div>
  );
}
