// Using the page in Chromium, with all that Playwright offers: roles, touch, downloads and pixels.

import { readFileSync } from "node:fs";
import type { TestContext } from "node:test";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { PNG } from "pngjs";
import { ADDRESS } from "../../tools/browser.js";
import { newPage } from "./chromium.js";
import { until } from "./until.js";

export function countPixels({ data }: PNG, color: number): number {
  return data.filter((_, offset) => offset % 4 === 0 && data.readUIntBE(offset, 3) === color)
    .length;
}

export class Visit {
  constructor(readonly page: Page) {}

  async go(address = ADDRESS): Promise<this> {
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.page.locator("body[data-ready]").waitFor();
    return this;
  }

  async newTab(): Promise<Visit> {
    return new Visit(await this.page.context().newPage()).go();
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

  async chooseSoup(seed: string): Promise<void> {
    await this.tab("Pattern");
    await this.button("Random soup").click();
    await this.page.getByLabel("The soup's seed").fill(seed);
    await this.page.getByLabel("The soup's seed").blur();
    await this.loaded();
  }

  itemNames(): Promise<string[]> {
    return this.page.locator("#items button:first-child").allTextContents();
  }

  value(setting: string): Promise<string> {
    return this.page.locator(`form [name=${setting}]`).inputValue();
  }

  async openFile(name: string, buffer: Buffer): Promise<void> {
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
    return until("a link", () => this.page.locator("#link").inputValue());
  }

  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByText(text, { exact: true }).filter({ visible: true }).first().waitFor();
  }

  /** Waits for an error, on the game or in the popup. */
  async seesError(text: RegExp): Promise<void> {
    await this.page
      .locator("[role=alert], #popup.error p")
      .filter({ hasText: text })
      .first()
      .waitFor();
  }

  async mode(name: string): Promise<void> {
    await this.page.locator(`body[data-mode=${name}]`).waitFor();
  }

  async canvas(): Promise<PNG> {
    const canvas = this.page.locator("#screen canvas");
    const address = await canvas.evaluate((it: HTMLCanvasElement) => it.toDataURL());
    return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
  }

  /** Waits until the canvas is as `isRight` wants it, and returns it. */
  canvasWhere(isRight: (canvas: PNG) => boolean, what: string): Promise<PNG> {
    return until(`a canvas that ${what}`, async () => {
      const canvas = await this.canvas();
      return isRight(canvas) ? canvas : undefined;
    });
  }

  shows(expected: PNG): Promise<PNG> {
    return this.canvasWhere(({ data }) => data.equals(expected.data), "had the expected pixels");
  }

  changesFrom(before: PNG): Promise<PNG> {
    return this.canvasWhere(({ data }) => !data.equals(before.data), "changed");
  }
}

/** Opens the page, with empty storage. */
export async function visit(
  test: TestContext,
  options?: BrowserContextOptions,
  browser?: Browser,
): Promise<Visit> {
  return new Visit(await newPage(test, options, browser)).go();
}
