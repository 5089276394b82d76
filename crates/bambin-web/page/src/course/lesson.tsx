import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Brief, Verdict, Word } from "../engine/protocol";
import { svgAddress } from "../shared/board/picture";
import { Button, Modal, Speaker } from "../shared/controls";
import { useLostFocus } from "../shared/hooks";
import { say, unbroken } from "../texts";
import { type Activity, settingOf } from "../state/activities";
import { usePage } from "../state/context";
import { openDialog } from "../state/state";
import { changeWork } from "../state/work";

/** Brackets, nested up to three deep. */
const BRACKETS = /(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))/;

/** An author's text. Brackets that open with a word of the language are set as code. */
function prose(text: string, words: Word[]): (JSX.Element | string)[] {
  return text.split(BRACKETS).map((part) => {
    const first = /^\(([^\s()]+)/.exec(part)?.[1] ?? "";
    const isCode = words.some(({ name, aliases }) => name === first || aliases.includes(first));
    return isCode ? <code>{part}</code> : unbroken(part);
  });
}

interface Props {
  activity: Activity;
  brief: Brief | undefined;
  /** The world on show. */
  trial: number;
  verdict: Verdict | null;
  /** Goals are ticked only once the run has been watched to its end. */
  isOver: boolean;
}

/** The panel of an exercise: instructions, goals and hints. */
export function Lesson({ activity, brief, trial, verdict, isOver }: Props): JSX.Element {
  const page = usePage();
  const title = useLostFocus<HTMLHeadingElement>();
  const hints = useRef<HTMLOListElement>(null);
  const setting = settingOf(activity);
  const words = page.quick.get("words", { setting }).value ?? [];
  const model = verdict?.expected ?? page.quick.get("model", { setting, trial }).value;
  const [shown, atFirst] = [activity.work.hints, useRef(activity.work.hints)];
  useLayoutEffect(() => {
    if (shown > atFirst.current)
      hints.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  return (
    <section id="lesson" class="card" aria-labelledby="title" tabIndex={0}>
      <div id="lesson-head">
        <h2 id="title" ref={title} tabIndex={-1}>
          {brief?.title ?? activity.title}
        </h2>
        <Speaker
          id="read-lesson"
          label={say("read-lesson")}
          selector="#title, #instructions, #hints li"
        />
      </div>
      {activity.place?.note && <p class="aside">{activity.place.note}</p>}
      <div id="instructions">
        {brief?.instructions.split(/(?<=[.!?:])\n\s*/).map((text) => (
          <p>{prose(text, words)}</p>
        ))}
      </div>
      {model && (
        <figure id="expected">
          <figcaption class="aside">{say("expected")}</figcaption>
          <button
            id="enlarge"
            aria-haspopup="dialog"
            onClick={() => page.apply(openDialog({ kind: "model", picture: model }))}
          >
            <Model id="expected-picture" picture={model} />
          </button>
        </figure>
      )}
      <h3>{say("goals")}</h3>
      <ul id="goals">
        {brief?.goals.map((goal, rank) => {
          const isMet = isOver ? verdict?.goals[rank]?.met : undefined;
          const state = isMet === undefined ? undefined : isMet ? "met" : "unmet";
          return (
            <li class={state}>
              {unbroken(goal)}
              {state && <span class="unseen">{` (${say(state)})`}</span>}
            </li>
          );
        })}
      </ul>
      <ul id="rules">
        {brief?.rules.map((rule) => (
          <li>{unbroken(rule)}</li>
        ))}
      </ul>
      <ol id="hints" ref={hints} aria-live="polite">
        {brief?.hints.slice(0, shown).map((hint) => (
          <li>{prose(hint, words)}</li>
        ))}
      </ol>
      {brief && brief.hints.length > 0 && (
        <div id="lesson-foot">
          <Button
            id="hint"
            icon="hint"
            label={say("hint")}
            isIdle={shown >= brief.hints.length}
            onPress={() => page.apply(changeWork(activity.id, () => ({ hints: shown + 1 })))}
          />
        </div>
      )}
    </section>
  );
}

function Model({ id, picture }: { id: string; picture: string }): JSX.Element {
  const [src, alt] = useMemo(() => {
    const description = new DOMParser()
      .parseFromString(picture, "image/svg+xml")
      .querySelector("desc");
    return [svgAddress(picture), description?.textContent ?? ""];
  }, [picture]);
  return <img id={id} src={src} alt={alt} />;
}

export function ModelDialog({ picture }: { picture: string }): JSX.Element {
  return (
    <Modal title={say("expected")} isWide>
      <Model id="large-model" picture={picture} />
    </Modal>
  );
}
