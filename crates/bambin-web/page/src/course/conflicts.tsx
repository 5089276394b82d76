import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Excerpt, Modal } from "../shared/controls";
import { say } from "../texts";
import { toggled } from "../shared/lists";
import { usePage } from "../state/context";
import type { Conflict } from "../state/state";

/** Asks which program to go on with, for each exercise that has two. */
export function ConflictsDialog({ conflicts }: { conflicts: Conflict[] }): JSX.Element {
  const page = usePage();
  const [taken, setTaken] = useState(conflicts.filter((it) => it.takesHanded).map(({ id }) => id));
  const option = ({ id, here, handed }: Conflict, isHanded: boolean) => {
    const { program, score } = isHanded ? handed : here;
    const choose = () => setTaken(toggled(taken, id, isHanded));
    return (
      <label>
        <span class="row">
          <input
            type="radio"
            name={id}
            checked={taken.includes(id) === isHanded}
            onChange={choose}
          />
          {say(isHanded ? "conflict-handed" : "conflict-here")}
          {score.passed && <span class="badge passed">{say("passed")}</span>}
        </span>
        <Excerpt text={program} />
      </label>
    );
  };
  return (
    <Modal title={say("conflicts")} isWide>
      <p>{say("conflicts-help")}</p>
      <div id="conflicts">
        {conflicts.map((conflict) => (
          <fieldset key={conflict.id}>
            <legend>{conflict.title}</legend>
            {option(conflict, false)}
            {option(conflict, true)}
          </fieldset>
        ))}
      </div>
      <Button class="primary" label={say("conflicts-done")} onPress={() => page.answer(taken)} />
    </Modal>
  );
}
