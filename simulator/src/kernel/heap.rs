//! The words of a grid that is too large for the fixed game, or has no edges.

use std::{
    mem::take,
    ops::{Deref, DerefMut},
};

use life_core::grid::{OutOfMemory, Storage, word::Word};

/// A cache line, so that no vector load straddles two.
const ALIGNMENT: usize = 64;

#[derive(Clone, Default)]
pub struct Heap {
    words: Vec<Word>,
    /// Those before the first that is aligned.
    skipped: usize,
}

impl Storage for Heap {
    const EMPTY: Self = Self { words: Vec::new(), skipped: 0 };

    fn renew(&mut self, count: usize) -> Result<(), OutOfMemory> {
        let wanted = count + ALIGNMENT / size_of::<Word>();
        let mut words = take(self).words;
        if (wanted / 2..=2 * wanted).contains(&words.capacity()) {
            // A grid that grows keeps its pages, since new ones cost more than its steps.
            words.clear();
            words.try_reserve_exact(wanted).map_err(|_| OutOfMemory)?;
            words.resize(wanted, 0);
        } else {
            drop(words);
            // Asked for as zeros, pages cost nothing until they are written.
            words = bytemuck::try_zeroed_vec(wanted).map_err(|()| OutOfMemory)?;
        }
        self.words = words;
        self.skipped = self.words.as_ptr().addr().wrapping_neg() % ALIGNMENT / size_of::<Word>();
        self.words.truncate(self.skipped + count);
        Ok(())
    }
}

impl Deref for Heap {
    type Target = [Word];

    fn deref(&self) -> &[Word] {
        &self.words[self.skipped..]
    }
}

impl DerefMut for Heap {
    fn deref_mut(&mut self) -> &mut [Word] {
        &mut self.words[self.skipped..]
    }
}
