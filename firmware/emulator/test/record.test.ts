// Playing patterns from the record in flash, and reporting a record that cannot be played.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { crc32 } from "node:zlib";
import {
  type Board,
  DISPLAY,
  DISPLAY_2,
  flashed,
  image,
  OLED,
  onPico2,
  powerOn,
  themeFlag,
  title,
} from "../src/boards.js";
import { type Flash, RECORD_OFFSET } from "../src/flash.js";
import { savePicture, patternUf2, screenshot } from "../src/simulator.js";
import { assertShows, BLINKER, differences } from "./support.js";

/** Bill Gosper's glider gun. */
const GUN =
  "x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const RELEASED_RECORD =
  "4c494645010000004200000014000a0008000c00d0070000030100000000000000000000" +
  "000000000000000000000000000400000800000e00000000000000000000775603bc";

/** Checks that a notice shows above the built-in pattern, which then plays, and returns it. */
function noticeFor(board: Board, flash: Flash, name: string) {
  const pico = powerOn(board, flash);
  const [shown, builtIn] = [pico.panel.picture(), screenshot(board.name, "")];
  savePicture(shown, `${title(board)}-${name}`);
  assertShows(pico, builtIn, board.statusHeight);
  assert.ok(differences(shown, builtIn) > 0, "there is no notice");
  assertShows(pico.press("A").runFor(1), screenshot(board.name, "--generations 1"));
  return shown;
}

for (const board of [DISPLAY_2, onPico2(DISPLAY), OLED]) {
  const settings = `- --wrap --speed 4 --rule B38/S23 ${themeFlag(board, "dark")}`;
  const fullSoup = `--random=7 --size ${board.largestGrid}`;

  describe(title(board), () => {
    test("plays a pattern with its settings, even after a firmware update", () => {
      const pico = powerOn(
        board,
        flashed(board, patternUf2(board.name, settings, GUN), image(board)),
      );
      assertShows(pico, screenshot(board.name, settings, GUN));
      assertShows(
        pico.press("A").runFor(0.9),
        screenshot(board.name, `${settings} --generations 5`, GUN),
      );
    });

    test("plays stored cells that fill the largest grid, written over an older pattern", () => {
      const older = patternUf2(board.name, `${fullSoup} --generations 2`);
      const newer = patternUf2(board.name, `${fullSoup} --generations 1`);
      const pico = powerOn(board, flashed(board, older, newer))
        .press("A")
        .runFor(2);
      savePicture(pico.panel.picture(), `${title(board)}-largest`);
      assertShows(pico, screenshot(board.name, `${fullSoup} --generations 3`), board.statusHeight);
    });

    test("reports a damaged, half-written or newer record", () => {
      const uf2 = patternUf2(board.name, `${fullSoup} --generations 1`);
      const flipped = flashed(board, uf2);
      flipped.bytes[RECORD_OFFSET + 100] ^= 1;
      const damaged = noticeFor(board, flipped, "damaged");

      const half = flashed(board);
      half.write(half.blocksOf(uf2).slice(0, 2));
      assert.equal(differences(noticeFor(board, half, "half-written"), damaged), 0);

      const newer = flashed(board, patternUf2(board.name, "-", BLINKER));
      const record = Buffer.from(newer.bytes.buffer, RECORD_OFFSET);
      const length = record.readUInt32LE(8);
      record.writeUInt32LE(1000, 4);
      record.writeUInt32LE(crc32(record.subarray(0, length)), length);
      assert.ok(differences(noticeFor(board, newer, "newer"), damaged) > 0);
    });

    test("plays the first release's record, which is still what such a pattern is saved as", () => {
      const [flags, glider] = ["- --wrap --speed 2 --start", ".O.\n..O\nOOO"];
      const flash = flashed(board);
      flash.bytes.set(Buffer.from(RELEASED_RECORD, "hex"), RECORD_OFFSET);
      const pico = powerOn(board, flash).runTo(1.95);
      assertShows(
        pico,
        screenshot(board.name, `${flags} ${themeFlag(board, "dark")} --generations 3`, glider),
      );
      const today = flashed(board, patternUf2(DISPLAY_2.name, `${flags} --theme dark`, glider));
      assert.ok(Buffer.from(today.bytes).equals(flash.bytes));
    });

    test("waits for Start with the grid alone, and loops its pattern", () => {
      const [flags, cells] = ["- --grid-only --loop", "O..\n.O.\n..O"];
      const pico = powerOn(board, flashed(board, patternUf2(board.name, flags, cells))).runFor(3);
      const first = screenshot(board.name, "- --grid-only", cells);
      assertShows(pico, first);
      assert.ok(differences(pico.press("A").runFor(3).panel.picture(), first) > 0);
      assertShows(pico.runFor(1), first);
    });

    test("draws a new soup at each power-on if no seed was given", () => {
      const flash = flashed(board, patternUf2(board.name, "--random"));
      const [first, second] = [1, 2].map((randomSeed) =>
        powerOn(board, flash, randomSeed).panel.picture(),
      );
      assert.ok(differences(first, second, board.statusHeight) > 100);
    });
  });
}

test("a pattern for a larger board is reported", () => {
  noticeFor(OLED, flashed(OLED, patternUf2(DISPLAY_2.name, "--size 200x100")), "too-large");
});
