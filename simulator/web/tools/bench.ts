// The page's step against the desktop's, in turns. `docs/speed.md` has the method.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Calls, Reply } from "../worker/protocol.js";
import { ADDRESS, launch } from "./browser.js";
import { ROOT } from "./root.js";

const GENERATIONS = 1000;
const ROUNDS = 15;

const browser = await launch();
const page = await browser.newPage();
await page.goto(ADDRESS);
await page.locator("body[data-ready]").waitFor();
const [worker] = page.workers();

/** Has the page's own worker save the soup, as the Save button does, and times that inside it. */
function inPage(generations: number): Promise<number> {
  return worker.evaluate((generations) => {
    const wishes = new Map(Object.entries({ seed: "1", size: "1024x1024", generations }));
    const args: Parameters<Calls["save"]> = [{ bytes: new Uint8Array(), wishes }, "cells"];
    let last: Reply | undefined;
    Object.assign(self, { postMessage: (reply: Reply) => (last = reply) });
    const start = performance.now();
    dispatchEvent(new MessageEvent("message", { data: { name: "save", args } }));
    if (!last || !("result" in last)) throw new Error(JSON.stringify(last));
    return performance.now() - start;
  }, `${generations}`);
}

function onDesktop(generations: number): number {
  const flags = `--random=1 --size 1024x1024 --headless --generations ${generations}`.split(" ");
  const start = performance.now();
  execFileSync(join(ROOT, "target/release/life"), flags, { stdio: "ignore" });
  return performance.now() - start;
}

const least = [Infinity, Infinity, Infinity, Infinity];
for (let round = 0; round < ROUNDS; round++) {
  const times = [await inPage(GENERATIONS), await inPage(0), onDesktop(GENERATIONS), onDesktop(0)];
  times.forEach((time, index) => (least[index] = Math.min(least[index], time)));
}
const [ours, theirs] = [least[0] - least[1], least[2] - least[3]];
console.log(`1024x1024 soup, ${GENERATIONS} generations, in Chromium ${browser.version()}`);
console.log(`Page ${ours.toFixed(1)} ms, desktop ${theirs.toFixed(1)} ms`);
console.log(`The page has ${(theirs / ours).toFixed(2)} of the desktop's speed`);
await browser.close();
