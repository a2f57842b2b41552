// Keeps the game in step with the open document, and knows whether that document can be played.

import type { Message } from "../worker/protocol.js";
import { gameOf } from "./describe.js";
import { hasUnstoredWork } from "./document/storage.js";
import { currentDocument } from "./document/workspace.js";
import { find } from "./dom.js";
import { formatMessage, remedyFor, showMessages } from "./messages.js";
import { play } from "./player.js";
import { showError, showPopup } from "./popup.js";
import { LibraryError } from "./worker.js";

const NOT_STORED = "This browser does not keep your work; save it before you leave";

const form = find("form", HTMLFormElement);
let loading: Promise<void> | undefined;
let isOutdated = false;
/** Why the open document cannot be played, if it cannot. */
let error: Message | undefined;

async function loadOnce(): Promise<void> {
  const doc = currentDocument();
  let notices: Message[] = [];
  try {
    notices = await play(gameOf(doc));
    error = undefined;
  } catch (cause) {
    error = cause instanceof LibraryError ? cause.details : { text: (cause as Error).message };
  }
  // The messages' buttons act on the open document, so they must not describe an earlier one.
  if (isOutdated) return;
  showMessages(doc, error, hasUnstoredWork() ? [{ text: NOT_STORED }, ...notices] : notices);
  find("#flash", HTMLButtonElement).disabled = error !== undefined;
}

async function loadUntilCurrent(): Promise<void> {
  form.setAttribute("aria-busy", "true");
  while (isOutdated) {
    isOutdated = false;
    await loadOnce();
  }
  form.setAttribute("aria-busy", "false");
  loading = undefined;
}

/** Loads the open document. One more load takes up all the changes that come meanwhile. */
export function updateGame(): void {
  isOutdated = true;
  loading ??= loadUntilCurrent();
}

export const whenLoaded = async (): Promise<void> => loading;

/**
 * Does `work` if the open document can be played. Otherwise it shows `refusal` and the reason. It
 * waits for any load first, because a click that leaves a field also changes the document.
 */
export async function ifPlayable(refusal: string, work: () => Promise<void> | void): Promise<void> {
  await loading;
  const doc = currentDocument();
  if (error) {
    const text = `${refusal} ${formatMessage(error, doc)}`;
    return showPopup({ text, isError: true, action: remedyFor(error, doc) });
  }
  try {
    await work();
  } catch (cause) {
    showError(cause);
  }
}
