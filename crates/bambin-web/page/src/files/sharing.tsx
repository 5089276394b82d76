import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keyOf } from "../engine/engine";
import type { Reply } from "../engine/queries";
import { Modal } from "../shared/controls";
import { FaultText } from "../shared/notice";
import { say } from "../texts";
import { type Activity, settingOf } from "../state/activities";
import { usePage } from "../state/context";
import { faultOf } from "../state/page";
import { CopyField } from "../shared/copying";
import { activityLink } from "./link";

/** The link holds what the dialog lists, and nothing else. */
export function ShareDialog({ activity }: { activity: Activity }): JSX.Element {
  const page = usePage();
  const { kind, title } = activity;
  // In an exercise, the program is the answer.
  const [withProgram, setWithProgram] = useState(kind === "free");
  const program = withProgram ? (activity.program ?? (kind === "free" ? "" : null)) : null;
  const shared = page.quick.get("share", { setting: settingOf(activity), program: program ?? "" });
  const work = shared.value && { ...shared.value, title, program };
  const [made, setMade] = useState<Reply<string> & { key?: string }>({});
  const key = keyOf(work ?? null);
  useEffect(() => {
    if (work)
      activityLink(work).then(
        (value) => setMade({ key, value }),
        (failure: Error) => setMade({ key, failure }),
      );
  }, [key]);
  if (shared.failure)
    return (
      <Modal title={say("share")}>
        <div role="alert">
          <p>{say("no-link")}</p>
          <FaultText fault={faultOf(shared.failure)} />
        </div>
      </Modal>
    );
  const link: Reply<string> = made.key === key ? made : {};
  return (
    <Modal title={say("share")}>
      <p>{say("link-holds")}</p>
      <ul id="contents">
        <li>{say(`shared-${kind}`, { title })}</li>
        {program !== null && <li>{say("shared-program")}</li>}
        {Object.keys(work?.files ?? {}).map((file) => (
          <li>{say("shared-file", { file })}</li>
        ))}
      </ul>
      {kind !== "game" && (
        <label class="row">
          <input
            id="with-program"
            type="checkbox"
            checked={withProgram}
            onChange={() => setWithProgram(!withProgram)}
          />
          {say("with-program")}
        </label>
      )}
      {link.failure ? (
        <div role="alert">
          <FaultText fault={faultOf(link.failure)} />
        </div>
      ) : (
        <CopyField id="link" label={say("link")} action={say("copy")} text={link.value ?? ""} />
      )}
      {location.protocol === "file:" && (
        <p id="local-link" class="aside">
          {say("local-link")}
        </p>
      )}
    </Modal>
  );
}
