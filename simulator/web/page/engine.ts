// A worker that runs the WebAssembly, so that nothing it does can freeze the page.

import type { Calls, Reply, Request } from "../worker/protocol.js";
import { embedded, unpacked } from "./bytes.js";

const script = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));

/**
 * Before Safari 17.2, WebKit miscompiled `v128.any_true` (WebKit bug 258302), so cells could be
 * wrong. Only code that has run for a while is affected, so a quick trial would not show the bug.
 * The easing function `linear()` came in the same release as the fix, and tells the versions apart.
 */
function miscompilesVectors(): boolean {
  const isWebKit = navigator.vendor.startsWith("Apple");
  return isWebKit && !CSS.supports("animation-timing-function", "linear(0, 1)");
}

async function compile(): Promise<WebAssembly.Module> {
  if (miscompilesVectors()) {
    throw new Error("Safari before 17.2 can compute wrong cells; update Safari or iOS to play");
  }
  return WebAssembly.compile(await unpacked("wasm"));
}

export const compiled = compile();

export class Crash extends Error {
  override message = "this browser ran out of memory; choose a smaller size or a smaller pattern";
}

export class Engine {
  onProgress?: (place: string) => void;
  private readonly worker = new Worker(script);
  private readonly waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];
  /** If starting fails, so does every call, which is where that is reported. */
  private readonly started = compiled
    .then((module) => this.send("start", [module]))
    .catch((error: Error) => this.end(error));
  private ending?: Error;

  constructor() {
    this.worker.onerror = () => this.end(new Crash());
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) this.onProgress?.(data.progress);
      else if ("crash" in data) this.end(new Crash());
      else if ("error" in data) this.waiting.shift()?.reject(new Error(data.error));
      else this.waiting.shift()?.resolve(data.result);
    };
  }

  async call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    await this.started;
    return (await this.send(name, args)) as ReturnType<Calls[Name]>;
  }

  /** Frees its memory, which WebAssembly never gives back. Every call then fails with `reason`. */
  end(reason: Error): void {
    this.ending ??= reason;
    this.worker.terminate();
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private send(name: keyof Calls, args: unknown[]): Promise<unknown> {
    if (this.ending) return Promise.reject(this.ending);
    this.worker.postMessage({ name, args } satisfies Request);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }
}
