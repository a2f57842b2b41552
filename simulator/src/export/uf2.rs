//! Firmware and a pattern record as one UF2 file, which both a Pico and a Pico 2 take.
//!
//! `docs/record.md` has the boot ROMs' rules.

use std::io::{self, Write};

use life_core::board::Record;

pub const FLASH_START: u32 = 0x1000_0000;

const MAGIC_START: [u32; 2] = [0x0a32_4655, 0x9e5d_5157];
const MAGIC_END: u32 = 0x0ab1_6f30;
const HAS_FAMILY: u32 = 0x2000;
/// An RP2350 writes blocks of the second, "absolute", at the very addresses that they name.
const FAMILIES: [u32; 2] = [0xe48b_ff56, 0xe48b_ff57];
const RECORD: u32 = Record::PICO_ADDRESS;
const BLOCK_BYTES: usize = 512;
const DATA_BYTES: usize = 476;
/// The boot ROMs ignore a block with any other payload.
const PAGE_BYTES: usize = 256;
/// The RP2040 erases a sector for every 16 block numbers, so the blocks fill whole sectors.
const SECTOR_BYTES: usize = 4096;
const ERASED: u8 = 0xff;

/// `programs` are those of the RP2040 and the RP2350, from the start of flash. If they or `record`
/// are empty, the board keeps what it has.
pub fn write(out: &mut dyn Write, programs: [&[u8]; 2], record: &[u8]) -> io::Result<()> {
    for (family, program) in FAMILIES.into_iter().zip(programs) {
        // A chip restarts at the end of a numbered run, so the two parts share one.
        let pages: Vec<_> = pages(FLASH_START, program).chain(pages(RECORD, record)).collect();
        let count = pages.len() as u32;
        for ((address, page), number) in pages.into_iter().zip(0..) {
            let header = [HAS_FAMILY, address, PAGE_BYTES as u32, number, count, family];
            for word in MAGIC_START.iter().chain(&header) {
                out.write_all(&word.to_le_bytes())?;
            }
            out.write_all(&page)?;
            out.write_all(&[0; DATA_BYTES - PAGE_BYTES])?;
            out.write_all(&MAGIC_END.to_le_bytes())?;
        }
    }
    Ok(())
}

/// The two programs of a whole file that [`write`] has made.
pub(super) fn read_programs(file: &[u8]) -> Option<[Vec<u8>; 2]> {
    let [older, newer] = FAMILIES.map(|family| {
        let word = |block: &[u8], index: usize| u32::from_le_bytes(block.as_chunks().0[index]);
        let own = file.chunks_exact(BLOCK_BYTES).filter(|block| word(block, 7) == family);
        let (count, mut program) = (own.clone().count() as u32, Vec::new());
        for block in own.take_while(|block| word(block, 3) != RECORD) {
            let expected = [FLASH_START + program.len() as u32, count];
            ([word(block, 3), word(block, 6)] == expected).then_some(())?;
            program.extend(&block[32..][..PAGE_BYTES]);
        }
        Some(program)
    });
    Some([older?, newer?])
}

/// The whole sectors that hold `bytes`, a page at a time, each with its address.
fn pages(start: u32, bytes: &[u8]) -> impl Iterator<Item = (u32, [u8; PAGE_BYTES])> {
    (0..bytes.len().next_multiple_of(SECTOR_BYTES)).step_by(PAGE_BYTES).map(move |offset| {
        let page = std::array::from_fn(|at| bytes.get(offset + at).copied().unwrap_or(ERASED));
        (start + offset as u32, page)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_chip_gets_its_firmware_and_the_record_in_one_numbered_run() {
        let mut file = Vec::new();
        super::write(&mut file, [&[1; 4097], &[2; 4096]], b"LIFE").unwrap();
        assert_eq!(file.len(), (48 + 32) * 512);
        // The address, size, number, count and family, and the first word of the page.
        for (block, expected) in [
            (0, [0x1000_0000, 256, 0, 48, 0xe48b_ff56, 0x0101_0101]),
            (16, [0x1000_1000, 256, 16, 48, 0xe48b_ff56, 0xffff_ff01]),
            (32, [0x101f_0000, 256, 32, 48, 0xe48b_ff56, 0x4546_494c]),
            (48, [0x1000_0000, 256, 0, 32, 0xe48b_ff57, 0x0202_0202]),
            (64, [0x101f_0000, 256, 16, 32, 0xe48b_ff57, 0x4546_494c]),
            (79, [0x101f_0f00, 256, 31, 32, 0xe48b_ff57, 0xffff_ffff]),
        ] {
            assert_eq!(file[512 * block + 12..][..24], expected.map(u32::to_le_bytes).concat());
        }
    }
}
