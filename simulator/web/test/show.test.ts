// A gift, made on a phone: several patterns, on a panel whose wiring is not known.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { type Board, powerOn, WS2812 } from "../../../firmware/emulator/dist/src/boards.js";
import { Flash } from "../../../firmware/emulator/dist/src/flash.js";
import { mirrored, turned } from "../../../firmware/emulator/dist/src/panels/orientation.js";
import { Ws2812 } from "../../../firmware/emulator/dist/src/panels/ws2812.js";
import { screenshot } from "../../../firmware/emulator/dist/src/simulator.js";
import { assertShows } from "../../../firmware/emulator/dist/test/support.js";
import { ROOT } from "../tools/root.js";
import { PHONE } from "./support/chromium.js";
import { desktop } from "./support/desktop.js";
import { countPixels, type Visit, visit } from "./support/visit.js";

const HEART = ".OO.OO.\nOOOOOOO\nOOOOOOO\n.OOOOO.\n..OOO..\n...O...\n";
const RED_HEART = `!Colours: #ff0000\n${HEART}`;
const SHOW = "--text ANNA - --example glider --each 40 --loop";
const PANEL = "--panel 32x8 --wiring columns-zigzag";
const CHAIN = { width: 32, height: 8, isVertical: true, isSerpentine: true };
const BOARD: Board = { ...WS2812, attachPanel: (chip) => new Ws2812(chip, CHAIN) };

async function compose(life: Visit): Promise<void> {
  await life.addWords("ANNA");
  await life.button("Add a pattern").click();
  await life.examples.selectOption("glider");
  await life.tab("Show");
  await life.button("Add a pattern").click();
  await life.type(HEART);
  await life.tab("Show");
  await life.page.locator("#items input").last().fill("#ff0000");
  await life.page.getByRole("button", { name: /^Play Drawing \d+ earlier/ }).click();
  await life.set({ each: "40", sequel: "loop" });
}

test("a gift made on a phone is the command's, also after a reload and from a link", async (t) => {
  const life = await visit(t, PHONE);
  await compose(life);
  await life.set({ board: BOARD.name, panel: "32x8", wiring: "columns-zigzag" });
  const image = join(ROOT, `target/firmware/${BOARD.name}.uf2`);
  const expected = desktop(
    `${SHOW} --board ${BOARD.name} ${PANEL} --firmware ${image}`,
    "uf2",
    RED_HEART,
  );
  assert.ok(expected.length > readFileSync(image).length);
  const link = await life.link();
  for (const visitor of [life, await life.go(), await (await visit(t, PHONE)).go(link)]) {
    assert.ok((await visitor.download("Board", "Download the UF2")).bytes.equals(expected));
  }
});

test("the grid follows the box, and what is saved is what a skip has brought", async (t) => {
  const life = await visit(t);
  await compose(life);
  await life.sees("2 of 3");
  await life.button("Next pattern").click();
  await life.sees("3 of 3");
  await life.button("Step").click();
  await life.sees("Generation 3");
  assert.equal(await life.rle(), `${desktop("--example glider --generations 1", "rle")}`);
  await life.button("Step back").click();
  await life.button("Step back").click();
  await life.sees("2 of 3");
  const gif = await life.download("Save", "Save GIF");
  assert.ok(gif.bytes.equals(desktop(SHOW, "gif", RED_HEART)));

  await life.tab("Show");
  await life.page.getByRole("button", { name: /^Remove Drawing/ }).click();
  await life.sees("2 of 2");
});

test("a mistake in a pattern that is not in the box is named by its number", async (t) => {
  const life = await visit(t);
  await compose(life);
  await life.set({ size: "20x4" });
  await life.seesError(/^Pattern 1 \(ANNA\): the text 'ANNA' needs 15x5/);
  await life.set({ size: "", board: BOARD.name, panel: "32x32" });
  await life.seesError(/power supply \(mA\): this panel needs 1807 mA/);
});

test("a panel's wiring is found with one test picture, however it hangs", async (t) => {
  const life = await visit(t, PHONE);
  await life.type("!Text: ANNA");
  await life.set({ speed: "0.001", board: BOARD.name, panel: "32x8" });
  await life.page.getByText("Find my panel's wiring", { exact: true }).click();
  const probe = await life.download("Board", "Download the test picture");
  const shown = powerOn(BOARD, new Flash(BOARD.chip).copyUf2(probe.bytes))
    .runFor(5)
    .panel.picture();
  const hung = (picture: typeof shown) => mirrored(turned(picture, 180));

  await life.button("Picture 16").waitFor();
  const offered = await life.page.locator("#candidates canvas").evaluateAll((all) =>
    (all as HTMLCanvasElement[]).map((canvas) => {
      const pen = canvas.getContext("2d");
      const isLit = (led: number) =>
        (pen?.getImageData(8 * (led % 32), 8 * (led >> 5), 1, 1).data[2] ?? 0) > 128;
      return Array.from({ length: 256 }, (_, led) => Number(isLit(led))).join("");
    }),
  );
  await life
    .button(`Picture ${offered.indexOf(hung(shown).pixels.map(Math.sign).join("")) + 1}`)
    .click();

  const { bytes } = await life.download("Board", "Download the UF2");
  const flags = "--text ANNA --panel 32x8";
  assertShows(
    powerOn(BOARD, new Flash(BOARD.chip).copyUf2(bytes)),
    hung(screenshot(BOARD.name, flags)),
  );
  await life.shows(PNG.sync.read(desktop(`${flags} --board ${BOARD.name}`, "png")));
});

