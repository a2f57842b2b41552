// Turns a hex file into the contents of flash, as the MICROBIT drive does, with the makers' libraries.

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Model } from "./board.js";

const require = createRequire(import.meta.url);
const universal: typeof import("@microbit/microbit-universal-hex") = require("@microbit/microbit-universal-hex");
const MemoryMap: { fromHex(hex: string): Map<number, Uint8Array> } = require("nrf-intel-hex");

const FLASH_BYTES = 256 * 1024;

/** The parts of flash that a file writes, by their addresses. */
export function partsOf(file: Buffer, model: Model): Map<number, Uint8Array> {
  const own = universal.separateUniversalHex(`${file}`).find((it) => it.boardId === model.boardId);
  return MemoryMap.fromHex(own?.hex ?? "");
}

/** Writes the flash that results into `folder`, and returns its path. */
export function flashFile(file: Buffer, model: Model, folder: string): string {
  const [flash, path] = [Buffer.alloc(FLASH_BYTES, 0xff), join(folder, "flash.bin")];
  for (const [address, bytes] of partsOf(file, model)) flash.set(bytes, address);
  writeFileSync(path, flash);
  return path;
}
