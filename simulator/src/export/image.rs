//! A game as a board's record, and the firmware that may go with it in one file.

use std::io;

use life_core::{
    Board,
    board::{Fitting, Record},
};
use memchr::memmem;

use super::uf2::{self, ABSOLUTE_FAMILY, FLASH_START, Firmware, PAGE_BYTES, RP2040_FAMILY};
use crate::play::Session;

const BLOCK_BYTES: usize = 512;
/// A block's header has its address here, and ends with its family.
const ADDRESS: usize = 12;
const HEADER_BYTES: usize = 32;

impl Session {
    /// A lone pattern as it is now, or a whole show, as a board stores it.
    pub fn record(&self) -> io::Result<Vec<u8>> {
        let (show, wishes) = (self.show(), self.setup().wishes);
        let worlds = show.items.worlds().chain([&show.world]);
        let items = self.setups.iter().zip(worlds).map(|(setup, world)| setup.stored(world));
        let fitting = wishes.board.map_or(Fitting::USUAL, |board| board.fitting);
        let mut record = Vec::new();
        Record::write(&Vec::from_iter(items), wishes.settings, fitting, |it| record.extend(it));
        let (bytes, most) = (record.len(), Record::FLASH_BYTES);
        (bytes <= most).then_some(record).ok_or(io::Error::other(format!(
            "the show takes {bytes} bytes, but a board has {most} for it; use fewer patterns or \
             smaller grids"
        )))
    }

    /// One UF2 with the record, and with the firmware of `image` if there is one.
    pub(super) fn uf2(&self, image: Option<&Image>) -> io::Result<Vec<u8>> {
        let firmware = image.map(|Image([rp2040, rp2350])| Firmware { rp2040, rp2350 });
        let mut file = Vec::new();
        uf2::write(&mut file, firmware.unwrap_or_default(), &self.record()?)?;
        Ok(file)
    }
}

/// A board's firmware, for each chip.
pub struct Image([Vec<u8>; 2]);

impl Image {
    /// Reads a file of `firmware/build`, and leaves out any record that has been added to it.
    pub fn read(file: &[u8], board: &Board) -> io::Result<Self> {
        // `run!` puts this into an image.
        let mark = format!("life firmware for {}, record 3\0", board.name);
        let [rp2040, rp2350] = [RP2040_FAMILY, ABSOLUTE_FAMILY].map(|family| {
            program(file, family).filter(|it| memmem::find(it, mark.as_bytes()).is_some())
        });
        let name = board.name;
        rp2040.zip(rp2350).map(|both| Self(both.into())).ok_or(io::Error::other(format!(
            "it is not all of this release's firmware for {name}; `firmware/build {name}` makes that"
        )))
    }
}

/// The pages from the start of flash, if they are a whole numbered run but for a record's.
fn program(file: &[u8], family: u32) -> Option<Vec<u8>> {
    let blocks = file.as_chunks::<BLOCK_BYTES>().0.iter();
    let own = blocks.filter(|block| block[..HEADER_BYTES].ends_with(&family.to_le_bytes()));
    let (count, mut program) = (own.clone().count() as u32, Vec::new());
    for block in own {
        let word = |index: usize| u32::from_le_bytes(block[ADDRESS..].as_chunks().0[index]);
        (word(3) == count).then_some(())?;
        if word(0) != FLASH_START + program.len() as u32 {
            return (word(0) == Record::FLASH_ADDRESS).then_some(program);
        }
        program.extend(&block[HEADER_BYTES..][..PAGE_BYTES]);
    }
    Some(program)
}
