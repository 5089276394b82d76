import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../texts";

interface Props {
  count: number;
  /** The one on show. */
  trial: number;
  /** Whether each was passed, once the program has run. */
  results: boolean[] | undefined;
  onChoose: (trial: number) => void;
}

/** The worlds of an exercise. */
export function Trials({ count, trial, results, onChoose }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      void list.current?.children[trial]?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [trial],
  );
  return (
    <div id="trials" ref={list} role="group" title={say("trials")}>
      {Array.from({ length: count }, (_, rank) => {
        const passed = results?.[rank];
        const number = rank + 1;
        const label = say(
          passed === undefined ? "trial" : passed ? "trial-passed" : "trial-failed",
          { number },
        );
        return (
          <button
            class={passed === undefined ? "" : passed ? "met" : "unmet"}
            title={label}
            aria-label={label}
            aria-current={rank === trial}
            onClick={() => onChoose(rank)}
          >
            {passed === undefined ? number : passed ? "✓" : "✗"}
          </button>
        );
      })}
    </div>
  );
}
