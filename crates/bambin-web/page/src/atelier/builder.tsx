// The world editor. The library makes each change, and gives back the world's file.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Cell, Change, Frame, Layers, Setting, Side, TextFile } from "../engine/protocol";
import { settled } from "../engine/queries";
import { Board } from "../shared/board/board";
import { ARROWS, CELL, cellUnder, middleOf, type Point, shifted } from "../shared/board/cells";
import { Cursor } from "../shared/board/picture";
import { Button, Icon, Sprite } from "../shared/controls";
import { useLastKnown, useUndoKeys } from "../shared/hooks";
import { NoticeBox } from "../shared/notice";
import { numberIn, required } from "../shared/number-field";
import { say } from "../texts";
import { type Activity, find, settingOf } from "../state/activities";
import { usePage } from "../state/context";
import { show } from "../state/navigation";
import { faultOf, type Page } from "../state/page";
import { build, undoOrRedo } from "../state/work";
import { UndoButtons } from "../workshop/undo";
import { BoardOrSheetButton, SheetTools } from "./sheet-tools";

const TOOLS = ["wall", "turtle", "object", "paint", "line", "erase"] as const;
type Tool = (typeof TOOLS)[number];

const OBJECTS =
  "pomme sonnette banane poire orange cerise fraise carotte salade graine fleur etoile cle tresor mur".split(
    " ",
  );

/** The side of its cell that a point is nearest to, from its offset to the middle. */
function nearestSide(right: number, down: number): Side {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "E" : "W";
  return down > 0 ? "S" : "N";
}

/** The chosen cell, or the nearest that the world has. */
function cursorOn(layers: Layers, chosen: Cell | undefined): Cell {
  return shifted(layers, chosen ?? layers.corner, 0, 0);
}

/** The library gives an edited city as a `.wld`, but a draft holds only scripts. */
async function asScript({ quick }: Page, setting: Setting): Promise<TextFile> {
  const name = "monde.scm";
  if (setting.file.name === name) return setting.file;
  const of = { call: "show", setting, trial: 0 } as const;
  return { name, text: await quick.engine.ask("save", { name }, { of }) };
}

async function changeWorld(
  page: Page,
  id: string,
  change: Change,
  isForDraft: boolean,
): Promise<void> {
  const { pupil } = page.state;
  const activity = find(page.state, id);
  if (!activity) return;
  const setting = settingOf(activity);
  const { file, hasCropped } = await page.quick.engine.ask("edit", { setting, change });
  if (hasCropped && !(await page.confirm(say("crop-sure"), say("crop")))) return;
  const world = isForDraft ? await asScript(page, { ...setting, file }) : file;
  if (page.state.pupil === pupil) page.apply(build(id, world));
}

