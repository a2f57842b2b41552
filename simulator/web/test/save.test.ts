import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { ADDRESS } from "../tools/browser.js";
import { PAGE_FILE } from "../tools/root.js";
import { desktop, GLIDER, visit, type Visit } from "./support.js";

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

for (const [settings, flags] of CASES) {
  test(`each format has the bytes of life ${flags}`, async (t) => {
    const life = await visit(t);
    await life.type(NAMED);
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

test("the page's vectors step a soup as the desktop does", async (t) => {
  const life = await visit(t);
  for (const rule of ["B3/S23", "B36/S23"]) {
    await life.set({ seed: "7", size: "200x150", edges: "wrap", rule });
    await step(life, 5);
    const flags = `--random=7 --size 200x150 --wrap --rule ${rule} --generations 5`;
    assert.equal(await life.rle(), `${desktop(flags, "rle")}`);
  }
});

test("a setting that is wrong is named, and the game goes on once it is cleared", async (t) => {
  const life = await visit(t);
  for (const [name, value, words] of [
    ["size", "big", /^Size: write it like 40x20/],
    ["size", "5x5", /set the size to 20x10 or more/],
    ["speed", "-1", /^Speed: give generations a second/],
    ["seed", "x", /^Seed: give a whole number/],
  ] as const) {
    await life.set({ [name]: value });
    await life.problem(words);
    await life.button(`Clear the ${name} setting`).click();
    await life.sees("Population 34");
  }
});

test("Random soup shows its seed, and typing brings back the text", async (t) => {
  const life = await visit(t);
  await life.button("Random soup").click();
  await life.sees(/^Soup \d+$/);
  const seed = await life.page.locator("[name=seed]").inputValue();
  assert.equal(await life.rle(), `${desktop(`--random=${seed}`, "rle")}`);
  await life.type(GLIDER);
  await life.sees("Population 5");
});

test("a link carries the pattern and settings, and leaves the reader's own text", async (t) => {
  const [writer, reader] = [await visit(t), await visit(t)];
  await writer.type(NAMED);
  await writer.set({ size: "30x12", edges: "wrap", theme: "age", speed: "5", explain: true });
  const link = await writer.link();
  assert.ok(link.startsWith(`${ADDRESS}#`));
  await reader.type("OOOO");
  await reader.go(link);
  assert.equal(await reader.box.inputValue(), NAMED);
  assert.equal(await reader.link(), link);
  const picture = (await reader.download("Save", "Save PNG")).bytes;
  const expected = desktop("- --size 30x12 --wrap --theme age --explain", "png", NAMED);
  assert.ok(PNG.sync.read(picture).data.equals(PNG.sync.read(expected).data));
  await reader.go();
  assert.equal(await reader.box.inputValue(), "OOOO");

  // A link that is pasted into an open page loads too, and an edit of it survives a reload.
  await reader.page.goto(link);
  await reader.sees("Glider");
  await reader.type("OOO");
  await reader.go(reader.page.url());
  await reader.sees("Population 3");
});

test("a pattern too large for a link is refused", async (t) => {
  const life = await visit(t);
  await life.choose("soup.rle", desktop("--random=3 --size 2000x2000", "rle"));
  await life.sees("soup");
  await life.tab("Save");
  await life.button("Copy a link").click();
  await life.problem(/too large for a link; save it as RLE/);
});

test("a broken link says so, and the plain game plays", async (t) => {
  const link = await (await visit(t)).link();
  const life = await visit(t);
  const cut = [1, 2, 3, 4, 40].map((characters) => link.slice(0, -characters));
  for (const broken of [...cut, `${ADDRESS}#%zz<b>`, link.replace("H4sI", "H4sI!")]) {
    await life.go(broken);
    await life.problem(/^This link is damaged/);
    await life.sees("Population 34");
  }
});
