//! Setting the help into lines and pages.

use embedded_graphics::{prelude::*, primitives::Rectangle};

pub use super::help_text::{HelpContext, Paragraph, ParagraphKind, help_paragraphs};
use super::{
    help_text::SWATCH_COLUMNS,
    layout::Layout,
    painter::{ColorDisplay, Painter, Pen},
};
use crate::game::text::wrap_text;

/// A page with fewer rows has none to spare for headings.
const ROWS_FOR_HEADINGS: usize = 8;

/// A line of a [`Paragraph`], in its place.
#[derive(Debug)]
pub struct HelpLine<'t> {
    /// From 0.
    pub page: usize,
    /// Of its text, after any indent.
    pub top_left: Point,
    /// Its paragraph's. The later lines of an indented one are plain.
    pub kind: ParagraphKind,
    /// Its words.
    pub text: &'t str,
}

/// Paints a line on a blank page.
pub fn draw_help_line<D: ColorDisplay>(
    line: &HelpLine<'_>,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let (glyph, palette, mut pen) = (painter.layout.glyph, painter.palette, painter.pen());
    match line.kind {
        ParagraphKind::Heading => pen = Pen { is_bold: true, ink: palette.accent, ..pen },
        ParagraphKind::Swatch(state) => {
            let side = glyph.height * 7 / 8;
            let corner = line.top_left - Size::new(SWATCH_COLUMNS as u32 * glyph.width, 0);
            let square = Rectangle::new(
                corner + Size::new(0, (glyph.height - side) / 2),
                Size::new_equal(side),
            );
            painter.fill(square, palette.frame)?;
            painter.fill(square.offset(-1), palette.cells[state])?;
        }
        _ => {}
    }
    painter.write(line.text, line.top_left, pen)
}

pub(super) struct Typesetter<'l> {
    layout: &'l Layout,
    pub page: usize,
    row: usize,
    headings: usize,
    /// The heading, counted from 1, that is to start a page.
    breaks_at: Option<usize>,
    /// The latest heading, if what is below it has gone on to another page.
    pub split: Option<usize>,
}

impl<'l> Typesetter<'l> {
    pub fn new(layout: &'l Layout, breaks_at: Option<usize>) -> Self {
        Self { layout, page: 0, row: 0, headings: 0, breaks_at, split: None }
    }

    /// Calls `visit` with each line of the next paragraph.
    pub fn set(&mut self, paragraph: Paragraph<'_>, mut visit: impl FnMut(HelpLine<'_>)) {
        let Paragraph { kind, text, indent, spare_rows } = paragraph;
        let &Layout { glyph, line_height, .. } = self.layout;
        let (area, gap, (left, columns)) =
            (self.layout.content_area(), self.layout.gap(), self.layout.text_columns());
        let rows = (area.size.height.saturating_sub(gap) / line_height).max(1) as usize;
        let columns = if kind == ParagraphKind::Table {
            text.len()
        } else {
            columns.saturating_sub(indent).max(1)
        };
        let mut needed = wrap_text(text, columns).count() + spare_rows;
        if kind == ParagraphKind::Heading {
            if rows < ROWS_FOR_HEADINGS {
                return;
            }
            // A blank row goes above a heading, and it stays with the rows below.
            (self.row, self.headings) = (self.row + usize::from(self.row > 0), self.headings + 1);
            needed += if Some(self.headings) == self.breaks_at { rows } else { 2 };
            self.split = None;
        }
        for (index, text) in wrap_text(text, columns).enumerate() {
            // A paragraph is split only if no page could hold it.
            if self.row >= rows || index == 0 && self.row > 0 && self.row + needed > rows {
                (self.page, self.row) = (self.page + 1, 0);
                self.split = Some(self.headings).filter(|_| kind != ParagraphKind::Heading);
            }
            let down = gap + self.row as u32 * line_height + spare_rows as u32 * glyph.height / 2;
            let top_left =
                Point::new(left, area.top_left.y) + Size::new(indent as u32 * glyph.width, down);
            let kind = if index > 0 && indent > 0 { ParagraphKind::Plain } else { kind };
            visit(HelpLine { page: self.page, top_left, kind, text });
            self.row += 1;
        }
        self.row += spare_rows;
    }
}
