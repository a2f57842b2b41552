// Packs several similar files so that they compress well together.
//
// The boards' firmware files share most of their code, but gzip looks back only 32 KB. Taking a
// block from each file in turn puts the shared parts next to each other.

/** The size of a UF2 block. */
const BLOCK_BYTES = 512;

/** Returns the offset, in the packed bytes, of the block at `start` of file number `index`. */
function packedOffset(start: number, index: number, fileCount: number): number {
  return start * fileCount + index * BLOCK_BYTES;
}

/** Shorter files are padded with zeros. */
export function interleave(files: Uint8Array[]): Uint8Array {
  const blockCount = Math.ceil(Math.max(...files.map(({ length }) => length)) / BLOCK_BYTES);
  const packed = new Uint8Array(blockCount * BLOCK_BYTES * files.length);
  for (const [index, file] of files.entries()) {
    for (let start = 0; start < file.length; start += BLOCK_BYTES) {
      const block = file.subarray(start, start + BLOCK_BYTES);
      packed.set(block, packedOffset(start, index, files.length));
    }
  }
  return packed;
}

/** Takes one file out of what `interleave` made of files with these `lengths`. */
export function extract(packed: Uint8Array, lengths: number[], index: number): Uint8Array {
  const file = new Uint8Array(lengths[index]);
  for (let start = 0; start < file.length; start += BLOCK_BYTES) {
    const offset = packedOffset(start, index, lengths.length);
    file.set(packed.subarray(offset, offset + Math.min(BLOCK_BYTES, file.length - start)), start);
  }
  return file;
}
