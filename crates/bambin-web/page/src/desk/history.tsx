// Every version of the chosen course, even one that was undone and then written over.

import { useMemo } from "preact/hooks";
import { Button, Modal } from "../shared/controls";
import { say } from "../texts";
import { textOf } from "../state/history";
import { all } from "../state/state";
import { useDesk } from "./context";
import { restore } from "./edits";
import { showDialog } from "./open";
import { versionsOf } from "./versions";

export function CourseHistoryDialog() {
  const { page, key, record, catalogue } = useDesk();
  const versions = useMemo(() => versionsOf(record.history, catalogue), [record, catalogue]);
  const close = showDialog(null);
  return (
    <Modal title={say("history")} isWide onClose={() => page.apply(close)}>
      <p>{say("desk-history-help")}</p>
      <ol id="versions">
        {versions.map(({ text, content, line }) => (
          <li key={text}>
            <p>{line}</p>
            {text === textOf(record.history) ? (
              <strong>{say("desk-version-current")}</strong>
            ) : (
              <Button
                label={say("desk-version-restore")}
                onPress={() => page.apply(all(close, restore(key, content)))}
              />
            )}
          </li>
        ))}
      </ol>
    </Modal>
  );
}
