// A Pico's flash, and what its boot ROM does with a UF2 file and at power-on.

export const FLASH_START = 0x10000000;
export const UF2_BLOCK_BYTES = 512;
const FLASH_BYTES = 2 * 1024 * 1024;
const PAGE_BYTES = 256;
const SECTOR_BYTES = 4096;
const ERASED = 0xff;

export class Flash {
  readonly bytes = new Uint8Array(FLASH_BYTES).fill(ERASED);

  /** Writes a UF2 file. Where the boot ROM would silently skip a block, this throws. */
  drop(uf2: Buffer): this {
    const erased = new Set<number>();
    for (let start = 0; start < uf2.length; start += UF2_BLOCK_BYTES) {
      const word = (index: number): number => uf2.readUInt32LE(start + 4 * index);
      const [flags, address, size, number, count, family] = [2, 3, 4, 5, 6, 7].map(word);
      const offset = address - FLASH_START;
      const isSound =
        word(0) === 0x0a324655 &&
        word(1) === 0x9e5d5157 &&
        word(127) === 0x0ab16f30 &&
        flags === 0x2000 &&
        family === 0xe48bff56 &&
        size === PAGE_BYTES &&
        number < count &&
        offset % PAGE_BYTES === 0 &&
        offset >= 0 &&
        offset < FLASH_BYTES;
      if (!isSound) throw new Error(`the boot ROM would skip block ${number}`);

      // The ROM tracks erases by block number, not by address (erratum RP2040-E14).
      const group = Math.floor((number * PAGE_BYTES) / SECTOR_BYTES);
      if (!erased.has(group)) {
        erased.add(group);
        const sector = offset - (offset % SECTOR_BYTES);
        this.bytes.fill(ERASED, sector, sector + SECTOR_BYTES);
      }
      // Programming can only clear bits.
      for (let i = 0; i < PAGE_BYTES; i++) this.bytes[offset + i] &= uf2[start + 32 + i];
    }
    return this;
  }

  /** The second-stage loader, if its checksum is the one that the ROM demands. */
  boot2(): Uint8Array {
    const loader = Buffer.from(this.bytes.subarray(0, PAGE_BYTES));
    let crc = 0xffffffff;
    for (const byte of loader.subarray(0, -4)) {
      crc ^= byte << 24;
      for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
    }
    if (crc >>> 0 !== loader.readUInt32LE(PAGE_BYTES - 4)) throw new Error("bad boot2 checksum");
    return loader;
  }
}
