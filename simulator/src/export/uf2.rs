//! A board's pattern record in the UF2 blocks that an RP2040's boot ROM takes.

use std::io::{self, Write};

use life_core::Record;

const MAGIC_START: [u32; 2] = [0x0a32_4655, 0x9e5d_5157];
const MAGIC_END: u32 = 0x0ab1_6f30;
const HAS_FAMILY: u32 = 0x2000;
const RP2040_FAMILY: u32 = 0xe48b_ff56;
const DATA_BYTES: usize = 476;
/// The boot ROM ignores a block with any other payload.
const PAGE_BYTES: usize = 256;
/// The boot ROM erases a sector for every 16 block numbers, so the blocks fill whole sectors.
const SECTOR_BYTES: usize = 4096;

pub fn write(out: &mut dyn Write, mut record: Vec<u8>) -> io::Result<()> {
    record.resize(record.len().next_multiple_of(SECTOR_BYTES), 0xff);
    let blocks = (record.len() / PAGE_BYTES) as u32;
    for (page, number) in record.chunks(PAGE_BYTES).zip(0..) {
        let address = Record::FLASH_ADDRESS + number * PAGE_BYTES as u32;
        let header = [HAS_FAMILY, address, PAGE_BYTES as u32, number, blocks, RP2040_FAMILY];
        for word in MAGIC_START.iter().chain(&header) {
            out.write_all(&word.to_le_bytes())?;
        }
        out.write_all(page)?;
        out.write_all(&[0; DATA_BYTES - PAGE_BYTES])?;
        out.write_all(&MAGIC_END.to_le_bytes())?;
    }
    Ok(())
}
