//! [`VisibleCells`]: the cells of one picture, and where they lie on the screen.

use embedded_graphics::prelude::*;
use life_core::{
    grid::CellBuffer,
    internal::{Playable, Viewport, WorldState, Zoom},
};

use crate::{
    kernel::HeapStorage,
    plane::{Ash, Bounds, Position},
    play::timeline::Timeline,
};

/// A view, and the cells to draw in it.
///
/// Usually those are the world's own grid. A world that has outgrown every grid has none, so the
/// visible part is then computed from its ash, which is the formula for all its later generations.
pub struct VisibleCells {
    pub view: Viewport,
    /// Where the view's first cell is among the cells of the [`state`](Self::state).
    pub offset: Point,
    /// The computed cells of this generation and of the previous one.
    computed: Option<[CellBuffer<HeapStorage>; 2]>,
}

impl VisibleCells {
    /// Uses the world's own grid, in which the view's first cell is at `offset`.
    pub(super) fn on_grid(view: Viewport, offset: Point) -> Self {
        Self { view, offset, computed: None }
    }

    /// Computes what `view` shows of one `generation` of `ash`. The view's first cell is at `origin`.
    ///
    /// Where one pixel stands for a block of cells, the result has one cell for the whole block. So
    /// it is never much larger than the screen.
    pub(super) fn computed(ash: &Ash, generation: u64, view: Viewport, origin: Position) -> Self {
        // One more block on every side gives the visible cells their neighbours.
        let (columns, rows) = view.visible();
        let first_block = Point::new(columns.start as i32 - 1, rows.start as i32 - 1);
        let size = Size::new(columns.len() as u32 + 2, rows.len() as u32 + 2);

        let side = i64::from(view.zoom.cells);
        let left = origin[0] + i64::from(first_block.x) * side;
        let top = origin[1] + i64::from(first_block.y) * side;
        let right = left + i64::from(size.width) * side - 1;
        let bottom = top + i64::from(size.height) * side - 1;
        let blocks_in = |generation| {
            let mut blocks = CellBuffer::EMPTY;
            if blocks.reset(size).is_ok() {
                for (y, x) in ash.cells_within(Bounds { top, bottom, left, right }, generation) {
                    blocks.set(((x - left) / side) as u32, ((y - top) / side) as u32, true);
                }
            }
            blocks
        };
        let previous = generation.saturating_sub(1).max(ash.generation);
        Self {
            view: Viewport {
                grid: view.zoom.blocks(view.grid),
                zoom: Zoom { cells: 1, ..view.zoom },
                ..view
            },
            offset: -first_block,
            computed: Some([blocks_in(generation), blocks_in(previous)]),
        }
    }

    /// Returns the world's state, with the cells to draw.
    pub fn state<'a>(&'a self, world: &'a Timeline) -> WorldState<'a> {
        match &self.computed {
            Some([cells, previous]) => {
                WorldState { cells: cells.cells(), previous: previous.cells(), ..world.state() }
            }
            None => world.state(),
        }
    }
}
