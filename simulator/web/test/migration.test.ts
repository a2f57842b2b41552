// The links and the browser storage of earlier releases open whole. Each file in `fixtures/` holds
// what the page of that commit wrote.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ADDRESS } from "../tools/browser.js";
import { ROOT } from "../tools/root.js";
import { desktop, GLIDER } from "./support/desktop.js";
import { contentsOf, oldLink } from "./support/links.js";
import { type Tab, testInBothBrowsers } from "./support/tab.js";

const [first, second] = ["9a0c916", "d56322b"].map((commit) =>
  JSON.parse(readFileSync(join(ROOT, `simulator/web/test/fixtures/${commit}.json`), "utf8")),
);

const MINE = `!Name: Mine\n${GLIDER}`;
const SHOW = ["ANNA", "Gosper glider gun", "Heart"];
const SHOW_SETTINGS = {
  sequel: "loop",
  each: "40",
  board: "pico-hub75",
  panel: "64x64",
  rotate: "180",
  brightness: "25",
};

async function visitWith(tab: Tab, entries: Record<string, string>): Promise<void> {
  await tab.go();
  await tab.driver.evaluate((entries) => {
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, entries);
  await tab.go();
}

async function assertPlays(tab: Tab, flags: string, input?: string): Promise<void> {
  assert.equal(await tab.rle(), `${desktop(flags, "rle", input)}`);
}

async function kindsOfItems(tab: Tab): Promise<string[]> {
  return contentsOf(await tab.link()).items.map((item) => (item as { kind: string }).kind);
}

testInBothBrowsers("links from 9a0c916 open whole", async (tab) => {
  await tab.go(ADDRESS + first.links.pattern);
  assert.equal(await tab.text(), MINE);
  assert.deepEqual(await tab.settings(), { size: "9x7", edges: "wrap", board: "pico-oled" });
  await tab.go(ADDRESS + first.links.example);
  assert.deepEqual([await tab.itemNames(), await kindsOfItems(tab)], [["Pulsar"], ["example"]]);
  await tab.go(ADDRESS + first.links.soup);
  await assertPlays(tab, "--random=7 --size 30x20 --wrap");
  assert.deepEqual(await tab.documentNames(), ["Mine"]);
});

testInBothBrowsers("an old link keeps a text that is now refused, or is UTF-16", async (tab) => {
  await tab.go(oldLink("", "o*o\noo*\n***"));
  await tab.sees(/Line 1, column \d/);
  assert.equal(await tab.text(), "o*o\noo*\n***");
  await tab.follow(oldLink("", Buffer.from(GLIDER, "utf16le")));
  await tab.showsText(GLIDER);
});

testInBothBrowsers("storage from 9a0c916 opens whole", async (tab) => {
  await visitWith(tab, first.storage.exampleOverTypedText);
  assert.deepEqual(await tab.documentNames(), ["Pulsar", "Mine"]);
  assert.deepEqual(await tab.settings(), { size: "30x20", edges: "wrap", board: "pico-oled" });
  await visitWith(tab, first.storage.soupOverTypedText);
  assert.deepEqual(await tab.documentNames(), ["Soup 7", "Mine"]);
  await assertPlays(tab, "--random=7 --size 30x20 --wrap");
  await tab.press("Open Mine");
  await assertPlays(tab, "- --size 30x20 --wrap", MINE);
});

testInBothBrowsers("links from d56322b open whole", async (tab) => {
  await tab.go(ADDRESS + second.links.show);
  assert.deepEqual([await tab.itemNames(), await tab.settings()], [SHOW, SHOW_SETTINGS]);
  assert.deepEqual(await kindsOfItems(tab), ["typed", "example", "typed"]);
  assert.equal(await tab.value("#items li:nth-child(2) input"), "#ff0000");
  await tab.go(ADDRESS + second.links.soup);
  await assertPlays(tab, "--random=7 --size 12x9 --rule B36/S23");
  await tab.press("Open Mine");
  await assertPlays(tab, "- --size 12x9 --rule B36/S23", MINE);
});

testInBothBrowsers("a show that d56322b stored opens whole, and is migrated once", async (tab) => {
  await visitWith(tab, second.storage.show);
  await tab.go();
  assert.deepEqual([await tab.itemNames(), await tab.settings()], [SHOW, SHOW_SETTINGS]);
  assert.equal(await tab.text(), second.storage.show["life.pattern"]);
  assert.deepEqual(await tab.documentNames(), [SHOW.join(", ")]);
  assert.doesNotMatch(await tab.storage(), /life\.(pattern|around|settings|typed)/);
});

testInBothBrowsers(
  "d56322b's typed texts, displaced show and edited link all open",
  async (tab) => {
    await visitWith(tab, second.storage.editedLinkOverShow);
    assert.deepEqual(await tab.documentNames(), ["Mine", "A, B", "Drawing 4", "Heart"]);
    await assertPlays(tab, "- --size 12x9 --rule B36/S23", `${MINE}OO`);
    await tab.press("Open A, B");
    assert.deepEqual(await tab.settings(), { board: "pico-ws2812", wiring: "columns" });
    await tab.click("#documents li:nth-child(3) button");
    assert.equal(await tab.text(), "OOOO\n");
  },
);
