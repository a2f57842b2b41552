// The page's address and a Chromium to open it in, for the tests and the benchmark.

import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { PAGE_FILE } from "./root.js";

/** `LIFE_PAGE` may name another build of the page, such as an earlier release. */
export const ADDRESS = pathToFileURL(process.env.LIFE_PAGE ?? PAGE_FILE).href;

/** Starts the Chromium that `CHROMIUM` names, or else the one on the path. */
export function launch(...args: string[]): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? `${execSync("command -v chromium")}`.trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", ...args] });
}
