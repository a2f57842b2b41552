// A message appears where the user is looking, and moves no control.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/chromium.js";
import { GLIDER } from "./support/desktop.js";
import { oldLink } from "./support/links.js";
import { type Tab, testInBothBrowsers } from "./support/tab.js";
import { until } from "./support/until.js";
import { visit } from "./support/visit.js";

/** Waits until a paragraph that matches is in the window, with nothing over its first line. */
async function seesWithoutScrolling(tab: Tab, pattern: RegExp): Promise<void> {
  const visibleTexts = () =>
    tab.driver.evaluate(() => {
      const isUncovered = (element: Element): boolean => {
        const { left, top } = element.getBoundingClientRect();
        return document.elementFromPoint(left + 4, top + 8) === element;
      };
      return [...document.querySelectorAll("p")].filter(isUncovered).map((it) => it.textContent);
    }, null);
  await until(`${pattern} in view`, async () =>
    (await visibleTexts()).some((it) => pattern.test(it)),
  );
}

/** Returns where on the page each control is. Messages' own buttons are left out. */
function controlPositions(tab: Tab): Promise<string[]> {
  return tab.driver.evaluate(() => {
    const scrolled = scrollY + (document.querySelector("#sheet")?.scrollTop ?? 0);
    const controls =
      "#buttons button, #tools button, [role=tab], form [name], textarea, [data-save]";
    return [...document.querySelectorAll(controls)].flatMap((control) => {
      const { x, y, height } = control.getBoundingClientRect();
      const top = y + (control.closest("#sheet") ? scrolled : scrollY);
      return height > 0 ? `${Math.round(x)},${Math.round(top)}` : [];
    });
  }, null);
}

testInBothBrowsers("a bad size is explained beside its field, and moves nothing", async (tab) => {
  await tab.go();
  await tab.reveal("[name=size]");
  const before = await controlPositions(tab);
  await tab.set({ size: "big" });
  await seesWithoutScrolling(tab, /^Write it like 40x20/);
  assert.deepEqual(await controlPositions(tab), before);
  await tab.click("#slot-size button");
  await tab.sees(/Population 34/);
  assert.deepEqual([await controlPositions(tab), await tab.settings()], [before, {}]);
});

testInBothBrowsers("a damaged link is reported in view", async (tab) => {
  await tab.go(oldLink("", GLIDER).slice(0, -8));
  await seesWithoutScrolling(tab, /^This link is damaged/);
  assert.equal(await tab.driver.evaluate(() => scrollY, null), 0);
});

testInBothBrowsers(
  "a refused board, and a name that cannot be drawn, are reported in view",
  async (tab) => {
    await tab.go(oldLink("", "x = 300, y = 1\n300o!"));
    await tab.set({ board: "pico-oled" });
    await seesWithoutScrolling(tab, /too large for the SSD1306/);
    await tab.go(oldLink("board=pico-ws2812", GLIDER));
    await tab.addWords("ANNA ♠");
    await seesWithoutScrolling(tab, /the text 'ANNA ♠' has no/);
  },
);

testInBothBrowsers("a save is confirmed in view, and moves nothing", async (tab) => {
  await tab.go();
  await tab.reveal("[data-save=rle]");
  const before = await controlPositions(tab);
  await tab.rle();
  await seesWithoutScrolling(tab, /^Saved as lifedata\.rle/);
  assert.deepEqual(await controlPositions(tab), before);
});

testInBothBrowsers("the game shows the error itself, and a typo moves nothing", async (tab) => {
  await tab.go(oldLink("", GLIDER));
  const before = await controlPositions(tab);
  await tab.append("?");
  await seesWithoutScrolling(tab, /^Line 4, column 1: unexpected '\?'/);
  assert.deepEqual(await controlPositions(tab), before);
  assert.match((await tab.texts("#stage")).join(), /Line 4, column 1: unexpected '\?'/);
});

test("the offer of no edges takes the place of no button", async (t) => {
  const life = await visit(t);
  await life.set({ speed: "50" });
  const before = await life.button("Faster").boundingBox();
  await life.button("Start").click();
  await life.button("Play with no edges").waitFor();
  const offer = await life.button("Play with no edges").boundingBox();
  assert.deepEqual(await life.button("Faster").boundingBox(), before);
  assert.ok(before && offer && offer.y >= before.y + before.height);
});

test("an error that is out of view is repeated, until it is corrected", async (t) => {
  const life = await visit(t, PHONE);
  await life.addWords("ANNA");
  await life.tab("Settings");
  await life.page.locator("[name=explain]").evaluate((it) => it.scrollIntoView());
  await life.page.locator("[name=rule]").fill("B3/S23:P3,3");
  await life.page.locator("[name=rule]").blur();
  await life.page
    .locator("#popup.error")
    .getByText(/the text 'ANNA' needs/i)
    .waitFor();
  await life.set({ rule: "" });
  assert.equal(await life.page.textContent("#popup p"), "");
});

test("with a typo, saving and linking refuse, and offer to show it", async (t) => {
  const life = await visit(t);
  life.page.on("download", () => assert.fail("an older grid was saved"));
  await life.type(".O.\n..?\nOOO");
  for (const [button, message] of [
    ["Save RLE", /^Nothing was saved\. Line 2, column 3/],
    ["Copy a link", /^No link was made\. Line 2, column 3/],
  ] as const) {
    await life.tab("Save");
    await life.button(button).click();
    await life.seesError(message);
    await life.page.locator("#popup").getByRole("button", { name: "Show me" }).click();
    assert.equal(await life.page.evaluate(() => `${getSelection()}`), "?");
  }
  assert.equal(await life.page.locator("#link").inputValue(), "");
});

test("a setting that is wrong is named on the game, with a button that clears it", async (t) => {
  const life = await visit(t);
  for (const [name, value, message] of [
    ["size", "5x5", /^Size: .*set the size to 20x10 or more/],
    ["speed", "-1", /^Speed.*: give generations a second/],
  ] as const) {
    await life.set({ [name]: value });
    await life.seesError(message);
    await life.button(`Clear the ${name} setting`).click();
    await life.sees("Population 34");
  }
  await life.chooseSoup("x");
  await life.seesError(/seed must be a whole number/);
});
