// The "My work" tab, which lists every stored document, and the Undo and Redo buttons.

import { documentName } from "./describe.js";
import { listVersions, type Version } from "./document/storage.js";
import {
  canRedo,
  canUndo,
  deleteVersion,
  isOpen,
  openUnsaved,
  openVersion,
  recordInHistory,
  redo,
  restoreVersion,
  undo,
} from "./document/workspace.js";
import { create, createButton, find, onClick } from "./dom.js";
import { openTab } from "./tabs.js";

const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const list = find("#documents", HTMLElement);
/** The list's rows, by their version's key. A version never changes, so neither does its row. */
let rows = new Map<string, HTMLElement>();
/** The documents that were deleted during this visit. Each keeps a row, which can restore it. */
const deleted = new Set<Version>();

function open({ id, key }: Version): void {
  // Another tab may have stored a newer version since the row was made.
  const versions = listVersions();
  const latest = versions.find((it) => it.key === key) ?? versions.find((it) => it.id === id);
  if (!latest || isOpen(latest)) return;
  openVersion(latest);
  recordInHistory("new");
}

function remove(version: Version): void {
  const name = documentName(version.doc);
  const restore = (): void => {
    deleted.delete(version);
    restoreVersion(version);
  };
  const row = create("li", { className: "deleted" }, create("span", {}, `Deleted ${name}`));
  row.append(createButton("Undo", restore, `Restore ${name}`));
  rows.set(version.key, row);
  deleted.add(version);
  deleteVersion(version);
}

function createRow(version: Version): HTMLElement {
  const { doc, editedAt } = version;
  const name = documentName(doc);
  const details = [dateFormat.format(editedAt), doc.settings.board].filter(Boolean).join(", ");
  const title = createButton("", () => open(version), `Open ${name}`);
  title.append(create("span", {}, name), create("small", {}, details));
  return create(
    "li",
    {},
    title,
    createButton("✕", () => remove(version), `Delete ${name}`),
  );
}

export function showDocuments(): void {
  const versions = [...listVersions(), ...deleted].sort((a, b) => b.editedAt - a.editedAt);
  rows = new Map(versions.map((it) => [it.key, rows.get(it.key) ?? createRow(it)]));
  const wanted = [...rows.values()];
  const isCurrent =
    wanted.length === list.children.length &&
    wanted.every((row, index) => row === list.children[index]);
  if (!isCurrent) list.replaceChildren(...wanted);
  versions.forEach((version, index) => {
    wanted[index].firstElementChild?.setAttribute("aria-current", `${isOpen(version)}`);
  });
  find("#undo", HTMLButtonElement).disabled = !canUndo();
  find("#redo", HTMLButtonElement).disabled = !canRedo();
}

onClick("#undo", undo);
onClick("#redo", redo);
onClick("#new-document", () => {
  openUnsaved();
  recordInHistory("new");
  openTab("pattern");
});
