//! [`Ash`]: the final state of a pattern, from which any later generation can be computed.

use std::sync::OnceLock;

use life_core::Rule;

use super::{census::Census, escape::bounds_without_escaping_ships, gun::Gun, object::Object};
use crate::plane::position::{Bounds, Cell};

/// Nothing moves faster than one cell in a generation, so until this one no coordinate overflows.
const MAX_GENERATION: u64 = 1 << 62;

/// How many of a gun's phases are looked at to find its size.
const PHASES_TO_MEASURE: u64 = 32;

/// What a pattern ends as: still lifes, oscillators, spaceships and perhaps a gun, none of which
/// ever interact again.
///
/// The methods that take a generation must not be given one before [`generation`](Self::generation).
pub struct Ash {
    /// The first generation from which the pattern consists of these things and nothing else.
    pub generation: u64,
    /// The ships that have flown off and, if there is no gun, the rest of the pattern as the last.
    pub(super) objects: Vec<Object>,
    pub(super) gun: Option<Gun>,
    rule: Rule,
    census: OnceLock<Census>,
    stationary_bounds: OnceLock<Option<Bounds>>,
}

impl Ash {
    pub(super) fn new(generation: u64, objects: Vec<Object>, gun: Option<Gun>, rule: Rule) -> Self {
        Self {
            generation,
            objects,
            gun,
            rule,
            census: OnceLock::new(),
            stationary_bounds: OnceLock::new(),
        }
    }

    /// Returns the gun, if the pattern has become one.
    pub fn gun(&self) -> Option<&Gun> {
        self.gun.as_ref()
    }

    /// Returns the last generation whose coordinates and population are sure to fit in 64 bits.
    pub fn last_generation(&self) -> u64 {
        let growth = self.gun().map_or(1, Gun::max_growth);
        MAX_GENERATION.min(u64::MAX / 2 / growth)
    }

    fn object_cells(&self, generation: u64) -> impl Iterator<Item = Cell> {
        self.objects.iter().flat_map(move |object| object.cells(generation))
    }

    /// Returns the live cells in `generation`, sorted. A gun can have more than fit in memory, so
    /// check the [`population`](Self::population) first.
    pub fn cells(&self, generation: u64) -> Vec<Cell> {
        self.traced_cells(generation).unwrap_or_default()
    }

    /// Returns the sorted cells for any generation, by tracing everything back in time if that is
    /// before the ash formed. Returns `None` if a gun cannot be traced back that far.
    pub(super) fn traced_cells(&self, generation: u64) -> Option<Vec<Cell>> {
        let mut cells = self.gun().map_or(Some(Vec::new()), |gun| gun.cells(generation))?;
        cells.extend(self.object_cells(generation));
        cells.sort();
        Some(cells)
    }

    /// Returns the live cells in `area` in `generation`, unsorted.
    pub fn cells_within(&self, area: Bounds, generation: u64) -> Vec<Cell> {
        let mut cells = self.gun().map_or(Vec::new(), |gun| gun.cells_near(area, generation));
        cells.extend(self.object_cells(generation));
        cells.retain(|&cell| area.contains(cell));
        cells
    }

    /// Returns the bounding box of the live cells in `generation`, if there are any.
    pub fn bounds(&self, generation: u64) -> Option<Bounds> {
        let of_gun = self.gun().and_then(|gun| gun.bounds(generation));
        Bounds::enclosing(self.object_cells(generation))
            .into_iter()
            .chain(of_gun)
            .reduce(Bounds::union)
    }

    /// Returns the number of live cells in `generation`.
    pub fn population(&self, generation: u64) -> u64 {
        let in_objects: usize =
            self.objects.iter().map(|object| object.population(generation)).sum();
        in_objects as u64 + self.gun().map_or(0, |gun| gun.population(generation))
    }

    /// Returns how many cells are born in `generation`, and how many die. For the ash's own first
    /// generation these are not known, and both are 0.
    pub fn births_and_deaths(&self, generation: u64) -> (u64, u64) {
        if generation <= self.generation {
            return (0, 0);
        }
        let mut before = Vec::from_iter(self.object_cells(generation - 1));
        before.sort();
        let in_objects =
            self.object_cells(generation).filter(|cell| before.binary_search(cell).is_err());
        let births = in_objects.count() as u64 + self.gun().map_or(0, |gun| gun.births(generation));
        (births, self.population(generation - 1) + births - self.population(generation))
    }

    /// Returns whether the pattern spreads out for ever. If it does not, it is extinct, periodic or
    /// a spaceship as a whole.
    pub fn spreads_for_ever(&self) -> bool {
        self.gun.is_some()
            || self.objects.windows(2).any(|pair| !pair[0].has_same_velocity(&pair[1]))
    }

    /// Returns the bounding box of what stays in place, if anything does.
    pub fn stationary_bounds(&self) -> Option<Bounds> {
        *self.stationary_bounds.get_or_init(|| match self.gun() {
            Some(Gun { body, .. }) => {
                // The body may include a long stretch of each stream.
                let phases =
                    body.phases.iter().step_by(body.period().div_ceil(PHASES_TO_MEASURE) as usize);
                phases
                    .filter_map(|cells| bounds_without_escaping_ships(cells, self.rule))
                    .reduce(Bounds::union)
            }
            None => self.objects.last().filter(|rest| !rest.is_ship()).map(|rest| rest.bounds(0)),
        })
    }

    /// Returns the bounding box, in `generation`, of the ship with the most cells.
    pub fn largest_ship_bounds(&self, generation: u64) -> Option<Bounds> {
        let ships = self.objects.iter().filter(|object| object.is_ship());
        ships.max_by_key(|ship| ship.phases[0].len()).map(|ship| ship.bounds(generation))
    }

    /// Counts the objects by name. A gun, its streams and the debris around it are not counted.
    pub fn census(&self) -> &Census {
        self.census.get_or_init(|| Census::new(&self.objects, self.rule))
    }
}
