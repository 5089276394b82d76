// The SCORM 1.2 interface of the platform that shows this page. docs/scorm.md has what it assumes.

interface Api {
  LMSInitialize(nothing: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSGetLastError(): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
}

/** A window of the platform's. Moodle sets its flag when it believes that the tab is closing. */
type Host = Window & { API: Api; mod_scorm_useBeaconAPI?: boolean };

export const SUSPEND_DATA = "cmi.suspend_data";
const SCORE = "cmi.core.score.raw";
const STATUS = "cmi.core.lesson_status";

/** A score is out of so much. */
export const FULL_SCORE = 100;

/** Moodle gives this id to everyone who has not logged in, and stores nothing for them. */
const GUEST = "guest";

/** Milliseconds to wait for the platform's server. */
const PATIENCE = 10_000;

function isHost(window: Window): window is Host {
  try {
    return typeof (window as Partial<Host>).API?.LMSInitialize === "function";
  } catch {
    // It is of another origin.
    return false;
  }
}

function withAncestors(window: Window | null): Window[] {
  if (!window) return [];
  return [window, ...withAncestors(window.parent === window ? null : window.parent)];
}

/** Whether the server that gave this page still answers, and does not send her to log in. */
export async function isReachable(): Promise<boolean> {
  if (!location.protocol.startsWith("http")) return true;
  const signal = AbortSignal.timeout(PATIENCE);
  const asking = { method: "HEAD", cache: "no-store", redirect: "error", signal } as const;
  return fetch("imsmanifest.xml", asking).then(
    ({ status }) => status < 500 || status === 501,
    () => false,
  );
}

/** No method throws, whatever the platform does. */
export class Scorm {
  private isOpen = false;

  private constructor(private readonly host: Host) {}

  /** `null` unless a platform is there, says who is working, and gives her data. */
  static connect(): Scorm | null {
    const opener = (window.top?.opener ?? null) as Window | null;
    const host = [...withAncestors(window), ...withAncestors(opener)].find(isHost);
    if (!host) return null;
    const scorm = new Scorm(host);
    scorm.open();
    // A read that fails gives an empty text too, and her work would then be written over.
    const isRead = scorm.call(
      (api) => !!api.LMSGetValue(SUSPEND_DATA) || Number(api.LMSGetLastError()) === 0,
    );
    return isRead && !["", GUEST].includes(scorm.studentId) ? scorm : null;
  }

  get studentId(): string {
    return this.get("cmi.core.student_id");
  }

  /** The standard writes it `Last, First`. */
  get studentName(): string {
    return this.get("cmi.core.student_name").replace(/^([^,]*),(.*)$/s, "$2 $1");
  }

  /** In a preview or a review, nothing is to be recorded. */
  get isReadOnly(): boolean {
    return ["browse", "review"].includes(this.get("cmi.core.lesson_mode"));
  }

  get score(): number | null {
    const score = parseFloat(this.get(SCORE));
    return Number.isNaN(score) ? null : score;
  }

  get(name: string): string {
    const value = this.call((api) => api.LMSGetValue(name));
    return typeof value === "string" || typeof value === "number" ? String(value) : "";
  }

  /** Whether the platform has taken the whole text. Some cut it and say nothing. */
  setWhole(name: string, text: string): boolean {
    return this.set(name, text) && this.get(name) === text;
  }

  setScore(score: number): boolean {
    this.set("cmi.core.score.min", "0");
    this.set("cmi.core.score.max", String(FULL_SCORE));
    return this.set(SCORE, String(score));
  }

  /** An attempt that ends as completed, which is Moodle's default, reopens only for review. */
  keepAttemptOpen(): void {
    this.open();
    if (["", "not attempted", "browsed"].includes(this.get(STATUS))) this.set(STATUS, "incomplete");
    this.set("cmi.core.exit", "suspend");
  }

  /** Whether the platform says that it has stored the values, and can know it. */
  commit(): boolean {
    const isSent = this.call((api) => {
      const { host } = this;
      // The flag stays set after she has chosen to stay on the page.
      if (host.mod_scorm_useBeaconAPI && !document.hidden) host.mod_scorm_useBeaconAPI = false;
      // When its request fails, Moodle sends a beacon, which has no reply, and answers "true".
      const sendBeacon = Reflect.get(host.navigator, "sendBeacon");
      let isBlind = false;
      host.navigator.sendBeacon = (...request) => {
        isBlind = true;
        return sendBeacon.apply(host.navigator, request);
      };
      try {
        return isTrue(api.LMSCommit("")) && !isBlind;
      } finally {
        host.navigator.sendBeacon = sendBeacon;
      }
    });
    return isSent === true;
  }

  finish(): void {
    this.call((api) => api.LMSFinish(""));
    this.isOpen = false;
  }

  /** The answer does not matter: it is "false" if the frame was only reloaded. */
  private open(): void {
    if (!this.isOpen) this.call((api) => api.LMSInitialize(""));
    this.isOpen = true;
  }

  private set(name: string, text: string): boolean {
    return isTrue(this.call((api) => api.LMSSetValue(name, text)));
  }

  private call(task: (api: Api) => unknown): unknown {
    try {
      return task(this.host.API);
    } catch {
      return undefined;
    }
  }
}

function isTrue(answer: unknown): boolean {
  return answer === "true" || answer === true;
}
