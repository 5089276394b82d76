// The small parts that the desk's views share.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Failure } from "../engine/engine";
import type { Soundness } from "../engine/protocol";
import type { Reply } from "../engine/queries";
import { TextField, type TextFieldProps } from "../shared/controls";
import { FaultText } from "../shared/notice";
import { say } from "../texts";
import { faultOf } from "../state/page";

export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="desk-panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Note({ children }: { children: ComponentChildren }) {
  return <p class="aside">{children}</p>;
}

/** While she types it shows her own text, since the state may fill in a blank. */
export function Field({ value, onInput, isCode, ...rest }: TextFieldProps & { isCode?: boolean }) {
  const [typed, setTyped] = useState<{ text: string; became?: string } | null>(null);
  if (typed) typed.became ??= value;
  return (
    <TextField
      {...rest}
      {...(isCode ? { class: "desk-code" } : { holds: "prose" })}
      // On a tablet, an undo changes the value and leaves the focus here.
      value={typed?.became === value ? typed.text : value}
      onInput={(text) => {
        setTyped({ text });
        onInput(text);
      }}
      onBlur={() => setTyped(null)}
    />
  );
}

interface TickProps {
  isTicked: boolean;
  onChange: (isTicked: boolean) => void;
  help?: string;
  children: ComponentChildren;
}

export function Tick({ isTicked, onChange, help, children }: TickProps) {
  return (
    <label class="desk-tick" title={help}>
      <input
        type="checkbox"
        checked={isTicked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export function FailureText({ cause }: { cause: unknown }) {
  return (
    <div class="desk-error">
      <FaultText fault={faultOf(cause)} />
    </div>
  );
}

export function Verdict({ value, failure }: Reply<Soundness>) {
  if (failure) return <FailureText cause={failure} />;
  switch (value?.state) {
    case undefined:
      return <Note>{say("desk-verifying")}</Note>;
    case "proven":
      return <p class="desk-success">{say("desk-proven")}</p>;
    case "computed":
      return <p class="desk-success">{say("desk-computed")}</p>;
    case "unsolved":
      return <p class="desk-warning">{say("desk-unproven")}</p>;
    case "faulty":
      return <FailureText cause={new Failure(value.fault)} />;
  }
}
