import type { JSX } from "preact";
import { ConflictsDialog } from "../course/conflicts";
import { ModelDialog } from "../course/lesson";
import { DownloadDialog } from "../shared/offered-file";
import { SaveDialog } from "../files/saving";
import { ShareDialog } from "../files/sharing";
import { FileDialog } from "../files/viewer";
import { NameDialog } from "../pupils/welcome";
import { Button, Modal, Sprite } from "../shared/controls";
import { LicencesDialog } from "../shared/licences";
import { say } from "../texts";
import { current } from "../state/activities";
import { usePage } from "../state/context";
import type { Question } from "../state/state";
import { HistoryDialog } from "../workshop/undo";

export function Dialogs(): JSX.Element | null {
  const { state } = usePage();
  const { dialog } = state;
  const activity = current(state);
  if (dialog?.kind === "choice") return <ChoiceDialog key={dialog.title} {...dialog} />;
  if (dialog?.kind === "name") return <NameDialog key={dialog.title} {...dialog} />;
  if (dialog?.kind === "conflicts") return <ConflictsDialog {...dialog} />;
  if (dialog?.kind === "download") return <DownloadDialog {...dialog} />;
  if (dialog?.kind === "model") return <ModelDialog {...dialog} />;
  if (dialog?.kind === "licences") return <LicencesDialog />;
  if (!dialog || !activity) return null;
  if (dialog.kind === "file") return <FileDialog {...dialog} activity={activity} />;
  const Dialog = { save: SaveDialog, share: ShareDialog, history: HistoryDialog }[dialog.kind];
  return <Dialog activity={activity} />;
}

function ChoiceDialog({ title, text, choices }: Question & { kind: "choice" }): JSX.Element {
  const page = usePage();
  return (
    <Modal title={title} closeLabel={say("change-nothing")}>
      {text && <p>{text}</p>}
      {choices.map(({ label, picture }, rank) => (
        <Button label={label} onPress={() => page.answer(rank)}>
          {picture && <Sprite name={picture} />}
        </Button>
      ))}
    </Modal>
  );
}
