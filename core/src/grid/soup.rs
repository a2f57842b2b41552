//! Generating soups, which are random grids. A seed gives the same soups on every machine.

use super::{
    buffer::CellBuffer,
    storage::Storage,
    word::{WORD_BITS, Word},
};

/// What SplitMix64 adds to its state for each number.
const INCREMENT: u64 = 0x9e37_79b9_7f4a_7c15;

/// Generates a sequence of random grids, in which each cell is as likely to be alive as dead.
///
/// The random numbers come from SplitMix64. Each one fills 64 cells of a row, lowest bit leftmost,
/// and each row starts with a new number. Boards store seeds in flash, so this must never change.
#[derive(Clone, Copy, Debug)]
pub struct SoupGenerator {
    state: u64,
}

impl SoupGenerator {
    /// Creates the generator for a seed.
    pub const fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// Overwrites `cells` with the next soup.
    pub fn fill(&mut self, cells: &mut CellBuffer<impl Storage>) {
        let mut number = 0;
        cells.fill_with(|strip, _row| {
            // With 32-bit words, one number fills two neighbouring strips.
            let bits_used = (strip * WORD_BITS) % 64;
            if bits_used == 0 {
                number = self.next_number();
            }
            (number >> bits_used) as Word
        });
    }

    /// Passes over the next `count` numbers, in constant time.
    pub(crate) fn skip(&mut self, count: u64) {
        self.state = self.state.wrapping_add(INCREMENT.wrapping_mul(count));
    }

    /// Returns the next number of the SplitMix64 sequence.
    pub fn next_number(&mut self) -> u64 {
        self.state = self.state.wrapping_add(INCREMENT);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }
}
