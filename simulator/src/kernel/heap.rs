//! Heap storage for grids that are larger than the default game's, or have no edges.

use std::{
    iter::zip,
    mem::take,
    ops::{Deref, DerefMut, Range},
};

use life_core::grid::{OutOfMemory, Storage, word::Word};

/// The bytes in a cache line. The words are aligned to one, so that no vector load straddles two.
const ALIGNMENT: usize = 64;
/// The words in a page of memory. A zeroed page takes no physical memory until it is written.
const PAGE_WORDS: usize = 4096 / size_of::<Word>();

/// A grid's words on the heap. Large areas of dead cells take no physical memory.
#[derive(Clone, Default)]
pub struct HeapStorage {
    words: Vec<Word>,
    /// The number of unused words before the first aligned one.
    padding: usize,
    /// The pages that may hold a word other than zero.
    used: Range<usize>,
}

impl Storage for HeapStorage {
    const EMPTY: Self = Self { words: Vec::new(), padding: 0, used: 0..0 };

    fn renew(&mut self, count: usize) -> Result<(), OutOfMemory> {
        let wanted = count + ALIGNMENT / size_of::<Word>();
        let mut words = take(self).words;
        if (wanted / 2..=2 * wanted).contains(&words.capacity()) {
            // A growing grid keeps its pages, because new ones would cost more than its steps do.
            words.clear();
            words.try_reserve_exact(wanted).map_err(|_| OutOfMemory)?;
            words.resize(wanted, 0);
        } else {
            drop(words);
            words = bytemuck::try_zeroed_vec(wanted).map_err(|()| OutOfMemory)?;
        }
        self.words = words;
        self.padding = self.words.as_ptr().addr().wrapping_neg() % ALIGNMENT / size_of::<Word>();
        self.words.truncate(self.padding + count);
        self.used = Range { start: usize::MAX, end: 0 };
        Ok(())
    }

    fn copy_from(&mut self, words: &[Word]) {
        // Only the pages that differ are written, so that untouched pages stay untouched.
        let pages =
            zip(self.words[self.padding..].chunks_mut(PAGE_WORDS), words.chunks(PAGE_WORDS));
        for (page, (target, source)) in pages.enumerate() {
            let current =
                if self.used.contains(&page) { &*target } else { &[0; PAGE_WORDS][..target.len()] };
            if current != source {
                target.copy_from_slice(source);
                self.used = self.used.start.min(page)..self.used.end.max(page + 1);
            }
        }
    }
}

impl Deref for HeapStorage {
    type Target = [Word];

    fn deref(&self) -> &[Word] {
        &self.words[self.padding..]
    }
}

impl DerefMut for HeapStorage {
    fn deref_mut(&mut self) -> &mut [Word] {
        self.used = 0..usize::MAX;
        &mut self.words[self.padding..]
    }
}
