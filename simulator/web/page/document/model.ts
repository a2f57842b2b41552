// A document is one piece of work: its patterns in order, with all of its settings. It is stored,
// linked, restored and deleted whole. Documents are immutable, so an edit returns a new one.

import type { Item, Settings, TextItem } from "../../worker/protocol.js";
import { CATALOGUE } from "../catalogue.js";

export interface LifeDocument {
  /** There is at least one item. */
  readonly items: readonly Item[];
  /** The index of the item in the text box, which is also where the game starts. */
  readonly selected: number;
  readonly settings: Settings;
  /** The panel settings of boards that were chosen earlier, by the board's name. */
  readonly otherPanels: Readonly<Record<string, Settings>>;
}

const PANEL_SETTINGS = CATALOGUE.settings.filter((it) => it.isPerBoard).map(({ name }) => name);

/** The text that "Add a pattern" starts with. */
export const STARTER_TEXT = "OOO\n";

export const DEFAULT_ITEM: TextItem = {
  kind: "default",
  label: "lifedata",
  text: CATALOGUE.defaultPattern,
};

export function createDocument(
  items: readonly Item[] = [DEFAULT_ITEM],
  settings: Settings = {},
  selected = 0,
): LifeDocument {
  return { items, selected, settings, otherPanels: {} };
}

export const selectedItem = (doc: LifeDocument): Item => doc.items[doc.selected];

export const labelOf = (item: Item): string =>
  item.kind === "soup" ? `Soup ${item.seed}` : item.label;

/** Returns a function that gives "Drawing 1", "Drawing 2" and so on, skipping those in `docs`. */
export function drawingLabels(docs: readonly LifeDocument[]): () => string {
  const used = new Set(docs.flatMap((doc) => doc.items.map(labelOf)));
  let number = 0;
  return () => {
    do number++;
    while (used.has(`Drawing ${number}`));
    return `Drawing ${number}`;
  };
}

/** Whether the item holds text that the user could not get again from an example or a file. */
export function holdsOwnText(item: Item): boolean {
  if (item.kind === "typed") return item.text.trim() !== "" && item.text !== STARTER_TEXT;
  return item.kind === "example" && !CATALOGUE.examples.some(({ text }) => text === item.text);
}

/** Returns the item after an edit of its text. An edited example is still that example. */
export function withText(item: TextItem, text: string, newLabel: () => string): TextItem {
  if (item.kind === "default" || (item.kind !== "typed" && text.trim() === "")) {
    return { kind: "typed", label: newLabel(), text };
  }
  return { kind: item.kind === "example" ? "example" : "typed", label: item.label, text };
}

export function withItem(doc: LifeDocument, index: number, item: Item): LifeDocument {
  return { ...doc, items: doc.items.map((other, at) => (at === index ? item : other)) };
}

/** Returns the settings that are not empty and whose names pass `keeps`. */
export function filterSettings(settings: Settings, keeps: (name: string) => boolean): Settings {
  return Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => value !== "" && keeps(name)),
  );
}

/** Applies `changes`, in which an empty value clears its setting. */
export function withSettings(doc: LifeDocument, changes: Settings): LifeDocument {
  const base = "board" in changes ? withPanelOf(doc, changes.board) : doc;
  return { ...base, settings: filterSettings({ ...base.settings, ...changes }, () => true) };
}

/** Puts the current board's panel settings aside, and restores any that `board` had. */
function withPanelOf(doc: LifeDocument, board: string): LifeDocument {
  const panels = new Map(Object.entries(doc.otherPanels));
  const panel = filterSettings(doc.settings, (name) => PANEL_SETTINGS.includes(name));
  if (Object.keys(panel).length > 0) panels.set(doc.settings.board ?? "", panel);
  const general = filterSettings(doc.settings, (name) => !PANEL_SETTINGS.includes(name));
  const settings = { ...general, ...panels.get(board) };
  panels.delete(board);
  return { ...doc, settings, otherPanels: Object.fromEntries(panels) };
}

/** Whether two lists of items play alike. Their labels may differ. */
export function areSameItems(ours: readonly Item[], theirs: readonly Item[]): boolean {
  const contents = (item: Item): unknown =>
    item.kind === "soup" ? item.seed : item.kind === "large" ? item.bytes : item.text;
  const matches = (item: Item, index: number): boolean =>
    item.kind === theirs[index].kind && contents(item) === contents(theirs[index]);
  return ours.length === theirs.length && ours.every(matches);
}

export function areSameSettings(ours: Settings, theirs: Settings): boolean {
  return Object.keys({ ...ours, ...theirs }).every((name) => ours[name] === theirs[name]);
}
