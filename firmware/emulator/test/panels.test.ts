// Every size, wiring and rotation of each panel, tested against a model with that configuration.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  type Board,
  BOARDS,
  flashed,
  HUB75,
  isMatrix,
  MAX7219,
  OLED,
  onPico2,
  powerOn,
  title,
  WS2812,
} from "../src/boards.js";
import { Hub75 } from "../src/panels/hub75.js";
import { Max7219, MODULE_KINDS } from "../src/panels/max7219.js";
import { mirrored, turned } from "../src/panels/orientation.js";
import { Ssd1306 } from "../src/panels/ssd1306.js";
import { Ws2812 } from "../src/panels/ws2812.js";
import type { Pico } from "../src/pico.js";
import { channels } from "../src/panels/panel.js";
import { patternUf2, screenshot } from "../src/simulator.js";
import { assertShows } from "./support.js";

const SOUP = "--random=5";
const PICO_MILLIAMPS = 50;

/** Powers a board on with another panel, and checks that it shows the simulator's picture. */
function powerOnWithPanel(
  defaultBoard: Board,
  attachPanel: Board["attachPanel"],
  flags: string,
  input?: string,
): Pico {
  const board = { ...defaultBoard, attachPanel };
  const pico = powerOn(board, flashed(board, patternUf2(board.name, flags, input)));
  assertShows(pico, screenshot(board.name, flags, input));
  return pico;
}

const full = (width: number, height: number): string =>
  `!Colours: white\n${`${"O".repeat(width)}\n`.repeat(height)}`;

describe("WS2812s", () => {
  // Every width and every height from 8 to 32 appears once. The sizes that are sold are added below.
  const sides = Array.from({ length: 25 }, (_, index) => [8 + index, 8 + ((11 * index) % 25)]);
  for (const wiring of ["rows", "rows-zigzag", "columns", "columns-zigzag"]) {
    test(`in ${wiring}, of any size`, () => {
      const [isVertical, isSerpentine] = [wiring.includes("columns"), wiring.includes("zigzag")];
      for (const [width, height] of [...sides, [16, 16], [32, 8], [8, 32], [32, 32]]) {
        const flags = `${SOUP} --panel ${width}x${height} --wiring ${wiring} --milliamps 2000`;
        powerOnWithPanel(
          WS2812,
          (chip) => new Ws2812(chip, { width, height, isVertical, isSerpentine }),
          flags,
        );
      }
    });
  }

  test("an all-white picture stays within the supply, and lights every LED", () => {
    for (const [side, supply] of [
      [8, 500],
      [16, 500],
      [32, 1810],
      [32, 3000],
    ]) {
      const chain = { width: side, height: side, isVertical: false, isSerpentine: true };
      const flags = `- --panel ${side}x${side} ${supply > 500 ? `--milliamps ${supply}` : ""}`;
      const { panel } = powerOnWithPanel(
        WS2812,
        (chip) => new Ws2812(chip, chain),
        flags,
        full(side, side),
      );
      assert.ok((panel as Ws2812).peakMilliamps + PICO_MILLIAMPS <= supply);
      assert.ok(panel.picture().pixels.every((colour) => colour >= 0x030303));
    }
  });

  test("a dark colour is lit even at the lowest brightness", () => {
    const { panel } = powerOnWithPanel(
      WS2812,
      WS2812.attachPanel,
      "- --colours navy --brightness 1",
      "OOO",
    );
    assert.deepEqual([...panel.picture().pixels.filter(Boolean)], [3, 3, 3]);
  });
});

for (const [wiring, kind] of Object.entries(MODULE_KINDS)) {
  test(`1 to 16 MAX7219s of the ${wiring} kind, within a USB port's current`, () => {
    for (let count = 1; count <= 16; count++) {
      const flags = `${SOUP} --panel ${8 * count}x8 --wiring ${wiring}`;
      const board = count % 2 ? MAX7219 : onPico2(MAX7219);
      const { panel } = powerOnWithPanel(board, (chip) => new Max7219(chip, count, kind), flags);
      // The datasheet's figure for a module with every LED lit, at the highest intensity.
      assert.ok(count * 330 * (panel.light / (31 / 32)) + PICO_MILLIAMPS <= 500);
    }
  });
}

test("an OLED of 128x32 has no room for buttons, and so starts by itself", () => {
  const pico = powerOnWithPanel(OLED, (chip) => new Ssd1306(chip, 0x3c, 32), "--panel 128x32");
  assertShows(pico.runFor(2), screenshot(OLED.name, "--panel 128x32 --generations 2"));
});

for (const board of BOARDS.filter((_, index) => index % 4 === 0 || index % 4 === 3)) {
  test(`${title(board)} turns and mirrors its picture`, () => {
    for (const degrees of isMatrix(board) ? [0, 90, 180, 270] : [0, 180]) {
      for (const isMirrored of isMatrix(board) || board.isMonochrome ? [false, true] : [false]) {
        const flags = `${SOUP} --rotate ${degrees} ${isMirrored ? "--mirror" : ""}`;
        const upright = screenshot(board.name, flags);
        const pico = powerOn(board, flashed(board, patternUf2(board.name, flags)));
        assertShows(pico, turned(isMirrored ? mirrored(upright) : upright, degrees));
      }
    }
  });
}

