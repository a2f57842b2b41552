//! The limits of the rainbow theme, which keeps a byte for each cell.

use embedded_graphics::geometry::Size;
use life_core::Board;

/// The most cells that have the rainbow theme on the desktop, where each step visits them all.
const MAX_CELLS: u32 = 512 * 512;

/// Returns whether a grid can be shown in the rainbow theme, or why the theme is refused for it.
/// A monochrome board ignores the theme.
pub(crate) fn can_have_rainbow(
    size: Size,
    has_edges: bool,
    board: Option<&Board>,
) -> Result<bool, String> {
    let max_cells = board.map_or(MAX_CELLS, Board::max_rainbow_cells);
    let Size { width, height } = size;
    if max_cells == 0 {
        Ok(false)
    } else if !has_edges {
        Err("the rainbow theme needs a grid with edges; give it a size, or choose another theme"
            .into())
    } else if width * height > max_cells {
        Err(format!(
            "the rainbow theme is for grids of up to {max_cells} cells{}, and {width}x{height} has \
             {}; choose a smaller size or another theme",
            if board.is_some() { " on this board" } else { "" },
            width * height
        ))
    } else {
        Ok(true)
    }
}
