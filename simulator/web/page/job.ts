// Runs each piece of long work in a worker of its own, with its progress and a way to cancel it.

import { find, onClick, setText } from "./dom.js";
import { hidePopup, placeFloatingMessages, showError } from "./popup.js";
import { LibraryWorker, StoppedError } from "./worker.js";

const bar = find("#job", HTMLElement);
const running = new Set<LibraryWorker>();

/**
 * Shows `title` while `work` runs. Returns nothing if the work is cancelled or fails. An error is
 * shown after the words of `failure`.
 */
export async function runJob<T>(
  title: string,
  failure: string,
  work: (worker: LibraryWorker) => Promise<T>,
): Promise<T | undefined> {
  const worker = new LibraryWorker();
  worker.onProgress = (progress) => setText("#progress", `${title}: ${progress}`);
  setText("#progress", title);
  running.add(worker);
  hidePopup();
  placeFloatingMessages();
  bar.hidden = false;
  try {
    return await work(worker);
  } catch (error) {
    if (!(error instanceof StoppedError)) showError(error, `${failure}: `);
    return undefined;
  } finally {
    worker.stop();
    running.delete(worker);
    bar.hidden = running.size === 0;
  }
}

onClick("#cancel", () => running.forEach((worker) => worker.stop()));
