//! Breaking the help into lines and pages, and drawing a line. Its words are in `help_text.rs`.

use embedded_graphics::{prelude::*, primitives::Rectangle};

pub use super::help_text::{HelpContext, Paragraph, ParagraphKind, help_paragraphs};
use super::{
    help_text::SWATCH_COLUMNS,
    layout::Layout,
    painter::{ColorDisplay, Painter, Pen},
};
use crate::game::text::wrap_text;

/// A page with fewer rows than this leaves the headings out.
const MIN_ROWS_FOR_HEADINGS: usize = 8;

/// One line of a [`Paragraph`], with its place in the help.
#[derive(Debug)]
pub struct HelpLine<'t> {
    /// The page that the line is on, from 0.
    pub page: usize,
    /// Where the line's text starts on the display, after any indent.
    pub top_left: Point,
    /// The kind of the paragraph. In an indented one, every line but the first is `Plain`, so that
    /// its picture is drawn only once.
    pub kind: ParagraphKind,
    /// The text of the line.
    pub text: &'t str,
}

/// Paints one line of the help on a blank page, with its colour swatch if it has one.
pub fn draw_help_line<D: ColorDisplay>(
    line: &HelpLine<'_>,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let (glyph, palette) = (painter.layout.glyph, painter.palette);
    let mut pen = painter.pen();
    match line.kind {
        ParagraphKind::Heading => pen = Pen { is_bold: true, ink: palette.accent, ..pen },
        ParagraphKind::Swatch(color_index) => {
            let side = glyph.height * 7 / 8;
            let indent = Size::new(SWATCH_COLUMNS as u32 * glyph.width, 0);
            let corner = line.top_left - indent + Size::new(0, (glyph.height - side) / 2);
            let swatch = Rectangle::new(corner, Size::new_equal(side));
            painter.fill(swatch, palette.frame)?;
            painter.fill(swatch.offset(-1), palette.cells[color_index])?;
        }
        _ => {}
    }
    painter.write(line.text, line.top_left, pen)
}

/// Places the help's paragraphs on pages, one after another.
///
/// A *section* is a heading with the paragraphs below it. Sections are numbered from 1.
pub(super) struct Typesetter<'l> {
    layout: &'l Layout,
    /// The page that is being filled, from 0.
    pub page: usize,
    /// The next free row of that page.
    row: usize,
    /// The number of the current section.
    section: usize,
    /// A section that must start on a new page.
    new_page_at: Option<usize>,
    /// The number of the current section, if it has run over onto another page.
    pub split_section: Option<usize>,
}

impl<'l> Typesetter<'l> {
    pub fn new(layout: &'l Layout, new_page_at: Option<usize>) -> Self {
        Self { layout, page: 0, row: 0, section: 0, new_page_at, split_section: None }
    }

    /// Places the next paragraph, and calls `visit` with each of its lines.
    pub fn add(&mut self, paragraph: Paragraph<'_>, mut visit: impl FnMut(HelpLine<'_>)) {
        let Paragraph { kind, text, indent, spare_rows } = paragraph;
        let &Layout { glyph, line_height, .. } = self.layout;
        let (area, gap) = (self.layout.content_area(), self.layout.gap());
        let (left, page_columns) = self.layout.text_columns();
        let page_rows = (area.size.height.saturating_sub(gap) / line_height).max(1) as usize;
        let columns = match kind {
            ParagraphKind::Table => text.len(),
            _ => page_columns.saturating_sub(indent).max(1),
        };

        let mut rows_needed = wrap_text(text, columns).count() + spare_rows;
        if kind == ParagraphKind::Heading {
            if page_rows < MIN_ROWS_FOR_HEADINGS {
                return;
            }
            // A heading has a blank row above it, and at least two rows below it on its page.
            if self.row > 0 {
                self.row += 1;
            }
            self.section += 1;
            self.split_section = None;
            rows_needed += if self.new_page_at == Some(self.section) { page_rows } else { 2 };
        }

        for (index, text) in wrap_text(text, columns).enumerate() {
            // A paragraph moves to the next page whole. It is split only if it is longer than one.
            let moves_whole = index == 0 && self.row > 0 && self.row + rows_needed > page_rows;
            if moves_whole || self.row >= page_rows {
                self.page += 1;
                self.row = 0;
                self.split_section = (kind != ParagraphKind::Heading).then_some(self.section);
            }
            let x = indent as u32 * glyph.width;
            let y = gap + self.row as u32 * line_height + spare_rows as u32 * glyph.height / 2;
            let top_left = Point::new(left, area.top_left.y) + Size::new(x, y);
            let kind = if index > 0 && indent > 0 { ParagraphKind::Plain } else { kind };
            visit(HelpLine { page: self.page, top_left, kind, text });
            self.row += 1;
        }
        self.row += spare_rows;
    }
}
