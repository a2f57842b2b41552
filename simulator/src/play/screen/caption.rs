//! Draws the caption under the grid.
//!
//! From the top it has any message, any note, and a line with the grid's size and rule. On the right
//! of that line is a hint about the keys or, while cells are being explained, the legend of their marks.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use life_core::{
    Edges, Rule,
    internal::{
        ColorDisplay, Layout, Painter, Pen, Viewport, WorldState, to_font_ascii, wrap_text,
    },
};

use super::explain::{Change, ExplainedCell, is_legible};

/// A longer message or note is cut, so that the grid keeps some room.
const MAX_MESSAGE_LINES: usize = 5;

/// The text columns that a sample cell in the legend takes.
const SAMPLE_COLUMNS: usize = 3;
/// The text columns between two entries on a line.
const GAP_COLUMNS: usize = 2;
/// The text columns that the whole legend takes in Conway's rule. A narrower screen gives it two lines.
const LEGEND_COLUMNS: usize = 63;

/// What stands in place of the legend when a digit would not fit in a cell.
pub const TOO_SMALL_TO_EXPLAIN: &str = "Cells are too small to explain";

/// The colours of a message on a light background and on a dark one.
const MESSAGE_ON_LIGHT: Rgb888 = Rgb888::new(0xb3, 0x26, 0x1e);
const MESSAGE_ON_DARK: Rgb888 = Rgb888::new(0xff, 0x9d, 0x92);

/// The words under the grid. Each may be empty.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Caption {
    /// Something that needs the player's attention, such as an error. It is shown even beside a grid
    /// that is otherwise shown alone.
    pub message: String,
    /// A remark on the pattern, such as what it has settled into.
    pub note: String,
    /// The grid's size, edges and rule.
    pub description: String,
    /// What the player can do now. It is left out if there is no room for it.
    pub hint: &'static str,
}

/// Returns the height of the caption in pixels.
pub(super) fn height(caption: &Caption, explains: bool, layout: &Layout) -> u32 {
    let lines = wrapped(&caption.message, layout).len()
        + note_lines(caption, layout).len()
        + info_lines(explains, layout);
    if lines == 0 {
        return 0;
    }
    // With no buttons below it, the caption needs a margin there too.
    let margins = if layout.has_bars { 1 } else { 2 };
    lines as u32 * layout.line_height + margins * margin(layout)
}

fn note_lines(caption: &Caption, layout: &Layout) -> Vec<String> {
    if layout.has_bars { wrapped(&caption.note, layout) } else { Vec::new() }
}

fn wrapped(text: &str, layout: &Layout) -> Vec<String> {
    let text = String::from_iter(to_font_ascii(text));
    let (_, columns) = layout.text_columns();
    wrap_text(&text, columns.max(1)).take(MAX_MESSAGE_LINES).map(String::from).collect()
}

/// Returns the number of lines for the grid's description and the legend.
fn info_lines(explains: bool, layout: &Layout) -> usize {
    let (_, columns) = layout.text_columns();
    match explains {
        true if columns < LEGEND_COLUMNS => 2,
        true => 1,
        false => usize::from(layout.has_bars),
    }
}

/// Returns the pixels above the caption's first line.
fn margin(layout: &Layout) -> u32 {
    Layout { has_bars: true, ..*layout }.gap() / 2
}

/// Returns the top left pixel of the character at a `column` and `line` of the caption.
fn position(column: usize, line: usize, layout: &Layout) -> Point {
    let (grid_area, (left, _)) = (layout.content_area(), layout.text_columns());
    let top = grid_area.top_left.y + (grid_area.size.height + margin(layout)) as i32;
    Point::new(left, top)
        + Size::new(column as u32 * layout.glyph.width, line as u32 * layout.line_height)
}