test("a picked colour replaces the pattern's own, whatever its format", async (t) => {
  const life = await visit(t);
  const swatch = life.page.getByLabel("The colour of Dot");
  for (const text of [
    "!Name: Dot\n!Colours: red,navy\nOO\nOO\n",
    "#Life 1.06\n#N Dot\n#D Colours: red,navy\n0 0\n0 1\n1 0\n1 1\n",
  ]) {
    await life.type(text);
    await life.tab("Show");
    assert.equal(await swatch.inputValue(), "#ff0000");
    await swatch.fill("#00ff00");
    const isGreenOnNavy = (canvas: PNG) =>
      countPixels(canvas, 0x00ff00) > 0 && countPixels(canvas, 0x000080) > 0;
    await life.canvasWhere(isGreenOnNavy, "was green on navy");
  }
});

test("a colour can be picked for a pattern of any format that has none", async (t) => {
  const life = await visit(t);
  for (const text of [
    "#Life 1.06\n0 0\n0 1\n1 0\n1 1\n",
    "#N Block\nx = 2, y = 2\n2o$2o!",
    "x,y\n0,0\n0,1\n1,0\n1,1\n",
    "[code]x = 2, y = 2\n2o$2o![/code]",
  ]) {
    await life.type(text);
    await life.tab("Show");
    await life.page.locator("#items input").fill("#00ff00");
    await life.loaded();
    assert.equal(await life.page.getByRole("alert").textContent(), "", text);
    assert.equal(await life.page.locator("#items input").inputValue(), "#00ff00", text);
  }
});

test("an item that has no colour shows the show's, and black shows on the dark theme", async (t) => {
  const life = await visit(t);
  await life.set({ colours: "red" });
  assert.equal(await life.page.locator("#items input").inputValue(), "#ff0000");
  await life.set({ colours: "black", theme: "dark" });
  await life.canvasWhere(
    (canvas) => countPixels(canvas, 0xffffff) > 10_000,
    "had white dead cells",
  );
});

test("a soup is an item like any other, and drawings have different names", async (t) => {
  const life = await visit(t);
  await life.addWords("ANNA");
  for (const button of ["Add a pattern", "Add a pattern", "Add a random soup"]) {
    await life.tab("Show");
    await life.button(button).click();
  }
  await life.chooseSoup("7");
  assert.deepEqual(await life.itemNames(), ["ANNA", "Drawing 2", "Drawing 3", "Soup 7"]);
  await life.sees("4 of 4");
  assert.equal(await life.rle(), `${desktop("--random=7", "rle")}`);
});

test("a show plays from its first item, whichever is in the box", async (t) => {
  const life = await visit(t);
  await compose(life);
  await life.sees("2 of 3");
  await life.button("Start").click();
  await life.sees("1 of 3");
  await life.set({ hold: "600", board: BOARD.name });
  await life.shows(PNG.sync.read(desktop(`--text ANNA --board ${BOARD.name}`, "png")));
});

test("a scrolling name, a heart and new soups in the rainbow theme are the command's", async (t) => {
  const life = await visit(t);
  await life.addWords("Christopher");
  await life.button("Add a pattern").click();
  await life.examples.selectOption("heart");
  await life.tab("Show");
  await life.button("Add a random soup").click();
  await life.chooseSoup("7");
  await life.set({ theme: "rainbow", sequel: "loop", board: BOARD.name, panel: "32x8" });
  const flags = `--theme rainbow --loop --board ${BOARD.name} --panel 32x8`;
  const image = join(ROOT, `target/firmware/${BOARD.name}.uf2`);
  const assertSaves = async (more: string): Promise<void> => {
    const all = `--text Christopher --example heart ${more} ${flags} --firmware ${image}`;
    assert.ok((await life.download("Board", "Download the UF2")).bytes.equals(desktop(all, "uf2")));
  };
  await assertSaves("--random=7");
  await life.set({ fresh: true });
  await assertSaves("--random");
  await life.set({ density: "30", "colour-order": "bgr" });
  await assertSaves("--random --density 30 --colour-order bgr");
});

test("the rainbow theme can be chosen during a game, unless the grid is too large", async (t) => {
  const life = await visit(t);
  await life.chooseSoup("7");
  await life.set({ theme: "rainbow" });
  const { data } = PNG.sync.read(desktop("--random=7 --theme rainbow", "png"));
  const pixels = Array.from({ length: data.length / 4 }, (_, at) => data.readUIntBE(4 * at, 3));
  const colors = [...new Set(pixels)];
  assert.ok(colors.length > 8);
  await life.canvasWhere(
    (canvas) => colors.every((color) => countPixels(canvas, color) > 0),
    "had the command's colours",
  );
  await life.set({ theme: "dark", size: "600x600" });
  await life.set({ theme: "rainbow" });
  await life.seesError(/rainbow theme is for grids of up to 262144 cells/);
});
