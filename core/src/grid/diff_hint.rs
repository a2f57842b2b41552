//! Asking a grid the same question each generation, at less than the cost of its area.

use super::{cells::Cells, word::Word};

/// Where a word with some property was last found. The next one nearly always lies close by.
#[derive(Clone, Copy, Debug)]
pub struct DiffHint(Option<usize>);

impl DiffHint {
    /// One that has found nothing yet. It starts in the middle, as patterns do.
    pub const INIT: Self = Self(None);

    /// Whether any cell is alive.
    pub fn has_live_cell(&mut self, cells: Cells<'_>) -> bool {
        self.differs(cells, Cells { words: &[], ..cells })
    }

    /// Whether two grids of one size differ.
    pub fn differs(&mut self, ours: Cells<'_>, theirs: Cells<'_>) -> bool {
        let word = |words: &[Word], index: usize| words.get(index).copied().unwrap_or(0);
        let (last, count) = (self.0.unwrap_or(ours.words.len() / 2), ours.words.len());
        for distance in 0..=last.max(count.saturating_sub(last)) {
            for index in [last + distance, last.wrapping_sub(distance)] {
                if word(ours.words, index) != word(theirs.words, index) {
                    self.0 = Some(index);
                    return true;
                }
            }
        }
        false
    }
}
