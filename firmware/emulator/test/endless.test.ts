// A long run of endless soups, as in the desk toy that `docs/boards.md` describes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DISPLAY_2, flashed } from "../src/boards.js";
import { Pico } from "../src/pico.js";
import { savePicture, patternUf2, screenshot } from "../src/simulator.js";
import { watchSteps } from "../src/steps.js";
import { assertShows } from "./support.js";

/** On a grid this small, a soup settles within a few hundred generations. */
const TOY = "--random=1 --endless --wrap --start --speed 10 --size 32x24 --theme age --grid-only";

test("the desk toy runs from power-on into its third soup, with the simulator's pixels", () => {
  const { name } = DISPLAY_2;
  const pico = new Pico(flashed(DISPLAY_2, patternUf2(name, TOY)), DISPLAY_2);
  const steps = watchSteps(DISPLAY_2, pico);
  /** Runs to a moment just before the next tick, when the last picture is complete. */
  const compare = () => {
    for (const count = steps.length; steps.length === count;) pico.runFor(0.01);
    pico.runTo(steps[steps.length - 1].at + 0.09);
    assertShows(pico, screenshot(name, `${TOY} --generations ${steps.length}`));
  };
  // A grid that has repeated is held for two seconds before the next soup.
  const newSoups = () => steps.filter((step, i) => i > 0 && step.at - steps[i - 1].at > 1.9).length;

  while (newSoups() < 2) {
    assert.ok(steps.length < 5000, "no new soup comes");
    pico.runFor(10);
    compare();
  }
  savePicture(pico.panel.picture(), "toy");
});
