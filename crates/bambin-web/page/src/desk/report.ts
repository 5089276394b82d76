import { make } from "../shared/dom";

/** Shows the library's reports inside the page, with their own style. They have no script. */
export class Report {
  readonly element = make("div", { id: "desk-report", tabIndex: -1 });
  private readonly root = this.element.attachShadow({ mode: "open" });

  /** `follow` gets the path of another report, and the id of a place in it. */
  constructor(follow: (path: string, place: string) => void) {
    this.root.addEventListener("click", (event) => {
      const address = (event.target as Element).closest("a")?.getAttribute("href");
      if (!address) return;
      event.preventDefault();
      const [path = "", place = ""] = address.split("#");
      if (path) follow(decodeURIComponent(path), place);
      else this.reveal(place);
    });
  }

  show(html: string): void {
    const page = new DOMParser().parseFromString(html, "text/html");
    // They scroll, so the keyboard must reach them.
    for (const block of page.querySelectorAll("pre")) block.tabIndex = 0;
    page.querySelector("h1")?.style.setProperty("margin-block", "0");
    // The page has its own main part.
    const content = page.querySelector("main")?.children ?? [];
    this.root.replaceChildren(...page.querySelectorAll("style"), ...content);
  }

  reveal(place: string): void {
    this.element.focus({ preventScroll: true });
    (this.root.getElementById(place) ?? this.element.parentElement)?.scrollIntoView();
  }
}
