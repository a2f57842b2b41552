// Times the page and the desktop program in turns, on the same soup.
// `docs/speed.md` has the method.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Calls, Game, Reply } from "../worker/protocol.js";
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
    const game: Game = {
      items: [{ kind: "soup", seed: "1" }],
      selected: 0,
      settings: { size: "1024x1024" },
      prefersDark: false,
      isTouchScreen: false,
    };
    const until = { generation: generations, skips: [] };
    const args: Parameters<Calls["save"]> = [game, { extension: "cells", until }];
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

const fastest = [Infinity, Infinity, Infinity, Infinity];
for (let round = 0; round < ROUNDS; round++) {
  const times = [await inPage(GENERATIONS), await inPage(0), onDesktop(GENERATIONS), onDesktop(0)];
  times.forEach((time, index) => (fastest[index] = Math.min(fastest[index], time)));
}
const [pageTime, desktopTime] = [fastest[0] - fastest[1], fastest[2] - fastest[3]];
console.log(`1024x1024 soup, ${GENERATIONS} generations, in Chromium ${browser.version()}`);
console.log(`Page ${pageTime.toFixed(1)} ms, desktop ${desktopTime.toFixed(1)} ms`);
console.log(`The page has ${(desktopTime / pageTime).toFixed(2)} of the desktop's speed`);
await browser.close();
