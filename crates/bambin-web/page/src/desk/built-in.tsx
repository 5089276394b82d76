// Taking exercises from the built-in course, or all of it.

import { useState } from "preact/hooks";
import { Button, Modal } from "../shared/controls";
import { say } from "../texts";
import { toggled } from "../shared/lists";
import { useDesk } from "./context";
import { addCopy } from "./courses";
import { addExercises } from "./exercises";
import { showDialog } from "./open";
import { Tick } from "./parts";
import { titled } from "./titles";

export function TakeBuiltIn() {
  const { page, catalogue } = useDesk();
  const take = () => page.apply(addCopy(catalogue.course));
  return <Button label={say("desk-take-built-in")} onPress={take} />;
}

/** Adds what she ticks to the chapter of that rank. */
export function BuiltInDialog({ chapter }: { chapter: number }) {
  const desk = useDesk();
  const { page, course, catalogue } = desk;
  const [chosen, setChosen] = useState<string[]>([]);
  const taken = course.chapters.flatMap(({ names }) => names);
  const offered = catalogue.listings.filter(({ name }) => !taken.includes(name));
  const close = () => page.apply(showDialog(null));
  const add = () => {
    close();
    const names = offered.map(({ name }) => name).filter((name) => chosen.includes(name));
    return addExercises(desk, names, chapter);
  };
  const chapters = catalogue.course.chapters.map(({ title, names }) => ({
    title: titled(title, catalogue),
    listings: offered.filter(({ name }) => names.includes(name)),
  }));
  return (
    <Modal title={say("desk-library")} isWide onClose={close}>
      <div class="desk-library">
        {offered.length === 0 && <p>{say("desk-library-taken")}</p>}
        {chapters
          .filter(({ listings }) => listings.length > 0)
          .map(({ title, listings }) => (
            <fieldset key={title}>
              <legend>{title}</legend>
              {listings.map(({ name, label, title, instructions }) => (
                <Tick
                  key={name}
                  isTicked={chosen.includes(name)}
                  onChange={(isOn) => setChosen((chosen) => toggled(chosen, name, isOn))}
                >
                  <b>{`${label}. ${title}`}</b>
                  <small>{instructions}</small>
                </Tick>
              ))}
            </fieldset>
          ))}
      </div>
      <div class="row">
        <Button
          label={say("desk-add-chosen")}
          class="primary"
          disabled={chosen.length === 0}
          onPress={add}
        />
      </div>
    </Modal>
  );
}
