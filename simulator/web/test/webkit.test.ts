// WebKit, which is Safari's engine, with the page on a disk. Playwright cannot drive Debian's.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { BOARDS } from "../../../firmware/emulator/dist/src/boards.js";
import { Flash } from "../../../firmware/emulator/dist/src/flash.js";
import { ADDRESS } from "../tools/browser.js";
import { ROOT } from "../tools/root.js";
import { desktop, GLIDER } from "./support.js";

/** MiniBrowser would ask where to save a download, so this takes it from the link's click. */
const CATCH_DOWNLOADS = `
  const [blobs, create] = [new Map(), URL.createObjectURL];
  URL.createObjectURL = (blob) => { const url = create(blob); blobs.set(url, blob); return url; };
  window.saved = {};
  HTMLAnchorElement.prototype.click = async function () {
    saved[this.download] = [...new Uint8Array(await blobs.get(this.href).arrayBuffer())];
  };`;

async function until<T>(what: string, attempt: () => Promise<T>): Promise<T> {
  let last: unknown;
  for (let tries = 0; tries < 150; tries++, await sleep(200)) {
    const result = await attempt().catch((error) => void (last = error));
    if (result) return result;
  }
  assert.fail(`WebKit never ${what} (${last})`);
}

test("WebKit plays, takes a file, and saves an RLE and a UF2", async (t) => {
  const probe = createServer().listen(0, "127.0.0.1");
  await new Promise((resolve) => probe.on("listening", resolve));
  const { port } = probe.address() as AddressInfo;
  probe.close();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const folder = mkdtempSync(join(tmpdir(), "life-"));
  t.after(() => {
    process.kill(-Number(driver.pid));
    rmSync(folder, { recursive: true });
  });

  let base = `http://127.0.0.1:${port}/session`;
  const ask = async (path: string, body: object) => {
    const answer = await fetch(base + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await answer.json();
    assert.ok(answer.ok, JSON.stringify(value));
    return value;
  };
  const run = (script: string) => ask("/execute/sync", { script, args: [] });
  const use = async (value: string, action: string, body = {}) => {
    const [id] = Object.values(await ask("/element", { using: "css selector", value }));
    await ask(`/element/${id}/${action}`, body);
  };
  const sees = (words: string) =>
    until(`showed ${words}`, () => run(`return document.body.innerText.includes("${words}")`));
  const saved = async (name: string) =>
    Buffer.from(await until(`saved ${name}`, () => run(`return saved["${name}"]`)));

  base += `/${(await until("started", () => ask("", { capabilities: {} }))).sessionId}`;
  await ask("/url", { url: ADDRESS });
  await sees("Population 34");
  await use("[data-press=start]", "click");
  await sees("Generation 2");

  writeFileSync(join(folder, "mine.cells"), GLIDER);
  await run(`${CATCH_DOWNLOADS} document.querySelector("#file").hidden = false`);
  await use("#file", "value", { text: join(folder, "mine.cells") });
  await sees("Population 5");
  await use("[data-opens=save]", "click");
  await use("[data-save=rle]", "click");
  assert.deepEqual(await saved("mine.rle"), desktop("-", "rle", GLIDER));

  const [{ name, chip }] = BOARDS;
  await use("[data-opens=board]", "click");
  await use(`option[value=${name}]`, "click");
  await until("offered a UF2", () => run(`return !document.querySelector("#flash").disabled`));
  await use("#flash", "click");
  const expected = new Flash(chip)
    .drop(readFileSync(join(ROOT, `target/firmware/${name}.uf2`)))
    .drop(desktop(`- --board ${name}`, "uf2", GLIDER));
  assert.equal(
    Buffer.compare(new Flash(chip).drop(await saved(`mine-${name}.uf2`)).bytes, expected.bytes),
    0,
  );
});
