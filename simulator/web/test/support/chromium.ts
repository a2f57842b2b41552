// Chromium, driven by Playwright, with the network off.

import assert from "node:assert/strict";
import { after, type TestContext } from "node:test";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { ADDRESS, launch } from "../../tools/browser.js";
import type { Driver } from "./driver.js";

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

const sharedBrowser = await launch();
after(() => sharedBrowser.close());

/**
 * Opens an empty tab with empty storage. The test then also fails on any request, any uncaught
 * error and any breach of the page's content security policy.
 */
export async function newPage(
  test: TestContext,
  options: BrowserContextOptions = {},
  browser: Browser = sharedBrowser,
): Promise<Page> {
  const context = await browser.newContext({ offline: true, ...options });
  context.setDefaultTimeout(20_000);
  const faults: string[] = [];
  context.on("request", (request) => {
    const address = request.url();
    if (!address.startsWith(ADDRESS) && !/^(blob|data):/.test(address)) faults.push(address);
  });
  context.on("weberror", (error) => faults.push(`${error.error()}`));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

export function chromiumDriver(page: Page): Driver {
  return {
    goto: async (address) => void (await page.goto(address)),
    reload: async () => void (await page.reload()),
    evaluate: (script, argument) => page.evaluate(`(${script})(${JSON.stringify(argument)})`),
    click: (selector) => page.click(selector),
    select: async (selector, value) => void (await page.selectOption(selector, value)),
    type: (_, text) => page.keyboard.insertText(text),
    chooseFile: (selector, path) => page.setInputFiles(selector, path),
    newTab: async () => chromiumDriver(await page.context().newPage()),
    close: () => page.close(),
  };
}