/// Draws the whole caption. Its description is left out if the legend leaves it no room.
///
/// A `way_back` to the pattern replaces the hint, and gets its room first.
pub(super) fn draw<D: ColorDisplay>(
    caption: &Caption,
    way_back: Option<&str>,
    rule: Rule,
    view: &Viewport,
    explains: bool,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let (layout, pen) = (painter.layout, painter.pen());
    let grid_area = layout.content_area();
    let size = Size::new(grid_area.size.width, layout.footer_height);
    painter.fill(Rectangle::new(grid_area.top_left + grid_area.size.y_axis(), size), pen.paper)?;

    let is_dark = pen.paper.g() < 128;
    let message_pen = Pen { ink: if is_dark { MESSAGE_ON_DARK } else { MESSAGE_ON_LIGHT }, ..pen };
    let accent_pen = Pen { ink: painter.palette.accent, ..pen };
    let message = wrapped(&caption.message, &layout).into_iter().map(|text| (text, message_pen));
    let note = note_lines(caption, &layout).into_iter().map(|text| (text, accent_pen));
    let lines = Vec::from_iter(message.chain(note));
    for (line, (text, pen)) in lines.iter().enumerate() {
        painter.write(text, position(0, line, &layout), *pen)?;
    }
    if info_lines(explains, &layout) == 0 {
        return Ok(());
    }

    let mut space = FreeSpace::new(lines.len(), info_lines(explains, &layout), &layout);
    if let Some(way_back) = way_back
        && let Some((column, line)) = space.take(way_back.len())
    {
        painter.write(way_back, position(column, line, &layout), accent_pen)?;
    }
    if explains && is_legible(view) {
        draw_legend(rule, &mut space, painter)?;
    } else if explains && let Some((column, line)) = space.take(TOO_SMALL_TO_EXPLAIN.len()) {
        painter.write(TOO_SMALL_TO_EXPLAIN, position(column, line, &layout), accent_pen)?;
    }
    if let Some((_, line)) = space.take(caption.description.len()) {
        painter.write(&caption.description, position(0, line, &layout), pen)?;
    }
    if !explains && way_back.is_none() && space.take(caption.hint.len()).is_some() {
        let (_, columns) = layout.text_columns();
        painter.write(
            caption.hint,
            position(columns - caption.hint.len(), lines.len(), &layout),
            accent_pen,
        )?;
    }
    Ok(())
}

/// Draws a sample cell and its meaning for the digit, and for each mark that `rule` can cause.
fn draw_legend<D: ColorDisplay>(
    rule: Rule,
    space: &mut FreeSpace,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let (layout, pen) = (painter.layout, painter.pen());
    let [dead, .., alive] = painter.palette.cells;
    // Space is taken from the right, so the entries come in reverse. `None` is the digit's entry.
    for change in Change::possible_under(rule).rev().map(Some).chain([None]) {
        let (text, color, digit) = match change {
            None => ("live neighbours", dead, 'n'),
            Some(Change::Birth) => (Change::Birth.description(), dead, ' '),
            Some(death) => (death.description(), alive, ' '),
        };
        let Some((column, line)) = space.take(SAMPLE_COLUMNS + text.len()) else { break };
        let square =
            Rectangle::new(position(column, line, &layout), Size::new_equal(layout.glyph.height));
        ExplainedCell { color, change, digit, is_faint: false }.draw(
            square,
            layout.display,
            painter,
        )?;
        painter.write(text, position(column + SAMPLE_COLUMNS, line, &layout), pen)?;
    }
    Ok(())
}

/// The unused part of some lines of text, which is handed out from the right end of each line.
struct FreeSpace {
    line: usize,
    last_line: usize,
    /// The columns of an empty line, and of what is left of this one. Both include one gap.
    line_columns: usize,
    free_columns: usize,
}

impl FreeSpace {
    fn new(first_line: usize, lines: usize, layout: &Layout) -> Self {
        let line_columns = layout.text_columns().1 + GAP_COLUMNS;
        Self {
            line: first_line,
            last_line: first_line + lines - 1,
            line_columns,
            free_columns: line_columns,
        }
    }

    /// Reserves `columns`, and returns their first column and their line, if there is room.
    fn take(&mut self, columns: usize) -> Option<(usize, usize)> {
        if self.free_columns < columns + GAP_COLUMNS && self.line < self.last_line {
            self.line += 1;
            self.free_columns = self.line_columns;
        }
        self.free_columns = self.free_columns.checked_sub(columns + GAP_COLUMNS)?;
        Some((self.free_columns, self.line))
    }
}

/// Describes the grid's size, edges and rule.
pub fn describe_grid(state: &WorldState<'_>) -> String {
    let (Size { width, height }, rule) = (state.cells.size(), state.rule);
    match state.edges {
        None => format!("No edges  {rule}"),
        Some(Edges::Dead) => format!("{width}x{height}  {rule}"),
        Some(Edges::Wrapped) => format!("{width}x{height} torus  {rule}"),
    }
}
