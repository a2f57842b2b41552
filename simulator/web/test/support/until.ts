// Waiting for something that the page does in its own time.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const TIMEOUT_MS = 20_000;

/** Calls `attempt` until it returns something truthy, and returns that. */
export async function until<T>(what: string, attempt: () => Promise<T>): Promise<NonNullable<T>> {
  for (const end = Date.now() + TIMEOUT_MS; Date.now() < end; await sleep(20)) {
    const result = await attempt();
    if (result) return result;
  }
  assert.fail(`gave up waiting for ${what}`);
}
