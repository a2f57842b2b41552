// A board's preview has the desktop's pixels, and its file boots in the emulator.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { BOARDS, powerOn } from "../../../firmware/emulator/dist/src/boards.js";
import { Flash } from "../../../firmware/emulator/dist/src/flash.js";
import { screenshot } from "../../../firmware/emulator/dist/src/simulator.js";
import { assertShows } from "../../../firmware/emulator/dist/test/support.js";
import { ROOT } from "../tools/root.js";
import type { Catalogue } from "../worker/protocol.js";
import { desktop, GLIDER } from "./support/desktop.js";
import { oldLink } from "./support/links.js";
import { visit } from "./support/visit.js";

const NAMES = new Set(BOARDS.map(({ name }) => name));
/** A matrix starts by itself, and this keeps its first grid on show. */
const SLOW = "0.001";

for (const name of NAMES) {
  test(`${name}: its pixels, and a UF2 that boots both chips from empty flash`, async (t) => {
    const life = await visit(t);
    await life.type(GLIDER);
    await life.set({ speed: SLOW, board: name });
    const flags = `- --speed ${SLOW}`;
    await life.shows(PNG.sync.read(desktop(`${flags} --board ${name}`, "png", GLIDER)));
    await life.page.getByRole("heading", { name: "Wiring" }).waitFor();
    await life.sees(/^Hold down the Pico's BOOTSEL button/);

    const uf2 = await life.download("Board", "Download the UF2");
    assert.equal(uf2.name, `Drawing-1-${name}.uf2`);
    const boards = BOARDS.filter((board) => board.name === name);
    assert.equal(boards.length, 2);
    for (const board of boards) {
      const pico = powerOn(board, new Flash(board.chip).copyUf2(uf2.bytes));
      assertShows(pico, screenshot(name, flags, GLIDER));
    }
  });
}

test("a board's screen plays as the desktop's does", async (t) => {
  const life = await visit(t);
  await life.set({ board: "pico-display", speed: "0.5" });
  await life.button("Start").click();
  await life.sees("Generation 1");
  const flags = "--board pico-display --speed 0.5 --generations 1";
  await life.shows(PNG.sync.read(desktop(flags, "png")));
});

test("the toy's options reach the flash as the desktop's do", async (t) => {
  const life = await visit(t);
  const [board] = BOARDS;
  const assertStores = async (flags: string): Promise<void> => {
    const { bytes } = await life.download("Board", "Download the UF2");
    const expected = new Flash(board.chip)
      .copyUf2(readFileSync(join(ROOT, `target/firmware/${board.name}.uf2`)))
      .copyUf2(desktop(`--board ${board.name} ${flags}`, "uf2"));
    assert.equal(Buffer.compare(new Flash(board.chip).copyUf2(bytes).bytes, expected.bytes), 0);
  };
  await life.set({ board: board.name, sequel: "loop", brightness: "25", "grid-only": true });
  await assertStores("--loop --brightness 25 --grid-only");
  await life.chooseSoup("5");
  await life.set({ sequel: "endless", start: true });
  await assertStores("--endless --brightness 25 --grid-only --start --random=5");
});

test("a toy can draw a new soup at each power-on", async (t) => {
  const life = await visit(t);
  const [board] = BOARDS;
  await life.chooseSoup("5");
  await life.set({ board: board.name, fresh: true });
  const flash = new Flash(board.chip).copyUf2(
    (await life.download("Board", "Download the UF2")).bytes,
  );
  const [first, second] = [1, 2].map((noise) => powerOn(board, flash, noise).panel.picture());
  assert.notDeepEqual(first, second);
});

test("a pattern too large for a board says which boards take it", async (t) => {
  const life = await visit(t);
  await life.set({ board: "pico-oled" });
  // The largest grids are those of docs/boards.md.
  for (const [rle, others] of [
    ["x = 300, y = 1\n300o!", /It fits: Pimoroni Pico Display Pack 2.0 or 2.8 inch \(320x240\)\.$/],
    [
      "x = 1, y = 205\no204$o!",
      /It fits: Waveshare [^;]*\. Without text or buttons: Pimoroni [^;]*2.8 inch/,
    ],
    ["x = 400, y = 1\n400o!", /No board has room for it/],
  ] as const) {
    await life.type(rle);
    await life.seesError(/too large for the SSD1306 OLED/);
    await life.seesError(others);
    await life.tab("Board");
    assert.ok(await life.button("Download the UF2").isDisabled());
  }
});

test("an example gets a board's largest grid, if its own is larger", async (t) => {
  const life = await visit(t);
  await life.set({ speed: SLOW, board: "pico-ws2812" });
  await life.tab("Pattern");
  await life.page.getByRole("combobox", { name: "Examples" }).selectOption("pulsar");
  const flags = `--example pulsar --speed ${SLOW} --board pico-ws2812`;
  await life.shows(PNG.sync.read(desktop(flags, "png")));
});

test("the wiring is that of docs/boards.md", async (t) => {
  const rows = readFileSync(join(ROOT, "docs/boards.md"), "utf8").split("\n");
  const { boards }: Catalogue = JSON.parse(
    (await (await visit(t)).page.textContent("#embedded-catalogue")) ?? "",
  );
  const wired = boards.filter(({ wires }) => wires);
  assert.equal(wired.length, 4);
  for (const { name, wires } of wired) {
    const cell = `| ${wires.replace("GND GND", "GND").replace(/([^ ,]+) (\w+)/g, "$2 $1")} |`;
    assert.ok(
      rows.some((row) => row.includes(cell)),
      `${name}: ${cell}`,
    );
  }
});

test("a micro:bit plays soups until it is given a pattern, and gets the command's file", async (t) => {
  const life = await visit(t);
  await life.set({ speed: SLOW, board: "microbit" });
  await life.shows(PNG.sync.read(desktop(`--random=1 --board microbit`, "png")));
  const flags = `--speed ${SLOW} --board microbit --firmware target/firmware/microbit.hex`;
  const hex = async () => (await life.download("Board", "Download the HEX")).bytes;
  assert.ok((await hex()).equals(desktop(flags, "hex")));
  await life.sees(/^Copy the HEX file to that drive/);
  assert.equal(await life.page.textContent("#name"), "Random soups");
  assert.deepEqual([await life.box.inputValue(), await life.itemNames()], ["", ["Random soups"]]);
  await life.type(GLIDER);
  assert.ok((await hex()).equals(desktop(`- ${flags}`, "hex", GLIDER)));
});

test("a panel with its own supply is not wired to VBUS", async (t) => {
  const life = await visit(t);
  const drawing = life.page.locator(".pinout:visible");
  for (const board of ["pico-ws2812", "pico-max7219"]) {
    await life.set({ board });
    assert.match((await drawing.textContent()) ?? "", /VBUS, pin 40/);
    await life.set({ milliamps: "3000" });
    assert.doesNotMatch((await drawing.textContent()) ?? "", /VBUS|5V|VCC/);
    await life.sees(/to the \+ of its own 5 V supply/);
  }
});

test("a board's instructions name only the keys and fields that it has", async (t) => {
  const life = await visit(t);
  for (const [board, hasSize] of [
    ["pico-hub75", true],
    ["microbit", false],
  ] as const) {
    await life.set({ board });
    await life.page.locator("#finder").evaluate((it: HTMLDetailsElement) => (it.open = true));
    const text = await life.page.innerText("#sheet");
    assert.doesNotMatch(text, /\b[XY] (is|pauses)/);
    assert.equal(/its size above/.test(text), hasSize);
  }
});

test("a show that is too large for the flash is refused before the download", async (t) => {
  const life = await visit(t);
  // Each grid takes 8,000 bytes, and a board has 64 KiB for its show.
  await life.go(oldLink("board=pico-display-2&size=320x200", GLIDER, Array(8).fill(GLIDER)));
  await life.seesError(/the show takes \d+ bytes, but a board has/);
  await life.tab("Board");
  assert.ok(await life.button("Download the UF2").isDisabled());
});

test("finding the wiring does not offer a download that is refused", async (t) => {
  const life = await visit(t);
  await life.type("!Text: ♠");
  await life.set({ board: "pico-ws2812" });
  await life.page.getByText("Find my panel's wiring", { exact: true }).click();
  await life.button("Picture 2").click();
  await life.seesError(/^The wiring is set, but the file cannot be made yet\. The font/);
  assert.equal(await life.page.getByText(/now download/).count(), 0);
});
