import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault } from "../engine/protocol";
import { usePage } from "../state/context";
import type { Notice } from "../state/state";
import { Button, Speaker } from "./controls";
import { say, unbroken } from "../texts";

export function FaultText({ fault }: { fault: Fault }): JSX.Element {
  const { message, help, file, line } = fault;
  const place = [file, line && say("line", { line })].filter(Boolean).join(", ");
  return (
    <>
      <p>
        {place && <span class="place">{place}</span>} <strong>{unbroken(message)}</strong>
      </p>
      {help && <p>{unbroken(help)}</p>}
    </>
  );
}

/** The one place on a screen that tells what happened. `otherwise` is what the screen has to say. */
export function NoticeBox({ otherwise }: { otherwise?: Notice | null }): JSX.Element {
  const page = usePage();
  const told = page.state.notice;
  // News of a file must not hide why its activity cannot start.
  const isHiding = told?.tone === "info" && otherwise?.tone === "error";
  const notice = isHiding
    ? { ...told, ...otherwise, parts: [...otherwise.parts, ...told.parts] }
    : (told ?? otherwise);
  const text = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The keyboard must be able to scroll a long message.
    const box = text.current;
    if (box && box.scrollHeight > box.clientHeight) box.tabIndex = 0;
  });
  return (
    <div id="message">
      <div id="notice" role="status">
        {notice && (
          <div class={notice.tone}>
            <div ref={text} class="text">
              {notice.parts.map((part) =>
                typeof part === "string" ? <p>{unbroken(part)}</p> : <FaultText fault={part} />,
              )}
            </div>
            {notice.offers?.map(({ label, take }) => (
              <Button
                class={notice.tone === "success" ? "primary" : ""}
                label={label}
                onPress={take}
              />
            ))}
          </div>
        )}
      </div>
      {notice && <Speaker id="read-notice" label={say("read-notice")} selector="#notice" />}
    </div>
  );
}
