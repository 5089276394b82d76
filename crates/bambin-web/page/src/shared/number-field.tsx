import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Failure } from "../engine/engine";
import { say } from "../texts";

interface Props {
  id: string;
  label: string;
  value: number;
  /** It gets NaN for a text that is no number. */
  onChange: (value: number) => void;
}

/** NaN for a text that is no number. */
export function numberIn(text: string): number {
  const number = Number(text.replace(",", "."));
  return text.trim() && Number.isFinite(number) ? number : NaN;
}

/** The value of the field with that label. It fails if the field holds no number. */
export function required(value: number, label: string): number {
  if (Number.isNaN(value)) throw Failure.saying(say("field-wants-number", { label }));
  return value;
}

/** A text that is no number stays in the field, to be corrected. */
export function NumberField({ id, label, value, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const isInvalid = typed !== null && Number.isNaN(numberIn(typed));
  return (
    <label class="field">
      <span>{label}</span>
      <input
        id={id}
        // A field of type `number` drops a decimal comma unless the browser's language has one.
        type="text"
        inputMode="decimal"
        aria-invalid={isInvalid}
        value={typed ?? String(value)}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => onChange(numberIn(currentTarget.value))}
        onBlur={({ currentTarget }) =>
          Number.isNaN(numberIn(currentTarget.value)) || setTyped(null)
        }
      />
    </label>
  );
}
