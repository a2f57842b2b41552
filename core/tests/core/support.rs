//! Short ways to make worlds.

use std::ops::{Deref, DerefMut};

use embedded_graphics::geometry::Size;
use life_core::{Edges, OutOfMemory, Plan, Sequel, Word, storage::Storage};
use life_simulator::import::pattern::{GridOptions, Pattern};

use crate::reference::Cells;

pub const GLIDER: &str = ".O.\n..O\nOOO\n";

pub type World = life_core::World<Heap>;

pub fn make_endless(world: &mut World, seed: u64) {
    let mut plan = Plan::new(world.rule(), world.edges());
    (plan.sequel, plan.seed) = (Sequel::Soup, seed);
    world.begin(plan);
}

pub fn rewind(world: &mut World) -> Option<u64> {
    world.rewind_with(&mut life_core::Grid::<Heap>::default(), || true).unwrap()
}

pub fn options(change: impl FnOnce(&mut GridOptions)) -> GridOptions {
    let mut options = GridOptions::default();
    change(&mut options);
    options
}

pub fn sized(width: u32, height: u32) -> GridOptions {
    options(|options| options.size = Some(Size::new(width, height)))
}

pub fn load_with(file: impl AsRef<[u8]>, options: &GridOptions) -> World {
    let file = file.as_ref();
    let pattern = Pattern::read(file, options)
        .unwrap_or_else(|error| panic!("{error}, in {:?}", String::from_utf8_lossy(file)));
    let mut world = World::default();
    pattern.fill(world.clear(pattern.size()).unwrap());
    world.begin(Plan::new(pattern.rule(), pattern.edges()));
    world
}

pub fn load(file: impl AsRef<[u8]>) -> World {
    load_with(file, &GridOptions::default())
}

/// The error for a file, as `LINE:COLUMN: cause`.
pub fn refusal_with(file: impl AsRef<[u8]>, options: &GridOptions) -> String {
    let Err(error) = Pattern::read(file.as_ref(), options) else {
        panic!("accepted {:?}", String::from_utf8_lossy(file.as_ref()))
    };
    let (line, column) = error.position();
    format!("{line}:{column}: {error}")
}

pub fn world_of(cells: &Cells, rule: &str, wrap: bool) -> World {
    let size = Size::new(cells[0].len() as u32, cells.len() as u32);
    let mut world = World::default();
    let grid = world.clear(size).unwrap();
    for (row, y) in cells.iter().zip(0..) {
        row.iter().zip(0..).filter(|(alive, _)| **alive).for_each(|(_, x)| grid.set(x, y));
    }
    let edges = if wrap { Edges::Wrapped } else { Edges::Dead };
    world.begin(Plan::new(rule.parse().unwrap(), edges));
    world
}

/// The live cells as (column, row), in reading order.
pub fn live_cells(world: &World) -> Vec<(u32, u32)> {
    let Size { width, height } = world.grid().size();
    let all = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    all.filter(|&(x, y)| world.grid().get(x, y)).collect()
}

/// The live cells' own box, as rows joined by `/`.
pub fn shape(world: &World) -> String {
    let cells = live_cells(world);
    let span = |side: Vec<u32>| *side.iter().min().unwrap()..=*side.iter().max().unwrap();
    let (xs, ys) = cells.iter().copied().unzip();
    let columns = span(xs);
    let row =
        |y| columns.clone().map(|x| if cells.contains(&(x, y)) { 'O' } else { '.' }).collect();
    span(ys).map(row).collect::<Vec<String>>().join("/")
}

/// Everything that a file must keep.
pub fn essence(world: &World) -> String {
    format!("{} {:?}\n{}", world.rule(), world.edges(), world.grid())
}

/// Storage that grows, up to a number of words.
#[derive(Clone, Default)]
pub struct Heap<const MOST: usize = { usize::MAX }>(Vec<Word>);

impl<const MOST: usize> Storage for Heap<MOST> {
    const CAN_GROW: bool = true;

    fn renew(&mut self, count: usize) -> Result<(), OutOfMemory> {
        self.0 = Vec::new();
        (count <= MOST).then(|| self.0 = vec![0; count]).ok_or(OutOfMemory)
    }
}

impl<const MOST: usize> Deref for Heap<MOST> {
    type Target = [Word];

    fn deref(&self) -> &[Word] {
        &self.0
    }
}

impl<const MOST: usize> DerefMut for Heap<MOST> {
    fn deref_mut(&mut self) -> &mut [Word] {
        &mut self.0
    }
}

/// Sets up `world` with no edges.
pub fn unbound(world: &mut life_core::World<impl Storage>, file: &str, sequel: Sequel) {
    let pattern = Pattern::read(file.as_bytes(), &options(|it| it.unbounded = true)).unwrap();
    pattern.fill(world.clear(pattern.size()).unwrap());
    let mut plan = pattern.plan();
    plan.sequel = sequel;
    world.begin(plan);
}
