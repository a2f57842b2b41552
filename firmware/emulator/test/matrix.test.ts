// What is particular to LED matrices: starting by themselves, looping, and limiting their current.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  flashed,
  MAX7219,
  onPico2,
  powerOn,
  title,
  withSlowDefault,
  WS2812,
} from "../src/boards.js";
import { RECORD_OFFSET } from "../src/flash.js";
import type { Picture } from "../src/panels/panel.js";
import { Ws2812 } from "../src/panels/ws2812.js";
import { savePicture, patternUf2, screenshot } from "../src/simulator.js";
import { assertShows, BLINKER, differences } from "./support.js";

const USB_MILLIAMPS = 500;
/** More than a Pico or a Pico 2 takes with one core busy. */
const PICO_MILLIAMPS = 50;

for (const board of [onPico2(MAX7219), WS2812]) {
  const { name } = board;

  describe(title(board), () => {
    test("starts by itself, and goes back to its pattern two seconds after that has died", () => {
      const pico = powerOn(board, flashed(board, patternUf2(name, "- --hold 0", "O..\n.O.\n..O")));
      const first = pico.panel.picture();
      const litAt = (seconds: number): number =>
        pico.runTo(seconds).panel.picture().pixels.filter(Boolean).length;
      const seconds = [0.6, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5];
      assert.deepEqual(seconds.map(litAt), [3, 1, 0, 0, 3, 1, 0, 0, 3]);
      assertShows(pico, first);
    });

    test("pauses and resumes with Y", () => {
      const pico = powerOn(board, withSlowDefault(board)).runTo(2.5).press("Y");
      assertShows(pico.runFor(10), screenshot(name, "--generations 1"));
      assertShows(pico.press("Y").runFor(1), screenshot(name, "--generations 2"));
    });

    test("shows a sign for a damaged record, and then plays lifedata", () => {
      const flash = flashed(board, patternUf2(name, "-", BLINKER));
      flash.bytes[RECORD_OFFSET + 40] ^= 1;
      const pico = powerOn(board, flash);
      const sign = pico.panel.picture();
      savePicture(sign, `${title(board)}-damaged`);
      assert.ok(pico.panel.isLit && sign.pixels.some(Boolean));
      assert.ok(differences(sign, pico.panel.dimmedLikeThis(screenshot(name, ""))) > 0);
      assertShows(pico.runTo(2.2), sign);
      assertShows(pico.runTo(2.45), screenshot(name, "--generations 4"));
    });

    test("with no record, plays lifedata eight times a second, and then soups", () => {
      const pico = powerOn(board);
      assertShows(pico, screenshot(name, ""));
      assertShows(pico.runTo(3.06), screenshot(name, "--generations 9"));
      // A long press of A skips to the first soup, which is that of the seed 0.
      pico.setKey("A", true).runFor(0.6).setKey("A", false).runFor(0.2);
      const cells = ({ pixels }: Picture) => pixels.map(Math.sign);
      assert.deepEqual(cells(pico.panel.picture()), cells(screenshot(name, "--random=0")));
    });
  });
}

describe("the WS2812s stay within a USB port's current", () => {
  const full = "O".repeat(16).concat("\n").repeat(16);
  const cases: [string, string, string?][] = [
    ["every cell alive", "- --size 16x16 --rule B3/S012345678", full],
    ["every cell dying at once", "- --size 16x16 --wrap", full],
    ["a soup that fills the panel", "--random=1 --wrap --rule B12345678/S012345678"],
    ["a soup that flashes", "--random=2 --wrap --rule B12345678/S"],
  ];
  for (const [what, flags, input] of cases) {
    test(`with ${what}`, () => {
      const peaks = ["classic", "dark", "age", "rainbow"].flatMap((theme) =>
        [100, 60, 1].map((brightness) => {
          const all = `${flags} --theme ${theme} --brightness ${brightness} --speed 5 --hold 0`;
          const { panel } = powerOn(WS2812, flashed(WS2812, patternUf2(WS2812.name, all, input)));
          assert.ok(panel instanceof Ws2812);
          return panel.peakMilliamps;
        }),
      );
      assert.ok(Math.max(...peaks) + PICO_MILLIAMPS <= USB_MILLIAMPS, peaks.join());
      assert.ok(Math.max(...peaks) > 400, "this never comes near the limit");
      assert.ok(Math.min(...peaks) > 256, "the panel is dark");
    });
  }
});

test("a record of version 2, as the release that brought it wrote it, plays", () => {
  const flash = flashed(WS2812);
  flash.bytes.set(
    Buffer.from(
      "4c49464502000000440000001000100008000c00d00700000902003c0000000000000000" +
        "0000000000000000000000000000000100028003000000000000000000000000aa7114ea",
      "hex",
    ),
    RECORD_OFFSET,
  );
  const flags = "- --wrap --speed 2 --loop --theme age --generations 3";
  assertShows(powerOn(WS2812, flash).runTo(3.3), screenshot(WS2812.name, flags, ".O.\n..O\nOOO"));
});

test("at the lowest brightness every live WS2812 has a value that lights it", () => {
  for (const theme of ["classic", "dark", "age", "rainbow"]) {
    const uf2 = patternUf2(WS2812.name, `- --theme ${theme} --brightness 1`, BLINKER);
    const { pixels } = powerOn(WS2812, flashed(WS2812, uf2)).runFor(2).panel.picture();
    // Values of 1 and 2 are dark on some LEDs.
    const isLit = (colour: number) => [16, 8, 0].some((shift) => ((colour >> shift) & 0xff) > 2);
    assert.equal(pixels.filter(isLit).length, 3, theme);
  }
});
