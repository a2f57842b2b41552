//! Bringing on the next grid when one has died or repeated.

use super::plan::Sequel;
use crate::{
    grid::plane::Plane,
    grid::soup::Soups,
    grid::step::{Grid, Witness},
    grid::storage::Storage,
};

#[derive(Clone)]
pub(super) struct Dealer {
    pub sequel: Sequel,
    at_start: Soups,
    remaining: Soups,
    /// A cycle is noticed only after a whole turn, so by then this says if it holds the first grid.
    first_has_recurred: bool,
    difference: Witness,
}

impl Dealer {
    pub const fn new(sequel: Sequel, soups: Soups) -> Self {
        Self {
            sequel,
            at_start: soups,
            remaining: soups,
            first_has_recurred: false,
            difference: Witness::NONE,
        }
    }

    pub fn restart(&mut self) {
        *self = Self::new(self.sequel, self.at_start);
    }

    /// Looks at the grid after a step.
    pub fn observe(&mut self, is_first: impl FnOnce(&mut Witness) -> bool) {
        if self.sequel == Sequel::FirstGrid && !self.first_has_recurred {
            self.first_has_recurred = is_first(&mut self.difference);
        }
    }

    /// Whether the next generation is a new grid.
    pub fn is_due(&self, has_ended: bool, has_repeated: bool) -> bool {
        self.sequel != Sequel::Nothing && (has_ended || has_repeated && !self.first_has_recurred)
    }

    pub fn deal(&mut self, grid: &mut Grid<impl Storage>, first: Plane<'_>) {
        match self.sequel {
            Sequel::Soup => self.remaining.deal(grid.edit()),
            _ => grid.edit().copy_from(first),
        }
    }
}
