//! Random grids that are the same on every machine.

use crate::{
    grid::cells::Cells,
    grid::plane::Plane,
    grid::storage::Storage,
    grid::word::{WORD_BITS, Word, bits},
};

/// An endless supply of random grids, in which each cell is as likely to be alive as dead.
///
/// The generator is SplitMix64. Each number fills 64 cells of a row, lowest bit leftmost, and each
/// row starts with a new number. Seeds are stored in boards, so this never changes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Soups {
    state: u64,
}

impl Soups {
    /// The soups of a seed.
    pub const fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// Overwrites `grid` with the next soup.
    pub(crate) fn deal(&mut self, grid: &mut Cells<impl Storage>) {
        let shape = Plane { size: grid.size(), words: &[] };
        let rows = if grid.has_words() { shape.height() } else { 0 };
        for y in 0..rows {
            let mut cells = 0;
            for strip in 0..shape.strips() {
                let used = strip * WORD_BITS % 64;
                if used == 0 {
                    cells = self.next_number();
                }
                let inside = bits(0..shape.last_bit(strip) + 1);
                *grid.word_mut(strip, y) = (cells >> used) as Word & inside;
            }
        }
    }

    fn next_number(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}
