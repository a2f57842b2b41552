//! A still life, an oscillator or a spaceship, whose cells can be computed for any generation.

use std::{ops::Range, sync::Arc};

use life_core::Rule;

use super::{
    cell_list::{INTERACTION_DISTANCE, indices_near, shifted, step},
    course::Course,
};
use crate::{
    kernel::HeapStorage,
    plane::{
        growing_grid::GrowingGrid,
        position::{Bounds, Cell},
    },
};

/// Cells that grow to this many times their first number are taken not to be an object.
const MAX_GROWTH_FACTOR: usize = 8;

/// A pattern that repeats, perhaps moving as it does so, at a known place and time.
///
/// Two objects are *near* each other when they have cells with a neighbour in common. Objects that
/// are not near each other evolve independently.
#[derive(Clone)]
pub(super) struct Object {
    /// The live cells in each generation of one period. Each list is sorted, and none is empty.
    pub phases: Arc<[Vec<Cell>]>,
    /// How far the object moves in one period, down and to the right.
    pub drift: Cell,
    /// A generation in which the object is in its first phase.
    pub since: u64,
    /// What is added to the first phase's cells to give their place in generation `since`.
    pub offset: Cell,
    /// The bounding box of all the phases.
    bounds: Bounds,
    /// The object's course, if `since` and `offset` were both zero.
    base_course: Course,
}

impl Object {
    /// Creates an object whose cells in generation `since` are `phases[0]`. Returns `None` if there
    /// are no cells.
    pub fn new(phases: Vec<Vec<Cell>>, drift: Cell, since: u64) -> Option<Self> {
        let boxes = Vec::from_iter(
            phases.iter().filter_map(|cells| Bounds::enclosing(cells.iter().copied())),
        );
        let bounds = boxes.iter().copied().reduce(Bounds::union)?;
        let velocity = [drift.0, drift.1].map(|cells| cells as f64 / phases.len() as f64);
        let through_phase =
            |(phase, &bounds)| Course::fixed(bounds).with_velocity(velocity).delayed(phase as f64);
        let base_course = boxes.iter().enumerate().map(through_phase).reduce(Course::union)?;
        Some(Self { phases: phases.into(), drift, since, offset: (0, 0), bounds, base_course })
    }

    /// Plays the sorted `cells` by themselves, and returns the object that they form in generation 0,
    /// if they repeat within `max_period` generations.
    pub fn identify(cells: Vec<Cell>, rule: Rule, max_period: usize) -> Option<Self> {
        let mut phases = vec![cells];
        loop {
            let (first, next) = (&phases[0], step(phases.last()?, rule));
            let (y, x) = *next.first()?;
            let drift = (y - first[0].0, x - first[0].1);
            if shifted(first, drift).eq(next.iter().copied()) {
                return Self::new(phases, drift, 0);
            }
            if phases.len() >= max_period || next.len() >= MAX_GROWTH_FACTOR * first.len() {
                return None;
            }
            phases.push(next);
        }
    }

    /// Returns a copy that does the same, some `generations` later.
    pub fn delayed(&self, generations: u64) -> Self {
        Self { since: self.since + generations, ..self.clone() }
    }

    /// Returns whether the object moves.
    pub fn is_ship(&self) -> bool {
        self.drift != (0, 0)
    }

    /// Returns the number of phases.
    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    /// Returns the object's phase in `generation`, and what is added to that phase's cells to give
    /// their place. For a generation before the object formed, it is traced backwards.
    pub fn phase(&self, generation: u64) -> (&[Cell], Cell) {
        let elapsed = generation as i64 - self.since as i64;
        let period = self.period() as i64;
        let periods = elapsed.div_euclid(period);
        let shift =
            (self.offset.0 + self.drift.0 * periods, self.offset.1 + self.drift.1 * periods);
        (&self.phases[elapsed.rem_euclid(period) as usize], shift)
    }

    /// Returns the live cells in `generation`, sorted.
    pub fn cells(&self, generation: u64) -> impl Iterator<Item = Cell> {
        let (cells, shift) = self.phase(generation);
        shifted(cells, shift)
    }

    /// Returns the number of live cells in `generation`.
    pub fn population(&self, generation: u64) -> usize {
        self.phase(generation).0.len()
    }

    /// Returns a box that holds the object throughout the period that `generation` is in.
    pub fn bounds(&self, generation: u64) -> Bounds {
        self.bounds.shifted(self.phase(generation).1)
    }

    /// Returns a steadily moving box that holds the object in every generation.
    pub fn course(&self) -> Course {
        let (down, right) = self.offset;
        self.base_course.shifted([down as f64, right as f64]).delayed(self.since as f64)
    }

    /// Returns whether this object, as it is in `generation`, is near `other`, as that is in
    /// `other_generation`. This is quickest if `self` is the smaller one.
    pub fn is_near(&self, generation: u64, other: &Self, other_generation: u64) -> bool {
        let (other_cells, (down, right)) = other.phase(other_generation);
        let is_near_other = |(y, x)| {
            indices_near(other_cells, (y - down, x - right), INTERACTION_DISTANCE).next().is_some()
        };
        self.bounds(generation).is_within(INTERACTION_DISTANCE, other.bounds(other_generation))
            && self.cells(generation).any(is_near_other)
    }

    /// Returns whether the two objects move at the same speed in the same direction.
    pub fn has_same_velocity(&self, other: &Self) -> bool {
        // Division rounds correctly, so equal fractions give equal floats.
        self.base_course.velocity == other.base_course.velocity
    }

    /// Returns those of `generations` in which the two objects are near each other.
    pub fn meetings(
        &self,
        other: &Self,
        generations: Range<u64>,
    ) -> impl DoubleEndedIterator<Item = u64> {
        let candidates = self.course().generations_near(&other.course()).within(generations);
        candidates.filter(move |&generation| self.is_near(generation, other, generation))
    }

    /// Returns whether the two objects are never near each other from generation `start` on.
    pub fn never_meets(&self, other: &Self, start: u64) -> bool {
        // Objects of one velocity never part, but they repeat, so one common period decides.
        let end = if self.has_same_velocity(other) {
            start + least_common_multiple(self.period(), other.period())
        } else {
            u64::MAX
        };
        self.meetings(other, start..end).next().is_none()
    }
}

/// Plays `cells` by themselves, and returns the sorted cells of their first `count` generations.
pub(super) fn phases_of(cells: &[Cell], count: u64, rule: Rule) -> Option<Vec<Vec<Cell>>> {
    let mut grid = GrowingGrid::<HeapStorage>::from_cells(cells)?;
    let mut phases = Vec::new();
    for _ in 0..count {
        phases.push(grid.sorted_cells());
        grid.step(rule).ok()?;
    }
    Some(phases)
}

pub(super) fn least_common_multiple(a: u64, b: u64) -> u64 {
    (1..=b).map(|factor| a * factor).find(|multiple| multiple.is_multiple_of(b)).unwrap_or(a)
}
