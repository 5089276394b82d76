import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Modal, Sprite, TextField } from "../shared/controls";
import { LanguageButton } from "../shared/language";
import { LicencesButton } from "../shared/licences";
import { NoticeBox } from "../shared/notice";
import { say } from "../texts";
import { usePage } from "../state/context";
import { seat } from "../state/navigation";
import { allPupils, hasWork, seated } from "../state/pupils";
import { arrive, arriveNameless, nameless, remove, rename } from "./seating";

const nameField = () => ({ label: say("pupil-name"), holds: "name" as const, maxLength: 40 });

/** The first screen. `children` are the other ways in. */
export function Welcome({ children }: { children: ComponentChildren }): JSX.Element {
  const page = usePage();
  const [name, setName] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const title = useRef<HTMLHeadingElement>(null);
  const pupils = allPupils(page.state).filter(([, pupil]) => pupil.name);
  const [key, pupil] = [page.state.pupil, seated(page.state)];
  const begin = () =>
    field.current?.value.trim() ? arrive(page, field.current.value) : field.current?.focus();
  // On a tablet, the field's keyboard would hide the names.
  useLayoutEffect(() => (pupils.length > 0 ? title : field).current?.focus(), []);
  return (
    <main id="welcome" class="scrolling">
      <div id="greeting">
        <h1>Bambin</h1>
        <p>{say("tagline")}</p>
        <div id="garden" aria-hidden="true">
          {["", "", "", "", "pomme"].map((sprite) => (
            <span>{sprite && <Sprite name={sprite} />}</span>
          ))}
          <Sprite name="tortue" />
        </div>
        <code aria-hidden="true">(repeter 3 (avancer))</code>
      </div>
      <section class="card" aria-labelledby="welcome-title">
        <h2 id="welcome-title" ref={title} tabIndex={-1}>
          {say("who")}
        </h2>
        <NoticeBox />
        {pupils.length > 0 && (
          <div id="pupils">
            {pupils.map(([each, { name, picture }]) => (
              <Button
                key={each}
                label={name}
                aria-current={each === key}
                onPress={() => page.apply(seat(each))}
              >
                <Sprite name={picture} />
              </Button>
            ))}
          </div>
        )}
        <div id="naming">
          <TextField
            id="pupil-name"
            {...nameField()}
            inputRef={field}
            value={name}
            onInput={setName}
            onEnter={begin}
          />
          <Button class="primary" label={say("begin")} onPress={begin} />
        </div>
        <div class="row">
          <Button
            id="nameless"
            class="quiet"
            label={say(hasWork(page.state, nameless(page) ?? "") ? "nameless-work" : "nameless")}
            onPress={() => arriveNameless(page)}
          />
          {key && pupil && (
            <>
              <Button
                id="rename"
                class="quiet"
                label={say("rename")}
                onPress={() => rename(page, key, pupil)}
              />
              <Button
                id="remove-me"
                class="quiet"
                label={say("remove-me")}
                onPress={() => remove(page, key, pupil)}
              />
            </>
          )}
        </div>
        <div id="other-ways">{children}</div>
      </section>
      <LanguageButton />
      <LicencesButton />
    </main>
  );
}

export function NameDialog({ title, name }: { title: string; name: string }): JSX.Element {
  const page = usePage();
  const [value, setValue] = useState(name);
  const field = useRef<HTMLInputElement>(null);
  const send = () => field.current?.value.trim() && page.answer(field.current.value);
  return (
    <Modal title={title}>
      <TextField
        id="new-name"
        {...nameField()}
        inputRef={field}
        value={value}
        onInput={setValue}
        onEnter={send}
      />
      <Button class="primary" label={say("confirm")} onPress={send} />
    </Modal>
  );
}
