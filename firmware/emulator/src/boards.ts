// The boards, and powering one on with its shipped image.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ChipKind } from "./chips/chip.js";
import { RP2040 } from "./chips/rp2040.js";
import { RP2350 } from "./chips/rp2350.js";
import { Flash } from "./flash.js";
import { Max7219 } from "./panels/max7219.js";
import { Sh1106 } from "./panels/sh1106.js";
import { Ssd1306 } from "./panels/ssd1306.js";
import { St7789 } from "./panels/st7789.js";
import { Ws2812 } from "./panels/ws2812.js";
import { type Parts, Pico } from "./pico.js";
import { TARGET } from "./simulator.js";

export interface Board extends Parts {
  name: string;
  chip: ChipKind;
  /** With the status line and the buttons, if it has them. */
  largestGrid: string;
  /** The rows of pixels that the status line takes. A matrix has none. */
  statusHeight: number;
}

/** The keys are from Pimoroni's `pico_display.hpp`, and loose ones are wired like them. */
const PICO = { chip: RP2040, keyPins: { A: 12, B: 13, X: 14, Y: 15 } };
const PACK = { bus: 0, dataOrCommand: 16, select: 17, clock: 18, data: 19, backlight: 20 };

export const DISPLAY: Board = {
  ...PICO,
  name: "pico-display",
  largestGrid: "240x105",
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
  statusHeight: 16,
  attachPanel: (chip) =>
    new St7789(chip, PACK, {
      ...{ left: 0, top: 0, width: 320, height: 240 },
      settings: ["b000c0", "c312", "b735", "bb1f"],
    }),
};

/** From Waveshare's `Pico-LCD-1.3.py`. */
export const WAVESHARE: Board = {
  ...PICO,
  name: "pico-waveshare",
  keyPins: { A: 15, B: 17, X: 19, Y: 21 },
  largestGrid: "240x210",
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
  statusHeight: 0,
  attachPanel: (chip) => new Max7219(chip),
};

export const WS2812: Board = {
  ...PICO,
  name: "pico-ws2812",
  largestGrid: "16x16",
  statusHeight: 0,
  attachPanel: (chip) => new Ws2812(chip),
};

export const isMatrix = (board: Board): boolean => board.statusHeight === 0;
/** Whether the firmware keeps a copy of the picture, and sends it again and again. */
export const isRestored = (board: Board): boolean => board.statusHeight < 12;
export const onPico2 = (board: Board): Board => ({ ...board, chip: RP2350 });
export const title = (board: Board): string => `${board.name}-${board.chip.name}`;

/** Every display on either chip. */
export const BOARDS = [DISPLAY, DISPLAY_2, WAVESHARE, OLED, SH1106, MAX7219, WS2812].flatMap(
  (board) => [board, onPico2(board)],
);

/** By this time every board shows its first picture. */
const START_UP_SECONDS = 0.6;

export function image(board: Board): Buffer {
  return readFileSync(join(TARGET, "firmware", `${board.name}.uf2`));
}

/** A flash that has been given the board's image, and then each of `files`. */
export function flashed(board: Board, ...files: Buffer[]): Flash {
  return [image(board), ...files].reduce((flash, uf2) => flash.drop(uf2), new Flash(board.chip));
}

export function powerOn(board: Board, flash: Flash = flashed(board), noise?: number): Pico {
  return new Pico(flash, board, noise).runTo(START_UP_SECONDS);
}

/** A board that is half-way through showing generation 0 of a running game. */
export function playing(board: Board, flash?: Flash): Pico {
  const pico = powerOn(board, flash);
  return isMatrix(board) ? pico : pico.press("A");
}
