// The shipped hex file, in QEMU and in Renode.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test, type TestContext } from "node:test";
import { type Microbit, V1, V2 } from "../src/microbit/board.js";
import { partsOf } from "../src/microbit/drive.js";
import { Qemu } from "../src/microbit/qemu.js";
import { Renode } from "../src/microbit/renode.js";
import type { Picture } from "../src/panels/panel.js";
import { savePicture, output, screenshot, TARGET } from "../src/simulator.js";

const NAME = "microbit";
const IMAGE = join(TARGET, "firmware/microbit.hex");
const FLASH_BYTES = 54_000;
const GLIDER = ".O.\n..O\nOOO";

const hex = (flags: string, input?: string): Buffer =>
  output(NAME, `${flags} --firmware ${IMAGE}`, "hex", input);
const cells = ({ pixels }: Picture): string => pixels.map(Math.sign).join("");
const drawn = (flags: string, input?: string): string => cells(screenshot(NAME, flags, input));

function powerOn<T extends Microbit>(
  t: TestContext,
  Emulator: new (file: Buffer, folder: string) => T,
  file: Buffer,
): T {
  const folder = mkdtempSync(join(tmpdir(), "life-"));
  const board = new Emulator(file, folder);
  t.after(() => {
    board.end();
    rmSync(folder, { recursive: true });
  });
  return board;
}

test("each section of the file ends on a 512-byte boundary", () => {
  for (const file of [readFileSync(IMAGE), hex("--text A"), hex("--text A --text B")]) {
    const ends = [...`${file}`.matchAll(/^:..00000B.*\n/gm)].map(
      (it) => (it.index + it[0].length) % 512,
    );
    assert.deepEqual(ends, [0, 0]);
  }
});

for (const [model, Emulator] of [
  [V1, Qemu],
  [V2, Renode],
] as const) {
  const start = (t: TestContext, file: Buffer) => powerOn<Microbit>(t, Emulator, file);

  describe(model.name, () => {
    test("the makers' library finds a program within its budget", (t) => {
      const bytes = partsOf(readFileSync(IMAGE), model).get(0)?.length ?? Infinity;
      t.diagnostic(`flash: ${bytes} bytes, at most ${FLASH_BYTES}`);
      assert.ok(bytes <= FLASH_BYTES);
    });

    test("with no pattern it plays soups, and B brings another", async (t) => {
      const board = start(t, readFileSync(IMAGE));
      await board.runUntil(() => board.pictures.length > 0);
      const soup = cells(board.pictures[0]).replace(/.{5}/g, "$&\n");
      savePicture(board.pictures[0], model.name);
      const next = drawn("- --generations 1", soup);
      await board.runUntil(() => board.pictures.length > 1);
      assert.ok(cells(board.pictures[1]) === next || next === cells(board.pictures[0]));
      await board.press("A");
      const { length } = board.pictures;
      await board.press("B");
      await board.runUntil(() => board.pictures.length > length);
    });

    test("a show has the simulator's pixels, with a glider that wraps round", async (t) => {
      const flags = "--text F - --each 9 --speed 10 --hold 0.2";
      const board = start(t, hex(flags, `!Each: 20\n${GLIDER}`));
      const all = Array.from({ length: 36 }, (_, it) =>
        drawn(`${flags} --generations ${it}`, `!Each: 20\n${GLIDER}`),
      );
      const expected = all.filter((it, index) => it !== all[index - 1]);
      await board.runUntil(() => board.pictures.length >= expected.length);
      assert.deepEqual(board.pictures.slice(0, expected.length).map(cells), expected);
      assert.equal(expected.filter((it) => it === drawn("-", GLIDER)).length >= 2, true);
    });

    test("a name scrolls with the simulator's pixels, and then comes to life", async (t) => {
      const flags = "--text Qy♥ --speed 10 --hold 0.2";
      const board = start(t, hex(flags));
      const all = Array.from({ length: 16 }, (_, it) => drawn(`${flags} --generations ${it}`));
      const expected = all.filter((it, index) => it !== all[index - 1]);
      assert.ok(expected.length > 12);
      await board.runUntil(() => board.pictures.length >= expected.length);
      assert.deepEqual(board.pictures.slice(0, expected.length).map(cells), expected);
    });

    test("picks the same soups as the simulator", async (t) => {
      const flags = "--random=3 --endless --each 1 --speed 10 --hold 0.2";
      const board = start(t, hex(flags));
      const expected = Array.from({ length: 6 }, (_, it) => drawn(`${flags} --generations ${it}`));
      await board.runUntil(() => board.pictures.length >= expected.length);
      assert.deepEqual(board.pictures.slice(0, expected.length).map(cells), expected);
    });

    test("A pauses and resumes, B skips, both stop, and A then starts again", async (t) => {
      const board = start(t, hex("- --text F --text L --hold 600", `!Hold: 0\n${GLIDER}`));
      const shows = (picture: string) =>
        board.runUntil(() => cells(board.pictures.at(-1) as Picture) === picture);
      await board.runUntil(() => board.pictures.length > 1);
      await board.press("A");
      const { length } = board.pictures;
      await board.runFor(1.5);
      assert.equal(board.pictures.length, length);
      await board.press("A");
      await board.runUntil(() => board.pictures.length > length);

      await board.press("B");
      await shows(drawn("--text F"));
      await board.press("A", "B");
      assert.ok(!(await board.isLit()));
      const before = board.pictures.length;
      await board.press("A");
      await board.runUntil(() => board.pictures.length > before);
      assert.equal(cells(board.pictures[before]), drawn("-", GLIDER));
    });
  });
}

test("the V1 keeps scanning its LEDs after late interrupts", async (t) => {
  const board = powerOn(t, Qemu, hex("-", GLIDER));
  await board.runUntil(() => board.sweeps > 0);
  for (let times = 0; times < 20; times++) {
    await board.suspend(0.02);
    await board.runFor(0.01);
  }
  assert.ok(await board.isLit());
});

test("the V2 sweeps 100 times a second, keeps time, dims, and mostly sleeps", async (t) => {
  const lights = [];
  for (const brightness of [100, 50]) {
    const board = powerOn(t, Renode, hex(`- --brightness ${brightness}`, GLIDER));
    await board.runFor(1.9);
    assert.equal(board.pictures.length, 1);
    const { instructions } = board;
    await board.runFor(2);
    assert.equal(board.pictures.length, 3);
    assert.ok(Math.abs(board.sweepMicros - 10_000) < 200);
    // Of the 64 million that it could run in a second.
    const share = (board.instructions - instructions) / 2 / 64e6;
    t.diagnostic(`awake: ${(100 * share).toFixed(2)}% of its instructions`);
    assert.ok(share < 0.01);
    lights.push(board.litMicros);
  }
  assert.ok(Math.abs(lights[1] / lights[0] - 0.5) < 0.1, `${lights}`);
});
