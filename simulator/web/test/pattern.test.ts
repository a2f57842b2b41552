// Typing a pattern, and opening an example or a file.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch } from "../tools/browser.js";
import { desktop, GLIDER, LIFEDATA } from "./support/desktop.js";
import { visit } from "./support/visit.js";

test("the grid follows the text, beside the README's rules for it", async (t) => {
  const life = await visit(t);
  await life.sees(/^Short rows end in dead cells/);
  await life.box.clear();
  for (const population of [1, 2, 3]) {
    await life.box.press("O");
    await life.sees(`Population ${population}`);
  }
});

test("a mistake shows its place and remedy, and keeps the text", async (t) => {
  const life = await visit(t);
  await life.type(GLIDER);
  await life.sees("Population 5");
  const good = await life.canvas();
  const bad = "!Name: Mine\n.O.\n..?\nOOO\n";
  await life.type(bad);
  await life.seesError(/^Line 3, column 3: unexpected '\?'; \w+/);
  await life.shows(good);
  await life.button("Show me").last().click();
  await life.page.keyboard.press("O");
  assert.equal(await life.box.inputValue(), bad.replace("?", "O"));
  await life.sees("Mine");
  assert.equal(await life.page.getByRole("alert").textContent(), "");
});

test("the text and the settings survive a reload, even with a mistake", async (t) => {
  const life = await visit(t);
  await life.type(GLIDER);
  await life.set({ size: "9x7" });
  await life.go();
  assert.equal(await life.rle(), `${desktop("- --size 9x7", "rle", GLIDER)}`);
  await life.type("O?O");
  await life.go();
  await life.seesError(/^Line 1, column 2/);
  assert.equal(await life.box.inputValue(), "O?O");
});

test("an example plays as on the desktop, and what was typed can be had back", async (t) => {
  const life = await visit(t);
  await life.type("OOOO");
  const { examples } = life;
  for (const name of ["pulsar", "gosper-gun"]) {
    await life.tab("Pattern");
    await examples.selectOption(name);
    assert.equal(await life.rle(), `${desktop(`--example ${name}`, "rle")}`);
  }
  await life.go();
  await life.tab("My work");
  await life.button("Open Drawing 1").click();
  await life.sees("Population 4");
  assert.equal(await life.box.inputValue(), "OOOO");
});

test("a chosen file plays and shows its text, gzipped or in UTF-16 too", async (t) => {
  const life = await visit(t);
  for (const [name, encode] of [
    ["plain.cells", (text: string) => Buffer.from(text)],
    ["packed.cells.gz", (text: string) => gzipSync(text)],
    ["notepad.txt", (text: string) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ] as const) {
    const text = `!Name: Caf\u00e9 ${name}\n${GLIDER}`;
    await life.openFile(name, encode(text));
    await life.sees(`Caf\u00e9 ${name}`);
    assert.equal(await life.box.inputValue(), text);
    const saved = await life.download("Save", "Save RLE");
    assert.deepEqual(saved, {
      name: `${name.split(".")[0]}.rle`,
      bytes: desktop("-", "rle", text),
    });
  }
});

test("a dropped file plays", async (t) => {
  const life = await visit(t);
  const dataTransfer = await life.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.cells"));
    return transfer;
  }, GLIDER);
  await life.page.locator("#screen canvas").dispatchEvent("drop", { dataTransfer });
  await life.sees("dropped");
  await life.sees("Population 5");
});

test("a file too long for the text box plays all the same", async (t) => {
  const life = await visit(t);
  const soup = desktop("--random=3 --size 1000x1000", "rle");
  await life.openFile("soup.rle", soup);
  await life.sees(/^This file is too large to show here/);
  assert.equal(await life.rle(), `${desktop("-", "rle", soup)}`);
  await life.go();
  await life.seesError(/too large for the browser to keep; open it again/);
});

test("huge, damaged and foreign files are refused, and the grid stays", async (t) => {
  const life = await visit(t);
  const folder = mkdtempSync(join(tmpdir(), "life-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const huge = join(folder, "huge.rle");
  writeFileSync(huge, "");
  truncateSync(huge, 5e9);
  await life.page.locator("[type=file]").setInputFiles(huge);
  await life.seesError(/^Cannot read huge.rle: .* limit of 300 MB/);
  await life.openFile("cut.gz", gzipSync(GLIDER).subarray(0, 15));
  await life.seesError(/gzip data is damaged/);
  await life.openFile("picture.png", desktop("", "png"));
  await life.seesError(/^Cannot read picture.png: this is a PNG image/);
  await life.sees("Population 34");
  await life.type("x = 20000, y = 1\n20000o!");
  await life.seesError(/size limit is 16384x16384/);
});

test("a grid too large for the browser is refused, and the page goes on", async (t) => {
  // 64 MB, in pages of 64 KB.
  const small = await launch("--js-flags=--wasm-max-mem-pages=1024");
  const life = await visit(t, {}, small);
  t.after(() => small.close());
  await life.set({ size: "16384x16384" });
  await life.seesError(/memory.*smaller size/);
  await life.set({ size: "" });
  await life.button("Step").click();
  await life.sees("Generation 1");

  // A file that does not fit in memory ends its worker.
  await life.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(80e6)], "large.rle"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await life.seesError(/^Cannot read large.rle: .*ran out of memory/);
  await life.button("Step").click();
  await life.sees("Generation 2");
});

test("names and comments stay text", async (t) => {
  const life = await visit(t);
  const markup = "</title><img src=x onerror=alert(1)><b>bold</b>";
  await life.type(`!Name: ${markup}\n!${markup}\n${GLIDER}`);
  await life.go(await life.link());
  await life.sees(markup);
  assert.equal(await life.page.title(), `${markup} - Life`);
  await life.set({ rule: "<b>bold</b>" });
  await life.seesError(/'<b>bold<\/b>' is unsupported/);
  assert.equal(await life.page.locator("img, b").count(), 0);
});

test("after an example is chosen, the game has the keys", async (t) => {
  const life = await visit(t);
  await life.examples.focus();
  await life.examples.selectOption("glider");
  await life.loaded();
  await life.page.keyboard.press("ArrowRight");
  await life.sees("Generation 1");
  assert.equal(await life.examples.inputValue(), "glider");
});

test("the arrow keys still step through the list of examples", async (t) => {
  const life = await visit(t);
  await life.examples.focus();
  for (let presses = 0; presses < 2; presses++) await life.page.keyboard.press("ArrowDown");
  assert.equal(await life.examples.inputValue(), "toad");
});

test("an RLE that is pasted below the opening text is reported as a second pattern", async (t) => {
  const life = await visit(t);
  await life.type(`${LIFEDATA}x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!`);
  await life.seesError(/a second pattern seems to start here/);
});
