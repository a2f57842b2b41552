// Turns the mouse, its wheel and fingers on the canvas into gestures for the library.

import type { Gesture } from "../worker/protocol.js";
import { find } from "./dom.js";
import { sendInput } from "./player.js";
import { canvas, stage } from "./screen.js";

/** How far a touchpad scrolls for one step of zoom. */
const SCROLL_PIXELS_PER_STEP = 50;
/** The factor by which two fingers spread for one step of zoom. */
const SPREAD_PER_STEP = 1.3;
/** A finger pans only once it has gone so far sideways. Until then it may be scrolling the page. */
const MIN_PAN_PIXELS = 16;

const pressedPointers = new Map<number, PointerEvent>();
let scrolledPixels = 0;
/** How far apart two fingers were at the last step of zoom. */
let lastSpread: number | undefined;
/** Where a finger went down, for as long as it may be the start of a scroll. */
let swipeStart: PointerEvent | undefined;

function send(gesture: Gesture, at: { clientX: number; clientY: number }): void {
  const box = canvas.getBoundingClientRect();
  const x = Math.floor(((at.clientX - box.left) * canvas.width) / box.width);
  const y = Math.floor(((at.clientY - box.top) * canvas.height) / box.height);
  sendInput("point", gesture, x, y);
}

function onWheel(event: WheelEvent): void {
  if (stage.dataset.view === "fixed") return;
  event.preventDefault();
  scrolledPixels += event.deltaY;
  if (Math.abs(scrolledPixels) < SCROLL_PIXELS_PER_STEP) return;
  send(scrolledPixels < 0 ? "zoomIn" : "zoomOut", event);
  scrolledPixels = 0;
}

function onDown(event: PointerEvent): void {
  if (event.button !== 0) return;
  pressedPointers.set(event.pointerId, event);
  lastSpread = undefined;
  const mayScroll = event.pointerType === "touch" && stage.dataset.view !== "moved";
  swipeStart = mayScroll ? event : undefined;
  canvas.setPointerCapture(event.pointerId);
  // A second finger ends the first one's drag.
  send(event.isPrimary ? "down" : "leave", event);
}

function onDrag(event: PointerEvent): void {
  if (swipeStart) {
    const across = Math.abs(event.clientX - swipeStart.clientX);
    const down = Math.abs(event.clientY - swipeStart.clientY);
    if (across < Math.max(MIN_PAN_PIXELS, down)) return;
    swipeStart = undefined;
  }
  send("move", event);
}

function onPinch(a: PointerEvent, b: PointerEvent): void {
  const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  lastSpread ??= spread;
  if (Math.max(spread / lastSpread, lastSpread / spread) < SPREAD_PER_STEP) return;
  const middle = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
  send(spread > lastSpread ? "zoomIn" : "zoomOut", middle);
  lastSpread = spread;
}

function onMove(event: PointerEvent): void {
  if (pressedPointers.has(event.pointerId)) pressedPointers.set(event.pointerId, event);
  const [first, second] = pressedPointers.values();
  if (second) onPinch(first, second);
  else if (event.isPrimary) onDrag(event);
}

function onUp(event: PointerEvent): void {
  // A finger that never panned ends where it began.
  if (event.isPrimary) send("up", swipeStart ?? event);
}

canvas.addEventListener("pointerdown", onDown);
canvas.addEventListener("pointerup", onUp);
canvas.addEventListener("lostpointercapture", ({ pointerId }) => {
  pressedPointers.delete(pointerId);
  swipeStart = undefined;
});
canvas.addEventListener("wheel", onWheel, { passive: false });
// The real buttons lie over the drawn ones, which should still light up under the pointer.
for (const surface of [canvas, find("#buttons", HTMLElement)] as HTMLElement[]) {
  surface.addEventListener("pointermove", onMove);
  surface.addEventListener("pointerleave", (event) => send("leave", event));
}
