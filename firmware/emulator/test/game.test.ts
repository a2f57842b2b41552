// The whole game, once on each kind of screen and chip.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  DISPLAY,
  flashed,
  OLED,
  onPico2,
  powerOn,
  SH1106,
  WAVESHARE,
  title,
} from "../src/boards.js";
import type { Key, Pico } from "../src/pico.js";
import { savePicture, patternUf2, screenshot } from "../src/simulator.js";
import { watchSteps } from "../src/steps.js";
import { Sh1106 } from "../src/panels/sh1106.js";
import { Ssd1306 } from "../src/panels/ssd1306.js";
import { assertShows, BLINKER, differences } from "./support.js";

/** Moves a key to `isDown` through 8 ms of chatter, some of it quicker than an interrupt. */
function bounce(pico: Pico, key: Key, isDown: boolean): Pico {
  for (const micros of [0.1, 0.2, 3, 40, 700, 2000, 300, 5000]) {
    pico.setKey(key, isDown).runFor(micros / 2e6);
    pico.setKey(key, !isDown).runFor(micros / 2e6);
  }
  return pico.setKey(key, isDown);
}

for (const board of [DISPLAY, onPico2(WAVESHARE), onPico2(OLED), SH1106]) {
  const lifedata = (flags = "") => screenshot(board.name, flags);
  const withBlinker = () => powerOn(board, flashed(board, patternUf2(board.name, "-", BLINKER)));

  describe(title(board), () => {
    test("waits for Start", () => {
      assertShows(powerOn(board).runFor(10), lifedata());
    });

    test("shows the simulator's pixels at each generation", () => {
      const pico = powerOn(board).press("A");
      for (let generation = 0; generation <= 11; generation++) {
        assertShows(pico, lifedata(`--generations ${generation}`));
        pico.runFor(1);
      }
      savePicture(pico.panel.picture(), `${title(board)}-running`);
    });

    test("turns the pages of Help, while the grid waits", () => {
      const pico = powerOn(board).press("A").runFor(2);
      const grid = lifedata("--generations 2");
      const pages = [];
      while (differences(pico.press("X").panel.picture(), grid) > 0) {
        const page = pico.panel.picture();
        savePicture(page, `${title(board)}-help-${pages.length + 1}`);
        for (const other of [grid, ...pages]) {
          assert.ok(differences(page, other, board.statusHeight) > 200);
        }
        assert.ok(pages.push(page) < 8, "Help never closes");
        pico.runFor(3);
      }
      assert.ok(pages.length > 0);
      assertShows(pico.runFor(1), lifedata("--generations 3"));
    });

    test("counts a bouncing press once", () => {
      const expected = powerOn(board).press("X").panel.picture();
      const pico = bounce(powerOn(board), "X", true).runFor(0.3);
      assertShows(bounce(pico, "X", false).runFor(0.5), expected);
    });

    test("ignores a short spike on a key's pin", () => {
      const spike = (pico: Pico, key: Key, micros: number) =>
        pico
          .setKey(key, true)
          .runFor(micros / 1e6)
          .setKey(key, false)
          .runFor(0.5);
      const pico = powerOn(board);
      for (const micros of [0.1, 10]) assertShows(spike(pico, "A", micros), lifedata());
      pico.press("A");
      for (const micros of [0.1, 10]) spike(pico, "B", micros);
      assertShows(pico, lifedata("--generations 1"));
    });

    test("keeps a short press that comes during a redraw", () => {
      const pico = powerOn(board).setKey("X", true).runFor(0.001);
      const { lastByteAt } = pico.panel;
      // The chip sleeps while DMA fills an area.
      const isDrawing = pico.awakeDuring(0.001) > 0 || pico.panel.lastByteAt > lastByteAt;
      assert.ok(isDrawing, "the redraw is already over");
      pico.setKey("A", true).runFor(0.001).setKey("A", false).setKey("X", false);
      assertShows(pico.runFor(1.5), lifedata("--generations 1"));
    });

    test("pauses and resumes with Y", () => {
      const pico = powerOn(board).press("A").runFor(1).press("Y");
      savePicture(pico.panel.picture(), `${title(board)}-paused`);
      assertShows(pico.runFor(10).press("Y"), lifedata("--generations 1"));
      assertShows(pico.runFor(1), lifedata("--generations 2"));
    });

    test("speeds up with X and slows down with Y, while A is held", () => {
      const ticksIn4Seconds = (pico: Pico): number => {
        const steps = watchSteps(board, pico);
        pico.runFor(4);
        return steps.length;
      };
      const pico = withBlinker();
      assert.equal(ticksIn4Seconds(pico.pressWithA("X")), 8);
      assert.equal(ticksIn4Seconds(pico.pressWithA("Y").pressWithA("Y")), 2);
      assert.equal(ticksIn4Seconds(pico.press("Y")), 0);
    });

    test("goes dark on Stop, and only Start wakes it, with the first grid", () => {
      const pico = powerOn(board).press("A").runFor(3).press("B");
      assert.ok(!pico.panel.isLit);
      assert.ok(!pico.press("X").press("Y").press("B").panel.isLit);
      assertShows(pico.press("A").runFor(3), lifedata());
      assertShows(pico.press("A").runFor(1), lifedata("--generations 1"));
    });

    test("shows the empty grid for one interval, and then goes dark", () => {
      const pico = powerOn(board, flashed(board, patternUf2(board.name, "-", "OO")));
      assertShows(pico.press("A").runFor(1.4), screenshot(board.name, "- --generations 1", "OO"));
      assert.ok(!pico.runFor(0.4).panel.isLit);
      assertShows(pico.press("A"), screenshot(board.name, "-", "OO"));
    });

    test("ticks a second apart, with no drift over 100 generations", () => {
      const pico = withBlinker();
      const start = pico.seconds;
      const steps = watchSteps(board, pico);
      pico.press("A").runFor(100);
      const ticks = steps.map(({ at }) => at);
      assert.equal(ticks.length, 100);
      ticks.forEach((at, index) => assert.ok(Math.abs(at - start - index - 1) < 0.002, `${at}`));
      assert.ok(Math.abs(ticks[98] - ticks[10] - 88) < 0.0001);
    });

    test("runs across the wrap of the timer's low 32 bits", () => {
      // Stopped, even an OLED sleeps through the 71 minutes, which then take no time to emulate.
      const pico = withBlinker().press("B");
      pico.runTo(2 ** 32 / 1e6 - 3).press("A");
      pico.press("A");
      for (let generation = 1; generation <= 5; generation++) {
        assertShows(
          pico.runFor(1),
          screenshot(board.name, `- --generations ${generation}`, BLINKER),
        );
      }
      assert.ok(!pico.press("B").panel.isLit);
    });
  });
}

test("an OLED at the other address works too", () => {
  const ssd1306 = powerOn({ ...OLED, attachPanel: (chip) => new Ssd1306(chip, 0x3d) });
  assertShows(ssd1306, screenshot(OLED.name, ""));
  const sh1106 = powerOn({ ...SH1106, attachPanel: (chip) => new Sh1106(chip, 0x3d) });
  assertShows(sh1106, screenshot(SH1106.name, ""));
});
