// The texts of an exercise that the form cannot hold, such as one with random worlds.

import { say } from "../texts";
import type { Unfinished } from "../state/desk";
import { useDesk } from "./context";
import { edit } from "./edits";
import { saveTexts } from "./exercises";
import { Finish } from "./finish";
import { Field, Note, Panel } from "./parts";

export function Source({ work }: { work: Unfinished & { kind: "text" } }) {
  const desk = useDesk();
  const write = (file: string, text: string) => {
    const unfinished = { ...work, files: { ...work.files, [file]: text } };
    desk.page.apply(edit(desk.key, () => ({ unfinished }), `file ${file}`));
  };
  return (
    <div class="desk-stack">
      <Panel title={work.name}>
        <Note>{say("desk-source-help")}</Note>
        {Object.entries(work.files).map(([file, text]) => (
          <Field
            key={file}
            label={file}
            value={text}
            rows={file === work.name ? 12 : 5}
            isCode
            onInput={(text) => write(file, text)}
          />
        ))}
      </Panel>
      <Finish onSave={() => saveTexts(desk, work)} />
    </div>
  );
}
