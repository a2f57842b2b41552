//! The default grid and the largest grid, on a desktop or on a board.

use embedded_graphics::geometry::Size;
use life_core::{
    Board, Edges, Settings,
    grid::{DEFAULT_SIZE, MAX_SIZE},
    internal::fits,
};

pub(super) struct GridLimits {
    /// The size for a pattern that names none. On an LED matrix it is the whole matrix.
    pub default_grid: Size,
    pub default_edges: Edges,
    pub largest_grid: Size,
}

impl GridLimits {
    pub fn new(board: Option<&Board>, settings: Settings) -> Self {
        let matrix = board.filter(|it| it.pixels.is_matrix());
        Self {
            default_grid: matrix.map_or(DEFAULT_SIZE, |it| it.screen),
            default_edges: if board.is_some_and(is_tiny) { Edges::Wrapped } else { Edges::Dead },
            largest_grid: board.map_or(MAX_SIZE, |it| it.policy(settings).largest_grid),
        }
    }
}

/// Whether a board has so few cells that any pattern would soon die at an edge.
///
/// Such a board's grid wraps by default, and it plays soups in place of `lifedata`.
pub(super) fn is_tiny(board: &Board) -> bool {
    !fits(Size::new(8, 8), board.screen)
}
