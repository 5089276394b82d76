import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { scoreOf } from "../course/progress";
import type { Brief } from "../engine/protocol";
import { settled } from "../engine/queries";
import { Button } from "../shared/controls";
import { TextEditor } from "../shared/editor/editor";
import type { Mark, Range } from "../shared/editor/spotlight";
import { useLastKnown } from "../shared/hooks";
import { say } from "../texts";
import { find } from "../state/activities";
import { usePage } from "../state/context";
import { chooseView, viewOf } from "../state/navigation";
import { type Action, all, inMode, noChange, tell } from "../state/state";
import { type, write } from "../state/work";
import { Blocks, readBlocks } from "./blocks";
import { BoardPad, SheetPad } from "./pad";
import { type Playback, playbackOf } from "./playback";
import { inTurn } from "./presses";
import { reach, setRun, start, undo } from "./running";
import { HistoryButton, UndoButtons } from "./undo";

interface Props {
  playback: Playback;
  /** The latest known, which stays while the next is computed. */
  brief: Brief | undefined;
  program: string;
  mark: Mark;
}

/** On a phone, only the head of the card shows under the instructions until it is wanted. */
function scrollToCode(): void {
  document
    .getElementById("panel")
    ?.scrollTo({ top: document.getElementById("lesson")?.offsetHeight });
}

/** The program, as text or as blocks, and the large buttons. */
export function Code({ playback, brief, program, mark }: Props): JSX.Element {
  const page = usePage();
  const { activity, setting, trial } = playback;
  const { mode } = page.state;
  const wantsBlocks = viewOf(page.state, activity) === "blocks";
  const isOnSheet = Boolean(useLastKnown(playback.frame)?.sheet);
  const parsed = useMemo(
    () => (wantsBlocks ? readBlocks(program, isOnSheet) : null),
    [wantsBlocks, program, isOnSheet],
  );
  const isPrediction = Boolean(brief?.prediction);
  const mayRun = !isPrediction || Boolean(scoreOf(page, activity, activity.program).value?.answer);
  const mayAppend = !isPrediction && !brief?.locked;
  const free = brief?.locked ? page.quick.get("free", { setting, program }) : undefined;
  // A list of moves cannot pass in several worlds, and a palette already holds those moves.
  const hasPad =
    mayAppend &&
    ((mode.kind === "workshop" ? mode.hasPad : null) ??
      (!parsed && (activity.kind === "free" || brief?.worlds === 1)));

  useEffect(() => void (mark.isFault && scrollToCode()), [mark.isFault]);

  const edit = (change: Action) => page.apply(all(change, setRun(null, trial)));
  const refuse = () =>
    page.apply(tell("warning", say("locked-part"), ...(brief?.rules.slice(0, 1) ?? [])));
  /** Whether the change is taken. A program that has already lost its locked part may be mended. */
  const onWrite = (text: string): boolean | Promise<boolean> => {
    const take = () => {
      edit(write(activity.id, text));
      return true;
    };
    if (!free || free.failure) return !isPrediction && take();
    return page.quick.engine.ask("free", { setting, program: text }).then(take, () => {
      refuse();
      return false;
    });
  };
  // It waits for the large buttons, whose last press it may be meant for.
  const onUndo = (isRedo: boolean) =>
    void inTurn(
      page,
      activity.id,
      (turn) =>
        isPrediction ||
        turn.apply(undo(playbackOf(page, find(page.state, activity.id) ?? activity), isRedo)),
    );
  const onPoint = (range: Range) => mayRun && page.attempt(() => reach(page, playback, range));
  const showText = chooseView(activity, "text");
  const showBlocks = async () => {
    if (readBlocks(program, isOnSheet)) return page.apply(chooseView(activity, "blocks"));
    const faults = await settled(() => page.quick.get("analyse", { setting, program }));
    page.apply(tell("error", ...faults.slice(0, 1), say("blocks-unreadable")));
  };
  const label = say(isPrediction ? "shown-program" : "program");
  return (
    <section id="code" class={parsed ? "card in-blocks" : "card"} aria-label={label}>
      <div id="code-head" onClick={scrollToCode}>
        <div id="views" role="group" aria-label={say("views")}>
          <Button
            id="view-blocks"
            aria-pressed={parsed !== null}
            label={say("view-blocks")}
            onPress={showBlocks}
          />
          <Button
            id="view-text"
            aria-pressed={!parsed}
            label={say("view-text")}
            onPress={() => page.apply(showText)}
          />
        </div>
        {!isPrediction && <UndoButtons history={activity.work.program} onUndo={onUndo} />}
        {!isPrediction && <HistoryButton />}
        {mayAppend && (
          <Button
            id="show-pad"
            icon="pad"
            isRound
            aria-pressed={hasPad}
            label={say("show-pad")}
            onPress={() => page.apply(inMode("workshop", () => ({ hasPad: !hasPad })))}
          />
        )}
      </div>
      {parsed && (
        <Blocks
          {...{ setting, parsed, mark, onUndo, onPoint, onWrite }}
          free={free?.value ?? null}
          isReadOnly={isPrediction}
          onMissing={() => page.apply(all(showText, tell("error", say("blocks-not-loaded"))))}
        >
          <Room playback={playback} program={program} />
        </Blocks>
      )}
      <TextEditor
        {...{ setting, mark, onUndo, onPoint, label }}
        id="editor"
        text={program}
        placeholder={say(hasPad ? "placeholder" : "placeholder-text")}
        isLocked={parsed !== null || isPrediction}
        lock={free && { free, onRefuse: refuse }}
        // A text that has become readable must not turn into blocks between two keys.
        onType={(text) =>
          edit(all(type(activity.id, text, Date.now()), wantsBlocks ? showText : noChange))
        }
        onRun={() => mayRun && page.apply(start(playback, null))}
      />
      {hasPad && (isOnSheet ? <SheetPad id={activity.id} /> : <BoardPad id={activity.id} />)}
    </section>
  );
}

/** How many more blocks the exercise allows. */
function Room({
  playback: { setting },
  program,
}: Pick<Props, "playback" | "program">): JSX.Element {
  const left = useLastKnown(usePage().quick.get("room", { setting, program }).value);
  const isOver = (left ?? 0) < 0;
  return (
    <span id="room" role="status" class={isOver ? "over" : ""}>
      {typeof left === "number" && say(isOver ? "room-over" : "room", { count: Math.abs(left) })}
    </span>
  );
}
