//! The words of a grid that is too large for the fixed game, or has no edges.

use std::{
    iter::zip,
    mem::take,
    ops::{Deref, DerefMut, Range},
};

use life_core::grid::{OutOfMemory, Storage, word::Word};

/// A cache line, so that no vector load straddles two.
const ALIGNMENT: usize = 64;
/// A page of memory costs nothing until it is read, and little until it is written.
const PAGE: usize = 4096 / size_of::<Word>();

#[derive(Clone, Default)]
pub struct HeapStorage {
    words: Vec<Word>,
    /// Those before the first that is aligned.
    skipped: usize,
    /// The pages that may hold more than zeros.
    used: Range<usize>,
}

impl Storage for HeapStorage {
    const EMPTY: Self = Self { words: Vec::new(), skipped: 0, used: 0..0 };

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
            words = bytemuck::try_zeroed_vec(wanted).map_err(|()| OutOfMemory)?;
        }
        self.words = words;
        self.skipped = self.words.as_ptr().addr().wrapping_neg() % ALIGNMENT / size_of::<Word>();
        self.words.truncate(self.skipped + count);
        self.used = Range { start: usize::MAX, end: 0 };
        Ok(())
    }

    fn copy_from(&mut self, words: &[Word]) {
        let pages = zip(self.words[self.skipped..].chunks_mut(PAGE), words.chunks(PAGE));
        for (page, (ours, theirs)) in pages.enumerate() {
            let held = if self.used.contains(&page) { &*ours } else { &[0; PAGE][..ours.len()] };
            if held != theirs {
                ours.copy_from_slice(theirs);
                self.used = self.used.start.min(page)..self.used.end.max(page + 1);
            }
        }
    }
}

impl Deref for HeapStorage {
    type Target = [Word];

    fn deref(&self) -> &[Word] {
        &self.words[self.skipped..]
    }
}

impl DerefMut for HeapStorage {
    fn deref_mut(&mut self) -> &mut [Word] {
        self.used = 0..usize::MAX;
        &mut self.words[self.skipped..]
    }
}
