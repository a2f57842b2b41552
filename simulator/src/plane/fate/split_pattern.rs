//! Plays a pattern in two parts: a grid, and a list of the spaceships that are far from the rest.
//!
//! Such a *free* ship needs no stepping, since its place in any generation can be computed. Taking
//! it off the grid keeps the grid small, and lets the remaining cells be seen to repeat. The ship is
//! put back on the grid if the rest comes within reach of it.

use std::mem::take;

use embedded_graphics::geometry::Size;
use fearless_simd::{Level, dispatch};
use life_core::{Rule, grid::MAX_SIZE, internal::fits};

use super::{
    cell_list::INTERACTION_DISTANCE,
    course::Course,
    object::Object,
    ship_finder::{Remainder, ShipFinder, ShipLimits, Side},
    ship_index::ShipIndex,
};
use crate::{
    kernel::HeapStorage,
    plane::{
        cycle_detector::CycleDetector,
        growing_grid::GrowingGrid,
        position::{Bounds, Cell},
    },
};

/// The generations from one check for free ships that must go back on the grid to the next.
pub(super) const CHECK_INTERVAL: u64 = 32;
/// The generations from one search for small ships to the next. A search costs more than a check.
pub(super) const SEARCH_INTERVAL: u64 = 8 * CHECK_INTERVAL;
/// The generations from one search for large or slow ships to the next.
const LARGE_SEARCH_INTERVAL: u64 = 48 * SEARCH_INTERVAL;
/// Incoming ships that are at most this many cells apart go back on the grid together. Nothing flies
/// faster than one cell in a generation, so a ship further behind can stay free until about the
/// next search.
const MAX_SALVO_GAP: i64 = SEARCH_INTERVAL as i64;

/// One generation of a [`SplitPattern`], from which it can be played again.
#[derive(Clone)]
pub(super) struct Checkpoint {
    pub generation: u64,
    /// The live cells on the grid, unsorted.
    pub cells: Vec<Cell>,
    pub free_ships: Vec<Object>,
}

impl Checkpoint {
    /// Lists the live cells on the grid and in the free ships, sorted.
    pub fn all_cells(&self) -> Vec<Cell> {
        let mut cells = self.cells.clone();
        cells.extend(self.free_ships.iter().flat_map(|ship| ship.cells(self.generation)));
        cells.sort();
        cells
    }
}

/// A pattern, as a grid and the free ships that have been taken off it.
pub(super) struct SplitPattern {
    pub generation: u64,
    /// No two of these ever meet. Each has been near nothing else from its generation `since` on.
    pub free_ships: Vec<Object>,
    rule: Rule,
    grid: GrowingGrid<HeapStorage>,
    cycle_detector: CycleDetector<HeapStorage>,
    /// The bounding box of the grid's live cells at the last search for ships.
    last_bounds: Option<Bounds>,
}

impl SplitPattern {
    /// Starts in `generation` with `cells` on the grid. Returns `None` if they do not fit on one.
    pub fn new(
        generation: u64,
        cells: &[Cell],
        free_ships: Vec<Object>,
        rule: Rule,
    ) -> Option<Self> {
        let grid = GrowingGrid::from_cells(cells)?;
        let cycle_detector = CycleDetector::new(&grid);
        Some(Self { generation, free_ships, rule, grid, cycle_detector, last_bounds: None })
    }

    /// Starts from `checkpoint`. Returns `None` if memory runs out.
    pub fn resume(checkpoint: &Checkpoint, rule: Rule) -> Option<Self> {
        Self::new(checkpoint.generation, &checkpoint.cells, checkpoint.free_ships.clone(), rule)
    }

