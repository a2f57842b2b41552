// The table of Pico boards with their budgets, and helpers that power one on with its real image.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ChipKind } from "./chips/chip.js";
import { RP2040 } from "./chips/rp2040.js";
import { RP2350 } from "./chips/rp2350.js";
import { Flash } from "./flash.js";
import { Hub75 } from "./panels/hub75.js";
import { Max7219 } from "./panels/max7219.js";
import { Sh1106 } from "./panels/sh1106.js";
import { Ssd1306 } from "./panels/ssd1306.js";
import { St7789 } from "./panels/st7789.js";
import { Ws2812 } from "./panels/ws2812.js";
import { type Parts, Pico } from "./pico.js";
import { patternUf2, TARGET } from "./simulator.js";

export interface Board extends Parts {
  name: string;
  chip: ChipKind;
  /** The largest grid beside the status line and the buttons, written as in `--size`. */
  largestGrid: string;
  /** The rows of pixels that the status line takes. A matrix has none. */
  statusHeight: number;
  isMonochrome?: boolean;
  /** Whether the firmware keeps a copy of the picture, and sends it again every second or so. */
  isRestored?: boolean;
  /** Whether PIO refreshes the panel all the time, which is slow to emulate. */
  isScanned?: boolean;
  budget: Budget;
}

interface Budget {
  ram: number;
  percentAwake?: number;
  cyclesPerCell?: number;
  /** This is a minimum. The other budgets are maximums. */
  generationsPerSecond?: number;
}

/** The key pins are from Pimoroni's `pico_display.hpp`. Separate push buttons use the same pins. */
const PICO = { chip: RP2040, keyPins: { A: 12, B: 13, X: 14, Y: 15 } };
const PACK = { bus: 0, dataOrCommand: 16, select: 17, clock: 18, data: 19, backlight: 20 };

export const DISPLAY: Board = {
  ...PICO,
  name: "pico-display",
  largestGrid: "240x105",
  budget: { ram: 41_000, percentAwake: 0.1 },
  statusHeight: 12,
  attachPanel: (chip) =>
    new St7789(chip, PACK, {
      ...{ left: 40, top: 53, width: 240, height: 135 },
      settings: ["b000c0", "d6a1", "c300", "b775", "bb3d"],
    }),
};

export const DISPLAY_2: Board = {
  ...PICO,
  name: "pico-display-2",
  largestGrid: "320x200",
  budget: { ram: 72_000, cyclesPerCell: 3.1, generationsPerSecond: 45 },
  statusHeight: 16,
  attachPanel: (chip) =>
    new St7789(chip, PACK, {
      ...{ left: 0, top: 0, width: 320, height: 240 },
      settings: ["b000c0", "c312", "b735", "bb1f"],
    }),
};

/** The pins and settings are from Waveshare's `Pico-LCD-1.3.py`. */
export const WAVESHARE: Board = {
  ...PICO,
  name: "pico-waveshare",
  keyPins: { A: 15, B: 17, X: 19, Y: 21 },
  largestGrid: "240x210",
  budget: { ram: 60_000 },
  statusHeight: 12,
  attachPanel: (chip) =>
    new St7789(
      chip,
      { bus: 1, dataOrCommand: 8, select: 9, clock: 10, data: 11, reset: 12, backlight: 13 },
      { left: 0, top: 0, width: 240, height: 240, settings: ["c312", "b735", "bb19"] },
    ),
};

export const OLED: Board = {
  ...PICO,
  name: "pico-oled",
  largestGrid: "128x45",
  budget: { ram: 16_000, percentAwake: 3 },
  isMonochrome: true,
  isRestored: true,
  statusHeight: 8,
  attachPanel: (chip) => new Ssd1306(chip),
};

export const SH1106: Board = {
  ...OLED,
  name: "pico-sh1106",
  attachPanel: (chip) => new Sh1106(chip),
};

export const MAX7219: Board = {
  ...PICO,
  name: "pico-max7219",
  largestGrid: "32x8",
  budget: { ram: 10_000, percentAwake: 1 },
  isMonochrome: true,
  isRestored: true,
  statusHeight: 0,
  attachPanel: (chip) => new Max7219(chip),
};

export const WS2812: Board = {
  ...PICO,
  name: "pico-ws2812",
  largestGrid: "16x16",
  budget: { ram: 13_000, percentAwake: 1 },
  isRestored: true,
  statusHeight: 0,
  attachPanel: (chip) => new Ws2812(chip),
};

/** The key pins are those of an Interstate 75 W. */
export const HUB75: Board = {
  ...PICO,
  name: "pico-hub75",
  keyPins: { A: 14, B: 15 },
  largestGrid: "64x32",
  budget: { ram: 60_000, percentAwake: 1 },
  isScanned: true,
  statusHeight: 0,
  attachPanel: (chip) => new Hub75(chip),
};

export const isMatrix = (board: Board): boolean => board.statusHeight === 0;
/** The `--theme` flag, or nothing for a monochrome board, on which it would have no effect. */
export const themeFlag = (board: Board, name: string): string =>
  board.isMonochrome ? "" : `--theme ${name}`;
export const onPico2 = (board: Board): Board => ({ ...board, chip: RP2350 });
export const title = (board: Board): string => `${board.name}-${board.chip.name}`;

/** Every display on either chip. */
export const BOARDS = [DISPLAY, DISPLAY_2, WAVESHARE, OLED, SH1106, MAX7219, WS2812, HUB75].flatMap(
  (board) => [board, onPico2(board)],
);

/** By this time every board shows its first picture. */
const START_UP_SECONDS = 0.6;

export function image(board: Board): Buffer {
  return readFileSync(join(TARGET, "firmware", `${board.name}.uf2`));
}

/** Returns a flash to which the board's image has been copied, and then each of `files`. */
export function flashed(board: Board, ...files: Buffer[]): Flash {
  return [image(board), ...files].reduce((flash, uf2) => flash.copyUf2(uf2), new Flash(board.chip));
}

export function powerOn(board: Board, flash: Flash = flashed(board), randomSeed?: number): Pico {
  return new Pico(flash, board, randomSeed).runTo(START_UP_SECONDS);
}

/** Returns a flash with which the board plays its default game, but steps once a second. */
export function withSlowDefault(board: Board): Flash {
  return isMatrix(board) ? flashed(board, patternUf2(board.name, "")) : flashed(board);
}

/** Returns a board that is half-way through showing generation 0 of a running game. */
export function playing(board: Board, flash: Flash = withSlowDefault(board)): Pico {
  const pico = powerOn(board, flash);
  // A matrix holds its first grid for a second more than the rest.
  return isMatrix(board) ? pico.runFor(1) : pico.press("A");
}
