//! The few strokes that the screen is made of, on any display.

use embedded_graphics::{
    mono_font::MonoTextStyleBuilder,
    pixelcolor::Rgb888,
    prelude::*,
    primitives::{PrimitiveStyle, Rectangle, RoundedRectangle},
    text::{Baseline, renderer::TextRenderer},
};

use super::{
    face::{Glyph, blend},
    layout::Layout,
    palette::Palette,
};

/// A display whose colours can show a palette.
pub(crate) trait Display: DrawTarget<Color: From<Rgb888>> {}

impl<D: DrawTarget<Color: From<Rgb888>>> Display for D {}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub is_bold: bool,
    pub ink: Rgb888,
    pub paper: Rgb888,
}

pub(super) struct Painter<'d, D> {
    pub display: &'d mut D,
    pub layout: Layout,
    pub palette: &'d Palette,
}

impl<D: Display> Painter<'_, D> {
    pub fn fill(&mut self, area: Rectangle, colour: Rgb888) -> Result<(), D::Error> {
        self.display.fill_solid(&area, colour.into())
    }

    /// Fills `area` but for its corners, which are rounded to `radius`.
    pub fn fill_rounded(
        &mut self,
        area: Rectangle,
        radius: u32,
        colour: Rgb888,
    ) -> Result<(), D::Error> {
        let shape = RoundedRectangle::with_equal_corners(area, Size::new_equal(radius));
        shape.into_styled(PrimitiveStyle::with_fill(colour.into())).draw(self.display)
    }

    /// The pen for plain text on the page.
    pub fn pen(&self) -> Pen {
        Pen { is_bold: false, ink: self.palette.text, paper: self.palette.page }
    }

    pub fn write(&mut self, text: &str, top_left: Point, pen: Pen) -> Result<(), D::Error> {
        if self.layout.has_smooth_text() {
            return self.write_smoothly(text, top_left, pen);
        }
        let style = MonoTextStyleBuilder::new()
            .font(if pen.is_bold { self.layout.tier().bold } else { self.layout.tier().font })
            .text_color(pen.ink.into())
            .background_color(pen.paper.into())
            .build();
        let mut target = Magnified { display: self.display, top_left, scale: self.layout.scale };
        style.draw_string(text, Point::zero(), Baseline::Top, &mut target).map(drop)
    }

    fn write_smoothly(&mut self, text: &str, top_left: Point, pen: Pen) -> Result<(), D::Error> {
        let size = self.layout.glyph();
        text.chars().zip(0..).try_for_each(|(c, column)| {
            let glyph = Glyph::new(c, pen.is_bold, size.height);
            let area = Rectangle::new(top_left + Size::new(column * size.width, 0), size);
            let colour = |at| blend(pen.paper, pen.ink, glyph.ink(at - area.top_left)).into();
            self.display.fill_contiguous(&area, area.points().map(colour))
        })
    }
}

/// Makes each pixel a square of `scale`, which keeps a bitmap font crisp.
struct Magnified<'d, D> {
    display: &'d mut D,
    top_left: Point,
    scale: u32,
}

impl<D: DrawTarget> OriginDimensions for Magnified<'_, D> {
    fn size(&self) -> Size {
        self.display.bounding_box().size
    }
}

impl<D: DrawTarget> DrawTarget for Magnified<'_, D> {
    type Color = D::Color;
    type Error = D::Error;

    fn draw_iter<I: IntoIterator<Item = Pixel<D::Color>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), D::Error> {
        pixels.into_iter().try_for_each(|Pixel(point, colour)| {
            let corner = self.top_left + point * self.scale as i32;
            self.display.fill_solid(&Rectangle::new(corner, Size::new_equal(self.scale)), colour)
        })
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colours: I) -> Result<(), D::Error>
    where
        I: IntoIterator<Item = D::Color>,
    {
        if self.scale == 1 {
            // A whole glyph in one transfer, which is what a board's display wants.
            self.display.fill_contiguous(&area.translate(self.top_left), colours)
        } else {
            self.draw_iter(area.points().zip(colours).map(|(point, colour)| Pixel(point, colour)))
        }
    }
}
