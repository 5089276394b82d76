import type { Answer, Call, Fault, Reply } from "./protocol";
import { queue } from "./queue";

export type Name = Call["call"];
export type Request<Called> = Omit<Extract<Call, { call: Called }>, "call">;
export type Value<Called> = Extract<Answer, { call: Called }>["value"];

/** A call whose run the worker keeps, for the calls that look at it. */
export type Source = Extract<Call, { call: "run" | "show" }>;

interface Options {
  /** Drops the request. */
  signal?: AbortSignal;
  /** The run that the request is about. It is made again if the worker no longer holds it. */
  of?: Source;
  bytes?: Uint8Array;
}

/** The part of a worker that an engine uses. */
export type Port = Pick<Worker, "onmessage" | "onerror" | "postMessage" | "terminate">;

/** A request that failed for a reason that the user should read. */
export class Failure extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }

  static saying(message: string, help: string | null = null): Failure {
    const place = { file: null, line: null, range: null };
    return new Failure({ isWarning: false, code: "page", message, help, ...place });
  }
}

/** A request that was dropped on purpose. */
export class Stopped extends Error {}

/** These calls run a program, so they may take long. */
const SLOW: Name[] = ["run", "check", "analyse"];

/** Milliseconds that a dropped request may still take. A new worker costs about as much. */
const GRACE = 250;

const LONG_TEXT = 200;
const MOST_TEXTS = 2000;
const numbers = new Map<string, number>();
let lastNumber = 0;

/** Equal keys mean equal requests. A long text stands as a number, so that a key is quick to make. */
export function keyOf(request: unknown): string {
  return JSON.stringify(request, (_, value: unknown) => {
    if (typeof value !== "string" || value.length < LONG_TEXT) return value;
    // The latest used comes last, so the first is the one to forget.
    const number = numbers.get(value) ?? ++lastNumber;
    numbers.delete(value);
    numbers.set(value, number);
    if (numbers.size > MOST_TEXTS) numbers.delete(numbers.keys().next().value ?? "");
    return { text: number };
  });
}

/** Bambin in a worker, which takes one request at a time and is replaced when it is lost. */
export class Engine {
  private port: Port | undefined;
  private readonly inTurn = queue();
  /** The key of the run that the worker holds. */
  private held = "";
  /** Ends every request made so far. */
  private closer = new AbortController();
  private interrupt: ((cause: Error) => void) | undefined;

  constructor(
    private readonly spawn: () => Port,
    private readonly language: () => string,
  ) {}

  ask<Called extends Name>(
    call: Called,
    request: Request<Called>,
    { signal, of, bytes }: Options = {},
  ): Promise<Value<Called>> {
    const language = this.language();
    const closed = this.closer.signal;
    const send = (message: { call: Name }, bytes?: Uint8Array) => {
      if (closed.aborted || signal?.aborted) throw new Stopped();
      return this.send({ ...message, language }, bytes, signal);
    };
    return this.inTurn(async () => {
      if (of && this.held !== keyOf({ ...of, language })) await send(of);
      return (await send({ call, ...request }, bytes)) as Value<Called>;
    });
  }

  /** Drops every request, and frees all that the worker holds. It may be used again. */
  close(): void {
    this.closer.abort();
    this.closer = new AbortController();
    this.discard(new Stopped());
  }

  private send(
    request: { call: Name; language: string },
    bytes: Uint8Array | undefined,
    signal: AbortSignal | undefined,
  ): Promise<unknown> {
    const port = (this.port ??= this.spawn());
    const isSource = request.call === "run" || request.call === "show";
    if (isSource) this.held = "";
    return new Promise((resolve, reject) => {
      this.interrupt = reject;
      const giveUp = () => this.interrupt === reject && this.discard(new Stopped());
      if (SLOW.includes(request.call))
        signal?.addEventListener("abort", () => setTimeout(giveUp, GRACE));
      port.onerror = ({ message }) => this.discard(new Error(message));
      port.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("crash" in data) return this.discard(new Error(data.crash));
        this.interrupt = undefined;
        if ("fault" in data) return reject(new Failure(data.fault));
        if (isSource) this.held = keyOf(request);
        resolve(data.ok.value);
      };
      port.postMessage({ request, bytes });
    });
  }

  private discard(cause: Error): void {
    if (this.port) {
      this.port.onmessage = this.port.onerror = null;
      this.port.terminate();
    }
    this.interrupt?.(cause);
    this.port = undefined;
    this.interrupt = undefined;
    this.held = "";
  }
}
