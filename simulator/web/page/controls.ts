// Keys and the page's buttons. The library says what each of them means.

import "./pointing.js";

import { find, findAll, onClick } from "./dom.js";
import { act } from "./player.js";
import { canvas } from "./screen.js";
import { change, settings } from "./state.js";

/** The browser's own use of these would move the page. */
const SCROLLING_KEYS = /^( |Arrow.*|F1)$/;

function onKey(event: KeyboardEvent): void {
  const isOn = (selector: string): boolean =>
    event.target instanceof Element && event.target.matches(selector);
  const isForControl =
    isOn("input, textarea, select, pre") ||
    (isOn("button, summary") && [" ", "Enter"].includes(event.key));
  if (isForControl || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  if (SCROLLING_KEYS.test(event.key)) event.preventDefault();
  act("key", event.key, true, event.repeat, event.shiftKey);
}

document.addEventListener("keydown", onKey);
document.addEventListener("keyup", ({ key }) => act("key", key, false, false, false));
addEventListener("blur", () => act("letGo"));

onClick("[data-press]", ({ dataset }) => act("press", dataset.press ?? ""));
onClick("#explain", () => change({ explain: settings().has("explain") ? "" : "on" }));
onClick("#no-edges", () => change({ edges: "unbounded" }));
onClick("#again", () => {
  act("press", "restart");
  act("press", "start");
  canvas.focus();
});
const game = find("#game", HTMLElement);
find("#fill", HTMLElement).hidden = !document.fullscreenEnabled;
onClick("#fill", () =>
  document.fullscreenElement ? document.exitFullscreen() : game.requestFullscreen(),
);
// After a click, Space should pause, and not press the same button again.
for (const button of findAll("#game button")) {
  button.addEventListener("click", (event) => event.detail > 0 && canvas.focus());
}
