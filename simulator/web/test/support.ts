// A visit to the page, from a file and with the network off, and the desktop to compare it with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, type TestContext } from "node:test";
import { gzipSync } from "node:zlib";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { PNG } from "pngjs";
import { ADDRESS, launch } from "../tools/browser.js";
import { ROOT } from "../tools/root.js";

export const GLIDER = ".O.\n..O\nOOO\n";
export const LIFEDATA = readFileSync(join(ROOT, "lifedata"), "utf8");
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

const usual = await launch();
after(() => usual.close());

/** What `life FLAGS --output x.EXTENSION` writes. A pattern named `-` is `input`. */
export function desktop(flags: string, extension: string, input: string | Buffer = ""): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "life-"));
  try {
    const file = join(folder, `output.${extension}`);
    // `life` refuses a flag that can have no effect, where the page's settings just stay set.
    if (["rle", "cells"].includes(extension)) flags = flags.replace(/--theme \w+|--explain/g, "");
    if (extension !== "gif" && !flags.includes("--board")) flags = flags.replace(/--speed \S+/, "");
    const all = [...flags.split(" ").filter(Boolean), "--output", file];
    execFileSync(join(ROOT, "target/debug/life"), all, { cwd: ROOT, input, stdio: "pipe" });
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** `settings` end in `&`, if there are any. */
export function linkOf(settings: string, pattern: string | Buffer): string {
  return `${ADDRESS}#${settings}pattern=${gzipSync(pattern).toString("base64url")}`;
}

export function count({ data }: PNG, colour: number): number {
  return data.filter((_, at) => at % 4 === 0 && data.readUIntBE(at, 3) === colour).length;
}

export class Visit {
  constructor(readonly page: Page) {}

  async go(address = ADDRESS): Promise<this> {
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.page.locator("body[data-ready]").waitFor();
    return this;
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  get box(): Locator {
    return this.page.getByRole("textbox", { name: "The pattern's text", includeHidden: true });
  }

  get examples(): Locator {
    return this.page.getByRole("combobox", { name: "Examples" });
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name }).click();
  }

  async loaded(): Promise<void> {
    await this.page.locator("form[aria-busy=false]").waitFor();
  }

  async type(text: string): Promise<void> {
    await this.tab("Pattern");
    await this.box.fill(text);
    await this.loaded();
  }

  /** Sets fields by their names, each on its own tab. */
  async set(values: Record<string, string | true>): Promise<void> {
    for (const [name, value] of Object.entries(values)) {
      const field = this.page.locator(`form [name=${name}]`);
      const panel = field.locator("xpath=ancestor::*[@role='tabpanel']");
      await this.tab((await panel.getAttribute("aria-label")) ?? "");
      if (value === true) await field.check();
      else if (await field.locator("option").count()) await field.selectOption(value);
      else await field.fill(value);
      await field.blur();
    }
    await this.loaded();
  }

  async addWords(...all: string[]): Promise<void> {
    await this.tab("Show");
    for (const words of all) {
      await this.page.getByRole("textbox", { name: "Words" }).fill(words);
      await this.button("Add words").click();
    }
  }

  async choose(name: string, buffer: Buffer): Promise<void> {
    await this.tab("Pattern");
    const asked = this.page.waitForEvent("filechooser");
    await this.button("Open a file").click();
    await (await asked).setFiles({ name, mimeType: "application/octet-stream", buffer });
  }

  async download(tab: string, button: string): Promise<{ name: string; bytes: Buffer }> {
    await this.tab(tab);
    const begun = this.page.waitForEvent("download");
    await this.button(button).click();
    const file = await begun;
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  async rle(): Promise<string> {
    return `${(await this.download("Save", "Save RLE")).bytes}`;
  }

  async link(): Promise<string> {
    await this.tab("Save");
    await this.button("Copy a link").click();
    return this.page.getByRole("textbox", { name: "The link" }).inputValue();
  }

  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByText(text, { exact: true }).filter({ visible: true }).first().waitFor();
  }

  async problem(words: RegExp): Promise<void> {
    await this.page.getByRole("alert").filter({ hasText: words }).waitFor();
  }

  async mode(name: string): Promise<void> {
    await this.page.locator(`body[data-mode=${name}]`).waitFor();
  }

  async canvas(): Promise<PNG> {
    const canvas = this.page.locator("#glass canvas");
    const address = await canvas.evaluate((it: HTMLCanvasElement) => it.toDataURL());
    return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
  }

  /** Waits until the canvas is as `isRight` wants it, and returns it. */
  async canvasWhere(isRight: (canvas: PNG) => boolean, what: string): Promise<PNG> {
    for (let tries = 0; tries < 100; tries++) {
      const canvas = await this.canvas();
      if (isRight(canvas)) return canvas;
      await this.page.waitForTimeout(50);
    }
    assert.fail(`the canvas never ${what}`);
  }

  shows(expected: PNG): Promise<PNG> {
    return this.canvasWhere(({ data }) => data.equals(expected.data), "had the expected pixels");
  }

  changesFrom(before: PNG): Promise<PNG> {
    return this.canvasWhere(({ data }) => !data.equals(before.data), "changed");
  }
}

/** Opens the page. The test then also fails on any request, uncaught error or breach of policy. */
export async function visit(
  test: TestContext,
  options: BrowserContextOptions = {},
  browser: Browser = usual,
): Promise<Visit> {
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
  return new Visit(await context.newPage()).go();
}
