//! The lines under the grid: its size and rule, the legend of the marks, and any message.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use life_core::{
    Edges,
    internal::{
        ColorDisplay, Layout, Painter, Pen, Viewport, WorldState, to_font_ascii, wrap_text,
    },
};

use super::explain::{Change, ExplainedCell, is_legible};

/// A longer message is cut, so that the grid keeps some room.
const MAX_MESSAGE_LINES: usize = 5;

/// The columns that a mark takes, and the gap before it.
const MARK_COLUMNS: usize = 3;
const GAP_COLUMNS: usize = 2;

/// Those that Conway's whole legend takes.
const LEGEND_COLUMNS: usize = 63;

const TOO_SMALL: &str = "Cells are too small to explain";
const NUMBERS: &str = "live neighbours";

/// Of a message, on a light page and on a dark one.
const WARNINGS: [Rgb888; 2] = [Rgb888::new(0xb3, 0x26, 0x1e), Rgb888::new(0xff, 0x9d, 0x92)];

fn message_lines(message: &str, layout: &Layout) -> Vec<String> {
    let (text, (_, columns)) = (String::from_iter(to_font_ascii(message)), layout.text_columns());
    wrap_text(&text, columns.max(1)).take(MAX_MESSAGE_LINES).map(String::from).collect()
}

/// Above the first line. With no buttons, there is as much below the last.
fn margin(layout: &Layout) -> u32 {
    Layout { has_bars: true, ..*layout }.gap() / 2
}

/// The lines that the facts and any legend take.
fn fact_lines(explains: bool, layout: &Layout) -> usize {
    let is_narrow = layout.text_columns().1 < LEGEND_COLUMNS;
    usize::from(layout.has_bars || explains) + usize::from(explains && is_narrow)
}

/// The room for `message`, and for those.
pub(super) fn height(message: &str, explains: bool, layout: &Layout) -> u32 {
    match (message_lines(message, layout).len() + fact_lines(explains, layout)) as u32 {
        0 => 0,
        lines => lines * layout.line_height + margin(layout) * if layout.has_bars { 1 } else { 2 },
    }
}

pub(super) fn draw<D: ColorDisplay>(
    state: &WorldState<'_>,
    facts: &str,
    view: &Viewport,
    message: &str,
    explains: bool,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let (layout, pen) = (painter.layout, painter.pen());
    let (above, (left, columns)) = (layout.content_area(), layout.text_columns());
    let corner = above.top_left + above.size.y_axis();
    let area = Rectangle::new(corner, Size::new(above.size.width, layout.footer_height));
    painter.fill(area, pen.paper)?;
    let place = |column: usize, line: usize| {
        let down = margin(&layout) + line as u32 * layout.line_height;
        Point::new(left, corner.y) + Size::new(column as u32 * layout.glyph.width, down)
    };
    let lines = message_lines(message, &layout);
    let warning = Pen { ink: WARNINGS[usize::from(pen.paper.g() < 128)], ..pen };
    for (line, text) in lines.iter().enumerate() {
        painter.write(text, place(0, line), warning)?;
    }
    if !layout.has_bars && !explains {
        return Ok(());
    }
    // From the right, for as long as there is room: the legend matters most.
    let (mut line, mut free) = (lines.len(), columns + GAP_COLUMNS);
    let last_line = line + fact_lines(explains, &layout) - 1;
    let mut take = |wanted: usize| {
        if free < wanted + GAP_COLUMNS && line < last_line {
            (line, free) = (line + 1, columns + GAP_COLUMNS);
        }
        free = free.checked_sub(wanted + GAP_COLUMNS)?;
        Some((free, line))
    };
    if explains && is_legible(view) {
        let changes = Change::ALL.into_iter().filter(|change| change.happens_under(state.rule));
        for change in changes.rev().map(Some).chain([None]) {
            let words = change.map_or(NUMBERS, Change::words);
            let Some((column, line)) = take(MARK_COLUMNS + words.len()) else { break };
            let square = Rectangle::new(place(column, line), Size::new_equal(layout.glyph.height));
            let is_alive = change.is_some_and(|change| change != Change::Birth);
            let paper = painter.palette.cells[if is_alive { 3 } else { 0 }];
            let digit = if change.is_some() { ' ' } else { 'n' };
            ExplainedCell { paper, change, digit, is_faint: false }.draw(
                square,
                layout.display,
                painter,
            )?;
            painter.write(words, place(column + MARK_COLUMNS, line), pen)?;
        }
    } else if explains && let Some((column, line)) = take(TOO_SMALL.len()) {
        painter.write(
            TOO_SMALL,
            place(column, line),
            Pen { ink: painter.palette.accent, ..pen },
        )?;
    }

    take(facts.len()).map_or(Ok(()), |(_, line)| painter.write(facts, place(0, line), pen))
}

pub fn facts(state: &WorldState<'_>, settled: Option<u64>) -> String {
    let (Size { width, height }, rule) = (state.cells.size(), state.rule);
    match (state.edges, settled) {
        (None, Some(age)) => format!("No edges  {rule}  Settled at {age}"),
        (None, _) => format!("No edges  {rule}"),
        (Some(Edges::Dead), _) => format!("{width}x{height}  {rule}"),
        (Some(Edges::Wrapped), _) => format!("{width}x{height} torus  {rule}"),
    }
}
