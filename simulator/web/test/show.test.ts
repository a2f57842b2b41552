// A gift, made on a phone: several patterns, on a panel whose wiring is not known.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { type Board, powerOn, WS2812 } from "../../../firmware/emulator/dist/src/boards.js";
import { Flash } from "../../../firmware/emulator/dist/src/flash.js";
import { mirrored, turned } from "../../../firmware/emulator/dist/src/panels/mounted.js";
import { Ws2812 } from "../../../firmware/emulator/dist/src/panels/ws2812.js";
import { screenshot } from "../../../firmware/emulator/dist/src/simulator.js";
import { assertShows } from "../../../firmware/emulator/dist/test/support.js";
import { ROOT } from "../tools/root.js";
import { desktop, PHONE, type Visit, visit } from "./support.js";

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
  await life.page.getByLabel("The colour of A drawing").fill("#ff0000");
  await life.button("Play A drawing earlier").click();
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
  await life.button("Remove A drawing").click();
  await life.sees("1 of 2");
});

test("a mistake in a pattern that is not in the box is named by its number", async (t) => {
  const life = await visit(t);
  await compose(life);
  await life.set({ board: BOARD.name, panel: "8x8" });
  await life.problem(/^In pattern 1: the text 'ANNA' needs 15x5/);
  await life.set({ panel: "32x32" });
  await life.problem(/^Milliamps: this panel needs 1807 mA/);
});

test("a panel's wiring is found with one test picture, however it hangs", async (t) => {
  const life = await visit(t, PHONE);
  await life.type("!Text: ANNA");
  await life.set({ speed: "0.001", board: BOARD.name, panel: "32x8" });
  await life.page.getByText("Find my panel's wiring").click();
  const probe = await life.download("Board", "Download the test picture");
  const shown = powerOn(BOARD, new Flash(BOARD.chip).drop(probe.bytes)).runFor(5).panel.picture();
  const hung = (picture: typeof shown) => mirrored(turned(picture, 180));

  await life.button("Picture 16").waitFor();
  const offered = await life.page.locator("#sights canvas").evaluateAll((all) =>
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
    powerOn(BOARD, new Flash(BOARD.chip).drop(bytes)),
    hung(screenshot(BOARD.name, flags)),
  );
  await life.shows(PNG.sync.read(desktop(`${flags} --board ${BOARD.name}`, "png")));
});

test("words stay among what was typed, and a colour takes the place of a file's own", async (t) => {
  const life = await visit(t);
  await life.addWords("ANNA");
  await life.type("!Name: Dot\n!Colours: red,navy\nO\n");
  await life.tab("Show");
  assert.equal(await life.page.getByLabel("The colour of Dot").inputValue(), "#ff0000");
  await life.page.getByLabel("The colour of Dot").fill("#00ff00");
  assert.equal(await life.box.inputValue(), "!Colours: #00ff00,navy\n!Name: Dot\nO\n");
  assert.match((await life.page.textContent("#typed")) ?? "", /!Text: ANNA/);
});

test("a colour leaves a line that is only a comment", async (t) => {
  const life = await visit(t);
  const words = "!Colours: as on my flag\n!Colours: red, or so\n";
  await life.type(`!Colours: f00\n${words}O\n`);
  await life.tab("Show");
  await life.page.getByLabel("The colour of A drawing").fill("#00ff00");
  assert.equal(await life.box.inputValue(), `!Colours: #00ff00\n${words}O\n`);
});
