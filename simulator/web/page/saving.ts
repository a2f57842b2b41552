// Downloading files, and making a link.

import type { Board, SavedFile } from "../worker/protocol.js";
import { embeddedFile, embeddedText } from "./bytes.js";
import { CATALOGUE, findBoard } from "./catalogue.js";
import { currentForm, currentGame, fileStem } from "./describe.js";
import { makeLink } from "./document/link.js";
import { filterSettings } from "./document/model.js";
import { currentDocument } from "./document/workspace.js";
import { create, find, onClick } from "./dom.js";
import { ifPlayable } from "./game.js";
import { extract } from "./interleave.js";
import { runJob } from "./job.js";
import { currentStatus } from "./player.js";
import { showPopup, toSentence } from "./popup.js";
import type { LibraryWorker } from "./worker.js";

/** Long enough for any browser to have begun a download. */
const DOWNLOAD_LIFETIME_MS = 60_000;
const NOT_SAVED = "Nothing was saved.";

const linkInput = find("#link", HTMLInputElement);

async function download(
  name: string,
  make: (worker: LibraryWorker) => Promise<SavedFile>,
): Promise<void> {
  const file = await runJob(`Making ${name}`, `Cannot make ${name}`, make);
  if (!file) return;
  // With no type, some browsers would add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([file.bytes], { type: "application/octet-stream" }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
  showPopup({ text: [`Saved as ${name}`, ...file.notices].map(toSentence).join("\n") });
}

/** A GIF starts from the first grid. Other files hold the generation that is on the screen. */
function saveFile(extension: string): Promise<void> {
  const status = currentStatus();
  const until = extension === "gif" || status?.generation === "0" ? undefined : status;
  const game = currentGame();
  return download(`${fileStem(currentDocument())}.${extension}`, (worker) =>
    worker.call("save", game, { extension, until }),
  );
}

async function firmwareFor(board: Board): Promise<Uint8Array> {
  const lengths = JSON.parse(embeddedText("firmware-lengths"));
  return extract(await embeddedFile("firmware"), lengths, CATALOGUE.boards.indexOf(board));
}

async function saveForBoard(contents: "show" | "wiring test"): Promise<void> {
  const game = currentGame();
  const board = findBoard(game.settings.board);
  if (!board) return;
  const { name, extension } = board;
  const firmware = await firmwareFor(board);
  const stem = contents === "show" ? fileStem(currentDocument()) : "test";
  await download(`${stem}-${name}.${extension}`, (worker) =>
    contents === "show"
      ? worker.call("save", game, { extension, firmware })
      : worker.call("saveWiringTest", game, firmware),
  );
}

/** A link holds what plays, so it leaves out the settings that have no effect. */
async function copyLink(): Promise<void> {
  const doc = currentDocument();
  const { fields } = currentForm();
  const applies = (name: string): boolean => fields.some((it) => it.name === name && it.isEditable);
  const link = await runJob("Making a link", "No link was made", (worker) =>
    makeLink(doc.items, filterSettings(doc.settings, applies), worker),
  );
  if (!link) return;
  linkInput.value = link;
  linkInput.classList.add("filled");
  linkInput.select();
  try {
    await navigator.clipboard.writeText(link);
    showPopup({ text: "The link is copied" });
  } catch {
    showPopup({ text: "The link is selected, for you to copy" });
  }
}

export function clearLink(): void {
  linkInput.value = "";
  linkInput.classList.remove("filled");
}

onClick("[data-save]", ({ dataset }) => ifPlayable(NOT_SAVED, () => saveFile(dataset.save ?? "")));
onClick("#flash", () => ifPlayable(NOT_SAVED, () => saveForBoard("show")));
onClick("#wiring-test", () => saveForBoard("wiring test"));
onClick("#share", () => ifPlayable("No link was made.", copyLink));
