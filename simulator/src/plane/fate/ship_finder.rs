//! Finds the spaceships at the outside of a pattern, and removes them one by one.

use std::collections::HashMap;

use embedded_graphics::prelude::*;
use life_core::{
    Rule,
    grid::{CellBuffer, Cells},
};

use super::{cell_list::normalized, object::Object};
use crate::{
    kernel::HeapStorage,
    plane::{
        growing_grid::GrowingGrid,
        position::{Bounds, Cell, Position, cell_at},
        shape::Shape,
    },
};

/// The largest and slowest spaceship that a search recognises.
#[derive(Clone, Copy)]
pub(super) struct ShipLimits {
    /// How many rows or columns apart two cells may be, and still count as connected.
    pub max_gap: i32,
    pub max_cells: usize,
    pub max_period: usize,
}

impl ShipLimits {
    /// Enough for the glider, and for the light-, middle- and heavyweight spaceships.
    pub const SMALL: Self = Self { max_gap: 4, max_cells: 20, max_period: 4 };
    /// For the same ships, where they fly close together.
    pub const TIGHT: Self = Self { max_gap: 2, ..Self::SMALL };
    /// Enough for most other known ships. A search with these limits is much slower.
    pub const LARGE: Self = Self { max_gap: 15, max_cells: 1500, max_period: 512 };
}

/// One side of a pattern's bounding box.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    /// Returns whether `ship` flies outwards through this side.
    pub fn is_heading_out(self, ship: &Object) -> bool {
        let (down, right) = ship.drift;
        match self {
            Self::Top => down < 0,
            Self::Bottom => down > 0,
            Self::Left => right < 0,
            Self::Right => right > 0,
        }
    }

    /// Returns whether `bounds` reach further out on this side than `other` does.
    pub fn is_beyond(self, bounds: Bounds, other: Bounds) -> bool {
        match self {
            Self::Top => bounds.top < other.top,
            Self::Bottom => bounds.bottom > other.bottom,
            Self::Left => bounds.left < other.left,
            Self::Right => bounds.right > other.right,
        }
    }
}

/// Tells whether a group of cells is a spaceship.
pub(super) struct ShipFinder {
    rule: Rule,
    /// The answer for each small group seen so far, keyed by its cells with the first at (0, 0).
    cache: HashMap<Vec<Cell>, Option<Object>>,
}

impl ShipFinder {
    pub fn new(rule: Rule) -> Self {
        Self { rule, cache: HashMap::new() }
    }

    /// Returns the spaceship that `cells`, which must not be empty, form in `generation`, if they
    /// form one with a period of at most `max_period`.
    pub fn identify(
        &mut self,
        mut cells: Vec<Cell>,
        max_period: usize,
        generation: u64,
    ) -> Option<Object> {
        cells.sort_unstable();
        let shape = normalized(&cells);
        let identify = |shape: &Vec<Cell>| Object::identify(shape.clone(), self.rule, max_period);
        let is_small_search = max_period == ShipLimits::SMALL.max_period;
        let object = if is_small_search {
            self.cache.entry(shape).or_insert_with_key(identify).clone()
        } else if moves_as_a_ship(&shape, self.rule, max_period) {
            identify(&shape)
        } else {
            None
        };
        let mut ship = object.filter(Object::is_ship)?;
        ship.since = generation;
        ship.offset = cells[0];
        Some(ship)
    }
}

/// Returns whether `cells`, played alone, repeat within `max_period` generations and have moved by
/// then. For a large group this is far quicker than [`Object::identify`], which lists each phase.
fn moves_as_a_ship(cells: &[Cell], rule: Rule, max_period: usize) -> bool {
    let Some(first) = GrowingGrid::<HeapStorage>::from_cells(cells) else { return false };
    let mut grid = first.clone();
    for _ in 0..max_period {
        if grid.step(rule).is_err() {
            return false;
        } else if grid.measure() == first.shape() {
            return grid.corner() != first.corner();
        }
    }
    false
}

