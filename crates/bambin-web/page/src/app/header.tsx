import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Kind } from "../engine/protocol";
import { save } from "../files/saving";
import { SaveStatus } from "../platform/status";
import { Button, Sprite } from "../shared/controls";
import { LanguageButton } from "../shared/language";
import { say } from "../texts";
import { current, latest } from "../state/activities";
import { usePage } from "../state/context";
import { enter, hasDesk, show, showDesk, showMap } from "../state/navigation";
import { isLoggedIn } from "../state/platform";
import { seated } from "../state/pupils";
import type { Pupil } from "../state/shapes";
import { openDialog } from "../state/state";

export function Header({ onOpen }: { onOpen: () => void }): JSX.Element {
  const page = usePage();
  const { state } = page;
  const { mode } = state;
  const pupil = seated(state);
  const activity = current(state);
  /** A phone has no room for the tools, so they wait behind a button. */
  const [isUnfolded, setUnfolded] = useState(false);
  const tab = (kind: Kind) => {
    const isThere = (activity?.kind ?? (mode.kind === "map" && mode.of)) === kind;
    // The Atelier leads straight back to what she was making.
    const go = () =>
      page.apply(
        !pupil
          ? show({ kind: "welcome" })
          : kind === "free"
            ? enter(latest(state, kind).id)
            : showMap(kind),
      );
    return <Button id={`tab-${kind}`} aria-current={isThere} label={say(kind)} onPress={go} />;
  };
  return (
    <header>
      <h1>
        <Sprite name="tortue" />
        <span>Bambin</span>
      </h1>
      <nav aria-label={say("modes")}>
        {tab("exercise")}
        {tab("free")}
        {tab("game")}
        {hasDesk(state) && (
          <Button
            id="tab-desk"
            aria-current={mode.kind === "desk"}
            label={say("teacher")}
            onPress={() => mode.kind === "desk" || page.apply(showDesk())}
          />
        )}
      </nav>
      <SaveStatus />
      <Button
        id="menu"
        icon="menu"
        isRound
        repeats
        aria-expanded={isUnfolded}
        aria-controls="tools-of-page"
        label={say("menu")}
        onPress={() => setUnfolded(!isUnfolded)}
      />
      <div
        id="tools-of-page"
        class={isUnfolded ? "unfolded" : ""}
        onClick={() => setUnfolded(false)}
      >
        {pupil && mode.kind !== "desk" && <Who pupil={pupil} />}
        <Button id="open" icon="open" label={say("open")} onPress={onOpen} />
        {activity && (
          <Button id="save" icon="put" label={say("save")} onPress={() => save(page, activity)} />
        )}
        {/* A link would lead outside the platform's player, where no work reaches her account. */}
        {activity && !isLoggedIn(state) && (
          <Button
            id="share"
            icon="share"
            label={say("share")}
            onPress={() => page.apply(openDialog({ kind: "share" }))}
          />
        )}
        <LanguageButton />
      </div>
    </header>
  );
}

/** The pupil's name. It leads to the first screen, unless a platform says who is working. */
function Who({ pupil }: { pupil: Pupil }): JSX.Element {
  const page = usePage();
  const badge = (
    <>
      <Sprite name={pupil.picture} />
      <strong id="who-name">{pupil.name || say("no-name")}</strong>
    </>
  );
  if (isLoggedIn(page.state)) return <p id="who">{badge}</p>;
  return (
    <button id="who" title={say("who")} onClick={() => page.apply(show({ kind: "welcome" }))}>
      {badge}
    </button>
  );
}
