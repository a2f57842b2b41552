// A link holds exactly what plays, shows any damage, and has its own place in the browser's history.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { ADDRESS } from "../tools/browser.js";
import { desktop, GLIDER } from "./support/desktop.js";
import { contentsOf, linkTo, oldLink } from "./support/links.js";
import { testInBothBrowsers } from "./support/tab.js";
import { until } from "./support/until.js";
import { visit } from "./support/visit.js";

const MINE = `!Name: Mine\n${GLIDER}`;
const SETTINGS = { size: "30x12", edges: "wrap", rule: "B36/S23", speed: "5" };

testInBothBrowsers("a soup's link carries none of the text that the soup replaced", async (tab) => {
  await tab.go();
  await tab.type(MINE);
  await tab.click("#soup");
  const link = await tab.link();
  const packed = link.slice(link.indexOf("H4sI"));
  assert.doesNotMatch(`${gunzipSync(Buffer.from(packed, "base64url"))}`, /Mine/);
  const seed = await tab.value("#seed");
  await tab.go(link);
  assert.equal(await tab.rle(), `${desktop(`--random=${seed}`, "rle")}`);
});

testInBothBrowsers("Back and Forward go between one's own work and a link", async (tab) => {
  await tab.go();
  await tab.type(MINE);
  await tab.follow(oldLink("size=9x7", "OOO"));
  await tab.showsText("OOO");
  await tab.driver.evaluate(() => history.back(), null);
  await tab.showsText(MINE);
  assert.deepEqual(await tab.settings(), {});
  await tab.driver.evaluate(() => history.forward(), null);
  await tab.showsText("OOO");
  await tab.append("O");
  await tab.driver.evaluate(() => history.back(), null);
  await tab.showsText(MINE);
  await tab.driver.evaluate(() => history.forward(), null);
  await tab.showsText("OOOO");
  assert.deepEqual(await tab.settings(), { size: "9x7" });
});

test("a link that has lost any one character is reported as damaged", async (t) => {
  const life = await visit(t);
  await life.type("OOO");
  await life.set({ size: "30x12" });
  const link = await life.link();
  const start = link.indexOf("#") + 1;
  // Every third character is tried, and the last few, which hold the checksum and the length.
  for (let index = start; index < link.length; index += index < link.length - 6 ? 3 : 1) {
    const damaged = link.slice(0, index) + link.slice(index + 1);
    await life.page.evaluate((address) => {
      document.querySelector<HTMLElement>("#close-popup")?.click();
      location.href = address;
    }, damaged);
    await life.seesError(/^This link is damaged/);
    assert.deepEqual([await life.box.inputValue(), await life.value("size")], ["OOO", "30x12"]);
  }
});

testInBothBrowsers("a link plays the same for its reader, also before a full stop", async (tab) => {
  await tab.go();
  await tab.type(MINE);
  await tab.set(SETTINGS);
  const link = await tab.link();
  await tab.driver.evaluate(() => localStorage.clear(), null);
  await tab.go(`${link}.`);
  assert.deepEqual([await tab.text(), await tab.settings()], [MINE, SETTINGS]);
  assert.equal(await tab.link(), link);
  assert.deepEqual(await tab.documentNames(), []);
});

test("a link leaves out other boards' wiring, unused settings and file names", async (t) => {
  const life = await visit(t);
  await life.openFile("private.cells", Buffer.from(GLIDER));
  await life.sees("private");
  await life.set({ explain: true, board: "pico-ws2812", wiring: "columns" });
  await life.set({ board: "pico-oled" });
  assert.deepEqual(contentsOf(await life.link()), {
    items: [{ kind: "typed", text: GLIDER }],
    settings: { board: "pico-oled" },
  });
});

test("a pattern that is too large for a link is refused", async (t) => {
  const life = await visit(t);
  await life.openFile("soup.rle", desktop("--random=3 --size 2000x2000", "rle"));
  await life.sees("soup");
  await life.tab("Save");
  await life.button("Copy a link").click();
  await life.seesError(/too large for a link; save it as RLE/);
});

test("after a link that cannot be read, the default game plays", async (t) => {
  const life = await visit(t);
  for (const link of [
    `${ADDRESS}#%zz<b>`,
    oldLink("", GLIDER).slice(0, -4),
    oldLink("", GLIDER, Array(2000).fill("O")),
    linkTo({ items: [], settings: {} }),
    linkTo({ items: [{ kind: "typed", text: 5 }], settings: {} }),
  ]) {
    await life.go(link);
    await life.seesError(/^This link is damaged or incomplete\. Ask for it again\.$/);
    await life.sees("Population 34");
  }
});

test("a bad setting in an old link, which has no checksum, is put down to damage", async (t) => {
  const { page } = await visit(t);
  for (const [settings, message] of [
    ["size=9y", /This link may be damaged\. Size/],
    ["theme=plaid", /This link may be damaged\. Theme/],
    ["board=uno", /This link may be damaged\. Board/],
    ["board=pico-oled&brightness=0", /This link may be damaged\. Brightness/],
    ["colour=red", /This link is damaged.*'colour' is unknown/],
  ] as const) {
    await page.goto(oldLink(settings, GLIDER));
    await until(`${message}`, async () => message.test(await page.innerText("body")));
  }
});
