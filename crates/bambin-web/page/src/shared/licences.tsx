import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadNotices } from "../engine/packaging";
import { usePage } from "../state/context";
import { openDialog } from "../state/state";
import { say } from "../texts";
import { Button, Modal } from "./controls";

export function LicencesButton(): JSX.Element {
  const page = usePage();
  const open = () => page.apply(openDialog({ kind: "licences" }));
  return <Button id="licences" class="quiet" label={say("licences")} onPress={open} />;
}

export function LicencesDialog(): JSX.Element {
  const [text, setText] = useState("");
  useEffect(() => void loadNotices().then(setText, () => setText(say("licences-missing"))), []);
  return (
    <Modal title={say("licences")} isWide>
      <pre id="viewer-text" class="prose" lang="en" tabIndex={0}>
        {text}
      </pre>
    </Modal>
  );
}
