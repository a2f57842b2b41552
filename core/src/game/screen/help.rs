//! Setting the help into lines and pages.

use embedded_graphics::{prelude::*, primitives::Rectangle};

use super::{
    desktop::rule_picture,
    face::HAS_DESKTOP,
    help_text::{Kind, for_each_paragraph},
    layout::Layout,
    painter::{Display, Painter, Pen},
    palette::Palette,
    sight::Sight,
    words::{MOST_COLUMNS, wrap},
};

/// A page with fewer rows has none to spare for headings.
const ROWS_FOR_HEADINGS: usize = 8;
/// With fewer, a rule would not have two lines beside its picture.
const COLUMNS_FOR_PICTURES: usize = 42;
/// The columns that a swatch takes.
const SWATCH_COLUMNS: usize = 3;

/// A line of text, in its place.
struct Line<'t> {
    page: usize,
    top_left: Point,
    kind: Kind,
    text: &'t str,
}

pub(super) fn pages(sight: &Sight<'_>, layout: &Layout, palette: &Palette) -> usize {
    let mut last = 0;
    typeset(sight, layout, palette, &mut |line| last = line.page);
    last + 1
}

/// Paints a page on a blank middle.
pub(super) fn draw<D: Display>(
    page: usize,
    sight: &Sight<'_>,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let (layout, palette) = (painter.layout, painter.palette);
    let mut result = Ok(());
    typeset(sight, &layout, palette, &mut |line| {
        if line.page == page && result.is_ok() {
            result = draw_line(&line, sight, painter);
        }
    });
    result
}

fn draw_line<D: Display>(
    line: &Line<'_>,
    sight: &Sight<'_>,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let (layout, palette, mut pen) = (painter.layout, painter.palette, painter.pen());
    match line.kind {
        Kind::Rule(case) if layout.has_smooth_text() => {
            // The text lies half a row lower than its picture, level with the middle cell.
            let back =
                layout.glyph().component_mul(Size::new(2 * rule_picture::COLUMNS as u32, 1)) / 2;
            rule_picture::draw(case, sight.rule, line.top_left - back, painter)?;
        }
        Kind::Keys if HAS_DESKTOP => {
            // A table's cells are the key and its effect in turns, each as wide as it is padded.
            let mut place = line.top_left;
            for (cell, is_key) in line.text.split('\t').zip([true, false].into_iter().cycle()) {
                painter.write(cell, place, Pen { is_bold: is_key, ..pen })?;
                place.x += (cell.len() as u32 * layout.glyph().width) as i32;
            }
            return Ok(());
        }
        Kind::Plain | Kind::Rule(_) | Kind::Keys => {}
        Kind::Heading => pen = Pen { is_bold: true, ink: palette.accent, ..pen },
        Kind::Swatch(state) => {
            let glyph = layout.glyph();
            let side = glyph.height * 7 / 8;
            let corner = line.top_left - Size::new(SWATCH_COLUMNS as u32 * glyph.width, 0);
            let square = Rectangle::new(
                corner + Size::new(0, (glyph.height - side) / 2),
                Size::new_equal(side),
            );
            painter.fill(square, palette.frame)?;
            painter.fill(square.offset(-1), palette.cells[state])?;
        }
    }
    painter.write(line.text, line.top_left, pen)
}

fn typeset(sight: &Sight<'_>, layout: &Layout, palette: &Palette, visit: &mut dyn FnMut(Line<'_>)) {
    let (area, glyph) = (layout.middle(), layout.glyph());
    let (top_left, columns) = layout.text_columns(area, MOST_COLUMNS);
    let line_height = layout.line_height();
    let rows = (area.size.height.saturating_sub(layout.gap()) / line_height).max(1) as usize;
    let (mut page, mut row) = (0, 0);
    let has_pictures = layout.has_smooth_text() && columns >= COLUMNS_FOR_PICTURES;
    for_each_paragraph(sight, palette, columns, &mut |kind, text| {
        let (kind, indent, least_rows) = match kind {
            Kind::Swatch(_) => (kind, SWATCH_COLUMNS, 1),
            Kind::Rule(_) if has_pictures => (kind, rule_picture::COLUMNS, rule_picture::ROWS),
            Kind::Rule(_) => (Kind::Plain, 0, 1),
            _ => (kind, 0, 1),
        };
        let lines = || {
            wrap(
                text,
                if kind == Kind::Keys { text.len() } else { columns.saturating_sub(indent).max(1) },
            )
        };
        let mut needed = lines().count() + least_rows - 1;
        if kind == Kind::Heading {
            if rows < ROWS_FOR_HEADINGS {
                return;
            }
            // A blank row goes above a heading, and it stays with the rows below.
            row += usize::from(row > 0);
            needed += 2;
        }
        let lowered = (least_rows as u32 - 1) * glyph.height / 2;
        for (index, text) in lines().enumerate() {
            // A paragraph is split only if no page could hold it.
            if row >= rows || index == 0 && row > 0 && row + needed > rows {
                (page, row) = (page + 1, 0);
            }
            let down = layout.gap() + row as u32 * line_height + lowered;
            let kind = if index > 0 && indent > 0 { Kind::Plain } else { kind };
            visit(Line {
                page,
                top_left: top_left + Size::new(indent as u32 * glyph.width, down),
                kind,
                text,
            });
            row += 1;
        }
        row += least_rows - 1;
    });
}
