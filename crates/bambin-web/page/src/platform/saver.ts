// Keeps the platform's copy of her work equal to the state's, and notes in the state how that goes.

import { computed, effect, untracked } from "@preact/signals";
import type { KeptWork, SuspendData, Syllabus } from "../engine/protocol";
import { worksInCourse } from "../state/activities";
import { digest } from "../state/ids";
import type { Page } from "../state/page";
import { isUnsent, type Platform, sentOf } from "../state/platform";
import { all, set } from "../state/state";
import { changeWork } from "../state/work";
import type { Lineage } from "./lineage";
import { type Outgoing, outgoing } from "./outgoing";
import { isReachable, type Scorm } from "./scorm";
import { suspend } from "./suspend-data";

/** In milliseconds. A save holds up the page until the platform answers, so it waits for a pause. */
const PAUSE = 2000;
const LONGEST_WAIT = 20_000;
const RETRY = 10_000;
/** After so long with no save, she may have gone on at another computer. */
const STALE = 60_000;

/** A change of score that Moodle sends, though it is too small to change a mark. */
const NUDGE = 0.001;

function fingerprint(works: KeptWork[]): string {
  const rows = works.map((it) => [it.lesson, it.version, it.hints, it.score, it.program]);
  return JSON.stringify(rows.map((row) => JSON.stringify(row)).sort());
}

export class Saver {
  private wanted: Outgoing;
  /** What the platform is known to hold. A save that fails leaves both unknown. */
  private held: { works?: string; score?: number | null };
  private leftOut: string[] = [];
  private hasFailed = false;
  private isClosed = false;
  /** The save that is under way. */
  private attempt: object | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private waitingSince: number | undefined;
  private lastSave = Date.now();

  /** `data` is what the platform gave, which the state has taken in. */
  constructor(
    private readonly page: Page,
    private readonly scorm: Scorm,
    private readonly course: Syllabus,
    private readonly data: SuspendData,
    private readonly lineage: Lineage,
  ) {
    const { score } = scorm;
    if (data.works.length === 0 && score) data.floor = score;
    const hasUnsent = this.stored().some(([, work]) => isUnsent(work));
    this.held = hasUnsent ? {} : { works: fingerprint(data.works), score };
    this.wanted = { works: data.works, score: undefined };
  }

  start(): void {
    this.scorm.keepAttemptOpen();
    const work = computed(() => this.page.state.stored.work);
    effect(() => {
      void work.value;
      const stored = untracked(() => this.stored());
      this.wanted = outgoing(this.page, this.course, stored, this.wanted.works);
      untracked(() => this.review());
    });
    addEventListener("online", () => this.isBehind() && void this.save());
    // She may be reaching for the platform's own button to leave.
    addEventListener("blur", () => this.hasFailed || this.flush());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.flush() : this.review(),
    );
    addEventListener("pagehide", () => {
      // A hidden tab has sent what it had.
      if (!document.hidden) this.flush();
      this.isClosed = true;
      // Some platforms then store all their values again, which must not be old ones.
      if (Date.now() - this.lastSave < STALE) this.scorm.finish();
    });
    addEventListener("pageshow", () => (this.isClosed = false));
  }

  private stored() {
    return worksInCourse(this.page.state, this.course);
  }

  /** The score to send, if it is known. */
  private score(): number | undefined {
    const { score } = this.wanted;
    return typeof score === "number" ? Math.max(score, this.data.floor ?? 0) : undefined;
  }

  private isBehind(): boolean {
    const score = this.score();
    const hasOtherScore = score !== undefined && score !== this.held.score;
    return hasOtherScore || fingerprint(this.wanted.works) !== this.held.works;
  }

  /** Tells the state how things stand, and plans the next save. */
  private review(): void {
    const { page, wanted, leftOut } = this;
    const isBehind = this.isBehind();
    const status: Platform["status"] = this.hasFailed
      ? "failed"
      : isBehind || wanted.score === undefined
        ? "saving"
        : wanted.works.length > 0
          ? "saved"
          : "ready";
    const shown = page.state.platform;
    if (shown?.status !== status || shown.leftOut !== leftOut)
      page.apply(set({ platform: { status, leftOut } }));
    clearTimeout(this.timer);
    // A forgotten tab must not go on writing over what she does elsewhere.
    if (!(isBehind || this.hasFailed) || this.attempt || document.hidden) return;
    const waited = Date.now() - (this.waitingSince ??= Date.now());
    const delay = this.hasFailed ? RETRY - waited : Math.min(PAUSE, LONGEST_WAIT - waited);
    this.timer = setTimeout(() => void this.save(), delay);
  }

  private flush(): void {
    if (!this.isClosed && this.isBehind()) void this.save(true);
  }

  /** Some platforms answer before they send, so a save counts only if the server is in reach. */
  private async save(isUrgent = false): Promise<void> {
    clearTimeout(this.timer);
    const attempt = (this.attempt = {});
    const mayTry = isUrgent || (await isReachable());
    if (this.attempt !== attempt) return;
    const { works } = this.wanted;
    const score = this.score();
    const before = this.held;
    const leftOut = mayTry ? this.send(works, score) : null;
    const isSaved = leftOut !== null && (!isUrgent || (await isReachable()));
    if (this.attempt !== attempt) return;
    this.attempt = undefined;
    this.waitingSince = undefined;
    // No platform can confirm what a hidden tab sends. It is sent again when she comes back.
    this.hasFailed = !isSaved && (this.hasFailed || !document.hidden);
    if (isSaved) {
      this.held = { works: fingerprint(works), score: score ?? before.score };
      this.leftOut = leftOut.map(({ lesson }) => this.course.prefix + lesson);
      this.markSent(works.filter((work) => !work.isLeftOut && !leftOut.includes(work)));
    }
    this.review();
  }

  /** Gives the works whose programs did not fit, or `null` if the platform has not confirmed. */
  private send(works: KeptWork[], score: number | undefined): KeptWork[] | null {
    const { scorm, data } = this;
    const before = this.held;
    this.held = {};
    this.lastSave = Date.now();
    if ((this.wanted.score ?? 0) >= (data.floor ?? 0)) data.floor = null;
    scorm.keepAttemptOpen();
    // Another tab may have saved since, and another computer may have set the count back.
    const serials = this.stored().map(([, work]) => sentOf(work).serial ?? 0);
    data.serial = Math.max(data.serial, ...serials) + 1;
    const leftOut = suspend(scorm, { ...data, works });
    if (!leftOut) return null;
    this.lineage.extend(data.serial);
    // Moodle sends only values that have changed, even if it failed to send them last time.
    if (score !== undefined && score !== before.score && score === scorm.score) {
      scorm.setScore(Number(Math.abs(score - NUDGE).toFixed(3)));
      scorm.commit();
    }
    const takesScore = score === undefined || scorm.setScore(score);
    return scorm.commit() && takesScore ? leftOut : null;
  }

  private markSent(works: KeptWork[]): void {
    const { serial } = this.data;
    const marks = works.map(({ lesson, version, program }) =>
      changeWork(this.course.prefix + lesson, (work) =>
        version > sentOf(work).version
          ? { sent: { version, digest: digest(program), serial } }
          : {},
      ),
    );
    this.page.apply(all(...marks));
  }
}
