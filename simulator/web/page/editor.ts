// The Pattern tab, which edits the selected item: its text, or an example, file or soup in its place.

import type { FormState, Item } from "../worker/protocol.js";
import { CATALOGUE } from "./catalogue.js";
import { currentGame, itemName } from "./describe.js";
import {
  DEFAULT_ITEM,
  filterSettings,
  selectedItem,
  withItem,
  withText,
} from "./document/model.js";
import { currentDocument, edit, newLabel, replaceSelected, undo } from "./document/workspace.js";
import { find, onClick, setText } from "./dom.js";
import { runJob } from "./job.js";
import { showPopup } from "./popup.js";
import { canvas } from "./screen.js";
import { openTab } from "./tabs.js";

/** A text box with more than this makes typing slow. */
const MAX_TEXT_BYTES = 300_000;
/** Seeds are short enough to type again. */
const SEED_LIMIT = 1_000_000;
/** Keystrokes are undone together. */
const TYPING = "typing";

const box = find("#text", HTMLTextAreaElement);
const exampleList = find("#examples", HTMLSelectElement);
const seedInput = find("#seed", HTMLInputElement);
const filePicker = find("#file", HTMLInputElement);

/** The text that the box stands for. The box itself changes line endings. Absent if it has none. */
let shownText: string | undefined;
/** Whether the input that is under way replaces most of the text, and so starts a new pattern. */
let isReplacing = false;
/** Whether the list of examples is being stepped through with keys, and must keep the focus. */
let isBrowsingByKey = false;

export function randomSoup(): Item {
  return { kind: "soup", seed: `${Math.floor(Math.random() * SEED_LIMIT)}` };
}

function hintFor(item: Item, form: FormState): string {
  if (form.playsDefaultSoups) {
    return "This board is too small for lifedata, so it plays random grids, called soups.";
  }
  switch (item.kind) {
    case "soup":
      return "A soup is a random grid. The same seed always gives the same one.";
    case "large":
      return "This file is too large to show here, and the browser will not keep it.";
    case "example":
      return CATALOGUE.examples.find(({ name }) => name === item.label)?.summary ?? "";
    default:
      return "Draw with . and O, or paste a pattern. The grid follows as you type.";
  }
}

export function showEditor(form: FormState): void {
  const item = selectedItem(currentDocument());
  const text = "text" in item && !form.playsDefaultSoups ? item.text : undefined;
  if (text !== shownText) box.value = text ?? "";
  shownText = text;
  box.placeholder = text === undefined ? "Type here to play a pattern\nof your own instead." : "";
  setText("#about", hintFor(item, form));

  const isListed = text !== undefined && (item.kind === "example" || item.kind === "default");
  exampleList.value = isListed ? item.label : "";
  exampleList.selectedIndex = Math.max(exampleList.selectedIndex, 0);
  find("#seed-field", HTMLElement).hidden = item.kind !== "soup";
  if (item.kind === "soup") seedInput.value = item.seed;
}

/** Selects one character of the text, and scrolls to it. */
export function goToPosition(line: number, column: number): void {
  const lines = box.value.split("\n", line);
  // The column counts characters, and the text box counts UTF-16 code units.
  const startOfLine = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
  const offset = [...lines, startOfLine].join("\n").length;
  // A box scrolls to its caret as it takes the focus, but not to a selection.
  box.blur();
  box.setSelectionRange(offset, offset);
  box.focus();
  box.setSelectionRange(offset, offset + 1);
  box.scrollTop = (box.scrollHeight * line) / box.value.split("\n").length - box.clientHeight / 2;
  box.scrollIntoView({ block: "nearest" });
}

/** Replaces the selected item, and says where it went if it was the user's own text. */
function replaceItem(item: Item, group?: string): void {
  const name = itemName(selectedItem(currentDocument()));
  if (replaceSelected(item, group)) {
    showPopup({ text: `You can find ${name} under My work`, action: { label: "Undo", run: undo } });
  }
}

function onInput(): void {
  const doc = currentDocument();
  const item = selectedItem(doc);
  const startsNewPattern = isReplacing || shownText === undefined;
  isReplacing = false;
  shownText = box.value;
  if ("text" in item && !startsNewPattern) {
    edit(withItem(doc, doc.selected, withText(item, box.value, newLabel)), TYPING);
  } else {
    replaceItem({ kind: "typed", label: newLabel(), text: box.value }, TYPING);
  }
}

function onExampleChosen(): void {
  const example = CATALOGUE.examples.find(({ name }) => name === exampleList.value);
  replaceItem(
    example ? { kind: "example", label: example.name, text: example.text } : DEFAULT_ITEM,
  );
  // The list would take the game's keys, such as R and the arrows, as another choice.
  if (!isBrowsingByKey) canvas.focus({ preventScroll: true });
}

/** Opens a file in place of the selected item. A file that is refused changes nothing. */
async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  openTab("pattern");
  const label = file.name.replace(/(?<=.)\.\w+(\.gz)?$/, "");
  const item = await runJob(`Reading ${file.name}`, `Cannot read ${file.name}`, async (worker) => {
    await worker.call("checkFileSize", file.size);
    const bytes = await worker.call("unpack", new Uint8Array(await file.arrayBuffer()));
    // The bytes are checked before they become text, so that an error can name the kind of file.
    const asBytes: Item = { kind: "large", label, bytes };
    // Only the rule can decide whether a file is valid. Other settings can be changed afterwards.
    const settings = filterSettings(currentDocument().settings, (name) => name === "rule");
    await worker.call("load", { ...currentGame(), items: [asBytes], selected: 0, settings });
    if (bytes.length > MAX_TEXT_BYTES) return asBytes;
    return { kind: "file", label, text: await worker.call("decode", bytes) } satisfies Item;
  });
  if (item) replaceItem(item);
}

box.addEventListener("beforeinput", () => {
  isReplacing = 2 * (box.selectionEnd - box.selectionStart) > box.value.length;
});
box.addEventListener("input", onInput);

for (const name of [DEFAULT_ITEM.label, ...CATALOGUE.examples.map((example) => example.name)]) {
  exampleList.append(new Option(name, name));
}
exampleList.addEventListener("change", onExampleChosen);
exampleList.addEventListener("keydown", ({ key }) => (isBrowsingByKey = key !== "Enter"));
exampleList.addEventListener("keyup", () => (isBrowsingByKey = false));
exampleList.addEventListener("pointerdown", () => (isBrowsingByKey = false));

onClick("#soup", () => replaceItem(randomSoup()));
seedInput.addEventListener("change", () => {
  replaceItem({ kind: "soup", seed: seedInput.value.trim() });
});

onClick("#open", () => filePicker.click());
filePicker.addEventListener("change", async () => {
  await openFile(filePicker.files?.[0]);
  filePicker.value = "";
});
document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  void openFile(event.dataTransfer?.files[0]);
});
