// The desktop program, which the page's files are compared with, and some patterns.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../tools/root.js";

export const GLIDER = ".O.\n..O\nOOO\n";
export const LIFEDATA = readFileSync(join(ROOT, "lifedata"), "utf8");

/** Returns what `life FLAGS --output x.EXTENSION` writes. A pattern named `-` is read from `input`. */
export function desktop(flags: string, extension: string, input: string | Buffer = ""): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "life-"));
  try {
    const file = join(folder, `output.${extension}`);
    // `life` refuses a flag that can have no effect, whereas the page's settings just stay set.
    if (["rle", "cells"].includes(extension)) flags = flags.replace(/--theme \w+|--explain/g, "");
    if (extension !== "gif" && !flags.includes("--board")) flags = flags.replace(/--speed \S+/, "");
    const all = [...flags.split(" ").filter(Boolean), "--output", file];
    execFileSync(join(ROOT, "target/debug/life"), all, { cwd: ROOT, input, stdio: "pipe" });
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
