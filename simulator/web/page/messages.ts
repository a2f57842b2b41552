// Shows the game's error and notices: on the game, and beside the field that each is about.
//
// Each field has a slot of a fixed height, which holds its hint until a message takes that place.
// So no control moves when a message comes or goes. Messages may quote a file, and are never HTML.

import type { Message } from "../worker/protocol.js";
import { findSetting } from "./catalogue.js";
import { itemName } from "./describe.js";
import type { LifeDocument } from "./document/model.js";
import { editSettings, select } from "./document/workspace.js";
import { create, createButton, find, findAll, isInView, setText } from "./dom.js";
import { goToPosition } from "./editor.js";
import { isUncheckedLink } from "./navigation.js";
import {
  type Action,
  hasErrorPopup,
  hidePopup,
  type Popup,
  showPopup,
  toSentence,
} from "./popup.js";
import { openTab } from "./tabs.js";

/** Repeats the error while neither the game nor the error's field is in view. */
let errorPopup: Popup | undefined;

/** Returns a message as a sentence that says what it is about, unless its `slot` makes that clear. */
export function formatMessage(message: Message, doc: LifeDocument, slot?: string): string {
  const { text, setting, item, position } = message;
  const subjects = [];
  if (setting && setting !== slot) subjects.push(findSetting(setting)?.label);
  if (typeof item === "number" && doc.items.length > 1 && slot !== "text") {
    subjects.push(`pattern ${item + 1} (${itemName(doc.items[item])})`);
  }
  if (position) subjects.push(`line ${position.line}, column ${position.column}`);
  return toSentence(subjects.length > 0 ? `${subjects.join(", ")}: ${text}` : text);
}

/** Returns the action that leads to a message's cause, or removes it. */
export function remedyFor(message: Message, doc: LifeDocument): Action | undefined {
  const { setting, item, position } = message;
  if (setting && setting in doc.settings && setting !== "board") {
    return { label: `Clear the ${setting} setting`, run: () => editSettings({ [setting]: "" }) };
  }
  if (typeof item !== "number" || (!position && item === doc.selected)) return undefined;
  const run = (): void => {
    select(item);
    openTab("pattern");
    if (position) goToPosition(position.line, position.column);
  };
  return { label: "Show me", run };
}

function belongsInSlot(slot: string, message: Message, doc: LifeDocument): boolean {
  if (slot === "text") return message.item === doc.selected;
  if (slot === "items") return typeof message.item === "number";
  return message.setting === slot;
}

/** Whether an error that is about another tab must also explain the disabled download button. */
function blocksBoard({ setting }: Message, doc: LifeDocument): boolean {
  const isOnBoardTab = setting && document.querySelector(`[data-tab=board] [name=${setting}]`);
  return "board" in doc.settings && !isOnBoardTab;
}

function fillSlot(slot: HTMLElement, doc: LifeDocument, error?: Message, notice?: Message): void {
  const name = slot.dataset.slot;
  const message = error ?? notice;
  slot.querySelector(".message")?.remove();
  slot.classList.toggle("has-message", message !== undefined);
  const field = document.querySelector(`[aria-describedby="${slot.id}"]`);
  field?.setAttribute("aria-invalid", `${error !== undefined}`);
  if (!message) return;
  const text = create("p", {}, formatMessage(message, doc, name));
  const box = create("div", { className: error ? "message error" : "message" }, text);
  const remedy = remedyFor(message, doc);
  if (remedy)
    box.prepend(createButton(message.setting === name ? "Clear" : remedy.label, remedy.run));
  slot.append(box);
}

function fillSlots(doc: LifeDocument, error: Message | undefined, notices: Message[]): void {
  for (const slot of findAll("[data-slot]")) {
    const name = slot.dataset.slot ?? "";
    const showsError =
      error && (belongsInSlot(name, error, doc) || (name === "board" && blocksBoard(error, doc)));
    // A notice about an item stays on the game, and leaves the hints of the text box in place.
    const notice = notices.find(({ setting }) => setting === name);
    fillSlot(slot, doc, showsError ? error : undefined, notice);
  }
}

/** Shows the outcome of loading `doc`. */
export function showMessages(
  doc: LifeDocument,
  error: Message | undefined,
  notices: Message[],
): void {
  fillSlots(doc, error, notices);
  setText("#notices", notices.map((notice) => formatMessage(notice, doc)).join("\n"));

  const damage = error?.setting && isUncheckedLink() ? "This link may be damaged. " : "";
  const text = error ? damage + formatMessage(error, doc) : "";
  const action = error && remedyFor(error, doc);
  setText("#error p", text);
  find("#error", HTMLElement).classList.toggle("shown", error !== undefined);
  const buttons = action ? [createButton(action.label, action.run)] : [];
  find("#error-action", HTMLElement).replaceChildren(...buttons);

  if (errorPopup) hidePopup(errorPopup);
  if (error && !hasErrorPopup() && !findAll("#error, .message.error").some(isInView)) {
    errorPopup = { text, isError: true, action };
    showPopup(errorPopup);
  }
}
