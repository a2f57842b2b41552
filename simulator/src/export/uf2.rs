//! Writing and reading a UF2 file that works on both a Pico and a Pico 2.
//!
//! A UF2 file is a series of 512-byte blocks, each with a header and one page of flash. A chip
//! ignores the blocks of any other family. `docs/record.md` lists the boot ROMs' rules.

use std::io::{self, Write};

use life_core::board::Record;

/// The address at which both chips map their flash.
pub const FLASH_START: u32 = 0x1000_0000;

const MAGIC_START: [u32; 2] = [0x0a32_4655, 0x9e5d_5157];
const MAGIC_END: u32 = 0x0ab1_6f30;
/// The flag that says that a block's header has a family ID.
const HAS_FAMILY: u32 = 0x2000;
/// The family IDs for the RP2040 and the RP2350. The second is called "absolute": an RP2350 writes
/// such blocks at exactly the addresses that they name.
const FAMILIES: [u32; 2] = [0xe48b_ff56, 0xe48b_ff57];
const BLOCK_BYTES: usize = 512;
const HEADER_BYTES: usize = 32;
/// The room for data in a block, of which only one page is used.
const DATA_BYTES: usize = 476;
/// The boot ROMs ignore a block whose data is not exactly one page.
const PAGE_BYTES: usize = 256;
/// The RP2040 erases a sector for every 16 block numbers, so the blocks fill whole sectors.
const SECTOR_BYTES: usize = 4096;
const ERASED: u8 = 0xff;

/// Writes a file with a record and the `programs` for the RP2040 and the RP2350, which start at
/// [`FLASH_START`]. If the programs or the record are empty, the board keeps those that it has.
pub fn write(out: &mut dyn Write, programs: [&[u8]; 2], record: &[u8]) -> io::Result<()> {
    for (family, program) in FAMILIES.into_iter().zip(programs) {
        // A chip restarts once it has all the blocks of a numbered run. So the program and the record
        // are numbered together.
        let pages: Vec<_> =
            pages(FLASH_START, program).chain(pages(Record::PICO_ADDRESS, record)).collect();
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

/// Reads the two programs back from a file that [`write`] made. Returns `None` if a block is
/// missing or out of order.
pub(super) fn read_programs(file: &[u8]) -> Option<[Vec<u8>; 2]> {
    let [rp2040, rp2350] = FAMILIES.map(|family| read_program(file, family));
    Some([rp2040?, rp2350?])
}

fn read_program(file: &[u8], family: u32) -> Option<Vec<u8>> {
    // The indices of 32-bit words in a block's header.
    const ADDRESS: usize = 3;
    const BLOCK_COUNT: usize = 6;
    const FAMILY: usize = 7;
    let word = |block: &[u8], index: usize| u32::from_le_bytes(block.as_chunks().0[index]);

    let blocks = file.chunks_exact(BLOCK_BYTES).filter(|block| word(block, FAMILY) == family);
    let count = blocks.clone().count() as u32;
    let mut program = Vec::new();
    for block in blocks.take_while(|block| word(block, ADDRESS) != Record::PICO_ADDRESS) {
        let expected_address = FLASH_START + program.len() as u32;
        if word(block, ADDRESS) != expected_address || word(block, BLOCK_COUNT) != count {
            return None;
        }
        program.extend(&block[HEADER_BYTES..][..PAGE_BYTES]);
    }
    Some(program)
}

/// Splits `bytes` into pages with their addresses, and pads them to whole sectors.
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
