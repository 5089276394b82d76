import type { JSX } from "preact";
import type { TextFile } from "../engine/protocol";
import { Button, Modal } from "../shared/controls";
import { say } from "../texts";
import { type Activity, isOwn } from "../state/activities";
import { usePage } from "../state/context";
import { all, set } from "../state/state";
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
            onPress={() => page.apply(set({ dialog: { kind: "file", ...each } }))}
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
      set({ dialog: null }),
      changeWork(id, () => ({ files: others })),
    );
    const back = all(
      changeWork(id, () => ({ files })),
      set({ notice: null }),
    );
    page.remove(removal, say("removed", { title: file.name }), back);
  };
  return (
    <Modal title={file.name} isWide>
      <pre id="viewer-text" tabIndex={0}>
        {file.text.length > LONGEST ? `${file.text.slice(0, LONGEST)}…` : file.text}
      </pre>
      {isLoaded && <Button id="detach" label={say("detach")} onPress={detach} />}
    </Modal>
  );
}
