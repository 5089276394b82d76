import type { Fault, Setting } from "../engine/protocol";
import { say } from "../texts";
import type { Page } from "../state/page";

/** The library's advice on a missing file is about folders, which the page has not. */
export function namingMissingFiles(
  page: Page,
  fault: Fault,
  { file, files }: Setting,
  program = "",
): Fault {
  if (fault.code !== "file-not-found") return fault;
  const missing =
    page.quick.get("needs", { texts: [file.text, program], files }).value?.missing ?? [];
  if (missing.length === 0) return fault;
  return {
    ...fault,
    file: null,
    line: null,
    message: say("missing", { files: missing.join(", ") }),
    help: say("missing-help"),
  };
}
