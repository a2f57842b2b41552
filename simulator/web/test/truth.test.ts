// The game, the buttons and the fields always agree with each other.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GLIDER } from "./support/desktop.js";
import { visit, type Visit } from "./support/visit.js";

const HIGHLIFE = "x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!";

async function assertEnabled(life: Visit, expected: string): Promise<void> {
  const names = () =>
    life.page.locator("#stage #buttons button:enabled, #tools button:enabled").allInnerTexts();
  const now = async () => (await names()).map((name) => name.trim()).join(", ");
  for (let tries = 0; tries < 40 && (await now()) !== expected; tries++)
    await life.page.waitForTimeout(50);
  assert.equal(await now(), expected);
}

test("a setting that overrides a pattern, or is too much for a board, is cleared in a press", async (t) => {
  const life = await visit(t);
  await life.set({ rule: "B2/S", size: "300x9", edges: "unbounded" });
  await life.type(HIGHLIFE.replace("S23", "S23:T8,6"));
  await life.sees(/Rule: this setting overrides the pattern's own/);
  await life.tab("Settings");
  for (const name of ["rule", "edges"]) await life.page.locator(`#slot-${name} button`).click();
  await life.set({ board: "pico-oled" });
  await life.seesError(/^Size: this is too large for the SSD1306 OLED \(128x64\)/);
  await life.button("Clear the size setting").first().click();
  assert.match(await life.rle(), /rule = B36\/S23:T8,6/);
});

test("a grid that is not the chosen one stands still, and says so", async (t) => {
  const life = await visit(t);
  await life.set({ board: "pico-display", speed: "max", edges: "wrap" });
  await life.type("200o!");
  await life.button("Start").click();
  await life.set({ board: "pico-oled" });
  await life.seesError(/too large for the SSD1306/);
  await assertEnabled(life, "");
  await life.page.waitForTimeout(200);
  const stale = await life.canvas();
  await life.page.waitForTimeout(300);
  assert.ok((await life.canvas()).data.equals(stale.data));
  await life.go();
  await life.mode("stale");
  assert.ok((await life.canvas()).data.every((byte) => byte === 0));
});

test("a control that would do nothing is disabled", async (t) => {
  const life = await visit(t);
  await assertEnabled(life, "Start, Stop, Help, Play, Step, Explain, Slower, Faster");
  await life.button("Help").click();
  await assertEnabled(life, "Start, Stop, Help");
  await life.button("Start").click();
  await life.sees("Generation 1");
  await life.button("Stop").click();
  await assertEnabled(life, "Start, Restart, Step back, Explain");
  await life.set({ size: "80x60", speed: "max" });
  await assertEnabled(life, "Start, Stop, Help, Play, Step, Explain, Slower, Zoom in, Fit");
});

test("a button of an unknown name presses none", async (t) => {
  const life = await visit(t);
  await life.button("Stop").evaluate((it) => (it.dataset.press = it.textContent = "Jump"));
  await life.button("Jump").click();
  await life.seesError(/no such button/);
  await life.mode("waiting");
});

test("the form shows what a board really does", async (t) => {
  const life = await visit(t);
  const field = (name: string) => life.page.locator(`[name=${name}]`);
  await life.set({ explain: true, speed: "0.001", board: "pico-max7219" });
  await assertEnabled(life, "Stop, Restart, Step back, Pause, Explain, Faster");
  for (const [name, isChecked] of [
    ["start", true],
    ["grid-only", true],
    ["explain", false],
  ] as const) {
    assert.deepEqual(
      [await field(name).isChecked(), await field(name).isDisabled()],
      [isChecked, true],
    );
  }
  // A MAX7219 has five steps, so 21 to 40 percent are all its second.
  for (const percent of ["21", "40"]) {
    await life.set({ brightness: percent });
    await life.sees(`${percent}%, step 2 of 5`);
    const filter = await life.page
      .locator("#screen canvas")
      .evaluate((it) => getComputedStyle(it).filter);
    assert.match(filter, /^brightness\(0\.632/);
  }
  await life.set({ board: "" });
  await life.page.getByRole("button", { name: "Explain", pressed: true }).waitFor();
});

test("a spaceship and an oscillator are named, while they play and at the end", async (t) => {
  const life = await visit(t);
  await life.set({ edges: "unbounded", speed: "max" });
  for (const [text, kind] of [
    [GLIDER, "a spaceship of period 4, c/4 diagonal"],
    ["OOO", "an oscillator of period 2"],
  ]) {
    await life.type(text);
    await life.button("Start").click();
    await life.sees(`It is ${kind}.`);
    await life.button("Stop").click();
    await life.sees(new RegExp(`^Stopped at generation \\d+, population \\d. It is ${kind}.$`));
  }
});

test("a pattern that has settled says when, and into what", async (t) => {
  const life = await visit(t);
  await life.set({ edges: "unbounded", speed: "max" });
  await life.type("b2o$2o$bo!");
  await life.button("Start").click();
  await life.sees(/It is settled, from generation 1103 on: 8 blocks, 6 gliders, /);
  await life.button("Stop").click();
  const census = life.page.getByText(/^Stopped at .* 8 blocks, 6 gliders, /);
  const [text, stage] = [
    await census.boundingBox(),
    await life.page.locator("#stage").boundingBox(),
  ];
  assert.ok(text && stage && text.y >= stage.y + stage.height, "the census covers the grid");
});

test("when the edge changes a game, no edges are a press away, but not on a board", async (t) => {
  const life = await visit(t);
  await life.type(GLIDER);
  await life.set({ speed: "max" });
  await life.button("Start").click();
  await life.button("Play with no edges").click();
  assert.match(await life.rle(), /:P0,0/);
  await life.set({ edges: "", board: "pico-display" });
  await life.button("Start").click();
  await life.sees("It is a still life.");
  await life.button("Stop").click();
  await life.sees(/^The pattern first reached past the edge at generation \d+/);
  assert.ok(await life.button("Play with no edges").isHidden());
});

test("the page has the licences of what is in it", async (t) => {
  const { page } = await visit(t);
  assert.match((await page.textContent("#licences")) ?? "", /embedded-graphics [^]*hereby granted/);
});
