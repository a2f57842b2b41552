//! [`Gun`]: a pattern that stays in place, repeats, and sends out spaceships for ever.

use std::{ops::Range, sync::OnceLock};

use life_core::Rule;

use super::{
    census::Census,
    course::Course,
    object::{Object, least_common_multiple},
};
use crate::plane::position::{Bounds, Cell};

/// One or more guns with a common period, together with any debris around them.
///
/// In each period a gun gains one ship for each of its *streams*. A stream is given by its *leader*,
/// which is its front ship. The ships behind the leader fly the same path, each one period later
/// than the one before it.
pub struct Gun {
    /// All the cells of the first period, which starts in generation `body.since`. These cells are
    /// alive again in every later period, and the streams are added to them.
    pub(super) body: Object,
    pub(super) leaders: Vec<Object>,
    rule: Rule,
    output: OnceLock<Census>,
}

impl Gun {
    pub(super) fn new(body: Object, leaders: Vec<Object>, rule: Rule) -> Self {
        Self { body, leaders, rule, output: OnceLock::new() }
    }

    /// Returns the number of generations after which the gun repeats.
    pub fn period(&self) -> u64 {
        self.body.period()
    }

    /// Counts the ships that are sent out in one period.
    pub fn output(&self) -> &Census {
        self.output.get_or_init(|| Census::new(&self.leaders, self.rule))
    }

    /// Returns how many ships each stream has outside the body in `generation`.
    fn stream_length(&self, generation: u64) -> u64 {
        (generation - self.body.since) / self.period()
    }

    /// Returns the cells that some ships of a stream have in `generation`. The ships are numbered
    /// from 0 for the `leader`.
    fn stream_cells(
        &self,
        leader: &Object,
        ships: Range<u64>,
        generation: u64,
    ) -> impl Iterator<Item = Cell> {
        let period = self.period();
        ships.flat_map(move |ship| leader.cells(generation - ship * period))
    }

    /// Returns the live cells in `generation`, sorted.
    ///
    /// Before the body's first generation, the gun is traced backwards by taking ships off the front
    /// of each stream. That gives `None` if those ships are not there to take.
    pub(super) fn cells(&self, generation: u64) -> Option<Vec<Cell>> {
        let mut cells = Vec::from_iter(self.body.cells(generation));
        if generation >= self.body.since {
            for leader in &self.leaders {
                cells.extend(self.stream_cells(
                    leader,
                    0..self.stream_length(generation),
                    generation,
                ));
            }
            cells.sort();
            return Some(cells);
        }
        let periods_back = (self.body.since - generation).div_ceil(self.period());
        let mut unsent = Vec::new();
        for leader in &self.leaders {
            let in_first_period = generation + periods_back * self.period();
            unsent.extend(self.stream_cells(leader, 0..periods_back, in_first_period));
        }
        unsent.sort();
        let remaining = cells.len().checked_sub(unsent.len())?;
        cells.retain(|cell| unsent.binary_search(cell).is_err());
        (cells.len() == remaining).then_some(cells)
    }

    /// Returns the same gun with a body that starts in the earlier `generation`, if the gun can be
    /// traced back that far.
    pub(super) fn starting_at(&self, generation: u64) -> Option<Self> {
        let phases = (generation..generation + self.period()).map(|phase| self.cells(phase));
        let body = Object::new(phases.collect::<Option<_>>()?, (0, 0), generation)?;
        Some(Self::new(body, self.leaders.clone(), self.rule))
    }

    /// Returns the cells of the body, and of those ships that are in or near `area`, in `generation`.
    pub(super) fn cells_near(&self, area: Bounds, generation: u64) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.body.cells(generation));
        for leader in &self.leaders {
            // Ship number `n` is now where the leader was `n` periods ago.
            let passing =
                leader.course().generations_near(&Course::fixed(area)).within(0..generation + 1);
            if !passing.is_empty() {
                let first = (generation + 1 - passing.end).div_ceil(self.period());
                let end = ((generation - passing.start) / self.period() + 1)
                    .min(self.stream_length(generation));
                cells.extend(self.stream_cells(leader, first..end, generation));
            }
        }
        cells
    }

    /// Returns the bounding box of the live cells in `generation`.
    pub(super) fn bounds(&self, generation: u64) -> Option<Bounds> {
        let length = self.stream_length(generation);
        let stream_ends = self.leaders.iter().flat_map(|leader| {
            // Any other ship lies on a straight line between two of these that are in its phase.
            let count = leader.period().min(length);
            [0..count, length - count..length]
                .map(|ships| self.stream_cells(leader, ships, generation))
        });
        Bounds::enclosing(self.body.cells(generation).chain(stream_ends.flatten()))
    }

    /// Returns the number of live cells in `generation`.
    pub(super) fn population(&self, generation: u64) -> u64 {
        self.extrapolate(generation, |generation| self.cells(generation).unwrap_or_default().len())
    }

    /// Returns the number of cells that are born in `generation`, which must be after the body's first.
    pub(super) fn births(&self, generation: u64) -> u64 {
        self.extrapolate(generation, |generation| {
            let [before, now] =
                [generation - 1, generation].map(|at| self.cells(at).unwrap_or_default());
            now.iter().filter(|cell| before.binary_search(cell).is_err()).count()
        })
    }

    /// Returns what `count` would give for `generation`, but calls it only for early generations.
    /// It must count something of which each ship has a number that depends only on its phase.
    fn extrapolate(&self, generation: u64, count: impl Fn(u64) -> usize) -> u64 {
        // After this many generations everything is in the same phase again, with the same gain.
        let cycle =
            self.leaders.iter().map(Object::period).fold(self.period(), least_common_multiple);
        let cycles = (generation - self.body.since).saturating_sub(1) / cycle;
        let early = generation - cycles * cycle;
        let early_count = count(early) as u64;
        if cycles == 0 {
            return early_count;
        }
        early_count + cycles * (count(early + cycle) as u64 - early_count)
    }

    /// Returns a number of cells that the gun does not outgrow in one generation, on average.
    pub(super) fn max_growth(&self) -> u64 {
        let largest_phase = |leader: &Object| leader.phases.iter().map(Vec::len).max().unwrap_or(0);
        (self.leaders.iter().map(largest_phase).sum::<usize>() as u64).div_ceil(self.period())
    }
}
