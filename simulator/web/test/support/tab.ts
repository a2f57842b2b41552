// Using the page in a way that works in both Chromium and WebKit.

import { test } from "node:test";
import { ADDRESS } from "../../tools/browser.js";
import { chromiumDriver, newPage, PHONE } from "./chromium.js";
import type { Driver } from "./driver.js";
import { until } from "./until.js";
import { webKitDriver } from "./webkit.js";

/** Declares a test once for each browser. Chromium has a phone's screen. `tab` has no page yet. */
export function testInBothBrowsers(name: string, body: (tab: Tab) => Promise<void>): void {
  test(`${name} (Chromium)`, async (t) => body(new Tab(chromiumDriver(await newPage(t, PHONE)))));
  test(`${name} (WebKit)`, async (t) => body(new Tab(await webKitDriver(t))));
}

export class Tab {
  constructor(readonly driver: Driver) {}

  /** Loads the page afresh, as a later visit does. */
  async go(address = ADDRESS): Promise<this> {
    await this.driver.goto("about:blank");
    await this.driver.goto(address);
    return this.ready();
  }

  async reload(): Promise<this> {
    await this.driver.reload();
    return this.ready();
  }

  /** Opens a link in the page as it is, as pasting the link into the address bar does. */
  async follow(link: string): Promise<void> {
    await this.driver.evaluate((link) => void (location.href = link), link);
  }

  async newTab(): Promise<Tab> {
    return new Tab(await this.driver.newTab()).go();
  }

  private async ready(): Promise<this> {
    await until("the page", () => this.has("body[data-ready][data-mode]"));
    return this;
  }

  async loaded(): Promise<void> {
    await until("the game", () => this.has("form[aria-busy=false]"));
  }

  has(selector: string): Promise<boolean> {
    return this.driver.evaluate((selector) => document.querySelector(selector) !== null, selector);
  }

  async sees(pattern: RegExp): Promise<void> {
    const text = () => this.driver.evaluate(() => document.body.innerText, null);
    await until(`${pattern}`, async () => pattern.test(await text()));
  }

  texts(selector: string): Promise<string[]> {
    return this.driver.evaluate(
      (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent),
      selector,
    );
  }

  value(selector: string): Promise<string> {
    return this.driver.evaluate(
      (selector) => document.querySelector<HTMLInputElement>(selector)?.value ?? "",
      selector,
    );
  }

  text(): Promise<string> {
    return this.value("#text");
  }

  async showsText(text: string): Promise<void> {
    await until(`the text ${JSON.stringify(text)}`, async () => (await this.text()) === text);
  }

  /** Returns the fields that are filled in and in use. */
  settings(): Promise<Record<string, string>> {
    return this.driver.evaluate(() => {
      const fields = [...new FormData(document.forms[0])] as [string, string][];
      const isDefault = (name: string, value: string) => name === "brightness" && value === "100";
      return Object.fromEntries(fields.filter(([name, value]) => value && !isDefault(name, value)));
    }, null);
  }

  itemNames(): Promise<string[]> {
    return this.texts("#items button:first-child");
  }

  documentNames(): Promise<string[]> {
    return this.texts("#documents button span");
  }

  storage(): Promise<string> {
    return this.driver.evaluate(() => JSON.stringify(localStorage), null);
  }

  /** Opens the tab that holds an element, and scrolls to the element. */
  async reveal(selector: string): Promise<void> {
    await until(selector, () => this.has(selector));
    await this.driver.evaluate((selector) => {
      const element = document.querySelector(selector);
      const tab = element?.closest<HTMLElement>("[data-tab]")?.dataset.tab;
      document.querySelector<HTMLElement>(`[data-opens=${tab}]`)?.click();
      element?.scrollIntoView({ block: "center" });
    }, selector);
  }

  async click(selector: string): Promise<void> {
    await this.reveal(selector);
    await this.driver.click(selector);
  }

  /** Clicks the button that has this label for screen readers. */
  press(label: string): Promise<void> {
    return this.click(`button[aria-label="${label}"]`);
  }

  private async enter(selector: string, text: string, replaces: boolean): Promise<void> {
    await this.reveal(selector);
    await this.driver.evaluate(
      ({ selector, replaces }) => {
        const input = document.querySelector(selector) as HTMLInputElement;
        input.focus();
        input.setSelectionRange(replaces ? 0 : input.value.length, input.value.length);
      },
      { selector, replaces },
    );
    await this.driver.type(selector, text);
  }

  /** Replaces the pattern's text. */
  async type(text: string): Promise<void> {
    await this.enter("#text", text, true);
    await this.loaded();
  }

  /** Types at the end of the pattern's text. */
  async append(text: string): Promise<void> {
    await this.enter("#text", text, false);
    await this.loaded();
  }

  async chooseExample(name: string): Promise<void> {
    await this.reveal("#examples");
    await this.driver.select("#examples", name);
    await this.loaded();
  }

  async addWords(...allWords: string[]): Promise<void> {
    for (const words of allWords) {
      await this.enter("#words", words, true);
      await this.click("#add-words");
    }
    await this.loaded();
  }

  /** Sets lists and text fields by their names. */
  async set(values: Record<string, string>): Promise<void> {
    for (const [name, value] of Object.entries(values)) {
      const field = `form [name=${name}]`;
      await this.reveal(field);
      if (await this.has(`${field} option`)) await this.driver.select(field, value);
      else await this.enter(field, value, true);
      await this.driver.evaluate(() => (document.activeElement as HTMLElement).blur(), null);
    }
    await this.loaded();
  }

  async link(): Promise<string> {
    await this.click("#share");
    return until("a link", () => this.value("#link"));
  }

  /** Clicks a button and returns the file that it saves. WebKit would ask where to put the file. */
  async download(selector: string): Promise<Buffer> {
    await this.driver.evaluate(() => {
      delete document.body.dataset.saved;
      HTMLAnchorElement.prototype.click = () => {};
      URL.createObjectURL = (blob) => {
        const reader = new FileReader();
        reader.onload = () => (document.body.dataset.saved = `${reader.result}`);
        reader.readAsDataURL(blob as Blob);
        return "";
      };
    }, null);
    await this.click(selector);
    const saved = () => this.driver.evaluate(() => document.body.dataset.saved, null);
    return Buffer.from((await until("a file", saved)).split(",")[1], "base64");
  }

  async rle(): Promise<string> {
    return `${await this.download("[data-save=rle]")}`;
  }
}
