//! A pattern as a grid, and the spaceships that have been taken off it while it cannot reach them.

use std::{borrow::Cow, collections::HashMap};

use embedded_graphics::{prelude::*, primitives::Rectangle};
use fearless_simd::{Level, dispatch};
use life_core::{Rule, grid::Cells};

use super::object::{Object, REACH, shifted};
use crate::{
    kernel::HeapStorage,
    plane::{
        cycle_detector::CycleDetector,
        growing_grid::GrowingGrid,
        position::{Bounds, Cell},
        shape::Shape,
    },
};

/// The generations from one look for ships that are within reach to the next.
pub(super) const STRIDE: u64 = 32;
/// A look for new ships costs more, and so is rarer. One for large or slow ships is rarer still.
const LOOK_STRIDE: u64 = 8 * STRIDE;
const DEEP_STRIDE: u64 = 48 * LOOK_STRIDE;

/// How far apart a ship's cells may be, how many there may be, and its longest period.
const USUAL: (i32, usize, usize) = (4, 20, 4);
const DEEP: (i32, usize, usize) = (15, 1500, 512);

/// What each group of cells that has been met is, with its first cell at (0, 0).
pub(super) type Known = HashMap<Vec<Cell>, Option<Object>>;

pub(super) struct SplitPattern {
    pub generation: u64,
    /// From its `since` on, each has been near nothing else.
    pub ships: Vec<Object>,
    rule: Rule,
    grid: GrowingGrid<HeapStorage>,
    recurrence: CycleDetector<HeapStorage>,
    last_bounds: Option<Bounds>,
}

impl SplitPattern {
    /// Like the steps, it fails if the grid would be too large.
    pub fn new(generation: u64, cells: &[Cell], ships: Vec<Object>, rule: Rule) -> Option<Self> {
        let grid = GrowingGrid::of(cells)?;
        Some(Self {
            generation,
            ships,
            rule,
            recurrence: CycleDetector::new(&grid),
            grid,
            last_bounds: None,
        })
    }

    pub fn step(&mut self, known: &mut Known) -> Option<()> {
        let changed = self.step_grid()?;
        self.recurrence.observe(&mut self.grid, changed);
        self.generation += 1;
        if self.generation.is_multiple_of(STRIDE) { self.sort_ships(known) } else { Some(()) }
    }

    /// Steps the grid alone, with any ships that are on it.
    pub fn step_grid(&mut self) -> Option<bool> {
        self.grid.advance(self.rule).ok()
    }

    /// Those on the grid, in no order.
    pub fn cells(&self) -> Vec<Cell> {
        self.grid.shape().listed(self.grid.origin)
    }

    pub fn population(&self) -> usize {
        let flying = self.ships.iter().map(|ship| ship.at(self.generation).0.len());
        // Compiled so, it has the processor's instruction for counting bits.
        let on_grid = dispatch!(Level::new(), _ => self.grid.ages()[0].population());
        on_grid as usize + flying.sum::<usize>()
    }

    /// The period and the drift of the grid's cells, once they are known to recur.
    pub fn recurrence(&self) -> Option<(u64, Cell)> {
        let [right, down] = self.recurrence.drift;
        let is_empty = self.grid.shape().area.is_zero_sized();
        self.recurrence.period.or(is_empty.then_some(1)).map(|period| (period, (down, right)))
    }

