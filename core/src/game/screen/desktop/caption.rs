//! The lines under the grid: its size and rule, the legend of the marks, and any message.

use core::fmt::Write;

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::explain::{Change, Tile, is_legible};
use crate::{
    game::screen::{
        layout::Layout,
        painter::{Display, Painter, Pen},
        sight::Sight,
        view::View,
        words::{MOST_COLUMNS, wrap},
    },
    grid::rule::Edges,
};

/// A longer message is cut, so that the grid keeps some room.
const MOST_MESSAGE_LINES: usize = 5;

/// The columns that a mark takes, and the gap before it.
const MARK_COLUMNS: usize = 3;
const GAP_COLUMNS: usize = 2;

const TOO_SMALL: &str = "Cells are too small to explain";
const NUMBERS: &str = "live neighbours";

/// The lines that `message` takes on this display.
pub(in crate::game::screen) fn message_lines<'m>(
    message: &'m str,
    layout: &Layout,
) -> impl Iterator<Item = &'m str> + use<'m> {
    let (_, columns) = layout.text_columns(layout.display, MOST_COLUMNS);
    wrap(message, columns.max(1)).take(MOST_MESSAGE_LINES)
}

/// Paints on a blank caption.
pub(in crate::game::screen) fn draw<D: Display>(
    sight: &Sight<'_>,
    view: &View,
    message: &str,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let (layout, pen) = (painter.layout, painter.pen());
    let (corner, columns) = layout.text_columns(layout.caption(), MOST_COLUMNS);
    let place = |column: usize, line: usize| {
        corner + Size::new(column as u32 * layout.glyph().width, layout.caption_top(line as u32))
    };
    let mut line = 0;
    for text in message_lines(message, &layout) {
        painter.write(text, place(0, line), Pen { ink: painter.palette.warning, ..pen })?;
        line += 1;
    }
    if line as u32 == layout.caption_lines {
        return Ok(());
    }

    // From the right, for as long as there is room: the legend matters most.
    let mut free = columns + GAP_COLUMNS;
    let mut take =
        |wanted: usize| free.checked_sub(wanted + GAP_COLUMNS).inspect(|&rest| free = rest);
    if sight.play.explains && is_legible(view) {
        let changes = Change::ALL.into_iter().filter(|change| change.happens_under(sight.rule));
        for change in changes.rev().map(Some).chain([None]) {
            let words = change.map_or(NUMBERS, Change::words);
            let Some(column) = take(MARK_COLUMNS + words.len()) else { break };
            let square =
                Rectangle::new(place(column, line), Size::new_equal(layout.glyph().height));
            let is_alive = change.is_some_and(|change| change != Change::Birth);
            let paper = painter.palette.cells[if is_alive { 3 } else { 0 }];
            let digit = if change.is_some() { ' ' } else { 'n' };
            Tile { paper, change, digit, is_faint: false }.draw(square, layout.display, painter)?;
            painter.write(words, place(column + MARK_COLUMNS, line), pen)?;
        }
    } else if sight.play.explains
        && let Some(column) = take(TOO_SMALL.len())
    {
        painter.write(
            TOO_SMALL,
            place(column, line),
            Pen { ink: painter.palette.accent, ..pen },
        )?;
    }

    let mut facts = heapless::String::<MOST_COLUMNS>::new();
    let Size { width, height } = sight.cells.size;
    let _ = match sight.edges {
        _ if sight.origin.is_some() => write!(facts, "No edges"),
        Edges::Dead => write!(facts, "{width}x{height}"),
        Edges::Wrapped => write!(facts, "{width}x{height} torus"),
    };
    let _ = write!(facts, "  {}", sight.rule);
    take(facts.len()).map_or(Ok(()), |_| painter.write(&facts, place(0, line), pen))
}
