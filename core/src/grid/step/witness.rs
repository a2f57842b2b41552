//! Asking a grid the same question each generation, at less than the cost of its area.

use core::ops::Range;

use super::grid::Grid;
use crate::{grid::plane::Plane, grid::storage::Storage, grid::word::Word};

/// Where a word with some property was last found.
///
/// The next one nearly always lies there too, or else in an awake tile.
#[derive(Clone, Copy)]
pub(crate) struct Witness(usize);

impl Witness {
    pub const NONE: Self = Self(0);

    pub fn finds_life(&mut self, grid: &Grid<impl Storage>) -> bool {
        self.find(grid, |_, word| word != 0)
    }

    /// `other` must be of the grid's size.
    pub fn finds_difference(&mut self, grid: &Grid<impl Storage>, other: Plane<'_>) -> bool {
        self.find(grid, |index, word| word != other.words[index])
    }

    fn find(&mut self, grid: &Grid<impl Storage>, test: impl Fn(usize, Word) -> bool) -> bool {
        let cells @ Plane { words, .. } = grid.cells().plane();
        let holds = |&index: &usize| words.get(index).is_some_and(|&word| test(index, word));
        if holds(&self.0) {
            return true;
        }
        let in_run = |(strip, rows): (usize, Range<usize>)| {
            rows.map(|y| strip * cells.height() + y).find(holds)
        };
        let found = grid.awake_runs().find_map(in_run).or_else(|| (0..words.len()).find(holds));
        found.inspect(|&index| self.0 = index).is_some()
    }
}
