// Opens what the address and the browser's history name: on load, for a link, and on Back.

import { type OpenedLink, readLink } from "./document/link.js";
import { addIfNew, listVersions } from "./document/storage.js";
import {
  currentDocument,
  followOtherTabs,
  openLatest,
  openUnsaved,
  openVersion,
  recordInHistory,
  unusedLabels,
} from "./document/workspace.js";
import { showPopup } from "./popup.js";
import { LibraryWorker } from "./worker.js";

const DAMAGED = "This link is damaged or incomplete. Ask for it again.";

let lastLink: OpenedLink | undefined;

/** Whether the open document is an unedited link whose settings had no checksum. */
export const isUncheckedLink = (): boolean =>
  lastLink?.hasChecksum === false && lastLink.doc.settings === currentDocument().settings;

function showLinkError(text: string): void {
  showPopup({ text, isError: true });
}

async function openLink(fragment: string, isFirstLoad: boolean): Promise<void> {
  // A link gets a worker of its own, since it may unpack to more than fits in memory.
  const worker = new LibraryWorker();
  const link = await readLink(fragment, unusedLabels(), worker).catch(() => undefined);
  worker.stop();
  if (location.hash !== fragment) return;
  if (!link) {
    if (isFirstLoad) openLatest();
    return showLinkError(DAMAGED);
  }
  lastLink = link;
  // The texts that an old link to a soup carried go to the end of the list.
  if (link.hidden) addIfNew(link.hidden, (listVersions().at(-1)?.editedAt ?? Date.now()) - 1);
  openUnsaved(link.doc);
  if (link.unknownSettings.length > 0) {
    const name = link.unknownSettings[0].slice(0, 40);
    showLinkError(`This link is damaged, or from a newer page: the setting '${name}' is unknown.`);
  }
}

async function openAddress(isFirstLoad: boolean): Promise<void> {
  if (location.hash) return openLink(location.hash, isFirstLoad);
  const version = listVersions().find(({ id }) => id === history.state?.id);
  if (version) openVersion(version);
  else if (history.state) openUnsaved();
  else openLatest();
  recordInHistory("current");
}

/** Resolves once the first document is open. */
export async function startNavigation(): Promise<void> {
  let latest = openAddress(true);
  addEventListener("popstate", () => (latest = openAddress(false)));
  addEventListener("storage", followOtherTabs);
  // A tab that the browser had suspended may have missed those events.
  document.addEventListener("visibilitychange", followOtherTabs);

  // The address may change again while a link is being read.
  for (let awaited; awaited !== latest;) await (awaited = latest);
}
