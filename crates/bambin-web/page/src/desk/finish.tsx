import type { ComponentChildren } from "preact";
import { Button } from "../shared/controls";
import { say } from "../texts";
import { all, tell } from "../state/state";
import { useDesk } from "./context";
import { setUnfinished } from "./edits";

/** The two ways out of an exercise that is being written. They stay in view. */
export function Finish(props: { onSave: () => Promise<void>; children?: ComponentChildren }) {
  const { page, key } = useDesk();
  const abandon = () =>
    page.apply(all(setUnfinished(key, null), tell("info", say("desk-abandoned"))));
  return (
    <div class="desk-panel desk-finish">
      <div id="desk-soundness" role="status">
        {props.children}
      </div>
      <div class="row">
        <Button label={say("desk-abandon")} onPress={abandon} />
        <Button label={say("desk-file")} class="primary" onPress={props.onSave} />
      </div>
    </div>
  );
}
