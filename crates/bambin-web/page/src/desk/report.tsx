import { useLayoutEffect, useRef } from "preact/hooks";
import type { Marks } from "../state/desk";

interface Props {
  shown: Marks["shown"];
  /** Gets the path of another report, if any, and the id of a place in it. */
  onFollow: (path: string, place: string) => void;
}

/** Shows one of the library's reports, with its own style. They have no script. */
export function Report({ shown, onFollow }: Props) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    const report = new DOMParser().parseFromString(shown.html, "text/html");
    // Programs scroll, so the keyboard must reach them.
    for (const block of report.querySelectorAll("pre")) block.tabIndex = 0;
    report.querySelector("h1")?.style.setProperty("margin-block", "0");
    // The page has its own main part.
    const content = report.querySelector("main")?.children ?? [];
    root?.replaceChildren(...report.querySelectorAll("style"), ...content);
  }, [shown.html]);
  useLayoutEffect(() => {
    const place = host.current?.shadowRoot?.getElementById(shown.place);
    if (place) place.scrollIntoView();
    else host.current?.closest(".desk-body")?.scrollTo(0, 0);
  }, [shown]);
  const onClick = (event: MouseEvent) => {
    const link = event.composedPath().find((part) => part instanceof HTMLAnchorElement);
    const address = link?.getAttribute("href");
    if (!address) return;
    event.preventDefault();
    // The link is about to go, and the focus would go with it.
    host.current?.focus({ preventScroll: true });
    const [path = "", place = ""] = address.split("#");
    onFollow(decodeURIComponent(path), place);
  };
  return <div id="desk-report" ref={host} tabIndex={-1} onClick={onClick} />;
}
