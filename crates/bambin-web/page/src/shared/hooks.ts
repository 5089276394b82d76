import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** The value, or the one before while it is being computed. */
export function useLastKnown<Value>(value: Value | undefined): Value | undefined {
  const known = useRef(value);
  return (known.current = value ?? known.current);
}

/** The value, once it has stayed the same for so many milliseconds. */
export function useDebounced<Value>(value: Value, delay: number): Value {
  const [debounced, setDebounced] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(value), delay);
    return () => clearTimeout(timer);
  }, [value, delay]);
  return debounced;
}

/** For a listener that is set once, and must see the latest props. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const call = (event: WindowEventMap[Type]) => void latest.current(event);
    addEventListener(type, call);
    return () => removeEventListener(type, call);
  }, [type]);
}

/**
 * Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, anywhere but in a dialog or a field, which has its own undo.
 * A field of class `applied` has no typing left to undo.
 */
export function useUndoKeys(onUndo: (isRedo: boolean) => unknown): void {
  useWindowEvent("keydown", (event) => {
    const letter = event.key.toLowerCase();
    const isElsewhere = (event.target as Element).closest?.(
      "[type=text]:not(.applied), textarea, dialog",
    );
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(letter) || isElsewhere) return;
    event.preventDefault();
    onUndo(letter === "y" || event.shiftKey);
  });
}

/** The element takes the focus as it appears, if the screen before has taken the focus with it. */
export function useLostFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) target.current?.focus({ preventScroll: true });
  }, []);
  return target;
}
