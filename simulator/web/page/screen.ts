// Showing a frame: the core's pixels on the canvas, and its status as text.

import type { Frame, Room, Status, Wishes } from "../worker/protocol.js";
import { find, findAll, setText } from "./dom.js";

/** On a narrower screen the core's buttons are too small for a finger, so this one is shrunk. */
const NARROWEST = 520;
/** A board's pixels are shown as round LEDs when they are so large. */
const LED_PIXELS = 8;

export const stage = find("#stage", HTMLElement);
export const canvas = find("#glass canvas", HTMLCanvasElement);
const glass = find("#glass", HTMLElement);

export function room(): Room {
  const box = glass.getBoundingClientRect();
  const isNarrow = box.width < NARROWEST;
  const density = Math.max(isNarrow ? 2 : 1, Math.round(devicePixelRatio));
  const width = Math.max(Math.round(box.width * devicePixelRatio), NARROWEST * density);
  const height = Math.round((width * box.height) / Math.max(box.width, 1));
  return { width, height, density };
}

/** A board's screen is magnified by a whole number of the display's own pixels. */
function magnify(): void {
  const box = glass.getBoundingClientRect();
  const most = Math.min(box.width / canvas.width, box.height / canvas.height);
  const zoom = Math.max(1, Math.floor(most * devicePixelRatio)) / devicePixelRatio;
  stage.style.setProperty("--zoom", `${zoom}px`);
  stage.style.setProperty("--columns", `${canvas.width}`);
  stage.classList.toggle("leds", zoom >= LED_PIXELS && canvas.width * canvas.height <= 64 * 32);
}

export function showPixels({ pixels, status }: Frame, isBoard: boolean): void {
  const { width, height, barHeight, dimming } = status;
  if (pixels && width * height > 0) {
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  }
  if (stage.classList.toggle("board", isBoard)) magnify();
  stage.style.setProperty("--bar", `${(100 * barHeight) / height}%`);
  stage.style.setProperty("--brightness", `${dimming}`);
}

function enable(names: string[]): void {
  for (const button of findAll("[data-press], #explain") as HTMLButtonElement[]) {
    const isEnabled = names.includes(button.dataset.press ?? button.id);
    // A disabled button would swallow the game's keys.
    if (!isEnabled && button === document.activeElement) canvas.focus();
    button.disabled = !isEnabled;
  }
}

export function showStatus(status: Status, wishes: Wishes): void {
  const { mode, enabled } = status;
  document.body.dataset.mode = mode;
  enable(mode === "help" ? enabled : [...enabled, "explain"]);
  // What fingers can do to the view decides which of their moves are left to the browser.
  const [out, closer, fit] = ["out", "in", "fit"].map((name) => enabled.includes(name));
  stage.dataset.view = out && fit ? "steered" : out || closer ? "zoomable" : "fixed";
  // A screen reader is not to read out every generation of a running game.
  find("#counts", HTMLElement).setAttribute("aria-live", mode === "running" ? "off" : "polite");
  setText("#percent", status.light);
  setText("#item", status.item);
  find("#next", HTMLElement).hidden = !status.item;
  setText("#generation", `Generation ${status.generation}`);
  setText("#population", `Population ${status.population}`);
  setText("#kind", status.kind ? `It is ${status.kind}.` : "");
  setText("#help", status.help);
  setText("#report", mode === "over" ? status.ending : "");
  find("#offer", HTMLElement).hidden = !status.needsNoEdges;
  find("#explain", HTMLElement).setAttribute("aria-pressed", `${wishes.has("explain")}`);
  setText("#pause span", mode === "running" ? "Pause" : "Play");
}

/** Marks the grid on show as not the one that is asked for. */
export function showStale(): void {
  document.body.dataset.mode = "stale";
  stage.dataset.view = "fixed";
  find("#offer", HTMLElement).hidden = true;
  for (const part of ["#item", "#generation", "#population", "#kind", "#help"]) setText(part, "");
  setText("#report", "This grid is out of date.\nThe message says what to mend.");
  enable([]);
}

new ResizeObserver(() => stage.dispatchEvent(new Event("resize"))).observe(glass);
