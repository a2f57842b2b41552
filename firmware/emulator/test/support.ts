// Helpers that compare what an emulated panel shows with an expected picture.

import assert from "node:assert/strict";
import type { Picture } from "../src/panels/panel.js";
import type { Pico } from "../src/pico.js";
import { savePicture } from "../src/simulator.js";

export const BLINKER = "OOO";

export function differences(a: Picture, b: Picture, fromRow = 0): number {
  assert.deepEqual([a.width, a.height], [b.width, b.height]);
  return a.pixels.filter((pixel, i) => i >= fromRow * a.width && pixel !== b.pixels[i]).length;
}

export function assertShows(pico: Pico, expected: Picture, fromRow = 0): void {
  assert.ok(pico.panel.isLit, "the panel is dark");
  const count = differences(pico.panel.picture(), pico.panel.dimmedLikeThis(expected), fromRow);
  if (count > 0) {
    const files = [savePicture(pico.panel.picture(), "shown"), savePicture(expected, "expected")];
    assert.fail(`${count} pixels differ: see ${files.join(" and ")}`);
  }
}
