import { say } from "../texts";
import type { Page } from "../state/page";
import type { Action } from "../state/state";
import { openDesk } from "./open";

/** Goes to another screen. Marks do not outlast the desk, so it asks first if there are some. */
export async function leaveFor(page: Page, screen: Action): Promise<void> {
  const open = openDesk(page.state);
  const hasMarks = open !== undefined && (open.marks.size > 0 || open.progress !== null);
  if (hasMarks && !(await page.confirm(say("desk-leave-sure"), say("desk-leave")))) return;
  page.apply(screen);
}
