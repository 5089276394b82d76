import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { keyOf } from "../engine/engine";
import { namingMissingFiles } from "../workshop/missing-files";
import { Board } from "../shared/board/board";
import { Button, Icon } from "../shared/controls";
import { TextEditor } from "../shared/editor/editor";
import { useDebounced, useLastKnown, useLostFocus, useWindowEvent } from "../shared/hooks";
import { NoticeBox } from "../shared/notice";
import { language, say } from "../texts";
import { type Activity, settingOf } from "../state/activities";
import { usePage } from "../state/context";
import { newSeed } from "../state/ids";
import { faultOf } from "../state/page";
import {
  type Action,
  all,
  clearNotice,
  inMode,
  type Mode,
  type Notice,
  tell,
} from "../state/state";
import { type, undoOrRedo } from "../state/work";
import { HistoryButton, UndoButtons } from "../workshop/undo";
import { Match } from "./match";

type GameMode = Mode & { kind: "game" };

/** Milliseconds without a key before changed code is set up. */
const PAUSE = 600;

const KEYS = {
  arrowup: "key-up",
  arrowleft: "key-left",
  arrowdown: "key-down",
  arrowright: "key-right",
  " ": "key-space",
  enter: "key-enter",
} as const;

function changeGame(change: Partial<GameMode>): Action {
  return all(
    inMode("game", () => change),
    clearNotice,
  );
}

/** A game, played in real time, and its code. */
export function Game({ activity, mode }: { activity: Activity; mode: GameMode }): JSX.Element {
  const page = usePage();
  const { id, file } = activity;
  const setting = settingOf(activity);
  const title = useLostFocus<HTMLHeadingElement>();
  const [wanted, started] = [keyOf([setting, mode.seed]), useRef("")];
  if (useDebounced(wanted, PAUSE) === wanted || mode.isPlaying) started.current = wanted;
  const match = useMemo(() => new Match(page.newEngine(), setting, mode.seed), [started.current]);
  const { value, failure } = match.latest.value;
  const tick = useLastKnown(value);
  const isPlaying = mode.isPlaying && !match.isOver;
  const isReady = value !== undefined;
  useLayoutEffect(() => () => match.close(), [match]);
  useLayoutEffect(
    () => (isPlaying && isReady ? match.play() : undefined),
    [match, isPlaying, isReady],
  );
  useEffect(() => match.translate(), [language()]);

  const play = (change: Partial<GameMode> = {}) => {
    page.apply(changeGame({ isPlaying: true, ...change }));
    document.getElementById("world")?.focus({ preventScroll: true });
  };
  const [replay, pause] = [() => play({ seed: newSeed() }), changeGame({ isPlaying: false })];
  const press = (key: string) => {
    if (!isPlaying && !match.isOver) play();
    match.press(key);
  };
  const interrupt = () => isPlaying && page.apply(all(pause, tell("info", say("game-paused"))));
  /** In a dialog, a field or the code, keys are not for the game. */
  const isElsewhere = ({ target }: Event) =>
    target instanceof Element && target.closest("dialog, input, #game-code");
  useWindowEvent("blur", interrupt);
  useWindowEvent("focusin", (event) => isElsewhere(event) && interrupt());
  useWindowEvent("keyup", ({ key }) => match.release(key.toLowerCase()));
  useWindowEvent("keydown", (event) => {
    const { key, target } = event;
    if (isElsewhere(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Escape" && isPlaying) {
      page.apply(pause);
      return document.getElementById("play")?.focus();
    }
    const pressesButton = target instanceof HTMLButtonElement && /^( |Enter)$/.test(key);
    if (pressesButton || !(isPlaying ? /^(.|Arrow.*|Enter)$/ : /^Arrow/).test(key)) return;
    event.preventDefault();
    if (!event.repeat) press(key.toLowerCase());
  });

  // A game that does not start is there to be mended.
  const isBroken = Boolean(failure) && !isReady;
  useEffect(
    () => void (isBroken && page.apply(inMode("game", () => ({ showsCode: true })))),
    [isBroken],
  );
  const onUndo = (isRedo: boolean) => page.apply(all(undoOrRedo(id, "program", isRedo), pause));
  const ending = value?.ending;
  const conclusion: Notice | null | undefined = failure
    ? { tone: "error", parts: [namingMissingFiles(page, faultOf(failure), activity)] }
    : ending && {
        tone: ending.isWon ? "success" : "warning",
        parts: [ending.message || say(ending.isWon ? "won" : "lost")],
      };
  return (
    <>
      <div id="panel">
        <section
          id="arcade"
          class={mode.showsCode ? "card coding" : "card"}
          aria-labelledby="game-title"
        >
          <h2 id="game-title" ref={title} tabIndex={-1}>
            {activity.title}
          </h2>
          <p id="banner" aria-live="polite">
            {tick?.banner}
          </p>
          <div id="keys">
            {Object.entries(KEYS).map(([key, label]) => (
              <button
                data-key={key}
                aria-label={say(label)}
                onPointerDown={() => press(key)}
                onPointerUp={() => match.release(key)}
                onPointerLeave={() => match.release(key)}
                onMouseDown={(event) => event.preventDefault()}
                // A click that no pointer made comes from the keyboard or a screen reader.
                onClick={({ detail }) => {
                  if (detail !== 0) return;
                  press(key);
                  match.release(key);
                }}
              >
                {key.startsWith("arrow") ? <Icon name="forward" /> : say(label)}
              </button>
            ))}
          </div>
          {mode.showsCode ? (
            <>
              <div class="row">
                <UndoButtons history={activity.work.program} onUndo={onUndo} />
                <HistoryButton />
              </div>
              <TextEditor
                id="game-code"
                label={say("program")}
                setting={setting}
                text={file.text}
                onType={(text) => page.apply(all(type(id, text, Date.now()), pause))}
                onUndo={onUndo}
                onRun={replay}
              />
            </>
          ) : (
            <p id="game-help" class="aside">
              {say("game-help")}
            </p>
          )}
        </section>
      </div>
      <section id="stage" class="card playing" aria-label={say("world")}>
        <div id="scene">
          <Board
            frame={isBroken ? undefined : tick?.frame}
            glide={isPlaying && value ? 1000 / value.ticksPerSecond : 0}
            isMoving={isPlaying}
          >
            <strong id="life" aria-live="polite">
              {tick && say("life", { life: tick.frame.life })}
            </strong>
          </Board>
        </div>
        <div id="dialogue">
          <NoticeBox otherwise={conclusion} />
        </div>
        <div id="transport">
          <Button
            id="play"
            class="primary"
            icon={isPlaying ? "pause" : "play"}
            label={say(isPlaying ? "pause" : "play")}
            onPress={() => (isPlaying ? page.apply(pause) : match.isOver ? replay() : play())}
          />
          <Button id="replay" label={say("replay")} onPress={replay} />
          <Button
            id="show-code"
            label={say(mode.showsCode ? "hide-code" : "show-code")}
            onPress={() => page.apply(changeGame({ showsCode: !mode.showsCode, isPlaying: false }))}
          />
        </div>
      </section>
    </>
  );
}
