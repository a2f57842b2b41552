// Receives the library's notices and progress while it makes a file. `src/js.rs` calls it.

import type { Reply } from "./protocol.js";

const PROGRESS_INTERVAL_MS = 200;

export class Listener {
  readonly notices: string[] = [];
  private lastReportTime = performance.now();

  addNotice(text: string): void {
    this.notices.push(text);
  }

  wantsProgress(): boolean {
    return performance.now() - this.lastReportTime > PROGRESS_INTERVAL_MS;
  }

  reportProgress(progress: string): void {
    this.lastReportTime = performance.now();
    postMessage({ progress } satisfies Reply);
  }
}
