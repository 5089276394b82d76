import type { JSX } from "preact";

export function Desk(): JSX.Element {
  return <main id="desk" />;
}
