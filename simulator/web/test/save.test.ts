// The files that the page saves have the bytes that `life --output` writes.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { PAGE_FILE } from "../tools/root.js";
import { desktop, GLIDER } from "./support/desktop.js";
import { visit, type Visit } from "./support/visit.js";

const NAMED = `!Name: Glider\n!Author: Richard K. Guy\n${GLIDER}`;

async function step(life: Visit, generations: number): Promise<void> {
  for (let steps = 0; steps < generations; steps++) await life.button("Step").click();
  await life.sees(`Generation ${generations}`);
}

test("the page is at most 2 MB", () => assert.ok(statSync(PAGE_FILE).size <= 2_000_000));

const CASES: [Record<string, string | true>, string][] = [
  [{}, "-"],
  [{ size: "7x5", edges: "wrap", speed: "10" }, "- --size 7x5 --wrap --speed 10"],
  [{ edges: "unbounded", explain: true }, "- --unbounded --explain"],
  [
    { seed: "7", size: "70x9", rule: "B36/S23", theme: "age" },
    "--random=7 --size 70x9 --rule B36/S23 --theme age",
  ],
];

for (const [{ seed, ...settings }, flags] of CASES) {
  test(`each format has the bytes of life ${flags}`, async (t) => {
    const life = await visit(t);
    await life.type(NAMED);
    if (seed) await life.chooseSoup(`${seed}`);
    await life.set(settings);
    await step(life, 5);
    for (const [button, extension, end] of [
      ["RLE", "rle", "--generations 5"],
      ["plaintext", "cells", "--generations 5"],
      ["PNG", "png", "--generations 5"],
      ["GIF", "gif", ""],
    ]) {
      const { name, bytes } = await life.download("Save", `Save ${button}`);
      assert.ok(name.endsWith(`.${extension}`));
      assert.ok(bytes.equals(desktop(`${flags} ${end}`, extension, NAMED)), name);
    }
    await life.sees("Generation 5");
  });
}

test("Random soup shows its seed, and typing replaces it", async (t) => {
  const life = await visit(t);
  await life.button("Random soup").click();
  await life.sees(/^Soup \d+$/);
  const seed = await life.page.locator("#seed").inputValue();
  assert.equal(await life.rle(), `${desktop(`--random=${seed}`, "rle")}`);
  await life.type(GLIDER);
  await life.sees("Population 5");
});
