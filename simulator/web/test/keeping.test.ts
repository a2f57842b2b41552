// Each piece of work is kept whole, and nothing that was entered is lost or goes to other work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ADDRESS } from "../tools/browser.js";
import { newPage } from "./support/chromium.js";
import { desktop, GLIDER } from "./support/desktop.js";
import { oldLink } from "./support/links.js";
import { testInBothBrowsers } from "./support/tab.js";
import { until } from "./support/until.js";
import { visit } from "./support/visit.js";

const MINE = `!Name: Mine\n${GLIDER}`;
const MATRIX = { board: "pico-ws2812", panel: "32x8", wiring: "columns" };
const GIFT = { ...MATRIX, brightness: "25", each: "40", hold: "3", sequel: "loop" };
const GIFT_LINK = oldLink(`${new URLSearchParams(GIFT)}`, "!Text: ANNA\n", ["!Text: BEN\n"]);

testInBothBrowsers("a key press in one tab keeps the rows that another tab added", async (tab) => {
  await tab.go();
  await tab.type("OOO\n");
  const other = await tab.newTab();
  await other.append("O..O\n");
  await other.driver.close();
  await tab.append(".");
  assert.match(await tab.storage(), /O\.\.O/);
});

test("a tab that has missed another's edit saves a copy, and says so", async (t) => {
  const first = await visit(t);
  await first.page.addInitScript(() => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
  });
  await first.go();
  await first.addWords("A");
  const second = await first.newTab();
  await second.addWords("B");
  await first.tab("My work");
  await first.page.waitForFunction(() => JSON.stringify(localStorage).includes("!Text: B"));
  await first.addWords("C");
  await first.sees(/^Another tab has changed this work too/);
  const names = await first.page.locator("#documents button span").allTextContents();
  assert.deepEqual(names, ["A, C", "A, B"]);
});

testInBothBrowsers("a word added in another tab keeps the board and wiring", async (tab) => {
  await tab.go();
  await tab.addWords("A");
  const other = await tab.newTab();
  await tab.set(MATRIX);
  await other.addWords("B");
  await tab.reload();
  assert.deepEqual(await tab.settings(), MATRIX);
});

testInBothBrowsers("replacing one item of a linked show changes nothing else", async (tab) => {
  await tab.go(GIFT_LINK);
  await tab.type("!Text: EVE\n");
  assert.deepEqual([await tab.itemNames(), await tab.settings()], [["EVE", "BEN"], GIFT]);
  await tab.chooseExample("glider");
  await tab.reload();
  assert.deepEqual([await tab.itemNames(), await tab.settings()], [["Glider", "BEN"], GIFT]);
});

testInBothBrowsers("a change to a link's settings is kept, and only for that link", async (tab) => {
  await tab.go();
  await tab.type(MINE);
  await tab.set(MATRIX);
  await tab.go(GIFT_LINK);
  await tab.set({ wiring: "rows", rule: "B36/S23" });
  await tab.reload();
  assert.deepEqual(await tab.settings(), { ...GIFT, wiring: "rows", rule: "B36/S23" });
  await tab.press("Open Mine");
  assert.deepEqual([await tab.text(), await tab.settings()], [MINE, MATRIX]);
});

testInBothBrowsers("a text that an example replaced comes back with its settings", async (tab) => {
  await tab.go(oldLink("rule=B2/S&size=9x7&edges=wrap", MINE));
  await tab.append("O");
  await tab.chooseExample("blinker");
  await tab.set({ rule: "B3/S23" });
  await tab.press("Open Mine");
  const flags = "- --rule B2/S --size 9x7 --wrap";
  assert.equal(await tab.rle(), `${desktop(flags, "rle", `${MINE}O`)}`);
});

testInBothBrowsers("a show comes back with its board after other work was edited", async (tab) => {
  await tab.go(GIFT_LINK);
  await tab.addWords("CY");
  await tab.go(oldLink("", MINE));
  await tab.append("O");
  await tab.go();
  assert.deepEqual(await tab.documentNames(), ["Mine", "ANNA, BEN, CY"]);
  await tab.press("Open ANNA, BEN, CY");
  assert.deepEqual(await tab.settings(), GIFT);
});

testInBothBrowsers("each board keeps the wiring that was found for it", async (tab) => {
  await tab.go();
  await tab.type(GLIDER);
  await tab.set({ ...MATRIX, rotate: "180" });
  await tab.set({ board: "pico-max7219" });
  assert.deepEqual(await tab.settings(), { board: "pico-max7219" });
  await tab.reload();
  await tab.set({ board: MATRIX.board });
  assert.deepEqual(await tab.settings(), { ...MATRIX, rotate: "180" });
});

testInBothBrowsers("deleted work leaves no copy in storage, and can be restored", async (tab) => {
  await tab.go();
  await tab.addWords("SECRET", "B");
  await tab.go(oldLink("", MINE));
  await tab.append("O");
  await tab.press("Delete SECRET, B");
  assert.doesNotMatch(await tab.storage(), /SECRET/);
  await tab.press("Restore SECRET, B");
  await tab.reload();
  assert.deepEqual(await tab.documentNames(), ["Mine", "SECRET, B"]);
});

testInBothBrowsers("Undo and Redo move a replaced text without copying it", async (tab) => {
  await tab.go();
  await tab.type(MINE);
  await tab.chooseExample("pulsar");
  assert.deepEqual(await tab.documentNames(), ["Pulsar", "Mine"]);
  await tab.click("#popup-action button");
  assert.deepEqual([await tab.text(), await tab.documentNames()], [MINE, ["Mine"]]);
  await tab.click("#redo");
  assert.deepEqual(await tab.documentNames(), ["Pulsar", "Mine"]);
});

test("a double click on ✕ removes one item, which can be put back", async (t) => {
  const life = await visit(t);
  await life.addWords("A", "B", "C");
  await life.button("Remove A").dblclick();
  assert.deepEqual(await life.itemNames(), ["B", "C"]);
  await life.button("Undo").click();
  assert.deepEqual(await life.itemNames(), ["A", "B", "C"]);
});

test("nothing can be typed until the page is ready to keep it", async (t) => {
  const page = await newPage(t);
  // The page stays as it is while a slow connection delivers it.
  await page.addInitScript(() => (WebAssembly.compile = () => new Promise(() => {})));
  await page.goto(ADDRESS);
  assert.ok(await page.locator("#text").isDisabled());
  await page.locator("#examples").focus();
  assert.equal(await page.evaluate(() => document.activeElement?.tagName), "BODY");
});

test("a file that is refused changes nothing", async (t) => {
  const life = await visit(t);
  await life.type(GLIDER);
  const link = await life.link();
  for (const [name, bytes] of [
    ["photo.png", desktop("", "png")],
    ["diary.txt", Buffer.from("Dear diary,\n.O?")],
  ] as const) {
    await life.openFile(name, bytes);
    await life.seesError(new RegExp(`^Cannot read ${name}`));
    assert.equal(await life.link(), link);
    assert.equal(await life.box.inputValue(), GLIDER);
    await life.sees("Population 5");
  }
});

test("if the browser refuses storage, the page says so and keeps work for the visit", async (t) => {
  const life = await visit(t);
  await life.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => JSON.parse("refused") }),
  );
  await life.go();
  await life.type(MINE);
  await life.sees(/does not keep your work/);
  await life.examples.selectOption("pulsar");
  await life.tab("My work");
  await life.button("Open Mine").click();
  await until("the text", async () => (await life.box.inputValue()) === MINE);
});
