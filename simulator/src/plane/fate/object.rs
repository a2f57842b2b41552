//! A still life, an oscillator or a spaceship, whose cells can be computed for any generation.

use std::sync::Arc;

use life_core::Rule;

use super::cell_list::{INTERACTION_DISTANCE, indices_near, shifted, step};
use crate::plane::position::{Bounds, Cell};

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
}

impl Object {
    /// Creates an object whose cells in generation `since` are `phases[0]`. Returns `None` if there
    /// are no cells.
    pub fn new(phases: Vec<Vec<Cell>>, drift: Cell, since: u64) -> Option<Self> {
        let bounds = Bounds::enclosing(phases.iter().flatten().copied())?;
        Some(Self { phases: phases.into(), drift, since, offset: (0, 0), bounds })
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

    /// Returns whether the object moves.
    pub fn is_ship(&self) -> bool {
        self.drift != (0, 0)
    }

    fn period(&self) -> i64 {
        self.phases.len() as i64
    }

    /// Returns the object's phase in `generation`, and what is added to that phase's cells to give
    /// their place. For a generation before the object formed, it is traced backwards.
    pub fn phase(&self, generation: u64) -> (&[Cell], Cell) {
        let elapsed = generation as i64 - self.since as i64;
        let periods = elapsed.div_euclid(self.period());
        let shift =
            (self.offset.0 + self.drift.0 * periods, self.offset.1 + self.drift.1 * periods);
        (&self.phases[elapsed.rem_euclid(self.period()) as usize], shift)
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

    /// Returns whether the two objects are near each other in `generation`. This is quickest if
    /// `self` is the smaller one.
    pub fn is_near(&self, other: &Self, generation: u64) -> bool {
        let (other_cells, (down, right)) = other.phase(generation);
        let is_near_other = |(y, x)| {
            indices_near(other_cells, (y - down, x - right), INTERACTION_DISTANCE).next().is_some()
        };
        self.bounds(generation).is_within(INTERACTION_DISTANCE, other.bounds(generation))
            && self.cells(generation).any(is_near_other)
    }

    /// Returns how far `other` moves relative to `self`, down and to the right, in as many
    /// generations as the product of their periods.
    fn relative_drift(&self, other: &Self) -> [i64; 2] {
        let relative = |ours, theirs| theirs * self.period() - ours * other.period();
        [relative(self.drift.0, other.drift.0), relative(self.drift.1, other.drift.1)]
    }

    /// Returns whether the two objects move at the same speed in the same direction.
    pub fn has_same_velocity(&self, other: &Self) -> bool {
        self.relative_drift(other) == [0, 0]
    }

    /// Returns true only if the two objects are never near each other from `generation` on.
    pub fn never_meets(&self, other: &Self, generation: u64) -> bool {
        let (ours, theirs) = (self.bounds(generation), other.bounds(generation));
        // A box moves once in each period, so it is at most one drift away from a steady course.
        let longest_move = |(down, right): Cell| down.abs().max(right.abs());
        let distance =
            INTERACTION_DISTANCE + longest_move(self.drift) + longest_move(other.drift) + 1;
        if self.has_same_velocity(other) {
            let mut common_period =
                generation..generation + (self.period() * other.period()) as u64;
            return !ours.is_within(distance, theirs)
                || common_period.all(|generation| !self.is_near(other, generation));
        }
        // On each axis the boxes overlap while `other` has moved between these two distances. They
        // meet only if some future time lies in both ranges.
        let overlaps = [
            (ours.top - distance - theirs.bottom, ours.bottom + distance - theirs.top),
            (ours.left - distance - theirs.right, ours.right + distance - theirs.left),
        ];
        let (mut from, mut until) = (0.0, f64::INFINITY);
        for ((min, max), speed) in overlaps.into_iter().zip(self.relative_drift(other)) {
            if speed != 0 {
                let [a, b] = [min, max].map(|distance| distance as f64 / speed as f64);
                from = a.min(b).max(from);
                until = a.max(b).min(until);
            } else if min > 0 || max < 0 {
                return true;
            }
        }
        from > until
    }
}
