import type { JSX } from "preact";
import type { TextFile } from "../engine/protocol";
import { Button, Excerpt, Modal } from "../shared/controls";
import { say } from "../texts";
import { type Activity, isOwn } from "../state/activities";
import { usePage } from "../state/context";
import { all, clearNotice, closeDialog, openDialog } from "../state/state";
import { changeWork } from "../state/work";

/** A longer file is shown only this far. */
const LONGEST = 100_000;

/** The files of an activity, each of which can be read. */
export function Attachments({ activity }: { activity: Activity }): JSX.Element | null {
  const page = usePage();
  const { kind, file, files } = activity;
  // What a teacher's exercise loads may give its answer away.
  const loaded = kind === "exercise" && !isOwn(activity) ? [] : Object.entries(files);
  const listed = [
    ...(isOwn(activity) && kind === "free" ? [{ file, isLoaded: false }] : []),
    ...loaded.map(([name, text]) => ({ file: { name, text }, isLoaded: true })),
  ];
  if (listed.length === 0) return null;
  return (
    <div id="attached-box">
      <span class="aside">{say("attached")}</span>
      <span id="attached">
        {listed.map((each) => (
          <Button
            class="quiet"
            label={each.file.name}
            onPress={() => page.apply(openDialog({ kind: "file", ...each }))}
          />
        ))}
      </span>
    </div>
  );
}

export function FileDialog({
  activity,
  file,
  isLoaded,
}: {
  activity: Activity;
  file: TextFile;
  isLoaded: boolean;
}): JSX.Element {
  const page = usePage();
  const { id, files } = activity;
  const detach = () => {
    const others = Object.fromEntries(Object.entries(files).filter(([name]) => name !== file.name));
    const removal = all(
      closeDialog,
      changeWork(id, () => ({ files: others })),
    );
    const back = all(
      changeWork(id, () => ({ files })),
      clearNotice,
    );
    page.remove(removal, say("removed", { title: file.name }), back);
  };
  return (
    <Modal title={file.name} isWide>
      <Excerpt id="viewer-text" text={file.text} longest={LONGEST} />
      {isLoaded && <Button id="detach" label={say("detach")} onPress={detach} />}
    </Modal>
  );
}
