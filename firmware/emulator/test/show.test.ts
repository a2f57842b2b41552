// Several patterns in one record.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  type Board,
  DISPLAY,
  flashed,
  onPico2,
  playing,
  powerOn,
  title,
  WS2812,
} from "../src/boards.js";
import { Flash } from "../src/flash.js";
import { Ws2812 } from "../src/panels/ws2812.js";
import { savePicture, patternUf2, screenshot } from "../src/simulator.js";
import { watchSteps } from "../src/steps.js";
import { assertShows } from "./support.js";

const HEART = "!Colours: red\n.OO.OO.\nOOOOOOO\nOOOOOOO\n.OOOOO.\n..OOO..\n...O...";
const SHOW = "--text ANNA - --example glider --each 40 --loop";
const GIFT = `${SHOW} --panel 32x8 --wiring columns-zigzag`;
const CHAIN = { width: 32, height: 8, isVertical: true, isSerpentine: true };

for (const defaultBoard of [WS2812, onPico2(WS2812)]) {
  test(`${title(defaultBoard)} plays a looping show from a file that also holds the firmware`, () => {
    const board = {
      ...defaultBoard,
      attachPanel: (chip) => new Ws2812(chip, CHAIN),
    } as typeof defaultBoard;
    const uf2 = patternUf2(
      board.name,
      `${GIFT} --firmware target/firmware/${board.name}.uf2`,
      HEART,
    );
    const pico = powerOn(board, new Flash(board.chip).copyUf2(uf2));
    const first = screenshot(board.name, GIFT, HEART);
    const firsts = [];
    let generation = 0;
    // A grid shows for one second or for two, and is then seen half a second after it came.
    do {
      const [shown, next] = [0, 1].map((step) =>
        screenshot(board.name, `${GIFT} --generations ${generation + step}`, HEART),
      );
      assertShows(pico, shown);
      const before = pico.panel.picture().pixels.join();
      const isStill = shown.pixels.join() === next.pixels.join();
      if (pico.runFor(1).panel.picture().pixels.join() === before && !isStill) {
        firsts.push(savePicture(pico.panel.picture(), `${title(board)}-gift-${generation}`));
        pico.runFor(1);
      }
      generation++;
      if (next.pixels.join() === first.pixels.join()) break;
    } while (generation < 3 * 41);
    assertShows(pico, first);
    assert.ok(generation > 41 && firsts.length >= 3, `${generation}, ${firsts}`);
  });
}

for (const defaultBoard of [WS2812, onPico2(WS2812)]) {
  test(`${title(defaultBoard)} scrolls a name and plays new soups in the rainbow theme`, () => {
    const chain = { ...CHAIN, isVertical: false };
    const board: Board = { ...defaultBoard, attachPanel: (chip) => new Ws2812(chip, chain) };
    const flags =
      "--text Christopher --example heart --random=7 --theme rainbow --loop --panel 32x8 --speed 8";
    const uf2 = patternUf2(board.name, `${flags} --firmware target/firmware/${board.name}.uf2`);
    const pico = powerOn(board, new Flash(board.chip).copyUf2(uf2));
    const steps = watchSteps(board, pico);
    const soups = new Set<string>();
    let lastLit = Infinity;
    for (let generation = 0; soups.size < 2; generation++) {
      // The shortest step takes 90 ms, and a picture is sent within 30 ms of its step.
      while (steps.length < generation) pico.runFor(0.02);
      const expected = screenshot(board.name, `${flags} --generations ${generation}`);
      assertShows(pico.runFor(0.03), expected);
      // Only a new soup lights so many LEDs at once.
      const lit = expected.pixels.filter(Boolean).length;
      if (lit > lastLit + 60 && lit > 110) soups.add(expected.pixels.map(Math.sign).join());
      lastLit = lit;
      assert.ok(generation < 400, "the second soup never comes");
    }
    assert.ok(steps.length > 150, "the soups are not of two rounds");
  });
}

describe("on an LCD", () => {
  test("the rainbow theme has the simulator's pixels on the largest grid that it allows", () => {
    const flags = "--random=2 --size 80x60 --wrap --theme rainbow --grid-only";
    const pico = playing(DISPLAY, flashed(DISPLAY, patternUf2(DISPLAY.name, flags)));
    assertShows(pico.runFor(5), screenshot(DISPLAY.name, `${flags} --generations 5`));
  });

  const flags = "- --example blinker --text HI --colours gold,navy --hold 3 --each 1";
  const at = (generation: number) =>
    screenshot(DISPLAY.name, `${flags} --generations ${generation}`, HEART);
  const started = () => playing(DISPLAY, flashed(DISPLAY, patternUf2(DISPLAY.name, flags, HEART)));

  test("each item has its hold and its colours, and the last one ends the show", () => {
    const pico = started();
    for (let item = 0; item < 3; item++) {
      assertShows(pico, at(2 * item));
      assertShows(pico.runFor(2), at(2 * item));
      assertShows(pico.runFor(1), at(2 * item + 1));
      pico.runFor(1);
    }
    assert.ok(!pico.panel.isLit);
  });

  test("only a long press of A alone goes on to the next item", () => {
    const pico = started().press("A");
    pico.setKey("A", true).runFor(0.1).press("Y").press("Y").setKey("A", false).runFor(0.1);
    assertShows(pico, at(0), DISPLAY.statusHeight);
    pico.setKey("A", true).runFor(0.6).setKey("A", false).runFor(0.2);
    assertShows(
      pico,
      screenshot(DISPLAY.name, "--example blinker --colours gold,navy --start"),
      DISPLAY.statusHeight,
    );
  });
});
