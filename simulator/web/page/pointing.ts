// The mouse, the wheel and fingers on the canvas.

import type { Gesture } from "../worker/protocol.js";
import { find } from "./dom.js";
import { act } from "./player.js";
import { canvas, stage } from "./screen.js";

/** How far a touchpad scrolls for one notch of a wheel, and how much two fingers spread. */
const PIXELS_PER_NOTCH = 50;
const SPREAD_PER_NOTCH = 1.3;

const fingers = new Map<number, PointerEvent>();
let scrolled = 0;
/** How far apart two fingers were at the last notch. */
let spread: number | undefined;

function point(gesture: Gesture, at: { clientX: number; clientY: number }): void {
  const box = canvas.getBoundingClientRect();
  const x = Math.floor(((at.clientX - box.left) * canvas.width) / box.width);
  const y = Math.floor(((at.clientY - box.top) * canvas.height) / box.height);
  act("point", gesture, x, y);
}

function onWheel(event: WheelEvent): void {
  if (stage.dataset.view === "fixed") return;
  event.preventDefault();
  scrolled += event.deltaY;
  if (Math.abs(scrolled) < PIXELS_PER_NOTCH) return;
  point(scrolled < 0 ? "closer" : "farther", event);
  scrolled = 0;
}

function onMove(event: PointerEvent): void {
  if (fingers.has(event.pointerId)) fingers.set(event.pointerId, event);
  const [a, b] = fingers.values();
  if (!b) return void (event.isPrimary && point("move", event));
  const apart = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  spread ??= apart;
  if (Math.max(apart / spread, spread / apart) < SPREAD_PER_NOTCH) return;
  const middle = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
  point(apart > spread ? "closer" : "farther", middle);
  spread = apart;
}

canvas.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  fingers.set(event.pointerId, event);
  spread = undefined;
  canvas.setPointerCapture(event.pointerId);
  // A second finger ends the first one's drag.
  point(event.isPrimary ? "down" : "leave", event);
});
canvas.addEventListener("lostpointercapture", ({ pointerId }) => fingers.delete(pointerId));
canvas.addEventListener("pointerup", (event) => event.isPrimary && point("up", event));
canvas.addEventListener("wheel", onWheel, { passive: false });
// The real buttons lie over the drawn ones, which should still light up under the pointer.
for (const surface of [canvas, find("#buttons", HTMLElement)] as HTMLElement[]) {
  surface.addEventListener("pointermove", onMove);
  surface.addEventListener("pointerleave", (event) => point("leave", event));
}
