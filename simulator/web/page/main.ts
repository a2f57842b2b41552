// Starts the page, and makes every part of it follow the open document.

import "./controls.js";
import "./pointer.js";

import { showBoard } from "./board.js";
import { embeddedFile } from "./bytes.js";
import { currentForm, documentName, prefersDark } from "./describe.js";
import { migrateStorage } from "./document/migration.js";
import { type Change, currentDocument, onChange } from "./document/workspace.js";
import { showDocuments } from "./documents.js";
import { find, setText } from "./dom.js";
import { showEditor } from "./editor.js";
import { showForm } from "./form.js";
import { updateGame, whenLoaded } from "./game.js";
import { showItems } from "./items.js";
import { compiledLibrary } from "./library.js";
import { startNavigation } from "./navigation.js";
import { hidePopup, showError, showPopup } from "./popup.js";
import { clearLink } from "./saving.js";
import { openTab } from "./tabs.js";

const FORKED = "Another tab has changed this work too. Both versions are under My work.";

function render(change: Change): void {
  showDocuments();
  if (change === "listed") return;
  // A popup's Undo button must not outlive the edit that it would undo.
  if (change === "forked") showPopup({ text: FORKED });
  else hidePopup();

  const name = documentName(currentDocument());
  setText("#name", name);
  document.title = `${name} - Life`;
  const form = currentForm();
  showForm(form, change === "opened");
  showEditor(form);
  showItems(form);
  showBoard(form);
  clearLink();
  updateGame();
}

async function start(): Promise<void> {
  openTab("pattern");
  await compiledLibrary;
  setText("#licences", new TextDecoder().decode(await embeddedFile("licences")));
  migrateStorage();
  onChange(render);
  prefersDark.addEventListener("change", () => render("edited"));
  await startNavigation();

  // Until now, the first document would have replaced anything that was entered.
  find("form", HTMLFormElement).inert = false;
  find("#text", HTMLTextAreaElement).disabled = false;
  await whenLoaded();
  document.body.dataset.ready = "";
}

start().catch((error) => showError(error, "This browser cannot run the page: "));
