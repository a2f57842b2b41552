// The Show tab's list of the document's items: adding, colouring, reordering and removing them.

import type { FormState, Item } from "../worker/protocol.js";
import { currentGame, documentName, itemName, metadataOf } from "./describe.js";
import { type LifeDocument, STARTER_TEXT, withItem, withText } from "./document/model.js";
import { currentDocument, edit, newLabel, select, undo } from "./document/workspace.js";
import { create, createButton, find, findAll, onClick } from "./dom.js";
import { randomSoup } from "./editor.js";
import { defaultLiveColor, withLiveColor } from "./library.js";
import { showPopup } from "./popup.js";
import { openTab } from "./tabs.js";

const list = find("#items", HTMLElement);
const wordsInput = find("#words", HTMLInputElement);
/** The items that the list's rows were made for. */
let listed: readonly Item[] = [];

/** Adds an item at the end. The default pattern makes way, if it is the only one. */
function add(item: Item): void {
  const doc = currentDocument();
  const kept = doc.items.length === 1 && doc.items[0].kind === "default" ? [] : doc.items;
  edit({ ...doc, items: [...kept, item], selected: kept.length });
}

function addWords(): void {
  const words = wordsInput.value.trim();
  if (!words) return wordsInput.focus();
  add({ kind: "typed", label: newLabel(), text: `!Text: ${words}\n` });
  wordsInput.value = "";
}

function moveEarlier(index: number): void {
  const doc = currentDocument();
  const items = [...doc.items];
  [items[index - 1], items[index]] = [items[index], items[index - 1]];
  edit({ ...doc, items, selected: index - 1 });
}

function remove(index: number): void {
  const doc = currentDocument();
  const items = doc.items.filter((_, other) => other !== index);
  const selected = Math.min(doc.selected - Number(index < doc.selected), items.length - 1);
  edit({ ...doc, items, selected });
  showPopup({
    text: `Removed ${itemName(doc.items[index])}`,
    action: { label: "Undo", run: undo },
  });
}

function setColor(index: number, color: string): void {
  const doc = currentDocument();
  const item = doc.items[index];
  if (!("text" in item)) return;
  const colored = withText(item, withLiveColor(item.text, color), newLabel);
  edit({ ...withItem(doc, index, colored), selected: index });
}

function openInEditor(index: number): void {
  select(index);
  openTab("pattern");
}

function createRow(item: Item, index: number, items: readonly Item[]): HTMLElement {
  const name = itemName(item);
  const swatch = create("input", { type: "color", ariaLabel: `The colour of ${name}` });
  swatch.onchange = () => setColor(index, swatch.value);
  const earlier = createButton("↑", () => moveEarlier(index), `Play ${name} earlier`);
  earlier.disabled = index === 0;
  const removal = createButton("✕", () => remove(index), `Remove ${name}`);
  removal.disabled = items.length === 1;
  const title = createButton(name, () => openInEditor(index), `Edit ${name}`);
  return create("li", {}, title, swatch, earlier, removal);
}

function updateRows(doc: LifeDocument, form: FormState): void {
  const showsColors = form.fields.some(({ name, isEditable }) => name === "colours" && isEditable);
  const defaultColor = defaultLiveColor(currentGame());
  const swatches = findAll("#items input") as HTMLInputElement[];
  const titles = findAll("#items button:first-child");
  doc.items.forEach((item, index) => {
    const name = form.playsDefaultSoups ? documentName(doc) : itemName(item);
    if (titles[index].textContent !== name) titles[index].textContent = name;
    titles[index].ariaCurrent = `${index === doc.selected}`;
    swatches[index].value = metadataOf(item).liveColor ?? defaultColor;
    // A colour is kept in the item's text, so an item without text has the show's.
    swatches[index].disabled = !showsColors || !("text" in item);
  });
}

export function showItems(form: FormState): void {
  const doc = currentDocument();
  // A tap that leaves a field changes a setting. New rows would then take that tap's click away.
  if (doc.items !== listed) list.replaceChildren(...doc.items.map(createRow));
  listed = doc.items;
  updateRows(doc, form);
}

onClick("#add-words", addWords);
wordsInput.addEventListener("keydown", ({ key }) => key === "Enter" && addWords());
onClick("#add-soup", () => add(randomSoup()));
onClick("#add-pattern", () => {
  add({ kind: "typed", label: newLabel(), text: STARTER_TEXT });
  openTab("pattern");
});
