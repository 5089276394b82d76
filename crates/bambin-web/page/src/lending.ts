// The workshop and the world editor, lent to the teacher's desk under a banner.

import { element } from "./shared/dom";

/** Shows the banner until one of its buttons is pressed. Resolves to whether the work is wanted. */
export async function underBanner(text: string, begin: () => Promise<void>): Promise<boolean> {
  element("lending-text").textContent = text;
  document.body.classList.add("lending");
  try {
    const verdict = new Promise<boolean>((resolve) => {
      element("lending-done").onclick = () => resolve(true);
      element("lending-cancel").onclick = () => resolve(false);
    });
    await begin();
    return await verdict;
  } finally {
    document.body.classList.remove("lending");
  }
}
