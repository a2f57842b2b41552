// Playing a game: its buttons, its keys and its canvas.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { PNG } from "pngjs";
import { PHONE } from "./support/chromium.js";
import { desktop, GLIDER, LIFEDATA } from "./support/desktop.js";
import { contentsOf } from "./support/links.js";
import { countPixels, visit, type Visit } from "./support/visit.js";

/** From now on, counts what the page asks of its workers. */
async function countRequests({ page }: Visit): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const counter = { count: 0 };
    Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
      apply: (...call) => (counter.count++, Reflect.apply(...call)),
    });
    return counter;
  });
  return () => counter.evaluate(({ count }) => count);
}

test("it opens on lifedata, 20x10, and steps once a second from Start", async (t) => {
  const life = await visit(t);
  await life.sees("Generation 0");
  await life.sees("Population 34");
  assert.equal(await life.box.inputValue(), LIFEDATA);
  assert.match(await life.rle(), /rule = B3\/S23:P20,10/);
  const before = Date.now();
  await life.button("Start").click();
  await life.sees("Generation 2");
  assert.ok(Date.now() - before >= 1900, "it is too fast");
});

test("Help opens, Stop says how the game ended, and one press of Start plays it again", async (t) => {
  const life = await visit(t);
  await life.button("Help").click();
  await life.mode("help");
  await life.button("Stop").click();
  await life.sees("Stopped at generation 0, population 34.");
  await life.button("Start").click();
  await life.mode("running");
  await life.button("Stop").click();
  await life.mode("over");
  await life.page.keyboard.press("Enter");
  await life.mode("running");
});

test("the drawn buttons work too, and a game that dies out says so", async (t) => {
  const life = await visit(t);
  await life.type("OO");
  const box = await life.page.locator("#screen canvas").boundingBox();
  assert.ok(box);
  await life.page.addStyleTag({ content: "#buttons { display: none }" });
  await life.page.mouse.click(box.x + box.width / 6, box.y + box.height - 30);
  await life.sees("Extinct at generation 1.");
});

test("on a wide canvas, the real Start button lies over the drawn one", async (t) => {
  const life = await visit(t, { viewport: { width: 1920, height: 800 } });
  const { data, width, height } = await life.canvasWhere((it) => it.width > 700, "was wide");
  const colorAt = (x: number) => data.readUIntBE(4 * ((height - 16) * width + x), 3);
  const columns = Array.from({ length: width }, (_, x) => x);
  const drawnLeft = columns.findIndex((x) => colorAt(x) !== colorAt(0));
  const canvas = await life.page.locator("#screen canvas").boundingBox();
  const button = await life.button("Start").boundingBox();
  assert.ok(canvas && button && drawnLeft > 50, `the drawn button starts at ${drawnLeft}`);
  assert.ok(Math.abs(button.x - canvas.x - drawnLeft) < 3);
});

test("a game that is over can be stepped back, or restarted", async (t) => {
  const life = await visit(t);
  await life.type("O..\n.O.\n..O");
  await life.set({ speed: "max" });
  for (const [button, generation] of [
    ["Step back", 1],
    ["Restart", 0],
  ] as const) {
    await life.button("Start").click();
    await life.sees("Extinct at generation 2.");
    await life.button(button).click();
    await life.sees(`Generation ${generation}`);
    await life.page.getByText("Extinct").waitFor({ state: "hidden" });
  }
});

for (const input of ["keyboard", "touch"]) {
  test(`pause, step, step back, restart and zoom work by ${input}`, async (t) => {
    const life = await visit(t, input === "touch" ? PHONE : {});
    const use = (button: string, key: string): Promise<void> =>
      input === "touch" ? life.button(button).tap() : life.page.keyboard.press(key);
    await use("Start", "Enter");
    await life.mode("running");
    await use("Pause", "Space");
    await life.mode("paused");
    await use("Restart", "r");
    await life.mode("waiting");
    for (let steps = 0; steps < 3; steps++) await use("Step", "ArrowRight");
    await life.sees("Generation 3");
    await use("Step back", "ArrowLeft");
    await life.sees("Generation 2");
    assert.equal(await life.rle(), `${desktop("--generations 2", "rle")}`);

    await life.set({ size: "80x60" });
    await life.sees("Generation 0");
    const whole = await life.canvas();
    const live = (canvas: PNG): number => countPixels(canvas, 0x0b4fd8);
    await use("Zoom in", "ArrowUp");
    await life.canvasWhere((canvas) => live(canvas) > live(whole), "zoomed in");
    await use("Zoom out", "ArrowDown");
    await life.canvasWhere((canvas) => live(canvas) === live(whole), "zoomed out");
    await use("Fit", "f");
    await life.canvasWhere((canvas) => live(canvas) > 4 * live(whole), "fitted the live cells");
  });
}

