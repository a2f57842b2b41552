//! The words that the game's grids live in.

use embedded_graphics::geometry::Size;
use life_core::{Grid, Memory, OutOfMemory, Word};

/// A cache line, so that no vector load straddles two.
const ALIGNMENT: usize = 64;

/// The default game is heapless here as on a board. Only a larger grid takes from the heap.
#[derive(Default)]
pub struct Storage {
    fixed: heapless::Vec<Word, { Memory::words_for(Grid::DEFAULT_SIZE) }>,
    heap: Vec<Word>,
}

impl Storage {
    pub fn memory_for(&mut self, grid: Size) -> Result<Memory<'_>, OutOfMemory> {
        let words = Memory::words_for(grid);
        if self.fixed.resize_default(words).is_ok() {
            return Ok(Memory::new(&mut self.fixed));
        }
        let words = words + ALIGNMENT / size_of::<Word>();
        // `vec!` leaves pages untouched until they are used, but cannot fail gently: ask first.
        Vec::<Word>::new().try_reserve_exact(words).map_err(|_| OutOfMemory)?;
        self.heap = vec![0; words];
        let skip = self.heap.as_ptr().addr().wrapping_neg() % ALIGNMENT / size_of::<Word>();
        Ok(Memory::new(&mut self.heap[skip..]))
    }
}
