// The form in which an exercise is made without writing Scheme.

import { useState } from "preact/hooks";
import { Failure } from "../engine/engine";
import type { Draft, Preview, Soundness, TextFile } from "../engine/protocol";
import { svgAddress } from "../shared/board/picture";
import { Button } from "../shared/controls";
import { useLastKnown } from "../shared/hooks";
import { say } from "../texts";
import { toggled } from "../shared/lists";
import type { FormWork } from "../state/desk";
import { useDesk } from "./context";
import { editDraft } from "./edits";
import { saveForm } from "./exercises";
import { Finish } from "./finish";
import { sizeMismatch, withEnd } from "./model";
import { showTrial } from "./open";
import { Field, Note, Panel, Tick, Verdict } from "./parts";

const LARGEST_SIZE = 9999;

interface Props {
  draft: Draft;
  change: (change: Partial<Draft>, topic?: string) => void;
}

function World({ svg, part }: { svg: string | null | undefined; part: "start" | "end" }) {
  return (
    <div class="desk-world">
      {svg ? (
        <img src={svgAddress(svg)} alt={say(`desk-${part}-picture`)} />
      ) : (
        <Note>{say(`desk-${part}-help`)}</Note>
      )}
    </div>
  );
}

/** With no model of its own, the exercise ends where its solution does. */
function ForgetEnd({ draft, change }: Props) {
  const label = say(draft.solution.trim() ? "desk-take-end" : "desk-forget-end");
  return <Button label={label} onPress={() => change(withEnd(draft, null))} />;
}

interface WorldsProps extends Pick<Props, "change"> {
  work: FormWork;
  preview: Preview | undefined;
}

function Worlds({ work, change, preview }: WorldsProps) {
  const { page, workers } = useDesk();
  const { draft } = work;
  const { start, end, solution } = draft;
  const borrow = (kind: "start" | "end" | "solution", world: TextFile | null) => () =>
    page.apply(showTrial({ kind, world, before: work }));
  // The preview on the screen may not have caught up with her last solution.
  const drawEnd = async () =>
    borrow("end", end ?? (await workers.ask("preview", { draft })).ending ?? start)();
  return (
    <>
      <Panel title={say("desk-start")}>
        <World svg={preview?.start} part="start" />
        <div class="row">
          <Button label={say("desk-draw-start")} onPress={borrow("start", start)} />
        </div>
      </Panel>
      {draft.asks ? (
        <Panel title={say("desk-shown")}>
          <Field
            label={say("desk-shown-field")}
            rows={8}
            isCode
            value={solution}
            onInput={(solution) => change({ solution }, "draft solution")}
          />
          <div class="row">
            <Button
              label={say("desk-shown-play")}
              disabled={!start}
              onPress={borrow("solution", start)}
            />
          </div>
          <Note>{say("desk-shown-help")}</Note>
          {preview?.answer && <p>{say("desk-right-answer", { answer: preview.answer })}</p>}
        </Panel>
      ) : (
        <Panel title={say("desk-end")}>
          <World svg={preview?.end} part="end" />
          <div class="row">
            <Button
              label={say("desk-play")}
              disabled={!start}
              onPress={borrow("solution", start)}
            />
            <Button label={say("desk-draw-end")} disabled={!start} onPress={drawEnd} />
          </div>
          {end && (
            <div class="desk-fixed">
              <Note>{say("desk-end-fixed")}</Note>
              <ForgetEnd draft={draft} change={change} />
            </div>
          )}
          {solution.trim() && (
            <details>
              <summary>{say("desk-solution")}</summary>
              <pre>{solution}</pre>
            </details>
          )}
        </Panel>
      )}
    </>
  );
}

function Kind({ draft, change }: Props) {
  return (
    <fieldset class="desk-panel desk-kind">
      <legend class="unseen">{say("desk-kind")}</legend>
      <strong aria-hidden="true">{say("desk-kind")}</strong>
      {([null, "cell", "output"] as const).map((asks) => (
        <label key={asks} class="desk-tick">
          <input
            type="radio"
            name="kind"
            checked={draft.asks === asks}
            onChange={() => change({ asks })}
          />
          <span>{say("desk-kind-choice", { kind: asks ?? "model" })}</span>
        </label>
      ))}
    </fieldset>
  );
}

function Texts({ draft, change }: Props) {
  const text = (name: "title" | "instructions" | "goal") => ({
    value: draft[name],
    onInput: (text: string) => change({ [name]: text }, `draft ${name}`),
  });
  return (
    <Panel title={say("desk-texts")}>
      <Field label={say("desk-exercise-title")} {...text("title")} />
      <Field label={say("desk-instructions")} rows={4} {...text("instructions")} />
      <Field label={say(draft.asks ? "desk-question" : "desk-goal")} {...text("goal")} />
      {draft.hints.map((hint, rank) => (
        <Field
          key={rank}
          label={say("desk-hint", { number: rank + 1 })}
          value={hint}
          onInput={(text) => change({ hints: draft.hints.with(rank, text) }, `hint ${rank}`)}
        />
      ))}
      <div class="row">
        <Button
          label={say("desk-add-hint")}
          onPress={() => change({ hints: [...draft.hints, ""] })}
        />
      </div>
    </Panel>
  );
}

