// A page cannot know whether the browser has saved its file, so it asks.

import type { JSX } from "preact";
import { Button, Modal } from "./controls";
import { download } from "./download";
import { say } from "../texts";
import { usePage } from "../state/context";
import type { Page } from "../state/page";
import { all, closeDialog, type Download, openDialog } from "../state/state";
import { CopyField } from "./copying";

export function offerFile(page: Page, offered: Download): void {
  download(offered.file.name, offered.file.text);
  page.apply(openDialog({ kind: "download", ...offered }));
}

export function DownloadDialog({ file, text, filed }: Download): JSX.Element {
  const page = usePage();
  return (
    <Modal title={say("download-title", { file: file.name })}>
      {text && <p>{text}</p>}
      <p>{say("download-look")}</p>
      <Button
        class="primary"
        label={say("download-found")}
        onPress={() => page.apply(all(filed, closeDialog))}
      />
      <details>
        <summary>{say("download-missing")}</summary>
        <p>{say("download-copy", { file: file.name })}</p>
        <CopyField
          id="download-text"
          label={say("download-text")}
          action={say("copy-text")}
          text={file.text}
        />
      </details>
    </Modal>
  );
}
