// The popup that tells the result of an action. It floats in the window, so it is in view however
// the page is scrolled, and it moves nothing. Its text may quote a file, so it is never HTML.

import { createButton, find, onClick, setText } from "./dom.js";

export interface Action {
  label: string;
  run(): void;
}

export interface Popup {
  text: string;
  isError?: boolean;
  action?: Action;
}

/** How long a popup stays, unless it is an error. */
const DISPLAY_MS = 8000;

const container = find("#floating", HTMLElement);
const element = find("#popup", HTMLElement);
let current: Popup | undefined;
let timer: number | undefined;
let lastUsedControl: Element | undefined;

/** Capitalises a message and ends it with a full stop. The library's messages have neither. */
export function toSentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
}

/** Moves the floating messages to the top of the window if they could cover the control in use. */
export function placeFloatingMessages(): void {
  const top = lastUsedControl?.getBoundingClientRect().top ?? 0;
  container.classList.toggle("at-top", top > 0.7 * innerHeight);
}

export function showPopup(popup: Popup): void {
  const { text, isError = false, action } = popup;
  clearTimeout(timer);
  current = popup;
  placeFloatingMessages();
  element.classList.add("shown");
  element.classList.toggle("error", isError);
  setText("#popup p", toSentence(text));
  const buttons = action ? [createButton(action.label, () => (hidePopup(), action.run()))] : [];
  find("#popup-action", HTMLElement).replaceChildren(...buttons);
  if (!isError) timer = setTimeout(hidePopup, DISPLAY_MS);
}

export function showError(error: unknown, prefix = ""): void {
  showPopup({ text: prefix + (error as Error).message, isError: true });
}

/** Hides the popup. Given one, it does so only if that one is still the one shown. */
export function hidePopup(popup = current): void {
  if (popup !== current) return;
  current = undefined;
  element.classList.remove("shown");
  setText("#popup p", "");
}

export const hasErrorPopup = (): boolean => current?.isError === true;

onClick("#close-popup", () => hidePopup());
for (const type of ["pointerdown", "input", "keydown"]) {
  const remember = ({ target }: Event): void => {
    if (target instanceof Element && !container.contains(target)) lastUsedControl = target;
  };
  document.addEventListener(type, remember, { capture: true });
}
