// The panel under the world: what this step did, the variables and the words in progress.

import { element, make, setText, unbroken } from "./shared/dom";
import type { Frame } from "./engine/protocol";
import { say } from "./shared/texts";

/** Once shown, the panel stays for the activity, so that the world does not change size again. */
export function inspect({ detail, variables, calls, cut }: Frame, isFine: boolean): void {
  if (isFine || variables.length > 0) element("inspector").hidden = false;
  setText(element("detail"), cut ? say("details-cut") : unbroken(detail ?? ""));
  element("variables").replaceChildren(
    ...variables.map(({ name, value, changed }) =>
      make("li", { className: changed ? "changed" : "" }, `${name} = `, make("strong", {}, value)),
    ),
  );
  element("calls").replaceChildren(...calls.map(({ text }) => make("li", {}, text)));
}

export function closeInspector(): void {
  element("inspector").hidden = true;
}
