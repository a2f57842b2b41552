// The document that this tab has open. Every edit goes through here, to be stored and to be undone.
//
// Each entry of the browser's history names a document by its id, or holds a link. A new document
// or a link's is not stored until it is edited.

import type { Item, Settings } from "../../worker/protocol.js";
import {
  createDocument,
  drawingLabels,
  holdsOwnText,
  type LifeDocument,
  selectedItem,
  withItem,
  withSettings,
} from "./model.js";
import {
  addIfNew,
  listVersions,
  nextEditTime,
  randomId,
  removeVersion,
  saveVersion,
  type Version,
} from "./storage.js";

/** A state of the document that Undo or Redo can go to. */
interface Step {
  doc: LifeDocument;
  /** The text that the edit replaced, which went into the list as a document of its own. */
  replaced?: Version;
}

interface OpenDocument {
  id: string;
  doc: LifeDocument;
  /** The stored version that this tab last saw or wrote. */
  version?: Version;
  past: Step[];
  future: Step[];
  /** Consecutive edits of one group, such as keystrokes, are undone together. */
  group?: string;
}

/**
 * Why the listeners are called. `listed` means that only other documents have changed. `forked`
 * means that an edit went into a copy, because another tab had changed the document.
 */
export type Change = "opened" | "edited" | "forked" | "listed";

const MAX_UNDO_STEPS = 200;

const listeners: ((change: Change) => void)[] = [];
/** Documents that this tab has left, by their version's key, so that each keeps its undo steps. */
const closed = new Map<string, OpenDocument>();
let open: OpenDocument = { id: randomId(), doc: createDocument(), past: [], future: [] };

export const currentDocument = (): LifeDocument => open.doc;
export const isOpen = (version: Version): boolean => version.key === open.version?.key;
export const canUndo = (): boolean => open.past.length > 0;
export const canRedo = (): boolean => open.future.length > 0;

/** Returns a function that gives names for drawings, which no document uses yet. */
export const unusedLabels = (): (() => string) =>
  drawingLabels([open.doc, ...listVersions().map(({ doc }) => doc)]);

export const newLabel = (): string => unusedLabels()();

export function onChange(listener: (change: Change) => void): void {
  listeners.push(listener);
}

function notify(change: Change): void {
  for (const listener of listeners) listener(change);
}

/** Makes a history entry name the open document. That also takes any link out of the address. */
export function recordInHistory(entry: "new" | "current"): void {
  const address = location.href.split("#")[0];
  if (entry === "new") {
    history.pushState({ id: open.id }, "", address);
  } else if (location.hash || history.state?.id !== open.id) {
    // Safari limits how often this may be called, so a keystroke must not cause it.
    history.replaceState({ id: open.id }, "", address);
  }
}

function switchTo(next: OpenDocument): void {
  if (open.version) closed.set(open.version.key, { ...open, group: undefined });
  open = next;
  notify("opened");
}

export function openVersion(version: Version): void {
  const { id, doc, key } = version;
  switchTo({ doc, past: [], future: [], ...closed.get(key), id, version });
}

export function openUnsaved(doc = createDocument()): void {
  switchTo({ id: randomId(), doc, past: [], future: [] });
}

export function openLatest(): void {
  const latest = listVersions().at(0);
  if (latest) openVersion(latest);
  else openUnsaved();
}

/** Stores `doc` as the open document. It replaces only the version that this tab has seen. */
function store(doc: LifeDocument): Change {
  const versions = listVersions();
  const isForked = versions.some((version) => version.id === open.id && !isOpen(version));
  const id = isForked ? randomId() : open.id;
  const version = saveVersion({ id, editedAt: nextEditTime(), doc }, versions.find(isOpen));
  open = { ...open, id, doc, version };
  recordInHistory("current");
  return isForked ? "forked" : "edited";
}

/** Stores `doc` as a new step. `replaced` goes into the list, just below it. */
function pushStep(doc: LifeDocument, replaced?: LifeDocument): Change {
  const before = open.doc;
  const change = store(doc);
  const editedAt = (open.version?.editedAt ?? Date.now()) - 1;
  const step = { doc: before, replaced: replaced && addIfNew(replaced, editedAt) };
  open = { ...open, past: [...open.past, step].slice(-MAX_UNDO_STEPS) };
  return change;
}

/** Replaces the open document by `doc`. */
export function edit(doc: LifeDocument, group?: string): void {
  const continuesGroup = group !== undefined && group === open.group;
  const change = continuesGroup ? store(doc) : pushStep(doc);
  open = { ...open, future: [], group };
  notify(change);
}

/** Changes some settings. An empty value clears its setting. */
export function editSettings(changes: Settings): void {
  edit(withSettings(open.doc, changes), `settings ${Object.keys(changes)}`);
}

/**
 * Puts `item` in place of the selected one. If that one holds the user's own text, it becomes a
 * document of its own, with the settings that it had, and this returns true.
 */
export function replaceSelected(item: Item, group?: string): boolean {
  const { doc } = open;
  const isKept = holdsOwnText(selectedItem(doc));
  const replaced = isKept ? { ...doc, items: [selectedItem(doc)], selected: 0 } : undefined;
  const change = pushStep(withItem(doc, doc.selected, item), replaced);
  open = { ...open, future: [], group };
  notify(change);
  return isKept;
}

/** Puts another item in the text box. That is not an edit, so it stores nothing. */
export function select(selected: number): void {
  open = { ...open, doc: { ...open.doc, selected }, group: undefined };
  notify("edited");
}

export function undo(): void {
  const step = open.past.at(-1);
  if (!step) return;
  const future = [...open.future, { doc: open.doc, replaced: step.replaced }];
  open = { ...open, past: open.past.slice(0, -1), future, group: undefined };
  const change = store(step.doc);
  // The replaced text is back. If its document was edited since, that has another key and stays.
  if (step.replaced) removeVersion(step.replaced);
  notify(change);
}

export function redo(): void {
  const step = open.future.at(-1);
  if (!step) return;
  const change = pushStep(step.doc, step.replaced?.doc);
  open = { ...open, future: open.future.slice(0, -1), group: undefined };
  notify(change);
}

/** Deletes a document. If it was the open one, the most recently edited one takes its place. */
export function deleteVersion(version: Version): void {
  removeVersion(version);
  if (!isOpen(version)) return notify("listed");
  openLatest();
  recordInHistory("current");
}

/** Puts a deleted document back in the list. */
export function restoreVersion(version: Version): void {
  saveVersion(version);
  notify("listed");
}

/** Shows what other tabs have stored, including any newer version of the open document. */
export function followOtherTabs(): void {
  const versions = listVersions();
  const latest = versions.find(({ id }) => id === open.id);
  if (!latest || versions.some(isOpen)) return notify("listed");
  // This tab's undo steps are dropped, because they would undo the other tab's work.
  const selected = Math.min(open.doc.selected, latest.doc.items.length - 1);
  open = { id: latest.id, doc: { ...latest.doc, selected }, version: latest, past: [], future: [] };
  notify("edited");
}
