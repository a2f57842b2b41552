// Shows a frame: the library's pixels on the canvas, and the game's status as text and buttons.

import type { CanvasSize, Frame, Game, Status } from "../worker/protocol.js";
import { find, findAll, setText } from "./dom.js";

/** From this width up, the library draws its largest text and buttons. */
const WIDE_LAYOUT_WIDTH = 520;
/** A narrower canvas is magnified so much, which makes its text as large as the page's. */
const NARROW_MAGNIFICATION = 1.15;
/** Below this width, the library would draw letters that are not smooth. */
const MIN_LAYOUT_WIDTH = 300;
/** A small board's pixels are shown as round LEDs when they are at least so large. */
const MIN_LED_PIXELS = 8;
const MAX_LED_COUNT = 64 * 32;

export const stage = find("#stage", HTMLElement);
export const canvas = find("#screen canvas", HTMLCanvasElement);
const screen = find("#screen", HTMLElement);

const isNarrow = (): boolean => stage.clientWidth < WIDE_LAYOUT_WIDTH;

export function onResize(listener: () => void): void {
  new ResizeObserver(listener).observe(screen);
}

/** Returns the size at which to draw, with at least one pixel for each of the display's. */
export function canvasSize(): CanvasSize {
  const box = screen.getBoundingClientRect();
  let density = Math.max(1, Math.round(devicePixelRatio));
  let width = Math.max(Math.round(box.width * devicePixelRatio), WIDE_LAYOUT_WIDTH * density);
  if (isNarrow()) {
    const layoutWidth = Math.max(Math.round(box.width / NARROW_MAGNIFICATION), MIN_LAYOUT_WIDTH);
    density = Math.max(2, Math.ceil((box.width * devicePixelRatio) / layoutWidth));
    width = layoutWidth * density;
  }
  return { width, height: Math.round((width * box.height) / Math.max(box.width, 1)), density };
}

/** Magnifies a board's screen by a whole number of the display's own pixels. */
function magnifyBoard(): void {
  const box = screen.getBoundingClientRect();
  const maxZoom = Math.min(box.width / canvas.width, box.height / canvas.height);
  const zoom = Math.max(1, Math.floor(maxZoom * devicePixelRatio)) / devicePixelRatio;
  stage.style.setProperty("--zoom", `${zoom}px`);
  stage.style.setProperty("--columns", `${canvas.width}`);
  const hasLeds = zoom >= MIN_LED_PIXELS && canvas.width * canvas.height <= MAX_LED_COUNT;
  stage.classList.toggle("leds", hasLeds);
}

export function showPixels({ pixels, status }: Frame, isBoard: boolean): void {
  const { width, height, buttonBarHeight, sideMargin, dimming } = status;
  if (pixels && width * height > 0) {
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  }
  stage.classList.toggle("board", isBoard);
  stage.classList.toggle("narrow", !isBoard && isNarrow());
  if (isBoard) magnifyBoard();
  const barPixels = Math.ceil((buttonBarHeight * stage.clientWidth) / width);
  stage.style.setProperty("--button-bar", `${barPixels}px`);
  stage.style.setProperty("--side-margin", `${(100 * sideMargin) / width}%`);
  stage.style.setProperty("--brightness", `${dimming}`);
}

function enableButtons(names: string[]): void {
  for (const button of findAll("[data-press], #explain") as HTMLButtonElement[]) {
    const isEnabled = names.includes(button.dataset.press ?? button.id);
    // A disabled button that kept the focus would swallow the game's keys.
    if (!isEnabled && button === document.activeElement) canvas.focus({ preventScroll: true });
    button.disabled = !isEnabled;
  }
}

/** Says how the view can move, which decides the gestures that are left to the browser. */
function viewState(enabledButtons: string[]): string {
  const can = (name: string): boolean => enabledButtons.includes(name);
  if (can("out") && can("fit")) return "moved";
  return can("out") || can("in") ? "zoomable" : "fixed";
}

export function showStatus(status: Status, { items, settings }: Game): void {
  const { mode, enabledButtons, edgeGeneration } = status;
  document.body.dataset.mode = mode;
  enableButtons(mode === "help" ? enabledButtons : [...enabledButtons, "explain"]);
  stage.dataset.view = viewState(enabledButtons);

  const counts = find("#counts", HTMLElement);
  // A screen reader must not read out every generation of a running game.
  counts.setAttribute("aria-live", mode === "running" ? "off" : "polite");
  // A canvas that has buttons also has a status line, which shows the counts.
  counts.classList.toggle("visually-hidden", status.buttonBarHeight > 0);
  setText("#generation", `Generation ${status.generation}`);
  setText("#population", `Population ${status.population}`);
  setText("#item", items.length > 1 ? `${status.item + 1} of ${items.length}` : "");
  find("#next", HTMLElement).hidden = items.length === 1;

  setText("#summary", status.summary);
  const edgeFact = `The pattern first reached past the edge at generation ${edgeGeneration}.`;
  setText("#edge", edgeGeneration === null ? "" : edgeFact);
  find("#no-edges", HTMLElement).hidden = edgeGeneration === null || "board" in settings;

  setText("#percent", status.brightness);
  setText("#help", status.help);
  find("#explain", HTMLElement).setAttribute("aria-pressed", `${"explain" in settings}`);
  setText("#pause span", mode === "running" ? "Pause" : "Play");
}

/** Dims and disables the grid, because it is not the one that the document asks for. */
export function showStale(): void {
  document.body.dataset.mode = "stale";
  stage.dataset.view = "fixed";
  find("#no-edges", HTMLElement).hidden = true;
  for (const id of ["item", "generation", "population", "summary", "edge", "help"]) {
    setText(`#${id}`, "");
  }
  enableButtons([]);
}
