// Finding a function in the ELF file that a board's image was made from.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TARGET } from "./simulator.js";

const SECTION_BYTES = 40;
const SYMBOL_BYTES = 16;
const SYMBOL_TABLE = 2;

/** `name` is part of the function's name, as the compiler mangled it. */
export function addressOf(board: string, name: string): number {
  const elf = readFileSync(join(TARGET, "thumbv6m-none-eabi", "chip", board));
  const sections = Array.from({ length: elf.readUInt16LE(0x30) }, (_, index) => {
    const field = (at: number): number =>
      elf.readUInt32LE(elf.readUInt32LE(0x20) + index * SECTION_BYTES + at);
    return { type: field(4), offset: field(16), size: field(20), link: field(24) };
  });
  const table = sections.find((section) => section.type === SYMBOL_TABLE);
  if (!table) throw new Error(`${board} has no symbols`);
  for (let entry = table.offset; entry < table.offset + table.size; entry += SYMBOL_BYTES) {
    const start = sections[table.link].offset + elf.readUInt32LE(entry);
    // The lowest bit of the address only marks Thumb code.
    if (elf.subarray(start, elf.indexOf(0, start)).includes(name))
      return elf.readUInt32LE(entry + 4) & ~1;
  }
  throw new Error(`${board} has no ${name}`);
}
