//! Random grids that are the same on every machine.

use super::{
    buffer::CellBuffer,
    storage::Storage,
    word::{WORD_BITS, Word},
};

/// An endless supply of random grids, in which each cell is as likely to be alive as dead.
///
/// The generator is SplitMix64. Each number fills 64 cells of a row, lowest bit leftmost, and each
/// row starts with a new number. Seeds are stored in boards, so this never changes.
#[derive(Clone, Copy, Debug)]
pub struct SoupGenerator {
    state: u64,
}

impl SoupGenerator {
    /// Those of a seed.
    pub const fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// Overwrites `cells` with the next soup.
    pub fn fill(&mut self, cells: &mut CellBuffer<impl Storage>) {
        let mut number = 0;
        cells.fill_with(|strip, _| {
            let used = strip * WORD_BITS % 64;
            if used == 0 {
                number = self.next_number();
            }
            (number >> used) as Word
        });
    }

    /// The generator's next number.
    pub fn next_number(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
