// Nothing that was typed or stored is lost, and nothing else gets out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ADDRESS } from "../tools/browser.js";
import { desktop, GLIDER, linkOf, Visit, visit } from "./support.js";

const MINE = `!Name: Mine\n${GLIDER}`;

test("a file that is refused changes nothing, and is in no link", async (t) => {
  const life = await visit(t);
  await life.type(GLIDER);
  const link = await life.link();
  for (const [name, bytes] of [
    ["photo.png", desktop("", "png")],
    ["diary.txt", Buffer.from("Dear diary,\n.O?")],
  ] as const) {
    await life.choose(name, bytes);
    await life.problem(/./);
    assert.equal(await life.link(), link);
    assert.equal(await life.box.inputValue(), GLIDER);
    await life.sees("Population 5");
  }
});

test("what was typed stays on the list, whatever is edited after it", async (t) => {
  const life = await visit(t);
  await life.type(MINE);
  await life.examples.selectOption("pulsar");
  await life.box.press("!");
  await life.go(linkOf("", "OOO"));
  await life.box.press("O");
  await life.type("OO\nOO");
  await life.go();
  await life.examples.selectOption({ label: "Typed earlier: !Name: Mine .O. ..O OOO" });
  assert.equal(await life.box.inputValue(), MINE);
  life.page.on("dialog", (dialog) => dialog.accept());
  await life.button("Forget this text").click();
  assert.ok(!(await life.page.evaluate(() => JSON.stringify(localStorage))).includes("Mine"));
});

test("a browser that refuses storage is said to, and the list still works", async (t) => {
  const life = await visit(t);
  await life.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => JSON.parse("refused") }),
  );
  await life.go();
  await life.type(MINE);
  await life.sees(/does not keep your work/);
  await life.examples.selectOption("pulsar");
  await life.examples.selectOption("What I typed last");
  await life.sees("Mine");
});

test("with a typo, saving and linking refuse and point at it", async (t) => {
  const life = await visit(t);
  life.page.on("download", () => assert.fail("an older grid was saved"));
  await life.type(".O.\n..?\nOOO");
  for (const [button, words] of [
    ["Save RLE", /^Nothing was saved.\s+Line 2, column 3/],
    ["Copy a link", /^No link was made.\s+Line 2, column 3/],
  ] as const) {
    await life.tab("Save");
    await life.button(button).click();
    await life.problem(words);
    assert.equal(await life.page.evaluate(() => `${getSelection()}`), "?");
  }
  assert.equal(await life.page.locator("#link").inputValue(), "");
});

test("the first release's links open whole, even one that is now refused", async (t) => {
  const life = await visit(t);
  await life.go(
    `${ADDRESS}#size=9x7&edges=wrap&pattern=H4sIAAAAAAAAA1P0S8xNtVLwzcxL5dLz1-PS0_Pn8vf35wIAce1wFRgAAAA`,
  );
  assert.equal(await life.rle(), `${desktop("- --size 9x7 --wrap", "rle", MINE)}`);
  await life.go(
    `${ADDRESS}#size=9x7&edges=wrap&board=pico-ws2812&brightness=100&pattern=H4sIAAAAAAAAA8vXyufKz9fi0tLSAgA8glQDCwAAAA`,
  );
  await life.problem(/^Line 1, column 2/);
  assert.equal(await life.box.inputValue(), "o*o\noo*\n***");
  await life.type("!");
  await life.go(linkOf("", Buffer.from(GLIDER, "utf16le")));
  assert.equal(await life.box.inputValue(), GLIDER);
});

test("the first release's storage opens whole", async (t) => {
  const life = await visit(t);
  const stored = {
    "life.settings": "size=9x7&edges=wrap",
    "life.pattern": "o*o",
    "life.typed": MINE,
  };
  await life.page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await life.go();
  await life.problem(/^Line 1, column 2/);
  assert.equal(await life.box.inputValue(), "o*o");
  await life.examples.selectOption("What I typed last");
  assert.equal(await life.rle(), `${desktop("- --size 9x7 --wrap", "rle", MINE)}`);
});

const titles = ({ page }: Visit): Promise<string[]> =>
  page.locator("#items button[aria-current]").allTextContents();

test("a stored show outlasts a link that is watched, and comes back after one that is edited", async (t) => {
  const life = await visit(t);
  await life.addWords("A", "B");
  await life.go(linkOf("", MINE));
  await life.set({ theme: "dark", size: "1x1" });
  await life.problem(/^Size: /);
  await life.set({ size: "" });
  await life.go();
  assert.deepEqual(await titles(life), ["A", "B"]);

  await life.go(linkOf("", MINE));
  await life.addWords("C");
  await life.go();
  assert.deepEqual(await titles(life), ["Mine", "C"]);
  await life.tab("Show");
  await life.button("Bring back A, B").click();
  assert.deepEqual(await titles(life), ["A", "B"]);
  assert.deepEqual(await life.page.locator("#shelf button").allTextContents(), [
    "Bring back Mine, C",
  ]);
});

test("one tab loses nothing of another's show", async (t) => {
  const first = await visit(t);
  await first.addWords("A", "B");
  const second = await new Visit(await first.page.context().newPage()).go();
  await second.addWords("C");
  await first.set({ theme: "dark" });
  assert.deepEqual(await titles(await second.go()), ["A", "B", "C"]);
  await first.addWords("D");
  await first.sees("Bring back A, B, C");
});