test("Space pauses after a click on Start, and keys in the text box are only text", async (t) => {
  const life = await visit(t);
  await life.button("Start").click();
  await life.page.keyboard.press("Space");
  await life.mode("paused");
  await life.type("!");
  await life.box.pressSequentially(`h r\n${GLIDER}`);
  await life.sees("Population 5");
  await life.mode("waiting");
});

test("the wheel zooms and dragging pans", async (t) => {
  const life = await visit(t);
  await life.chooseSoup("1");
  await life.set({ size: "200x200" });
  await life.sees("Soup 1");
  const { mouse } = life.page;
  await mouse.move(300, 300);
  const whole = await life.canvas();
  await mouse.wheel(0, -100);
  const zoomed = await life.changesFrom(whole);
  await mouse.down();
  await mouse.move(360, 340);
  await life.changesFrom(zoomed);
});

test("it does nothing while it waits, or while it is hidden", async (t) => {
  const life = await visit(t);
  await life.set({ speed: "max", edges: "wrap" });
  await life.type(GLIDER);
  await life.sees("Population 5");
  const requests = await countRequests(life);
  const assertIdle = async (): Promise<void> => {
    const before = await requests();
    await life.page.waitForTimeout(500);
    assert.equal(await requests(), before);
  };
  // Headless Chromium never hides a page of its own accord.
  const hide = (value: boolean): Promise<boolean> =>
    life.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      return document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await assertIdle();
  await life.button("Start").click();
  await life.sees(/^Generation \d{3,}$/);
  await hide(true);
  await assertIdle();
  const whileHidden = await requests();
  await hide(false);
  assert.ok((await requests()) > whileHidden);
});

test("the page answers while a large grid runs flat out and a GIF is made", async (t) => {
  const life = await visit(t);
  await life.chooseSoup("1");
  await life.set({ size: "4096x4096", speed: "max" });
  await life.button("Start").click();
  await life.tab("Save");
  await life.button("Save GIF").click();
  await life.sees(/^Making Soup-1.gif: generation \d+/);
  await life.button("Pause").click();
  await life.mode("paused");
  await life.button("Cancel").click();
  await life.button("Cancel").waitFor({ state: "hidden" });
  assert.equal(await life.page.getByRole("alert").textContent(), "");
});

for (const [width, colorScheme] of [
  [390, "light"],
  [390, "dark"],
  [1440, "light"],
  [1440, "dark"],
] as const) {
  test(`at ${width} pixels, ${colorScheme}, all fits and the canvas is sharp`, async (t) => {
    const viewport = { width, height: 900 };
    const life = await visit(t, { viewport, colorScheme, deviceScaleFactor: 2 });
    const dead = colorScheme === "dark" ? 0x000000 : 0xffffff;
    const canvas = await life.canvasWhere((it) => countPixels(it, dead) > 100_000, "had the theme");
    const box = await life.page.locator("#screen canvas").boundingBox();
    assert.ok(box && canvas.width >= Math.round(2 * box.width));
    await life.set({ board: "pico-display-2" });
    for (const tab of ["Pattern", "Show", "Settings", "Save", "Board", "My work"]) {
      await life.tab(tab);
      const outside = await life.page
        .locator("main *:visible")
        .evaluateAll((all) =>
          all
            .filter((it) => it.getBoundingClientRect().right > innerWidth)
            .map((it) => it.outerHTML),
        );
      assert.deepEqual(outside, []);
    }
  });
}

test("speed, theme and explain change in mid-game, by a field or by a key", async (t) => {
  const life = await visit(t);
  for (let steps = 0; steps < 3; steps++) await life.button("Step").click();
  await life.set({ theme: "age", speed: "5" });
  await life.canvasWhere((canvas) => countPixels(canvas, 0xf0e442) > 0, "showed a newborn cell");
  await life.button("Step back").click();
  await life.sees("Generation 2");
  await life.page.keyboard.press("+");
  await life.page.keyboard.press("e");
  await life.page.getByRole("button", { name: "Explain", pressed: true }).waitFor();
  assert.deepEqual(contentsOf(await life.link()).settings, {
    speed: "10",
    theme: "age",
    explain: "on",
  });
  const { bytes } = await life.download("Save", "Save PNG");
  assert.ok(bytes.equals(desktop("--theme age --explain --generations 2", "png")));
});

test("an ending that was the edge's doing says so", async (t) => {
  const life = await visit(t);
  await life.type(".OO\nOO.\n.O.");
  await life.set({ speed: "max" });
  await life.button("Start").click();
  await life.sees("Extinct at generation 44.");
  await life.sees(/^The pattern first reached past the edge at generation \d+/);
});
