// Where the teacher chooses her code, types it, or changes it.

import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Icon, Modal } from "../shared/controls";
import { say } from "../texts";
import { usePage } from "../state/context";
import { newId } from "../state/ids";
import { all, tell } from "../state/state";
import { deskWith, setCode, SHORTEST_CODE, tidyCode, unlock } from "./code";
import { showDialog } from "./open";
import { Note } from "./parts";

interface CodeFieldProps {
  label: string;
  value: string;
  isFirst?: boolean;
  onInput: (text: string) => void;
  onEnter: () => void;
}

/** Not a password field: the browser would offer to remember it, then fill it in for a child. */
function CodeField({ label, value, isFirst, onInput, onEnter }: CodeFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void (isFirst && input.current?.focus()), [isFirst]);
  return (
    <label class="field desk-secret">
      <span>{label}</span>
      <input
        ref={input}
        type="text"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && (event.preventDefault(), onEnter())}
      />
    </label>
  );
}

function Refusal({ text }: { text: string | undefined }) {
  return <div role="alert">{text && <p class="desk-error">{text}</p>}</div>;
}

/** `onChosen` may give a reason to refuse the code. */
function NewCode(props: { label: string; onChosen: (code: string) => string | void }) {
  const [code, setFirst] = useState("");
  const [again, setAgain] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const choose = () => {
    if ([...tidyCode(code)].length < SHORTEST_CODE)
      setRefusal(say("desk-code-short", { count: SHORTEST_CODE }));
    else if (tidyCode(code) !== tidyCode(again)) setRefusal(say("desk-code-differs"));
    else setRefusal(props.onChosen(code) ?? undefined);
  };
  const first = say("desk-code-new", { count: SHORTEST_CODE });
  return (
    <>
      <CodeField label={first} value={code} isFirst onInput={setFirst} onEnter={choose} />
      <CodeField label={say("desk-code-again")} value={again} onInput={setAgain} onEnter={choose} />
      <Refusal text={refusal} />
      <Button label={props.label} class="primary" onPress={choose} />
    </>
  );
}

function KnownCode() {
  const page = usePage();
  const [code, setTyped] = useState("");
  const [isWrong, setWrong] = useState(false);
  const enter = () => {
    const key = deskWith(page.state, code);
    if (key) return page.apply(unlock(key));
    setTyped("");
    setWrong(true);
  };
  const type = (text: string) => (setTyped(text), setWrong(false));
  return (
    <>
      <CodeField label={say("desk-code")} value={code} isFirst onInput={type} onEnter={enter} />
      <Refusal text={isWrong ? say("desk-code-wrong") : undefined} />
      <Button label={say("desk-unlock")} class="primary" onPress={enter} />
    </>
  );
}

export function Gate({ files }: { files: File[] }) {
  const page = usePage();
  const [isForgotten, setForgotten] = useState(false);
  const { desk, deskCourse } = page.state.stored;
  const isFirst = desk.size === 0;
  const begin = (code: string) => {
    const key = deskWith(page.state, code) ?? newId();
    page.apply(all(setCode(key, code), unlock(key)));
  };
  const help = isFirst ? "desk-code-first" : isForgotten ? "desk-code-lost" : "desk-code-help";
  return (
    <section class="desk-panel desk-gate">
      <h2>
        <Icon name="lock" />
        {say(isForgotten ? "desk-gate-new" : "desk-gate")}
      </h2>
      <p>{say(help)}</p>
      {isFirst && deskCourse.size > 0 && <p class="desk-warning">{say("desk-code-heir")}</p>}
      {isFirst || isForgotten ? (
        <NewCode label={say("desk-code-choose")} onChosen={begin} />
      ) : (
        <KnownCode />
      )}
      {files[0] && (
        <Note>{say("desk-files-wait", { count: files.length, file: files[0].name })}</Note>
      )}
      {!isFirst && (
        <Button
          label={say(isForgotten ? "desk-code-known" : "desk-code-forgotten")}
          class="quiet"
          onPress={() => setForgotten(!isForgotten)}
        />
      )}
    </section>
  );
}

export function ChangeCode({ desk }: { desk: string }) {
  const page = usePage();
  const change = (code: string) => {
    if ((deskWith(page.state, code) ?? desk) !== desk) return say("desk-code-taken");
    const told = tell("success", say("desk-code-changed"));
    page.apply(all(setCode(desk, code), showDialog(null), told));
  };
  return (
    <Modal title={say("desk-code-change")} onClose={() => page.apply(showDialog(null))}>
      <div class="desk-stack">
        <NewCode label={say("desk-code-choose")} onChosen={change} />
      </div>
    </Modal>
  );
}
