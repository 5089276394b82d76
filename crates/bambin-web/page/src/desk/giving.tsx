// The view from which a course goes to pupils: as a link, a page or a package, or on paper.

import { useState } from "preact/hooks";
import { Failure } from "../engine/engine";
import { copyOfPage } from "../engine/packaging";
import type { CourseFolder } from "../engine/protocol";
import { courseLink } from "../files/link";
import { Button } from "../shared/controls";
import { CopyField } from "../shared/copying";
import { download } from "../shared/download";
import { say } from "../texts";
import { type Desk, useDesk } from "./context";
import { useListings } from "./listings";
import { showTrial } from "./open";
import { Note, Panel } from "./parts";
import { titled } from "./titles";
import { titleOf } from "./versions";

/** Moodle redirects to a link, and a default nginx takes no more than 4 KiB of headers from it. */
const LONGEST_PORTAL_LINK = 4000;

async function blankPage(): Promise<Uint8Array> {
  const text = await copyOfPage().catch(() => Promise.reject(Failure.saying(say("desk-no-page"))));
  return new TextEncoder().encode(text);
}

async function forPupils({ workers, course, catalogue }: Desk): Promise<CourseFolder> {
  const files = await workers.ask("handout", { course });
  return { title: titled(course.title, catalogue), files };
}

function LinkPanel() {
  const desk = useDesk();
  const [link, setLink] = useState("");
  const make = async () => setLink(await courseLink(await forPupils(desk)));
  return (
    <Panel title={say("desk-link")}>
      <p>{say(location.protocol === "file:" ? "desk-link-local" : "desk-link-help")}</p>
      {link ? (
        <CopyField
          id="link"
          label={say("desk-link-field")}
          action={say("copy")}
          text={link}
          isFocused
        />
      ) : (
        <Button label={say("desk-make-link")} class="primary" onPress={make} />
      )}
      {link.length > LONGEST_PORTAL_LINK && (
        <p class="desk-warning" role="alert">
          {say("desk-link-long", { length: link.length, limit: LONGEST_PORTAL_LINK })}
        </p>
      )}
    </Panel>
  );
}

function PagePanel() {
  const desk = useDesk();
  const { page, workers, course } = desk;
  const save = async () => {
    const copy = await workers.ask("page", { folder: await forPupils(desk) }, await blankPage());
    download(`${await workers.ask("stem", { course })}.html`, copy);
  };
  const tryOut = async () =>
    page.apply(showTrial({ kind: "course", folder: await forPupils(desk) }));
  return (
    <Panel title={say("desk-page")}>
      <p>{say("desk-page-help")}</p>
      <Button label={say("desk-save-page")} class="primary" onPress={save} />
      <Button label={say("desk-try")} onPress={tryOut} />
    </Panel>
  );
}

function PackagePanel() {
  const desk = useDesk();
  const { workers, course } = desk;
  const save = async () => {
    const folder = await forPupils(desk);
    const { archive } = await workers.ask("package", { folder }, await blankPage());
    download(`${await workers.ask("stem", { course })}-scorm.zip`, archive);
  };
  return (
    <Panel title={say("desk-package")}>
      <p>{say("desk-package-help")}</p>
      <Button label={say("desk-save-package")} class="primary" onPress={save} />
    </Panel>
  );
}

function SheetsPanel() {
  const { workers, course } = useDesk();
  const [printed, setPrinted] = useState({ html: "", count: 0 });
  const sheets = () => workers.ask("sheets", { course });
  const print = async () => setPrinted({ html: await sheets(), count: printed.count + 1 });
  const save = async () => {
    const name = say("desk-sheets-file", { course: await workers.ask("stem", { course }) });
    download(`${name}.html`, await sheets());
  };
  return (
    <Panel title={say("desk-sheets")}>
      <p>{say("desk-sheets-help")}</p>
      <Button label={say("desk-print")} class="primary" onPress={print} />
      <Button label={say("desk-save-sheets")} onPress={save} />
      {printed.html && (
        <iframe
          key={printed.count}
          class="unseen"
          title={say("desk-sheets")}
          inert
          srcdoc={printed.html}
          onLoad={({ currentTarget }) => currentTarget.contentWindow?.print()}
        />
      )}
    </Panel>
  );
}

export function Giving() {
  const { workers, course, unfinished } = useDesk();
  const faulty = (useListings().value ?? []).filter(({ name, label, solution }) => {
    if (solution === null || label === null) return false;
    const { value, failure } = workers.get("verify", { files: course.files, name });
    return failure !== undefined || value?.state === "faulty";
  });
  return (
    <div class="desk-stack">
      {unfinished && (
        <p class="desk-warning">{say("desk-unfinished", { title: titleOf(unfinished) })}</p>
      )}
      {faulty.map(({ name, title }) => (
        <p key={name} class="desk-error">
          {say("desk-faulty", { title })}
        </p>
      ))}
      {/* A link is never that of an earlier revision. */}
      <div class="desk-ways" key={course.revision}>
        <LinkPanel />
        <PagePanel />
        <PackagePanel />
        <SheetsPanel />
      </div>
      <Note>{say("desk-giving-help")}</Note>
    </div>
  );
}
