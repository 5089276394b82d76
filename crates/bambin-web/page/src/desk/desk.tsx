// The teacher's desk: she prepares a course, gives it out, and marks what comes back.

import { useEffect, useMemo } from "preact/hooks";
import { useLastKnown } from "../shared/hooks";
import { NoticeBox } from "../shared/notice";
import { say } from "../texts";
import { usePage } from "../state/context";
import type { OpenDesk } from "../state/desk";
import { inMode, tell } from "../state/state";
import { browserStore } from "../state/storage";
import { DeskBar } from "./bar";
import { BuiltInDialog } from "./built-in";
import { DeskContext, useDesk } from "./context";
import { chosenCourse, countUnreadable } from "./courses";
import { Form } from "./form";
import { ChangeCode, Gate } from "./gate";
import { Giving } from "./giving";
import { CourseHistoryDialog } from "./history";
import { watchPresence } from "./idle";
import { Grading, MarkingProgress } from "./marks";
import { lock, unlockedDesk } from "./open";
import { openAtDesk } from "./opening";
import { Outline } from "./outline";
import { FailureText } from "./parts";
import { Source } from "./source";
import { TrialScreen } from "./trial";
import { Workers } from "./workers";

function Step() {
  const { open, unfinished } = useDesk();
  if (open.step === "give") return <Giving />;
  if (open.step === "grade") return <Grading />;
  if (unfinished?.kind === "form") return <Form work={unfinished} />;
  return unfinished ? <Source work={unfinished} /> : <Outline />;
}

function Steps({ files }: { files: File[] }) {
  const desk = useDesk();
  const { page, open, key, unfinished } = desk;
  useEffect(() => {
    if (files.length === 0) return;
    page.apply(inMode("desk", () => ({ files: [] })));
    page.attempt(() => openAtDesk(desk, files));
  }, [files]);
  if (open.trial) return <TrialScreen trial={open.trial} />;
  return (
    <main id="desk">
      <DeskBar />
      <div class="desk-messages">
        <NoticeBox />
        <MarkingProgress />
      </div>
      {/* Each view starts at its top. */}
      <div class="desk-body" key={`${open.step} ${key} ${unfinished?.kind}`}>
        <Step />
      </div>
      {open.dialog?.kind === "built-in" && <BuiltInDialog chapter={open.dialog.chapter} />}
      {open.dialog?.kind === "history" && <CourseHistoryDialog />}
      {open.dialog?.kind === "code" && <ChangeCode />}
    </main>
  );
}

function Unlocked({ open, files }: { open: OpenDesk; files: File[] }) {
  const page = usePage();
  const workers = useMemo(() => new Workers(page), [page]);
  useEffect(() => {
    const count = countUnreadable(page.state, browserStore(() => localStorage).keys());
    if (count > 0) page.apply(tell("warning", say("desk-unreadable-courses", { count })));
    const stopWatching = watchPresence(() => page.apply(lock));
    return () => {
      stopWatching();
      workers.close();
      if (page.state.mode.kind !== "desk" || unlockedDesk(page.state)) return;
      // However it was locked, neither its key, its questions nor its notices stay.
      page.apply(lock);
      page.answer(null);
    };
  }, [workers]);
  const { value, failure } = workers.get("catalogue", {});
  const catalogue = useLastKnown(value);
  const chosen = chosenCourse(page.state);
  if (failure) return <FailureText cause={failure} />;
  if (!catalogue || !chosen) return null;
  return (
    <DeskContext.Provider value={{ ...chosen, page, open, workers, catalogue }}>
      <Steps files={files} />
    </DeskContext.Provider>
  );
}

export function Desk() {
  const { state } = usePage();
  const open = unlockedDesk(state);
  const files = state.mode.kind === "desk" ? state.mode.files : [];
  if (open) return <Unlocked key={open.id} open={open} files={files} />;
  return (
    <main id="desk">
      <div class="desk-body desk-locked">
        <NoticeBox />
        <Gate files={files} />
      </div>
    </main>
  );
}
