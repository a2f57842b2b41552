// A board's flash, and what its boot ROM does with a UF2 file.

import type { ChipKind } from "./chips/chip.js";

export const FLASH_START = 0x10000000;
export const RECORD_OFFSET = 0x1f0000;
export const UF2_BLOCK_BYTES = 512;
const FLASH_BYTES = 2 * 1024 * 1024;
const PAGE_BYTES = 256;
const SECTOR_BYTES = 4096;
const ERASED = 0xff;

export class Flash {
  readonly bytes = new Uint8Array(FLASH_BYTES).fill(ERASED);

  constructor(readonly chip: ChipKind) {}

  /** The blocks of `uf2` that this chip does not ignore. */
  blocksOf(uf2: Buffer): Buffer[] {
    return Array.from({ length: uf2.length / UF2_BLOCK_BYTES }, (_, index) =>
      uf2.subarray(index * UF2_BLOCK_BYTES, (index + 1) * UF2_BLOCK_BYTES),
    ).filter((block) => block.readUInt32LE(28) === this.chip.family);
  }

  /** Writes a UF2 file. Where the boot ROM would lose a block, or wait for more, this throws. */
  copyUf2(uf2: Buffer): this {
    const blocks = this.blocksOf(uf2);
    const isOneRun = blocks.every(
      (block, index) =>
        block.readUInt32LE(20) === index && block.readUInt32LE(24) === blocks.length,
    );
    if (blocks.length === 0 || !isOneRun) throw new Error(`no whole run for ${this.chip.name}`);
    return this.write(blocks);
  }

  /** Writes UF2 blocks without checking that they are complete, as an interrupted copy would. */
  write(blocks: Buffer[]): this {
    const erased = new Set<number>();
    for (const block of blocks) {
      const word = (index: number): number => block.readUInt32LE(4 * index);
      const [flags, address, size, number] = [2, 3, 4, 5].map(word);
      const offset = address - FLASH_START;
      const isValid =
        word(0) === 0x0a324655 &&
        word(1) === 0x9e5d5157 &&
        word(127) === 0x0ab16f30 &&
        flags === 0x2000 &&
        size === PAGE_BYTES &&
        offset % PAGE_BYTES === 0 &&
        offset >= 0 &&
        offset < FLASH_BYTES;
      if (!isValid) throw new Error(`the boot ROM would skip block ${number}`);

      const group = Math.floor((this.chip.erasesByNumber ? number * size : offset) / SECTOR_BYTES);
      if (!erased.has(group)) {
        erased.add(group);
        const sector = offset - (offset % SECTOR_BYTES);
        this.bytes.fill(ERASED, sector, sector + SECTOR_BYTES);
      }
      // Programming can only clear bits.
      for (let i = 0; i < PAGE_BYTES; i++) this.bytes[offset + i] &= block[32 + i];
    }
    return this;
  }

  /** The size of the firmware, up to its last byte that is not erased. */
  firmwareBytes(): number {
    return this.bytes.subarray(0, RECORD_OFFSET).findLastIndex((byte) => byte !== ERASED) + 1;
  }
}
