// Recovering from dips in a panel's power, and from faults on its wires.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BOARDS, flashed, isMatrix, playing, title } from "../src/boards.js";
import type { Max7219 } from "../src/panels/max7219.js";
import type { Oled } from "../src/panels/oled.js";
import type { Pico } from "../src/pico.js";
import { patternUf2, screenshot } from "../src/simulator.js";
import { assertShows, BLINKER } from "./support.js";

const SECONDS_TO_RECOVER = 2;

for (const board of BOARDS) {
  const paused = (): Pico => playing(board).press("Y");

  /** Causes each fault in turn, and checks that the picture and the brightness come back. */
  function assertRecovers(pico: Pico, ...faults: (() => unknown)[]): void {
    const [picture, { light }] = [pico.panel.picture(), pico.panel];
    for (const fault of faults) {
      fault();
      assertShows(pico.runFor(SECONDS_TO_RECOVER), picture);
      assert.equal(pico.panel.light, light);
    }
  }

  describe(title(board), () => {
    test("comes back from a loss of power with Stop and Start", () => {
      const pico = playing(board);
      pico.panel.losePower();
      assertShows(pico.press("B").press("A"), screenshot(board.name, ""));
    });

    if (!board.isRestored) return;

    test("comes back from a loss of power by itself, paused or running", () => {
      const pico = paused();
      assertRecovers(pico, () => pico.panel.losePower());
      const running = playing(board);
      running.panel.losePower();
      assertShows(running.runFor(SECONDS_TO_RECOVER), screenshot(board.name, "--generations 2"));
    });

    if (board.name === "pico-max7219") {
      test("comes back from noise in every register", () => {
        const pico = paused();
        assertRecovers(pico, () => (pico.panel as Max7219).scramble());
      });
    }

    if (isMatrix(board)) return;

    test("repairs a picture in which any byte was not acknowledged", () => {
      // The slowest speed, so that no later generation covers the damage.
      const flash = flashed(
        board,
        patternUf2(board.name, "--random=1 --size 128x45 --speed 0.001"),
      );
      const expected = playing(board, flash).press("Y").panel.picture();
      const pico = playing(board, flash);
      const { wires } = pico.panel as Oled;
      for (const byte of [0, 1, 2, 3, 8, 10, 24, 27, 28, 29, 34, 35, 36, 37, 40, 60, 150, 700]) {
        pico.press("X").runFor(0.1);
        wires.bytesUntilNak = byte;
        pico.press("A").press("Y").runFor(SECONDS_TO_RECOVER);
        assert.ok(wires.bytesUntilNak < 0);
        assertShows(pico, expected);
      }
    });

    test("recovers from a NAK at any byte of its set-up", () => {
      const pico = paused();
      const { wires } = pico.panel as Oled;
      const nakAt = (byte: number) => () => {
        wires.bytesUntilNak = byte;
        pico.runFor(1.6);
        assert.ok(wires.bytesUntilNak < 0);
      };
      assertRecovers(pico, ...Array.from({ length: 45 }, (_, byte) => nakAt(byte)));
    });

    test("plays on while a line is held low, and shows that once it is let go", () => {
      for (const [held, free] of [
        [{ isClockHeld: true }, { isClockHeld: false }],
        [{ dataHeldFor: Infinity }, { dataHeldFor: 9 }],
      ]) {
        const pico = playing(board, flashed(board, patternUf2(board.name, "-", BLINKER)));
        const { wires } = pico.panel as Oled;
        Object.assign(wires, held);
        pico.runFor(5);
        Object.assign(wires, free);
        assertShows(
          pico.runFor(SECONDS_TO_RECOVER),
          screenshot(board.name, "- --generations 7", BLINKER),
        );
      }
    });
  });
}
