// The main paths give the desktop's results in each browser's engine.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { desktop, GLIDER } from "./support/desktop.js";
import { linkTo } from "./support/links.js";
import { testInBothBrowsers } from "./support/tab.js";

const folder = mkdtempSync(join(tmpdir(), "life-"));
after(() => rmSync(folder, { recursive: true }));

testInBothBrowsers("the page plays, opens a file, and saves an RLE and a UF2", async (tab) => {
  await tab.go();
  await tab.sees(/Population 34/);
  await tab.click("#buttons [data-press=start]");
  await tab.sees(/Generation [1-9]/);

  writeFileSync(join(folder, "mine.cells"), GLIDER);
  await tab.driver.evaluate(() => document.querySelector("#file")?.removeAttribute("hidden"), null);
  await tab.driver.chooseFile("#file", join(folder, "mine.cells"));
  await tab.showsText(GLIDER);
  assert.equal(await tab.rle(), `${desktop("-", "rle", GLIDER)}`);

  await tab.set({ board: "pico-display" });
  const flags = "- --board pico-display --firmware target/firmware/pico-display.uf2";
  assert.ok((await tab.download("#flash")).equals(desktop(flags, "uf2", GLIDER)));
});

testInBothBrowsers("vector instructions step a soup as the desktop does", async (tab) => {
  await tab.go(linkTo({ items: [{ kind: "soup", seed: "7" }], settings: {} }));
  for (const rule of ["B3/S23", "B36/S23"]) {
    await tab.set({ size: "200x150", edges: "wrap", rule, speed: "max", each: "300" });
    await tab.click("#buttons [data-press=start]");
    await tab.sees(/Stopped at generation 300/);
    const flags = `--random=7 --size 200x150 --wrap --rule ${rule} --each 300 --generations 300`;
    assert.equal(await tab.rle(), `${desktop(flags, "rle")}`);
  }
});
