// Sends keys and presses of the game's buttons to the library, which says what each one means.

import { currentDocument, editSettings } from "./document/workspace.js";
import { find, findAll, onClick } from "./dom.js";
import { sendInput } from "./player.js";
import { canvas } from "./screen.js";

/** The browser would use these keys to scroll the page or to open its own help. */
const BROWSER_KEYS = /^( |Arrow.*|F1)$/;

function onKeyDown(event: KeyboardEvent): void {
  const isOn = (selector: string): boolean =>
    event.target instanceof Element && event.target.matches(selector);
  const isForControl =
    isOn("input, textarea, select, pre") ||
    (isOn("button, summary") && [" ", "Enter"].includes(event.key));
  if (isForControl || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  if (BROWSER_KEYS.test(event.key)) event.preventDefault();
  sendInput("key", event.key, true, event.repeat, event.shiftKey);
}

function toggleExplain(): void {
  editSettings({ explain: "explain" in currentDocument().settings ? "" : "on" });
}

function toggleFullScreen(): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  return find("#game", HTMLElement).requestFullscreen();
}

document.addEventListener("keydown", onKeyDown);
document.addEventListener("keyup", ({ key }) => sendInput("key", key, false, false, false));
addEventListener("blur", () => sendInput("releaseKeys"));

onClick("[data-press]", ({ dataset }) => sendInput("press", dataset.press ?? ""));
onClick("#explain", toggleExplain);
onClick("#no-edges", () => editSettings({ edges: "unbounded" }));
find("#full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
onClick("#full-screen", toggleFullScreen);

// After a click, Space should pause the game, and not press the same button again.
for (const button of findAll("#game button")) {
  button.addEventListener("click", (event) => {
    if (event.detail > 0) canvas.focus({ preventScroll: true });
  });
}