interface RulesProps extends Props {
  /** What she has typed for the size, while it is not one. */
  badSize: string | null;
  onBadSize: (text: string | null) => void;
}

function Rules({ draft, change, badSize, onBadSize }: RulesProps) {
  const { aspects, words } = useDesk().catalogue;
  const ticking = (list: "aspects" | "permitted" | "required", item: string) => ({
    isTicked: draft[list].includes(item),
    onChange: (isOn: boolean) => change({ [list]: toggled(draft[list], item, isOn) }),
  });
  const vocabulary = (list: "permitted" | "required") => (
    <details>
      <summary>
        {say(`desk-${list}`)} <code>{draft[list].join(" ")}</code>
      </summary>
      <fieldset aria-label={say(`desk-${list}`)}>
        {words.map(({ name, help }) => (
          <Tick key={name} help={help} {...ticking(list, name)}>
            {name}
          </Tick>
        ))}
      </fieldset>
    </details>
  );
  const resize = (text: string) => {
    const size = text.trim() ? Number(text) : null;
    const isGood = size === null || (Number.isInteger(size) && size >= 1 && size <= LARGEST_SIZE);
    onBadSize(isGood ? null : text);
    if (isGood) change({ size }, "draft size");
  };
  return (
    <Panel title={say("desk-rules")}>
      <fieldset>
        <legend>{say("desk-aspects")}</legend>
        {aspects.map((aspect) => (
          <Tick key={aspect} {...ticking("aspects", aspect)}>
            {say("desk-aspect", { aspect })}
          </Tick>
        ))}
      </fieldset>
      <Tick isTicked={draft.hidden} onChange={(hidden) => change({ hidden })}>
        {say("desk-hidden")}
      </Tick>
      <Field
        label={say("desk-starter")}
        rows={4}
        isCode
        value={draft.starter}
        onInput={(starter) => change({ starter }, "draft starter")}
      />
      <Note>{say("desk-starter-help")}</Note>
      {vocabulary("permitted")}
      {vocabulary("required")}
      <Field
        label={say("desk-size")}
        value={badSize ?? String(draft.size ?? "")}
        inputMode="numeric"
        onInput={resize}
      />
      <Note>{say("desk-rules-help")}</Note>
    </Panel>
  );
}

/** The exercise's file is not hers to read yet, so only a place in her program helps. */
function withoutFile(soundness: Soundness): Soundness {
  if (soundness.state !== "faulty" || !soundness.fault.file) return soundness;
  return { ...soundness, fault: { ...soundness.fault, file: null, line: null } };
}

export function Form({ work }: { work: FormWork }) {
  const desk = useDesk();
  const { draft } = work;
  const change: Props["change"] = (...change) => desk.page.apply(editDraft(desk.key, ...change));
  const [badSize, setBadSize] = useState<string | null>(null);
  // These texts change no verdict, so typing them runs nothing.
  const bare = { ...draft, title: "", instructions: "", hints: [] };
  const { value, failure } = desk.workers.get("preview", { draft: bare });
  const preview = useLastKnown(value);
  const soundness = value?.soundness;
  const mismatch = sizeMismatch(draft);
  // The model is at fault if the exercise is sound without it.
  const isSuspect =
    !draft.asks && draft.end !== null && (mismatch !== undefined || soundness?.state === "faulty");
  const played = isSuspect
    ? desk.workers.get("preview", { draft: { ...bare, ...withEnd(draft, null) } })
    : {};
  const isStale = played.value?.soundness?.state === "proven";
  const objection =
    badSize !== null && !draft.asks
      ? say("desk-bad-size", { most: LARGEST_SIZE })
      : isStale
        ? say("desk-end-stale")
        : mismatch;
  const save = async () => {
    if (objection) throw Failure.saying(say("desk-not-filed"));
    await saveForm(desk, work);
  };
  return (
    <div class="desk-stack">
      <Kind draft={draft} change={change} />
      <div class="desk-form">
        <Worlds work={work} change={change} preview={preview} />
        <Texts draft={draft} change={change} />
        {!draft.asks && (
          <Rules draft={draft} change={change} badSize={badSize} onBadSize={setBadSize} />
        )}
      </div>
      <Finish onSave={save}>
        {objection ? (
          <div class="desk-error">
            <p>{objection}</p>
            {isStale && <ForgetEnd draft={draft} change={change} />}
          </div>
        ) : (
          (preview?.soundness || failure) && (
            <Verdict value={soundness ? withoutFile(soundness) : undefined} failure={failure} />
          )
        )}
      </Finish>
    </div>
  );
}
