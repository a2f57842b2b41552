// WebKitGTK, which has Safari's engine. Playwright cannot drive Debian's, so this uses WebDriver.

import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { after, type TestContext } from "node:test";
import type { Driver } from "./driver.js";
import { until } from "./until.js";

/** WebDriver's code for the Enter key. */
const ENTER_KEY = "\ue007";

let server: ChildProcess | undefined;
/** The tests of one file share a browser. This is the address of its session. */
let session: Promise<string> | undefined;
let firstWindow: string | undefined;
let currentWindow = "";

after(() => void (server && process.kill(-Number(server.pid))));

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  listener.close();
  return port;
}

async function request(address: string, body?: object, method = "POST") {
  const answer = await fetch(address, { method, body: body && JSON.stringify(body) });
  const { value } = await answer.json();
  assert.ok(answer.ok, JSON.stringify(value));
  return value;
}

async function startSession(): Promise<string> {
  const port = await freePort();
  const command = ["-a", "WebKitWebDriver", `--port=${port}`];
  server = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  const address = `http://127.0.0.1:${port}/session`;
  const start = () => request(address, { capabilities: {} }).catch(() => undefined);
  return `${address}/${(await until("WebKit to start", start)).sessionId}`;
}

/** Returns a driver for one of the browser's windows. */
function drive(base: string, handle: string, test: TestContext): Driver {
  const send = async (path: string, body?: object, method?: string) => {
    if (currentWindow !== handle) await request(`${base}/window`, { handle });
    currentWindow = handle;
    return request(base + path, body, method);
  };
  const sendTo = async (selector: string, action: string, body = {}): Promise<void> => {
    const [id] = Object.values(await send("/element", { using: "css selector", value: selector }));
    await send(`/element/${id}/${action}`, body);
  };
  const newTab = async (): Promise<Driver> => {
    const opened = await send("/window/new", { type: "window" });
    const driver = drive(base, opened.handle, test);
    test.after(driver.close);
    return driver;
  };
  let isClosed = false;
  const close = async (): Promise<void> => {
    if (!isClosed) await send("/window", undefined, "DELETE");
    isClosed = true;
  };

  return {
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    evaluate: (script, argument) =>
      send("/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] }),
    click: (selector) => sendTo(selector, "click"),
    select: (selector, value) => sendTo(`${selector} option[value="${value}"]`, "click"),
    type: (selector, text) => sendTo(selector, "value", { text: text.replaceAll("\n", ENTER_KEY) }),
    chooseFile: (selector, text) => sendTo(selector, "value", { text }),
    newTab,
    close,
  };
}

/** Returns the browser's first window. Its storage is emptied when the test ends. */
export async function webKitDriver(test: TestContext): Promise<Driver> {
  const base = await (session ??= startSession());
  firstWindow ??= await request(`${base}/window`, undefined, "GET");
  const driver = drive(base, `${firstWindow}`, test);
  test.after(() => driver.evaluate(() => localStorage.clear(), null));
  return driver;
}