/// What remains of one generation of a pattern, as ships are removed from its outside.
pub(super) struct Remainder<'a> {
    /// The whole pattern. Its area shrinks to the bounding box of the remaining cells.
    original: Shape<'a>,
    /// Where the top left corner of the pattern's grid is on the plane.
    origin: Position,
    generation: u64,
    /// A copy of the grid without the removed ships. It is made when the first ship is removed.
    copy: Option<CellBuffer<HeapStorage>>,
}

impl<'a> Remainder<'a> {
    /// Starts with all of `shape`, whose area must be the bounding box of its live cells.
    pub fn new(shape: Shape<'a>, origin: Position, generation: u64) -> Self {
        Self { original: shape, origin, generation, copy: None }
    }

    fn shape(&self) -> Shape<'_> {
        let cells = self.copy.as_ref().map_or(self.original.cells, |copy| copy.cells());
        Shape { cells, area: self.original.area }
    }

    /// Returns the bounding box of the remaining cells, if there are any.
    pub fn bounds(&self) -> Option<Bounds> {
        Bounds::from_area(self.original.area, self.origin)
    }

    /// Lists the remaining cells, unsorted.
    pub fn cells(&self) -> Vec<Cell> {
        self.shape().live_cells(self.origin)
    }

    /// Returns the spaceship that the outermost cell on `side` belongs to, if it belongs to one.
    pub fn outermost_ship(
        &self,
        side: Side,
        limits: ShipLimits,
        finder: &mut ShipFinder,
    ) -> Option<Object> {
        let shape = self.shape();
        let group = connected_group(shape.cells, outermost_cell(shape, side)?, limits)?;
        let cells = group.into_iter().map(|point| cell_at(point, self.origin)).collect();
        finder.identify(cells, limits.max_period, self.generation)
    }

    /// Removes the cells of `ship`. Returns `None`, and removes nothing, if memory runs out.
    pub fn remove(&mut self, ship: &Object) -> Option<()> {
        if self.copy.is_none() {
            let mut copy = CellBuffer::EMPTY;
            copy.reset(self.original.cells.size()).ok()?;
            copy.copy_from(self.original.cells);
            self.copy = Some(copy);
        }
        let (copy, [left, top]) = (self.copy.as_mut()?, self.origin);
        for (y, x) in ship.cells(self.generation) {
            copy.set((x - left) as u32, (y - top) as u32, false);
        }
        self.original.area = self.shape().trimmed().area;
        Some(())
    }
}

/// Returns a live cell on one `side` of the shape's area.
fn outermost_cell(Shape { cells, area }: Shape<'_>, side: Side) -> Option<Point> {
    let is_alive = |point: &Point| cells.get(point.x as u32, point.y as u32);
    let in_row = |y| area.columns().map(|x| Point::new(x, y)).find(is_alive);
    let in_column = |x| area.rows().map(|y| Point::new(x, y)).find(is_alive);
    match side {
        Side::Top => in_row(area.top_left.y),
        Side::Bottom => in_row(area.bottom_right()?.y),
        Side::Left => in_column(area.top_left.x),
        Side::Right => in_column(area.bottom_right()?.x),
    }
}

/// Returns the live cells that are connected to `start`, unless there are too many for a ship.
fn connected_group(cells: Cells<'_>, start: Point, limits: ShipLimits) -> Option<Vec<Point>> {
    let gap = limits.max_gap;
    let row_mask = (1 << (2 * gap + 1)) - 1;
    let mut group = vec![start];
    let mut visited = 0;
    while let Some(&Point { x, y }) = group.get(visited) {
        for row_start in (y - gap..=y + gap).map(|y| Point::new(x - gap, y)) {
            let mut row = cells.word_from(row_start) & row_mask;
            while row != 0 {
                let cell = row_start + Point::new(row.trailing_zeros() as i32, 0);
                if !group.contains(&cell) {
                    group.push(cell);
                }
                row &= row - 1;
            }
        }
        if group.len() > limits.max_cells {
            return None;
        }
        visited += 1;
    }
    Some(group)
}
