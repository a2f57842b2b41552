//! Comparing two grids in every generation without reading all of their words each time.

use super::{cells::Cells, word::Word};

/// Remembers the index of the word in which two grids last differed.
///
/// A generation later they nearly always differ close to that word, so the search starts there and
/// works outwards. Only grids that are equal have to be read in full.
#[derive(Clone, Copy, Debug)]
pub struct DiffHint(Option<usize>);

impl DiffHint {
    /// A hint with no history. Its first search starts in the middle, where patterns are placed.
    pub const INIT: Self = Self(None);

    /// Whether any cell is alive, which is whether `cells` differ from a dead grid.
    pub fn has_live_cell(&mut self, cells: Cells<'_>) -> bool {
        self.differs(cells, Cells { words: &[], ..cells })
    }

    /// Whether two grids of the same size differ in any cell.
    pub fn differs(&mut self, ours: Cells<'_>, theirs: Cells<'_>) -> bool {
        let word = |words: &[Word], index: usize| words.get(index).copied().unwrap_or(0);
        let count = ours.words.len();
        let start = self.0.unwrap_or(count / 2);
        let max_distance = start.max(count.saturating_sub(start));
        for distance in 0..=max_distance {
            // An index beyond either end reads as 0 in both grids.
            for index in [start + distance, start.wrapping_sub(distance)] {
                if word(ours.words, index) != word(theirs.words, index) {
                    self.0 = Some(index);
                    return true;
                }
            }
        }
        false
    }
}
