//! [`Ash`]: what is left of a pattern that has settled.

use std::sync::OnceLock;

use life_core::Rule;

use super::{census::Census, object::Object};
use crate::plane::position::{Bounds, Cell};

/// The still lifes, oscillators and spaceships that a pattern ends as. They never interact again,
/// so any later generation can be computed without stepping.
pub struct Ash {
    /// The first generation from which the pattern consists of these objects and nothing else.
    pub generation: u64,
    /// The ships that have flown off, and then the rest of the pattern as one object.
    pub(super) objects: Vec<Object>,
    rule: Rule,
    census: OnceLock<Census>,
}

impl Ash {
    pub(super) fn new(generation: u64, objects: Vec<Object>, rule: Rule) -> Self {
        Self { generation, objects, rule, census: OnceLock::new() }
    }

    /// Returns the live cells in `generation`, sorted.
    pub fn cells(&self, generation: u64) -> Vec<Cell> {
        let mut cells =
            Vec::from_iter(self.objects.iter().flat_map(|object| object.cells(generation)));
        cells.sort();
        cells
    }

    /// Returns the number of live cells in `generation`.
    pub fn population(&self, generation: u64) -> usize {
        self.objects.iter().map(|object| object.population(generation)).sum()
    }

    /// Returns whether the objects move apart. If they do not, the pattern as a whole is extinct,
    /// periodic or a spaceship.
    pub fn scatters(&self) -> bool {
        self.objects.windows(2).any(|pair| !pair[0].has_same_velocity(&pair[1]))
    }

    /// Returns the bounding box of the objects that stay in place, if there are any.
    pub fn debris(&self) -> Option<Bounds> {
        self.objects.last().filter(|rest| !rest.is_ship()).map(|rest| rest.bounds(0))
    }

    /// Counts the objects by name.
    pub fn census(&self) -> &Census {
        self.census.get_or_init(|| Census::new(&self.objects, self.rule))
    }
}
