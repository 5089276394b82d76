// No control is a form or a dialog of the browser's own: a school's portal may block both.

import type { ButtonHTMLAttributes, ComponentChildren, JSX, Ref } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { usePage } from "../state/context";
import { say } from "../texts";
import { localVoice, readAloud } from "./voice";

/** One of the symbols of index.html. */
export function Icon({ name }: { name: string }): JSX.Element {
  return (
    <svg class="icon" aria-hidden="true">
      <use href={`#icon-${name}`} />
    </svg>
  );
}

/** The library's picture of an object. */
export function Sprite({ name }: { name: string }): JSX.Element {
  return (
    <svg class="sprite" viewBox="-50 -50 100 100" aria-hidden="true">
      <use href={`#bambin-${name}`} />
    </svg>
  );
}

/** The start of a file or a program, up to `longest` characters. */
export function Excerpt({
  text,
  longest = 2000,
  id,
}: {
  text: string;
  longest?: number;
  id?: string;
}): JSX.Element {
  return (
    <pre id={id} tabIndex={0}>
      {text.length > longest ? `${text.slice(0, longest)}…` : text}
    </pre>
  );
}

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class"> {
  label: string;
  onPress: () => unknown;
  class?: string;
  icon?: string;
  /** It shows only its icon. */
  isRound?: boolean;
  /** Unlike a disabled button, it keeps the focus. */
  isIdle?: boolean;
  /** Each click of a double click counts. Otherwise the second would undo or repeat the first. */
  repeats?: boolean;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, onPress, icon, isRound, isIdle, repeats, children, ...rest } = props;
  const page = usePage();
  return (
    <button
      type="button"
      // It still names the button where a style hides the label for lack of room.
      title={icon && label}
      aria-disabled={isIdle || undefined}
      {...rest}
      class={`${props.class ?? ""} ${isRound ? "round" : ""}`}
      onClick={({ detail }) => isIdle || (detail > 1 && !repeats) || page.attempt(onPress)}
    >
      {icon && <Icon name={icon} />}
      {children}
      <span class={isRound ? "unseen" : "label"}>{label}</span>
    </button>
  );
}

export interface TextFieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  onEnter?: () => unknown;
  onBlur?: () => void;
  id?: string;
  class?: string;
  /** With none, it is one line. */
  rows?: number;
  maxLength?: number;
  placeholder?: string;
  readOnly?: boolean;
  inputMode?: "numeric";
  /** What a keyboard may capitalise and correct. By default it changes nothing. */
  holds?: "name" | "prose";
  inputRef?: Ref<HTMLInputElement>;
}

const CAPITALS = { name: "words", prose: "sentences" } as const;

export function TextField(props: TextFieldProps): JSX.Element {
  const { label, onInput, onEnter, class: more = "", rows, holds, inputRef, ...rest } = props;
  const page = usePage();
  const keyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing || !onEnter) return;
    // The same key would press the button that gets the focus next.
    event.preventDefault();
    page.attempt(onEnter);
  };
  const shared = {
    ...rest,
    autocomplete: "off",
    autocapitalize: holds ? CAPITALS[holds] : ("off" as const),
    // In lower case it would set the DOM's boolean property, for which "off" is true.
    autoCorrect: holds === "prose" ? "on" : "off",
    spellcheck: holds === "prose",
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
    onKeyDown: keyDown,
  };
  return (
    <label class={`field ${more}`}>
      <span>{label}</span>
      {rows ? (
        <textarea rows={rows} {...shared} />
      ) : (
        <input type="text" ref={inputRef} {...shared} />
      )}
    </label>
  );
}

interface ModalProps {
  title: string;
  /** By default, it answers the page's dialog with `null`. */
  onClose?: () => void;
  isWide?: boolean;
  /** That of the button that closes it. */
  closeLabel?: string;
  children: ComponentChildren;
}

export function Modal({ title, onClose, isWide, closeLabel, children }: ModalProps): JSX.Element {
  const page = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = onClose ?? (() => page.answer(null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Never a button: the key that opened the dialog may be pressed twice.
    const field = element?.querySelector<HTMLElement>("input:not([type=radio], [type=checkbox])");
    (field ?? element?.querySelector("h2"))?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={isWide ? "wide" : ""} aria-labelledby={id} onCancel={close}>
      <h2 id={id} tabIndex={-1}>
        {title}
      </h2>
      {children}
      <Button class="quiet close" label={closeLabel ?? say("close")} onPress={close} />
    </dialog>
  );
}

/** Reads aloud what `selector` finds. It shows only where there is a voice. */
export function Speaker(props: {
  id: string;
  label: string;
  selector: string;
}): JSX.Element | null {
  if (!localVoice()) return null;
  const { id, label, selector } = props;
  return <Button id={id} icon="voice" isRound label={label} onPress={() => readAloud(selector)} />;
}
