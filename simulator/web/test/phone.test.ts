// The view, and fingers on a small screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { PNG } from "pngjs";
import { count, GLIDER, PHONE, visit, type Visit } from "./support.js";

type Finger = [x: number, y: number];

const live = (canvas: PNG): number => count(canvas, 0x0b4fd8);

/** Moves fingers from one set of places on the page to another. */
async function slide({ page }: Visit, from: Finger[], to: Finger[]): Promise<void> {
  const device = await page.context().newCDPSession(page);
  for (let step = 0; step <= 10; step++) {
    const along = (finger: number, axis: number) =>
      from[finger][axis] + ((to[finger][axis] - from[finger][axis]) * step) / 10;
    const touchPoints = from.map((_, id) => ({ id, x: along(id, 0), y: along(id, 1) }));
    await device.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints,
    });
    await page.waitForTimeout(20);
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a tap leaves the view following, and a restart finds the cells again", async (t) => {
  const life = await visit(t, PHONE);
  await life.type(GLIDER);
  await life.set({ edges: "unbounded", speed: "200" });
  await life.page.evaluate(() => scrollTo(0, 0));
  await slide(life, [[200, 250]], [[202, 251]]);
  await life.button("Start").tap();
  await life.sees(/^Generation \d{3}$/);
  await life.button("Pause").tap();
  await life.mode("paused");
  // The status line has some of that blue too.
  const hasGlider = (canvas: PNG) => live(canvas) > 1500;
  await life.canvasWhere(hasGlider, "followed the glider");
  await slide(life, [[200, 250]], [[240, 250]]);
  await life.button("Restart").tap();
  await life.sees("Generation 0");
  await life.canvasWhere(hasGlider, "showed the first grid");
});

test("a pinch zooms, and a change of speed or theme keeps that", async (t) => {
  const life = await visit(t, PHONE);
  await life.set({ size: "80x60", theme: "dark" });
  await life.page.evaluate(() => scrollTo(0, 0));
  const whole = count(
    await life.canvasWhere((it) => count(it, 0x56b4e9) > 0, "was dark"),
    0x56b4e9,
  );
  await slide(
    life,
    [
      [175, 260],
      [215, 260],
    ],
    [
      [145, 260],
      [245, 260],
    ],
  );
  await life.canvasWhere((canvas) => count(canvas, 0x56b4e9) > 3 * whole, "zoomed in");
  await life.set({ speed: "5", theme: "classic" });
  await life.canvasWhere((canvas) => live(canvas) > 3 * whole, "kept its zoom");
});

test("a swipe on the grid scrolls the page", async (t) => {
  const life = await visit(t, PHONE);
  await slide(life, [[200, 330]], [[200, 150]]);
  await life.page.waitForFunction(() => scrollY > 100);
});

test("a tap just above the drawn buttons presses none", async (t) => {
  const life = await visit(t, PHONE);
  await life.button("Explain").tap();
  await life.page.getByRole("button", { name: "Explain", pressed: true }).waitFor();
  const box = await life.page.locator("#glass canvas").boundingBox();
  assert.ok(box);
  // The bar has 60 of the canvas's pixels, where that is 520 across.
  await life.page.mouse.click(box.x + box.width / 2, box.y + box.height - (63 * box.width) / 520);
  await life.page.waitForTimeout(300);
  await life.mode("waiting");
});

test("a message never covers its field", async (t) => {
  const life = await visit(t, PHONE);
  await life.set({ size: "big" });
  await life.problem(/^Size/);
  const field = life.page.locator("[name=size]");
  await field.evaluate((it) => it.scrollIntoView({ block: "end" }));
  const [ours, message] = [
    await field.boundingBox(),
    await life.page.getByRole("alert").boundingBox(),
  ];
  assert.ok(ours && message && message.y >= ours.y + ours.height);
});

test("Help is text too, and tells a finger of no keys", async (t) => {
  for (const [device, words] of [
    [PHONE, /pinch to zoom/],
    [{}, /Space\s+pause or resume/],
  ] as const) {
    const life = await visit(t, device);
    await life.button("Help").click();
    await life.sees(words);
    await life.sees(/A dead cell with exactly 3/);
    assert.equal(await life.page.getByText(/Enter\s+Start/).count(), device === PHONE ? 0 : 1);
  }
});

test("Show me scrolls to the typo", async (t) => {
  const life = await visit(t, PHONE);
  await life.type(`${"OO..\n".repeat(60)}${".".repeat(150)}?${"\nOO..".repeat(60)}`);
  await life.box.evaluate((box) => box.scrollTo(0, 0));
  await life.button("Show me").tap();
  const [down, across] = await life.box.evaluate((box) => [
    (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
    (box.scrollLeft + box.clientWidth) / box.scrollWidth,
  ]);
  assert.ok(Math.abs(down - 0.5) < 0.03 && across > 0.97, `${down}, ${across}`);
});

test("the instructions are the page's, and boards go by their products", async (t) => {
  const life = await visit(t, PHONE);
  await life.sees(/Type or paste in the box/);
  assert.equal(await life.page.getByText(/text editor|The window/).count(), 0);
  const names = await life.page.locator("[name=board] option[value^=pico]").allTextContents();
  assert.ok(
    names.includes("Pimoroni Pico Display Pack (240x135)") && !`${names}`.includes("pico-"),
  );
});
