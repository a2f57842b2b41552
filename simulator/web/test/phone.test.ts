// The page on a phone: touch gestures, and the layout of a small screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { PNG } from "pngjs";
import { PHONE } from "./support/chromium.js";
import { GLIDER } from "./support/desktop.js";
import { until } from "./support/until.js";
import { countPixels, visit, type Visit } from "./support/visit.js";

type Finger = [x: number, y: number];

const live = (canvas: PNG): number => countPixels(canvas, 0x0b4fd8);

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
  const whole = countPixels(
    await life.canvasWhere((it) => countPixels(it, 0x56b4e9) > 0, "was dark"),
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
  await life.canvasWhere((canvas) => countPixels(canvas, 0x56b4e9) > 3 * whole, "zoomed in");
  await life.set({ speed: "5", theme: "classic" });
  await life.canvasWhere((canvas) => live(canvas) > 3 * whole, "kept its zoom");
});

test("a swipe on the grid scrolls the page, and the view goes on following", async (t) => {
  const life = await visit(t, PHONE);
  await life.type(GLIDER);
  await life.set({ edges: "unbounded" });
  await life.page.evaluate(() => scrollTo(0, 0));
  await until("a view that follows", () => life.button("Fit").isDisabled());
  await slide(life, [[200, 330]], [[203, 200]]);
  await life.page.waitForFunction(() => scrollY > 50);
  await life.button("Step").tap();
  await life.sees("Generation 1");
  assert.ok(await life.button("Fit").isDisabled());
});

test("a tap on 'Help: more' turns the page of Help", async (t) => {
  const life = await visit(t, PHONE);
  await life.button("Help").tap();
  await life.mode("help");
  const firstPage = await life.canvas();
  const box = await life.page.locator("#screen canvas").boundingBox();
  assert.ok(box);
  await life.page.touchscreen.tap(box.x + box.width - 30, box.y + 10);
  await life.changesFrom(firstPage);
});

test("a board's buttons stand in one row, and all are large enough for a finger", async (t) => {
  const life = await visit(t, PHONE);
  for (const name of ["Start", "Stop", "Help"]) {
    assert.ok(((await life.button(name).boundingBox())?.height ?? 0) >= 44);
  }
  await life.set({ board: "pico-display" });
  await life.page.locator("#stage.board").waitFor();
  const [first, last] = [life.button("Restart"), life.button("Faster")];
  assert.equal((await first.boundingBox())?.y, (await last.boundingBox())?.y);
});

test("a tap on ✕ works while a timing field is being typed in", async (t) => {
  const life = await visit(t, PHONE);
  await life.addWords("A", "B");
  await life.page.locator("[name=each]").fill("40");
  await life.button("Remove A").tap();
  assert.deepEqual([await life.itemNames(), await life.value("each")], [["B"], "40"]);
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
  await life.button("Show me").last().tap();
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
