//! Helpers that build worlds and plans for the tests.

use embedded_graphics::geometry::Size;
use life_core::{
    Edges, FixedGrid, Rule,
    world::{Plan, Sequel},
};

use crate::{World, reference::Cells};

pub const GLIDER: &str = ".O.\n..O\nOOO\n";
pub const CONWAY: Plan = Plan::new(Rule::CONWAY, Edges::Dead);
pub const TORUS: Plan = Plan::new(Rule::CONWAY, Edges::Wrapped);

/// Returns `plan` with endless soups from `seed` after its first grid.
pub fn endless(plan: Plan, seed: u64) -> Plan {
    Plan { sequel: Sequel::Soup, seed, ..plan }
}

pub fn world_with(size: (u32, u32), plan: Plan, live: impl Iterator<Item = (u32, u32)>) -> World {
    let mut world = World::EMPTY;
    world
        .set_up(Size::from(size), plan, |cells| live.for_each(|(x, y)| cells.set(x, y, true)))
        .unwrap();
    world
}

/// A world of the given size, with a pattern of at most 20 by 10 cells in its middle.
pub fn load_on(text: &str, (width, height): (u32, u32), plan: Plan) -> World {
    let mut grid = FixedGrid::<20, 10>::new();
    grid.load(text).unwrap();
    let centred = |(x, y)| (x + width / 2 - 10, y + height / 2 - 5);
    world_with((width, height), plan, grid.live_cells().map(centred))
}

pub fn load(text: &str) -> World {
    load_on(text, (20, 10), CONWAY)
}

pub fn plan_of(rule: &str, wrap: bool) -> Plan {
    Plan::new(rule.parse().unwrap(), if wrap { Edges::Wrapped } else { Edges::Dead })
}

pub fn world_of(cells: &Cells, plan: Plan) -> World {
    let (width, height) = (cells[0].len() as u32, cells.len() as u32);
    let all = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    world_with((width, height), plan, all.filter(|&(x, y)| cells[y as usize][x as usize]))
}
