// A short run of every shipped file on each chip.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import {
  BOARDS,
  flashed,
  image,
  isMatrix,
  themeFlag,
  playing,
  powerOn,
  title,
  withSlowDefault,
} from "../src/boards.js";
import { CYCLES_PER_SECOND } from "../src/chips/chip.js";
import { savePicture, patternUf2, screenshot } from "../src/simulator.js";
import { assertShows, BLINKER } from "./support.js";

for (const board of BOARDS) {
  const { name } = board;

  describe(title(board), () => {
    test("plays lifedata with the simulator's pixels, and goes dark on Stop", () => {
      const pico = powerOn(board, withSlowDefault(board));
      assert.equal(pico.chip.hertz(), CYCLES_PER_SECOND);
      savePicture(pico.panel.picture(), title(board));
      assertShows(pico, screenshot(name, ""));
      if (isMatrix(board)) pico.runFor(1);
      else pico.press("A");
      for (let generation = 1; generation <= 3; generation++) {
        assertShows(pico.runFor(1), screenshot(name, `--generations ${generation}`));
      }
      assert.ok(!pico.press("B").panel.isLit);
      assertShows(pico.press("A"), screenshot(name, ""));
    });

    test("fills the whole screen with a saved soup, even after a firmware update", () => {
      const { width, height } = screenshot(name, "");
      const soup = `--random=3 --size ${width}x${height} --grid-only --wrap ${themeFlag(board, "age")}`;
      const pico = playing(board, flashed(board, patternUf2(name, soup), image(board))).runFor(2);
      savePicture(pico.panel.picture(), `${title(board)}-grid-only`);
      assertShows(pico, screenshot(name, `${soup} --generations 2`));
    });

    test("dims as the record or the keys ask, and still sleeps", () => {
      const lightAt = (brightness: number): number => {
        const uf2 = patternUf2(name, `- --brightness ${brightness}`, BLINKER);
        const pico = powerOn(board, flashed(board, uf2));
        assertShows(pico, screenshot(name, "-", BLINKER));
        if (!isMatrix(board) && !board.isRestored) assert.equal(pico.awakeDuring(10), 0);
        return pico.panel.light;
      };
      const [full, half, min] = [100, 50, 1].map(lightAt);
      assert.ok(half > 0.4 * full && half < 0.61 * full, `${half} is not half of ${full}`);
      assert.ok(min < full / 4);

      const pico = powerOn(board, flashed(board, patternUf2(name, "-", BLINKER)));
      assert.equal(pico.panel.light, full);
      assert.equal(pico.pressWithA("B").panel.light, half);
      assert.ok(!pico.press("B").panel.isLit);
      assert.equal(pico.awakeDuring(10), 0);
      assert.equal(pico.press("A").panel.light, half);
    });
  });
}