for (const [board, wired] of [
  [WS2812, "grb"],
  [HUB75, "rgb"],
] as const) {
  test(`${title(board)} sends its colours in any order`, () => {
    for (const order of ["rgb", "rbg", "grb", "gbr", "brg", "bgr"]) {
      const flags = `- --colours #ff9040 --colour-order ${order}`;
      const expected = screenshot(board.name, flags, "OOO");
      // The model has the usual order, so it lights its nth colour with the nth value that is sent.
      const pixels = expected.pixels.map((colour) => {
        const sent = [...order].map((name) => channels(colour)["rgb".indexOf(name)]);
        return [..."rgb"].reduce((all, name) => (all << 8) | sent[wired.indexOf(name)], 0);
      });
      const pico = powerOn(board, flashed(board, patternUf2(board.name, flags, "OOO")));
      assertShows(pico, { ...expected, pixels });
    }
  });
}

describe("HUB75", () => {
  test("leaves GP23 alone, and takes BOOT on GP22 as the key B on an RP2350", () => {
    for (const board of [HUB75, onPico2(HUB75)]) {
      const { gpio } = powerOn(board).chip;
      // No image uses GP24.
      assert.equal(gpio[23].value, gpio[24].value);
    }
    // A pin that is not listed reads as held down, so the usual key B is listed as X.
    const keyPins = { A: 14, B: 22, X: 15 };
    assert.ok(!powerOn({ ...onPico2(HUB75), keyPins }).press("B").panel.isLit);
  });

  test("plays 64x64 in the rainbow theme at 30 generations a second, with no flicker", () => {
    const flags = `${SOUP} --panel 64x64 --wrap --theme rainbow --speed 30 --hold 0.6 --milliamps 2000`;
    const pico = powerOnWithPanel(HUB75, (chip) => new Hub75(chip, 64, 64), flags);
    const frames: { length: number; light: number }[] = [];
    (pico.panel as Hub75).onFrame = ({ length }) =>
      frames.push({ length, light: pico.panel.light });
    // Generation 1 is due at 0.6 s, and generation 10 three tenths of a second later.
    assertShows(pico.runTo(0.94), screenshot(HUB75.name, `${flags} --generations 10`));
    assert.ok(frames.length >= 70 && frames.every((it) => it.length < 5e6));
    assert.ok(frames.every((it) => Math.abs(it.light / frames[0].light - 1) < 0.01));
  });

  for (const [width, height] of [
    [32, 32],
    [64, 32],
    [64, 64],
  ]) {
    const panel = `--panel ${width}x${height}`;

    test(`${width}x${height}, with either driver, within its supply`, () => {
      powerOnWithPanel(
        HUB75,
        (chip) => new Hub75(chip, width, height),
        `${SOUP} ${panel} --colours gold,navy`,
      );
      const withFm6126a: Board["attachPanel"] = (chip) => new Hub75(chip, width, height, true);
      for (const supply of [500, 3000]) {
        const flags = `- ${panel} --milliamps ${supply}`;
        const pico = powerOnWithPanel(onPico2(HUB75), withFm6126a, flags, full(width, height));
        const { peakMilliamps } = pico.panel as Hub75;
        assert.ok(peakMilliamps > supply / 2 && peakMilliamps + PICO_MILLIAMPS < supply);
        pico.panel.losePower();
        assertShows(pico.runFor(0.02), screenshot(HUB75.name, flags, full(width, height)));
      }
    });
  }

  for (const board of [HUB75, onPico2(HUB75)]) {
    test(`${title(board)} sends 200 even frames a second, each of one generation`, () => {
      const flags = `${SOUP} --panel 64x64 --wrap --speed 50 --hold 0.6`;
      const pico = powerOnWithPanel(board, (chip) => new Hub75(chip, 64, 64), flags);
      const frames: { length: number; light: number; cells: string }[] = [];
      const cellsOf = (pixels: Uint32Array): string => pixels.map((it) => Math.sign(it)).join("");
      (pico.panel as Hub75).onFrame = ({ length }) =>
        frames.push({
          length,
          light: pico.panel.light,
          cells: cellsOf(pico.panel.picture().pixels),
        });
      pico.runFor(0.25);
      assert.ok(frames.length >= 50);
      assert.ok(
        frames.every((it) => it.length < 5e6 && Math.abs(it.light / frames[0].light - 1) < 0.01),
      );
      const seen = [...new Set(frames.map((it) => it.cells))];
      const generations = seen.map((_, index) =>
        screenshot(board.name, `${flags} --generations ${index}`),
      );
      assert.ok(seen.length > 10);
      assert.deepEqual(
        seen,
        generations.map((it) => cellsOf(it.pixels)),
      );
    });
  }
});
