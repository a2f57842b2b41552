//! All that is left of a pattern that has settled.

use std::sync::OnceLock;

use life_core::Rule;

use super::{census::Census, object::Object};
use crate::plane::position::{Bounds, Cell};

pub struct Ash {
    /// The first from which on the pattern is these objects and nothing else.
    pub generation: u64,
    /// The last may be many that repeat as one.
    pub(super) objects: Vec<Object>,
    pub(super) rule: Rule,
    pub(super) census: OnceLock<Census>,
}

impl Ash {
    /// The live cells in any generation from then on, sorted.
    pub fn cells(&self, generation: u64) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.objects.iter().flat_map(|it| it.cells(generation)));
        cells.sort();
        cells
    }

    pub fn population(&self, generation: u64) -> usize {
        self.objects.iter().map(|it| it.at(generation).0.len()).sum()
    }

    /// Whether its objects part. If not, it is extinct, periodic or one spaceship.
    pub fn scatters(&self) -> bool {
        self.objects.windows(2).any(|pair| !pair[0].keeps_pace_with(&pair[1]))
    }

    /// The box around all that stays, if anything does.
    pub fn debris(&self) -> Option<Bounds> {
        self.objects.last().filter(|it| !it.is_ship()).map(|it| it.bounds(0))
    }

    pub fn census(&self) -> &Census {
        self.census.get_or_init(|| Census::of(&self.objects, self.rule))
    }
}