    /// Takes off the ships at each side that has grown, and puts back all that are within reach.
    fn sort_ships(&mut self, known: &mut Known) -> Option<()> {
        let (now, flying, mut area) = (self.generation, self.ships.len(), self.grid.survey().area);
        let [left, top] = self.grid.origin;
        let on_plane = |Point { x, y }| (top + i64::from(y), left + i64::from(x));
        let bounds_of = |area: Rectangle| {
            Bounds::enclosing([area.top_left, area.bottom_right()?].map(on_plane))
        };
        let (bounds, mut rest) = (bounds_of(area), Cow::Borrowed(self.grid.buffer()));
        let is_look = now.is_multiple_of(LOOK_STRIDE);
        let has_grown = |axis: usize, end: usize| {
            let moves = bounds.zip(self.last_bounds).map(|(a, b)| a.0[axis][end] - b.0[axis][end]);
            is_look && moves.is_none_or(|by| if end == 0 { by < 0 } else { by > 0 })
        };
        for (axis, end) in
            [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter(|it| has_grown(it.0, it.1))
        {
            while let Some(seed) = outermost(rest.cells(), area, axis, end) {
                let look = |(reach, most, period)| {
                    let cells = Vec::from_iter(
                        group(rest.cells(), seed, reach, most)?.into_iter().map(on_plane),
                    );
                    ship_of(cells, self.rule, period, now, known)
                };
                let depths = [Some(USUAL), now.is_multiple_of(DEEP_STRIDE).then_some(DEEP)];
                let ship = depths.into_iter().flatten().find_map(look);
                let is_free = |ship: &Object| self.ships.iter().all(|it| ship.never_meets(it, now));
                let Some(ship) = ship.filter(is_free) else { break };
                ship.cells(now).for_each(|(y, x)| {
                    rest.to_mut().set((x - left) as u32, (y - top) as u32, false)
                });
                area = Shape { cells: rest.cells(), area }.trimmed().area;
                self.ships.push(ship);
            }
        }

        // Whatever the rest does spreads by at most a cell in each generation.
        let is_in_reach = |ship: &mut Object| {
            let course = ship.bounds(now).with(ship.bounds(now + STRIDE));
            bounds_of(area).is_some_and(|rest| course.is_within(STRIDE as i64 + REACH, rest))
        };
        let back = self.ships.extract_if(.., is_in_reach);
        let mut returned = Vec::from_iter(back.flat_map(|ship| Vec::from_iter(ship.cells(now))));
        self.last_bounds = if is_look { bounds } else { self.last_bounds };
        if self.ships.len() != flying || self.ships.iter().any(|ship| ship.since == now) {
            returned.extend(Shape { cells: rest.cells(), area }.listed([left, top]));
            *self = Self::new(now, &returned, std::mem::take(&mut self.ships), self.rule)?;
        }
        Some(())
    }
}

/// A live cell in the first or the last row or column of `area`, which is the box around them.
fn outermost(cells: Cells<'_>, area: Rectangle, axis: usize, end: usize) -> Option<Point> {
    let corner = [area.top_left, area.bottom_right()?][end];
    let is_alive = |it: &Point| cells.get(it.x as u32, it.y as u32);
    match axis {
        0 => area.columns().map(|x| Point::new(x, corner.y)).find(is_alive),
        _ => area.rows().map(|y| Point::new(corner.x, y)).find(is_alive),
    }
}

/// The cells that leaps of `reach` lead to from `seed`, unless there are more than `most`.
fn group(cells: Cells<'_>, seed: Point, reach: i32, most: usize) -> Option<Vec<Point>> {
    let (mut found, mut done) = (vec![seed], 0);
    while let Some(&Point { x, y }) = found.get(done) {
        for first in (y - reach..=y + reach).map(|y| Point::new(x - reach, y)) {
            let mut row = cells.word_from(first) & ((1 << (2 * reach + 1)) - 1);
            while row != 0 {
                let cell = first + Point::new(row.trailing_zeros() as i32, 0);
                found.extend(Some(cell).filter(|it| !found.contains(it)));
                row &= row - 1;
            }
        }
        (found.len() <= most).then(|| done += 1)?;
    }
    Some(found)
}

fn ship_of(
    mut cells: Vec<Cell>,
    rule: Rule,
    period: usize,
    now: u64,
    known: &mut Known,
) -> Option<Object> {
    cells.sort_unstable();
    let (y, x) = cells[0];
    let shape = Vec::from_iter(shifted(&cells, (-y, -x)));
    let identify = |shape: &Vec<Cell>| Object::identify(shape.clone(), rule, period);
    let object = match period == USUAL.2 {
        true => known.entry(shape).or_insert_with_key(identify).clone(),
        false => identify(&shape),
    };
    let mut ship = object.filter(Object::is_ship)?;
    (ship.since, ship.offset) = (now, (y, x));
    Some(ship)
}
