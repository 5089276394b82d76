import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Desk } from "../desk/desk";
import { openFiles } from "../files/opening";
import { PlatformWarnings, showsPlatformWork } from "../platform/status";
import { Welcome } from "../pupils/welcome";
import { Screens } from "../screens/screens";
import { Button } from "../shared/controls";
import { useWindowEvent } from "../shared/hooks";
import { say } from "../texts";
import { usePage } from "../state/context";
import { hasDesk, showDesk } from "../state/navigation";
import { isAllOnPlatform } from "../state/platform";
import { seated } from "../state/pupils";
import { Dialogs } from "../screens/dialogs";
import { Header } from "./header";

export function App(): JSX.Element {
  const page = usePage();
  const picker = useRef<HTMLInputElement>(null);
  const { state } = page;
  const isDesk = state.mode.kind === "desk";
  const isWelcome = !isDesk && (state.mode.kind === "welcome" || !seated(state));
  const [pick, open] = [
    () => picker.current?.click(),
    (files: FileList | null | undefined) =>
      page.attempt(() => openFiles(page, Array.from(files ?? []))),
  ];
  useWindowEvent(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  useWindowEvent("beforeunload", (event) => state.marks.size > 0 && event.preventDefault());
  useWindowEvent("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (!state.dialog) open(event.dataTransfer.files);
  });
  return (
    <>
      {!isWelcome && <Header onOpen={pick} />}
      <PlatformWarnings />
      {!state.isKept && !(showsPlatformWork(state) && isAllOnPlatform(state)) && (
        <p id="not-kept" role="alert">
          {say(isDesk ? "desk-not-kept" : "not-kept")}
        </p>
      )}
      {isWelcome && (
        <Welcome>
          <Button id="open" icon="open" label={say("open-my-file")} onPress={pick} />
          {hasDesk(state) && (
            <Button
              id="tab-desk"
              icon="lock"
              label={say("i-teach")}
              onPress={() => page.apply(showDesk())}
            />
          )}
        </Welcome>
      )}
      {isDesk && <Desk />}
      {isWelcome || isDesk ? <Dialogs /> : <Screens page={page} />}
      <input
        id="picker"
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => (open(currentTarget.files), (currentTarget.value = ""))}
      />
    </>
  );
}
