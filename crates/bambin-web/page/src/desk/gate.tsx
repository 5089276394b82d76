// Where the teacher chooses her code, types it, or changes it.

import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Icon, Modal, TextField, type TextFieldProps } from "../shared/controls";
import { say } from "../texts";
import { usePage } from "../state/context";
import type { Cipher } from "../state/cipher";
import {
  changeCode,
  cipherFor,
  deskWith,
  isEasyToGuess,
  objectionTo,
  sealedRows,
  SHORTEST_CODE,
  tidyCode,
  unlock,
} from "./code";
import { showDialog } from "./open";
import { Note } from "./parts";

/** Not a password field: the browser would offer to remember it, then fill it in for a child. */
function CodeField({ isFirst, ...field }: TextFieldProps & { isFirst?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void (isFirst && input.current?.focus()), [isFirst]);
  return <TextField {...field} class="desk-secret" inputRef={input} />;
}

/** Uses a code's cipher, or gives the reason to refuse that code. */
type Take = (cipher: Cipher) => string | void;

/** Derives the key of a code, one at a time, and hands it to `take`. */
function useCode(take: Take) {
  const page = usePage();
  const [isBusy, setBusy] = useState(false);
  const [refusal, refuse] = useState<string>();
  const submit = async (code: string) => {
    if (isBusy) return;
    refuse(undefined);
    setBusy(true);
    const cipher = await cipherFor(page, code).finally(() => setBusy(false));
    refuse(take(cipher) ?? undefined);
  };
  const status = (
    <div role="alert">
      {isBusy && <Note>{say("desk-code-checking")}</Note>}
      {refusal && <p class="desk-error">{refusal}</p>}
    </div>
  );
  return { isBusy, status, refuse, submit };
}

function NewCode({ take }: { take: Take }) {
  const [code, setCode] = useState("");
  const [again, setAgain] = useState("");
  const { isBusy, status, refuse, submit } = useCode(take);
  const choose = () => {
    if ([...tidyCode(code)].length < SHORTEST_CODE)
      return refuse(say("desk-code-short", { count: SHORTEST_CODE }));
    if (isEasyToGuess(code)) return refuse(say("desk-code-easy"));
    return tidyCode(code) === tidyCode(again) ? submit(code) : refuse(say("desk-code-differs"));
  };
  const field = { readOnly: isBusy, onEnter: choose };
  const first = say("desk-code-new", { count: SHORTEST_CODE });
  return (
    <>
      <CodeField label={first} value={code} isFirst onInput={setCode} {...field} />
      <CodeField label={say("desk-code-again")} value={again} onInput={setAgain} {...field} />
      {status}
      <Button label={say("desk-code-choose")} class="primary" isIdle={isBusy} onPress={choose} />
    </>
  );
}

function KnownCode() {
  const page = usePage();
  const [code, setCode] = useState("");
  const { isBusy, status, refuse, submit } = useCode((cipher) => {
    setCode("");
    return deskWith(page.state, cipher) ? page.apply(unlock(cipher)) : say("desk-code-wrong");
  });
  const enter = () => submit(code);
  return (
    <>
      <CodeField
        label={say("desk-code")}
        value={code}
        isFirst
        readOnly={isBusy}
        onInput={(text) => {
          setCode(text);
          refuse(undefined);
        }}
        onEnter={enter}
      />
      {status}
      <Button label={say("desk-unlock")} class="primary" isIdle={isBusy} onPress={enter} />
    </>
  );
}

export function Gate({ files }: { files: File[] }) {
  const page = usePage();
  const [isForgotten, setForgotten] = useState(false);
  const { stored, marks } = page.state;
  const isFirst = sealedRows(page.state).length === 0;
  const help = isFirst ? "desk-code-first" : isForgotten ? "desk-code-lost" : "desk-code-help";
  return (
    <section class="desk-panel desk-gate">
      <h2>
        <Icon name="lock" />
        {say(isForgotten ? "desk-gate-new" : "desk-gate")}
      </h2>
      <p>{say(help)}</p>
      {isFirst && stored.deskCourse.size > 0 && <p class="desk-warning">{say("desk-code-heir")}</p>}
      {isFirst || isForgotten ? (
        <NewCode take={(cipher) => page.apply(unlock(cipher))} />
      ) : (
        <KnownCode />
      )}
      {marks.size > 0 && <Note>{say("desk-marks-wait")}</Note>}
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

export function ChangeCode() {
  const page = usePage();
  const change: Take = (cipher) =>
    objectionTo(page.state, cipher) ?? page.apply(changeCode(cipher));
  return (
    <Modal title={say("desk-code-change")} onClose={() => page.apply(showDialog(null))}>
      <div class="desk-stack">
        <NewCode take={change} />
      </div>
    </Modal>
  );
}
