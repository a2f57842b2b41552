//! The drawing operations that the screen is made of: rectangles, rounded rectangles and text.

use embedded_graphics::{
    mono_font::MonoTextStyleBuilder,
    pixelcolor::Rgb888,
    prelude::*,
    primitives::Rectangle,
    text::{Baseline, renderer::TextRenderer},
};

use super::{layout::Layout, palette::Palette};

/// A display whose colour type converts from `Rgb888`, in which palettes are defined.
pub trait ColorDisplay: DrawTarget<Color: From<Rgb888>> {}

impl<D: DrawTarget<Color: From<Rgb888>>> ColorDisplay for D {}

/// The weight and the colours of a piece of text.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    /// Whether the text is bold.
    pub is_bold: bool,
    /// The colour of the letters.
    pub ink: Rgb888,
    /// The colour behind the letters.
    pub paper: Rgb888,
}

/// A display that is being drawn on, together with the layout and the palette for that draw.
pub struct Painter<'d, D: ColorDisplay> {
    /// The display to draw on.
    pub display: &'d mut D,
    /// The positions of the parts of the screen.
    pub layout: Layout,
    /// The colours of the screen.
    pub palette: &'d Palette,
    /// The renderer's function for drawing text.
    pub(super) write: WriteText<D>,
}

type WriteText<D> =
    fn(&mut Painter<'_, D>, &str, Point, Pen) -> Result<(), <D as DrawTarget>::Error>;

impl<D: ColorDisplay> Painter<'_, D> {
    /// Fills `area` with one colour.
    // Not inlined, because a copy for each caller would take flash.
    #[inline(never)]
    pub fn fill(&mut self, area: Rectangle, color: Rgb888) -> Result<(), D::Error> {
        self.display.fill_solid(&area, color.into())
    }

    /// Fills `area` with one colour, and rounds its corners to `radius`.
    pub(super) fn fill_rounded(
        &mut self,
        area: Rectangle,
        radius: u32,
        color: Rgb888,
    ) -> Result<(), D::Error> {
        // This is done by hand, because embedded-graphics' `RoundedRectangle` takes 2 KB of flash.
        let Size { width, height } = area.size;
        // The squared distance along one axis from a corner's centre to the middle of a pixel that
        // is `inset` pixels from the edge. It counts half pixels, which keeps it whole.
        let squared_distance = |inset: u32| (2 * radius).saturating_sub(2 * inset + 1).pow(2);
        for row in 0..=radius {
            let is_outside = |&column: &u32| {
                squared_distance(column) + squared_distance(row) >= (2 * radius).pow(2)
            };
            let inset = (0..radius).take_while(is_outside).count() as u32;
            let mut fill_rows = |top: u32, rows: u32| {
                let size = Size::new(width.saturating_sub(2 * inset), rows);
                self.fill(Rectangle::new(area.top_left + Size::new(inset, top), size), color)
            };
            if row < radius {
                // One row of the top corners, and its mirror image at the bottom.
                fill_rows(row, 1)?;
                fill_rows(height.saturating_sub(row + 1), 1)?;
            } else {
                // All of the rows between the corners.
                fill_rows(row, height.saturating_sub(2 * row))?;
            }
        }
        Ok(())
    }

    /// The pen for ordinary text on the screen's background.
    pub fn pen(&self) -> Pen {
        Pen { is_bold: false, ink: self.palette.text, paper: self.palette.background }
    }

    /// Draws text in the font that the [renderer](super::renderer::Renderer::write) has chosen.
    pub fn write(&mut self, text: &str, top_left: Point, pen: Pen) -> Result<(), D::Error> {
        (self.write)(self, text, top_left, pen)
    }

    /// Draws text in the layout's bitmap font.
    pub fn write_bitmap(&mut self, text: &str, top_left: Point, pen: Pen) -> Result<(), D::Error> {
        let style = MonoTextStyleBuilder::new()
            .font(if pen.is_bold { self.layout.tier().bold } else { self.layout.tier().font })
            .text_color(pen.ink.into())
            .background_color(pen.paper.into())
            .build();
        style.draw_string(text, top_left, Baseline::Top, self.display).map(drop)
    }
}
