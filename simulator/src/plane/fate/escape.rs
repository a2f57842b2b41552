//! Finds the part of a pattern that is left when its escaping spaceships are ignored.
//!
//! This is a quick judgement from one generation, for choosing what to show. It proves nothing.

use life_core::Rule;

use super::{
    object::Object,
    ship_finder::{Remainder, ShipFinder, ShipLimits, Side},
    ship_index::ShipIndex,
};
use crate::{
    kernel::HeapStorage,
    plane::{
        growing_grid::GrowingGrid,
        position::{Bounds, Cell, Position},
        shape::Shape,
    },
};

/// Returns the bounding box of the live cells in `shape`, without the small spaceships that are
/// leaving the rest behind. If there is nothing but such ships, it returns the box around them all.
///
/// The shape's area must be the bounding box of its live cells, and `origin` is where the top left
/// corner of its grid is on the plane.
pub fn active_bounds(shape: Shape<'_>, origin: Position, rule: Rule) -> Option<Bounds> {
    let mut rest = Remainder::new(shape, origin, 0);
    let whole = rest.bounds();
    let mut finder = ShipFinder::new(rule);
    let (mut escaping, mut index) = (Vec::<Object>::new(), ShipIndex::default());
    // Removing a ship on one side can uncover one on another, so this goes round until none is left.
    loop {
        let count_before = escaping.len();
        for side in Side::ALL {
            while let Some(ship) = rest.outermost_ship(side, ShipLimits::SMALL, &mut finder)
                && side.is_heading_out(&ship)
            {
                // Ships that will collide are part of the action, and so is all that lies behind them.
                if !index
                    .candidates(ship.course(), 0)
                    .all(|other| ship.never_meets(&escaping[other], 0))
                {
                    return whole;
                }
                if rest.remove(&ship).is_none() {
                    return whole;
                }
                index.push(ship.course());
                escaping.push(ship);
            }
        }
        if escaping.len() == count_before {
            return rest.bounds().or(whole);
        }
    }
}

/// Returns the [`active_bounds`] of a list of cells.
pub(super) fn bounds_without_escaping_ships(cells: &[Cell], rule: Rule) -> Option<Bounds> {
    let grid = GrowingGrid::<HeapStorage>::from_cells(cells)?;
    active_bounds(grid.shape(), grid.origin, rule)
}
