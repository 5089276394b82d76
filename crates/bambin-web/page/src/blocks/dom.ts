// Blockly takes plain elements, and blocks.js holds nothing else of the page.

/** A new element. Strings among its children become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** An SVG group of markup that the library drew. */
export function drawn(markup: string): SVGGElement {
  const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
  group.innerHTML = markup;
  return group;
}

/** One of the library's pictures, at the size of an icon. */
export function icon(markup: string): SVGSVGElement {
  const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  picture.setAttribute("viewBox", "-50 -50 100 100");
  picture.setAttribute("aria-hidden", "true");
  picture.append(drawn(markup));
  return picture;
}