    /// Saves the current generation.
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            generation: self.generation,
            cells: self.grid_cells(),
            free_ships: self.free_ships.clone(),
        }
    }

    /// Advances one generation. Returns `None` if the grid would become too large.
    pub fn step(&mut self, finder: &mut ShipFinder) -> Option<()> {
        let changed = self.grid.step(self.rule).ok()?;
        self.cycle_detector.observe(&mut self.grid, changed);
        self.generation += 1;
        if self.generation.is_multiple_of(CHECK_INTERVAL) {
            self.update_free_ships(finder)?;
        }
        Some(())
    }

    /// Lists the live cells on the grid, unsorted.
    pub fn grid_cells(&self) -> Vec<Cell> {
        self.grid.shape().live_cells(self.grid.origin)
    }

    /// Returns whether `cell` is alive on the grid.
    pub fn is_alive_on_grid(&self, cell: Cell) -> bool {
        self.grid.is_alive(cell)
    }

    /// Returns the number of live cells, on the grid and in free ships.
    pub fn population(&self) -> usize {
        // Inside `dispatch!`, the count is compiled to use the processor's instruction for it.
        let on_grid = dispatch!(Level::new(), _ => self.grid.cells().population());
        let in_ships = self.free_ships.iter().map(|ship| ship.population(self.generation));
        on_grid as usize + in_ships.sum::<usize>()
    }

    /// Returns the period of the cells on the grid, and how far they move down and to the right in
    /// one period, once they are known to repeat. An empty grid has period 1.
    pub fn grid_cycle(&self) -> Option<(u64, Cell)> {
        let [right, down] = self.cycle_detector.drift;
        let is_empty = self.grid.shape().area.is_zero_sized();
        let period = self.cycle_detector.period.or(is_empty.then_some(1))?;
        Some((period, (down, right)))
    }

    /// Takes newly escaped ships off the grid, if a search is due, and puts back every free ship that
    /// the rest could reach before the next check.
    fn update_free_ships(&mut self, finder: &mut ShipFinder) -> Option<()> {
        let now = self.generation;
        let (origin, ships_before) = (self.grid.origin, self.free_ships.len());
        let shape = self.grid.measure();
        let mut rest = Remainder::new(shape, origin, now);

        // Near the size limit, the grid might not last until the next regular search.
        let is_near_limit =
            !fits(shape.area.size + Size::new_equal(2 * SEARCH_INTERVAL as u32), MAX_SIZE);
        if now.is_multiple_of(SEARCH_INTERVAL) || is_near_limit {
            // A ship can have escaped only on a side where the pattern has grown.
            let bounds = rest.bounds();
            let has_grown = |side: &Side| match (bounds, self.last_bounds) {
                (Some(bounds), Some(last_bounds)) => side.is_beyond(bounds, last_bounds),
                _ => true,
            };
            let mut index = ShipIndex::from_iter(self.free_ships.iter().map(Object::course));
            for side in Side::ALL.into_iter().filter(has_grown) {
                while let Some(ship) = find_ship(&rest, side, finder, now)
                    && index
                        .candidates(ship.course(), now)
                        .all(|other| ship.never_meets(&self.free_ships[other], now))
                {
                    rest.remove(&ship)?;
                    index.push(ship.course());
                    self.free_ships.push(ship);
                }
            }
            self.last_bounds = bounds;
        }

        let mut cells = Vec::new();
        if let Some(bounds) = rest.bounds() {
            for ship in take_ships_within_reach(&mut self.free_ships, bounds, now) {
                cells.extend(ship.cells(now));
            }
        }

        let has_changed = self.free_ships.len() != ships_before
            || self.free_ships.iter().any(|ship| ship.since == now);
        if has_changed {
            cells.extend(rest.cells());
            *self = Self::new(now, &cells, take(&mut self.free_ships), self.rule)?;
        }
        Some(())
    }
}

/// Removes from `ships`, and returns, those that must go back on a grid whose live cells lie within
/// `rest` in generation `now`.
fn take_ships_within_reach(ships: &mut Vec<Object>, rest: Bounds, now: u64) -> Vec<Object> {
    // Whatever the rest does, it spreads by at most one cell in each generation.
    let reach = CHECK_INTERVAL as i64 + INTERACTION_DISTANCE;
    let path = |ship: &Object| ship.bounds(now).union(ship.bounds(now + CHECK_INTERVAL));
    let mut taken = Vec::from_iter(ships.extract_if(.., |ship| path(ship).is_within(reach, rest)));

    // Each ship of an incoming salvo would bring the next within reach, and the grid would be rebuilt
    // at every check. So the whole salvo goes back at once. Its nearest ships were freed last.
    let Some(mut bounds) = taken.iter().map(path).reduce(Bounds::union) else { return taken };
    bounds = bounds.union(rest);
    for index in (0..ships.len()).rev() {
        let ship = &ships[index];
        let arrival = ship.course().generations_near(&Course::fixed(rest)).within(now..u64::MAX);
        if !arrival.is_empty() && path(ship).is_within(MAX_SALVO_GAP, bounds) {
            bounds = bounds.union(path(ship));
            taken.push(ships.swap_remove(index));
        }
    }
    taken
}

/// Returns the outermost ship on one side of `rest`, searching as hard as is due in `generation`.
fn find_ship(
    rest: &Remainder<'_>,
    side: Side,
    finder: &mut ShipFinder,
    generation: u64,
) -> Option<Object> {
    let ship = rest.outermost_ship(side, ShipLimits::SMALL, finder);
    if ship.is_none() && generation.is_multiple_of(LARGE_SEARCH_INTERVAL) {
        return rest.outermost_ship(side, ShipLimits::LARGE, finder);
    }
    ship
}
