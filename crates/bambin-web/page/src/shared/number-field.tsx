import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  id: string;
  label: string;
  value: number;
  onChange: (value: number) => void;
}

/** Any number. Once it is left, a field that holds none shows its value again. */
export function NumberField({ id, label, value, onChange }: Props): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);
  const take = (text: string) => {
    const number = Number(text.replace(",", "."));
    if (text.trim() && Number.isFinite(number)) onChange(number);
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input
        id={id}
        // A field of type `number` drops a decimal comma unless the browser's language has one.
        inputMode="decimal"
        value={typed ?? String(value)}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => take(currentTarget.value)}
        onBlur={() => setTyped(null)}
      />
    </label>
  );
}
