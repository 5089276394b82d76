// The view of a course: its title, its chapters and the order of its exercises.

import type { ComponentChildren } from "preact";
import type { Listing, PlannedChapter } from "../engine/protocol";
import { Button } from "../shared/controls";
import { say } from "../texts";
import { TakeBuiltIn } from "./built-in";
import { useDesk } from "./context";
import { editCourse, removeFrom } from "./edits";
import {
  addExercises,
  beginAsText,
  beginExercise,
  deleteExercise,
  reopenExercise,
} from "./exercises";
import { FilesPanel } from "./files";
import { LevelAndWeight, regrouped } from "./levels";
import { useListings } from "./listings";
import { showDialog } from "./open";
import { moveChapter, moveExercise, removeChapter, withdraw } from "./order";
import { FailureText, Field, Note, Panel, Tick, Verdict } from "./parts";
import { retitled, titled } from "./titles";

function Row({ listing, children }: { listing: Listing; children: ComponentChildren }) {
  const desk = useDesk();
  const { name, label, title, solution } = listing;
  return (
    <li class="desk-exercise">
      <div>
        <strong>{label === null ? title : `${label}. ${title}`}</strong>
        {solution ? (
          <Verdict {...desk.workers.get("verify", { files: desk.course.files, name })} />
        ) : (
          <Note>{say("desk-built-in")}</Note>
        )}
        {label !== null && <LevelAndWeight listing={listing} />}
      </div>
      <div class="row">
        {solution && (
          <Button
            label={say("desk-edit")}
            aria-label={say("desk-edit-named", { title })}
            onPress={() => reopenExercise(desk, listing)}
          />
        )}
        {children}
      </div>
    </li>
  );
}

function Exercise({ listing }: { listing: Listing }) {
  const { page, key, course } = useDesk();
  const { name, title } = listing;
  const move = (way: "up" | "down", offset: 1 | -1, isAtEnd: boolean) => {
    const id = `desk-${way}-${name}`;
    const onPress = () => {
      page.apply(
        editCourse(key, (course) => regrouped(course, moveExercise(course, name, offset))),
      );
      // Moving a row, above all to another chapter, takes the focus from its button.
      requestAnimationFrame(() => document.getElementById(id)?.focus());
    };
    const label = say(`desk-${way}`, { title });
    return <Button isRound id={id} icon={way} label={label} isIdle={isAtEnd} onPress={onPress} />;
  };
  return (
    <Row listing={listing}>
      {move("up", -1, course.chapters[0]?.names[0] === name)}
      {move("down", 1, course.chapters.at(-1)?.names.at(-1) === name)}
      <Button
        isRound
        icon="remove"
        label={say("desk-remove", { title })}
        onPress={() =>
          page.apply(removeFrom(key, (course) => regrouped(course, withdraw(course, name))))
        }
      />
    </Row>
  );
}

function Chapter(props: { chapter: PlannedChapter; rank: number; listings: Listing[] }) {
  const desk = useDesk();
  const { page, key, course, catalogue } = desk;
  const { chapter, rank, listings } = props;
  const number = rank + 1;
  const count = course.chapters.length;
  const rename = (text: string) => {
    const title = retitled(chapter.title, text, catalogue, []);
    const renamed = (it: PlannedChapter, own: number) => (own === rank ? { ...it, title } : it);
    page.apply(editCourse(key, (it) => ({ chapters: it.chapters.map(renamed) }), `title ${rank}`));
  };
  const move = (way: "up" | "down", offset: 1 | -1) => (
    <Button
      isRound
      icon={way}
      label={say(`desk-chapter-${way}`, { number })}
      isIdle={!course.chapters[rank + offset]}
      onPress={() => page.apply(editCourse(key, (course) => moveChapter(course, rank, offset)))}
    />
  );
  const listed = chapter.names.flatMap((name) => listings.find((it) => it.name === name) ?? []);
  return (
    <section class="desk-panel">
      <div class="desk-chapter">
        <Field
          label={say("desk-chapter-title", { number })}
          value={titled(chapter.title, catalogue)}
          onInput={rename}
        />
        {move("up", -1)}
        {move("down", 1)}
        <Button
          isRound
          icon="remove"
          label={say("desk-chapter-remove", { number })}
          isIdle={count === 1}
          onPress={() => page.apply(removeFrom(key, (course) => removeChapter(course, rank)))}
        />
      </div>
      {chapter.names.length === 0 ? (
        <Note>{say("desk-chapter-empty")}</Note>
      ) : (
        <ul>
          {listed.map((listing) => (
            <Exercise key={listing.name} listing={listing} />
          ))}
        </ul>
      )}
      <div class="row">
        <Button
          label={say("desk-create")}
          class="primary"
          onPress={() => page.apply(beginExercise(key, rank))}
        />
        <Button
          label={say("desk-add-built-in")}
          onPress={() => page.apply(showDialog({ kind: "built-in", chapter: rank }))}
        />
      </div>
      <details>
        <summary>{say("desk-as-text")}</summary>
        <div class="row">
          {(["function", "list"] as const).map((example) => (
            <Button
              key={example}
              label={say("desk-example", { example })}
              onPress={() => beginAsText(desk, example, rank)}
            />
          ))}
        </div>
      </details>
    </section>
  );
}

function Heading() {
  const { page, key, course, catalogue } = useDesk();
  const title = titled(course.title, catalogue);
  const blank = say("desk-untitled");
  const rename = (text: string) => {
    const title = retitled(course.title, text, catalogue, [blank]);
    page.apply(editCourse(key, () => ({ title }), "title"));
  };
  const isEmpty = course.chapters.every(({ names }) => names.length === 0);
  return (
    <section class="desk-panel desk-heading">
      <Field
        label={say("desk-course-title")}
        value={title === blank ? "" : title}
        placeholder={blank}
        onInput={rename}
      />
      <Tick
        isTicked={course.blocks === true}
        onChange={(isOn) => page.apply(editCourse(key, () => ({ blocks: isOn || undefined })))}
      >
        {say("desk-starts-in-blocks")}
      </Tick>
      {isEmpty && <TakeBuiltIn />}
    </section>
  );
}

function Spare({ listings }: { listings: Listing[] }) {
  const desk = useDesk();
  return (
    <Panel title={say("desk-spare")}>
      <ul>
        {listings.map((listing) => (
          <Row key={listing.name} listing={{ ...listing, label: null }}>
            <Button
              label={say("desk-put-back")}
              onPress={() => addExercises(desk, [listing.name])}
            />
            <Button label={say("desk-delete")} onPress={() => deleteExercise(desk, listing.name)} />
          </Row>
        ))}
      </ul>
    </Panel>
  );
}

export function Outline() {
  const { page, key, course } = useDesk();
  const { value: listings = [], failure } = useListings();
  const listed = course.chapters.flatMap(({ names }) => names);
  const spare = listings.filter(({ name }) => name in course.files && !listed.includes(name));
  const addChapter = editCourse(key, ({ chapters }) => {
    const title = [say("desk-chapter", { number: chapters.length + 1 })];
    return { chapters: [...chapters, { title, names: [] }] };
  });
  return (
    <div class="desk-course">
      <div class="desk-stack">
        <Heading />
        {failure && <FailureText cause={failure} />}
        {course.chapters.map((chapter, rank) => (
          <Chapter key={rank} chapter={chapter} rank={rank} listings={listings} />
        ))}
        <div class="row">
          <Button label={say("desk-add-chapter")} onPress={() => page.apply(addChapter)} />
        </div>
        {spare.length > 0 && <Spare listings={spare} />}
      </div>
      <FilesPanel />
    </div>
  );
}
