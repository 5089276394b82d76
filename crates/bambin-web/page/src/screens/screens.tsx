import type { JSX } from "preact";
import { Bar } from "./bar";
import { Dialogs } from "./dialogs";
import { Builder } from "../atelier/builder";
import { Gallery } from "../atelier/gallery";
import { CourseMap } from "../course/map";
import { Game } from "../games/game";
import { current } from "../state/activities";
import { PageContext, usePage } from "../state/context";
import type { Page } from "../state/page";
import { Workshop } from "../workshop/workshop";

/** What a seated pupil sees. `isForDraft` lends one activity to the desk's form, with no way out. */
export function Screens({
  page,
  isForDraft = false,
}: {
  page: Page;
  isForDraft?: boolean;
}): JSX.Element {
  return (
    <PageContext.Provider value={page}>
      <Screen key={page.state.pupil} isForDraft={isForDraft} />
      <Dialogs />
    </PageContext.Provider>
  );
}

function Screen({ isForDraft }: { isForDraft: boolean }): JSX.Element {
  const { state } = usePage();
  const { mode } = state;
  const activity = current(state);
  if (!activity)
    return mode.kind === "map" && mode.of !== "exercise" ? (
      <Gallery key={mode.of} of={mode.of} />
    ) : (
      <CourseMap />
    );
  const key = activity.id;
  return (
    <main id="activities" data-kind={activity.kind}>
      {!isForDraft && <Bar activity={activity} />}
      {mode.kind === "game" && <Game {...{ activity, mode }} key={key} />}
      {mode.kind === "builder" && <Builder {...{ activity, isForDraft }} key={key} />}
      {mode.kind === "workshop" && <Workshop {...{ activity, isForDraft }} key={key} />}
    </main>
  );
}
