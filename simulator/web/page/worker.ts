// A worker that runs the Rust library, so that nothing the library does can freeze the page.

import type { Calls, Message, Reply, Request } from "../worker/protocol.js";
import { embeddedText } from "./bytes.js";
import { compiledLibrary } from "./library.js";

const script = URL.createObjectURL(new Blob([embeddedText("worker")], { type: "text/javascript" }));

/** An error from the library, which may name the setting or the item that caused it. */
export class LibraryError extends Error {
  constructor(readonly details: Message) {
    super(details.text);
  }
}

export class CrashError extends Error {
  override message = "this browser ran out of memory; choose a smaller size or a smaller pattern";
}

export class StoppedError extends Error {}

interface PendingCall {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

export class LibraryWorker {
  onProgress?: (progress: string) => void;
  private readonly worker = new Worker(script);
  private readonly pending: PendingCall[] = [];
  /** If starting fails, so does every call, and the callers report that. */
  private readonly started = compiledLibrary
    .then((module) => this.send("start", [module]))
    .catch((error: Error) => this.stop(error));
  private stopReason?: Error;

  constructor() {
    this.worker.onerror = () => this.stop(new CrashError());
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) this.onProgress?.(data.progress);
      else if ("crash" in data) this.stop(new CrashError());
      else if ("error" in data) this.pending.shift()?.reject(new LibraryError(data.error));
      else this.pending.shift()?.resolve(data.result);
    };
  }

  async call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    await this.started;
    return (await this.send(name, args)) as ReturnType<Calls[Name]>;
  }

  /** Frees the worker's memory, which WebAssembly never gives back. Calls then fail with `reason`. */
  stop(reason: Error = new StoppedError()): void {
    this.stopReason ??= reason;
    this.worker.terminate();
    for (const { reject } of this.pending.splice(0)) reject(reason);
  }

  private send(name: keyof Calls, args: unknown[]): Promise<unknown> {
    if (this.stopReason) return Promise.reject(this.stopReason);
    this.worker.postMessage({ name, args } satisfies Request);
    return new Promise((resolve, reject) => this.pending.push({ resolve, reject }));
  }
}