export function Builder({
  activity,
  isForDraft,
}: {
  activity: Activity;
  isForDraft: boolean;
}): JSX.Element {
  const page = usePage();
  const { id } = activity;
  const { colours } = page.state.library.catalogue;
  const reply = page.runs.startFrame(settingOf(activity));
  const frame = useLastKnown(reply.value);
  const [tool, setTool] = useState<Tool>("wall");
  const [name, setName] = useState("pomme");
  const [colour, setColour] = useState(colours[0] ?? "");
  const chosen = useSignal<Cell | undefined>(undefined);
  useLayoutEffect(() => document.getElementById("world")?.focus(), []);

  const layers = frame?.sheet ? undefined : frame?.layers;
  const cursor = layers && cursorOn(layers, chosen.value);
  /** Each gesture starts from the world and the cursor that the last one left. */
  const inTurn = (gesture: () => Promise<void>) => {
    const { pupil } = page.state;
    return page.inTurn(() => (page.state.pupil === pupil ? gesture() : undefined));
  };
  const edit = (change: Change) => changeWorld(page, id, change, isForDraft);
  const change = (change: Change) => inTurn(() => edit(change));
  const onSide = (at: Cell, side: Side): Change =>
    tool === "line" ? { tool, at, side, colour } : { tool: "wall", at, side };
  const onCell = (at: Cell, side: Side, isOnEdge: boolean): Change => {
    if (tool === "turtle") return { tool, at };
    if (tool === "erase") return { tool, at, side: isOnEdge ? side : null };
    if (tool === "object") return { tool, at, name };
    return tool === "paint" ? { tool, at, colour } : onSide(at, side);
  };
  const onPoint = (point: Point) => {
    const at = layers && cellUnder(layers, point);
    if (!layers || !at) return;
    const middle = middleOf(layers, at);
    const right = (point.x - middle.x) / CELL;
    const down = (point.y - middle.y) / CELL;
    const isOnEdge = Math.max(Math.abs(right), Math.abs(down)) > 0.3;
    page.attempt(() =>
      inTurn(() => {
        chosen.value = at;
        return edit(onCell(at, nearestSide(right, down), isOnEdge));
      }),
    );
  };
  const undo = (isRedo: boolean) => page.inTurn(() => page.apply(undoOrRedo(id, "world", isRedo)));
  useUndoKeys(undo);
  const keyDown = (event: KeyboardEvent) => {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    const obey = async () => {
      // The editor has the focus before it has a world, and a key pressed meanwhile counts.
      const { layers } = frame ?? (await settled(() => page.runs.startFrame(settingOf(activity))));
      if (layers.columns === 0) return;
      // An open city grows at the top, and the cursor must stay on its cell.
      const at = (chosen.value = cursorOn(layers, chosen.value));
      if (!arrow) return edit(onCell(at, "E", false));
      if (event.shiftKey) return edit(onSide(at, arrow.side));
      chosen.value = shifted(layers, at, arrow.right, arrow.down);
    };
    page.attempt(() => inTurn(obey));
  };
  const done = () => page.apply(show({ kind: "workshop", id, trial: 0, run: null, hasPad: null }));
  return (
    <>
      <div id="panel">
        <section id="builder" class="card" aria-label={say("build")}>
          <div class="row">
            {!isForDraft && (
              <Button id="built" class="primary" label={say("built")} onPress={done} />
            )}
            <UndoButtons history={activity.work.world} onUndo={undo} />
            {frame && <BoardOrSheetButton isSheet={frame.sheet !== null} onChange={change} />}
          </div>
          {frame?.sheet ? (
            <SheetTools turtle={frame.sheet} colour={colour} onChange={change}>
              <Menu id="colour-name" options={colours} value={colour} onChoose={setColour} />
            </SheetTools>
          ) : (
            <>
              <div id="tools" role="radiogroup" aria-label={say("tools")}>
                {TOOLS.map((each) => (
                  <label>
                    <input
                      type="radio"
                      name="tool"
                      id={`tool-${each}`}
                      checked={tool === each}
                      onChange={() => setTool(each)}
                    />
                    {each === "turtle" ? (
                      <Sprite name="tortue" />
                    ) : each === "object" ? (
                      <Sprite name="pomme" />
                    ) : (
                      <Icon name={each} />
                    )}
                    {say(`tool-${each}`)}
                  </label>
                ))}
              </div>
              <div class="row">
                <Menu
                  id="object-name"
                  options={OBJECTS}
                  value={name}
                  onChoose={(it) => (setName(it), setTool("object"))}
                />
                <Menu
                  id="colour-name"
                  options={colours}
                  value={colour}
                  onChoose={(it) => (setColour(it), setTool(tool === "line" ? tool : "paint"))}
                />
                <Button
                  id="fill-bag"
                  repeats
                  label={say("fill-bag")}
                  onPress={() => change({ tool: "bag", name })}
                />
                <Button
                  id="clear-bag"
                  label={say("clear-bag")}
                  onPress={() => change({ tool: "empty-bag" })}
                />
              </div>
              {frame && <Size frame={frame} onChange={change} />}
              <p class="aside">{say("build-help")}</p>
              <p id="cell" class="unseen" aria-live="polite">
                {cursor && say("cell", cursor)}
              </p>
            </>
          )}
        </section>
      </div>
      <section id="stage" class="card building" aria-label={say("world")}>
        <div id="scene">
          <Board
            frame={frame}
            focus={layers && cursor && middleOf(layers, cursor)}
            overlay={layers && cursor && <Cursor layers={layers} cell={cursor} />}
            onPoint={onPoint}
            onKeyDown={keyDown}
          />
        </div>
        <div id="dialogue">
          <NoticeBox
            otherwise={reply.failure && { tone: "error", parts: [faultOf(reply.failure)] }}
          />
        </div>
      </section>
    </>
  );
}

interface MenuProps {
  id: "object-name" | "colour-name";
  options: string[];
  value: string;
  onChoose: (value: string) => void;
}

function Menu({ id, options, value, onChoose }: MenuProps): JSX.Element {
  return (
    <label class="field">
      <span>{say(id)}</span>
      <select
        id={id}
        lang="fr"
        value={value}
        onChange={({ currentTarget }) => onChoose(currentTarget.value)}
      >
        {options.map((option) => (
          <option>{option}</option>
        ))}
      </select>
    </label>
  );
}

function Size({
  frame: { bounds },
  onChange,
}: {
  frame: Frame;
  onChange: (change: Change) => Promise<void>;
}): JSX.Element {
  const page = usePage();
  /** What is being typed, until the world has taken it or refused it. */
  const [typed, setTyped] = useState<{ width?: string; height?: string }>({});
  const number = (text: string, id: "columns" | "rows") => {
    if (!text.trim()) return null;
    return Math.max(0, Math.min(Math.round(required(numberIn(text), say(id))), 2 ** 31));
  };
  const field = (id: "columns" | "rows", side: "width" | "height") => {
    const shown = {
      width: String(bounds.width ?? ""),
      height: String(bounds.height ?? ""),
      ...typed,
    };
    const resize = (text: string) => {
      const { width, height }: typeof shown = { ...shown, [side]: text };
      const forget = () =>
        setTyped((now) =>
          Object.fromEntries(
            Object.entries(now).filter(([name, it]) => name !== side || it !== text),
          ),
        );
      const apply = async () =>
        onChange({
          tool: "resize",
          width: number(width, "columns"),
          height: number(height, "rows"),
        });
      page.attempt(() => apply().finally(forget));
    };
    return (
      <label class="field">
        <span>{say(id)}</span>
        <input
          id={id}
          class={side in typed ? "" : "applied"}
          // A field of type `number` gives junk as an empty text, which here means no end.
          type="text"
          inputMode="numeric"
          autocomplete="off"
          placeholder="∞"
          value={shown[side]}
          onInput={({ currentTarget: { value } }) => setTyped((now) => ({ ...now, [side]: value }))}
          onChange={({ currentTarget }) => resize(currentTarget.value)}
        />
      </label>
    );
  };
  return (
    <div id="size" class="row">
      {field("columns", "width")}
      {field("rows", "height")}
    </div>
  );
}
