// The one place where a worker's replies meet their requests. A view asks for the reply to what
// the state says now, so it can never be given the reply to something else.

import { effect, type Signal, signal } from "@preact/signals";
import { type Engine, keyOf, type Name, type Request, type Source, type Value } from "./engine";
import type { Frame, Setting } from "./protocol";

/** It has neither field while the worker has not answered. */
export interface Reply<Found> {
  value?: Found;
  failure?: Error;
}

/** Waits until `read` gives a value or a failure, and keeps what it reads wanted meanwhile. */
export function settled<Found>(read: () => Reply<Found>): Promise<Found> {
  return new Promise((resolve, reject) => {
    const dispose = effect(() => {
      const reply = read();
      if (reply.failure) reject(reply.failure);
      else if ("value" in reply) resolve(reply.value as Found);
      else return;
      queueMicrotask(() => dispose());
    });
  });
}

/** Requests whose reply depends only on them. Each is sent while something reads it. */
export class Queries {
  private readonly replies = new Map<string, Signal<Reply<unknown>>>();
  /** The keys that nothing reads, the oldest first. */
  private readonly idle = new Set<string>();

  /** `mostIdle` replies are kept in case they are wanted again. */
  constructor(
    readonly engine: Engine,
    private readonly language: () => string,
    private readonly mostIdle: number,
  ) {}

  get<Called extends Name>(call: Called, request: Request<Called>, of?: Source) {
    const key = keyOf([call, request, of, this.language()]);
    const ask = (signal: AbortSignal) => this.engine.ask(call, request, { signal, of });
    return (this.replies.get(key) ?? this.add(key, ask)).value as Reply<Value<Called>>;
  }

  /** The world of a setting before any program has run. */
  startFrame(setting: Setting): Reply<Frame> {
    return this.get("frame", { step: 0, fine: false }, { call: "show", setting, trial: 0 });
  }

  private add(key: string, ask: (signal: AbortSignal) => Promise<unknown>): Signal<Reply<unknown>> {
    let asking: AbortController | undefined;
    const watched = () => {
      this.idle.delete(key);
      if (asking) return;
      const { signal } = (asking = new AbortController());
      const set = (found: Reply<unknown>) => signal.aborted || (reply.value = found);
      ask(signal).then(
        (value) => set({ value }),
        (failure: Error) => set({ failure }),
      );
    };
    const unwatched = () => {
      this.rest(key);
      // One view may hand it on to another.
      setTimeout(() => {
        if ("value" in reply.peek() || this.replies.get(key) !== reply || !this.idle.delete(key))
          return;
        asking?.abort();
        this.replies.delete(key);
      });
    };
    const reply = signal<Reply<unknown>>({}, { watched, unwatched });
    this.replies.set(key, reply);
    this.rest(key);
    return reply;
  }

  private rest(key: string): void {
    this.idle.add(key);
    // Later, since a reply that has just been made is about to be read.
    setTimeout(() => {
      for (const oldest of [...this.idle].slice(0, -this.mostIdle)) {
        this.idle.delete(oldest);
        this.replies.delete(oldest);
      }
    }, 1);
  }
}
