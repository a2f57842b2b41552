// Runs the desktop's `life` command, to make files for a board and the pictures that it must match.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { paint, type Picture } from "./panels/panel.js";

// Compiled, this file is in `firmware/emulator/dist/src`.
const ROOT = join(import.meta.dirname, "../../../..");
export const TARGET = join(ROOT, "target");

/**
 * Runs `life --board BOARD --output FILE.EXTENSION`, and returns that file. `flags` are split at
 * spaces. If they name the pattern `-`, it is read from `input`. Unless they give a speed, every
 * board steps once a second.
 */
export function output(board: string, flags: string, extension: string, input = ""): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "life-"));
  try {
    const file = join(folder, `output.${extension}`);
    // Brightness has no effect on a picture.
    if (extension === "png") flags = flags.replace(/--brightness \d+/, "");
    const all = [
      "--speed=1",
      ...flags.split(" ").filter(Boolean),
      "--board",
      board,
      "--output",
      file,
    ];
    execFileSync(join(TARGET, "debug", "life"), all, { cwd: ROOT, input, stdio: "pipe" });
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function patternUf2(board: string, flags: string, input?: string): Buffer {
  return output(board, flags, "uf2", input);
}

export function screenshot(board: string, flags: string, input?: string): Picture {
  const { width, height, data } = PNG.sync.read(output(board, flags, "png", input));
  return paint(width, height, (x, y) => data.readUIntBE(4 * (y * width + x), 3));
}

/** Saves a picture in `target/emulator` for people to look at, and returns its path. */
export function savePicture({ width, height, pixels }: Picture, name: string): string {
  const png = new PNG({ width, height });
  pixels.forEach((pixel, i) => png.data.writeUInt32BE(pixel * 256 + 0xff, 4 * i));
  const folder = join(TARGET, "emulator");
  mkdirSync(folder, { recursive: true });
  const path = join(folder, `${name}.png`);
  writeFileSync(path, PNG.sync.write(png));
  return path;
}
