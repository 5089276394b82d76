import { spawnWorker } from "./packaging";
import type { Answer, Call, Fault, Reply } from "./protocol";
import { language, say } from "../shared/texts";

type Request<Name> = Omit<Extract<Call, { call: Name }>, "call">;
type Value<Name> = Extract<Answer, { call: Name }>["value"];

/** A request that failed for a reason that the user should read. */
export class Failure extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }

  static saying(message: string, help: string | null = null): Failure {
    return new Failure({
      isWarning: false,
      code: "page",
      message,
      help,
      file: null,
      line: null,
      range: null,
    });
  }
}

/** A request that was dropped on purpose. */
export class Stopped extends Error {}

interface Waiter {
  resolve(value: unknown): void;
  reject(cause: Error): void;
}

/** Bambin in a worker, which is replaced when it is stopped or crashes. */
export class Engine {
  private worker: Worker | undefined;
  private waiting: Waiter[] = [];

  constructor(private readonly module: WebAssembly.Module) {}

  ask<Name extends Call["call"]>(call: Name, request: Request<Name>): Promise<Value<Name>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      (this.worker ??= this.spawn()).postMessage({ call, language: language(), ...request });
    });
  }

  /** Drops whatever is being computed. */
  stop(): void {
    if (this.waiting.length > 0) this.discard(new Stopped());
  }

  /** Also ends a worker that is idle, and frees all that it holds. */
  close(): void {
    this.discard(new Stopped());
  }

  private spawn(): Worker {
    const worker = spawnWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("crash" in data) this.crash(data.crash);
      else if ("fault" in data) this.waiting.shift()?.reject(new Failure(data.fault));
      else this.waiting.shift()?.resolve(data.ok.value);
    };
    worker.onerror = (event) => this.crash(event.message);
    worker.postMessage(this.module);
    return worker;
  }

  private crash(cause: string): void {
    console.error(cause);
    this.discard(Failure.saying(say("crashed")));
  }

  private discard(cause: Error): void {
    if (this.worker) {
      this.worker.onmessage = this.worker.onerror = null;
      this.worker.terminate();
    }
    this.worker = undefined;
    for (const waiter of this.waiting.splice(0)) waiter.reject(cause);
  }
}
