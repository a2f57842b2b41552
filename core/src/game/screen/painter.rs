//! The few strokes that the screen is made of, on any display.

use embedded_graphics::{
    mono_font::MonoTextStyleBuilder,
    pixelcolor::Rgb888,
    prelude::*,
    primitives::Rectangle,
    text::{Baseline, renderer::TextRenderer},
};

use super::{layout::Layout, palette::Palette};

/// A display whose colours can show a palette.
pub trait ColorDisplay: DrawTarget<Color: From<Rgb888>> {}

impl<D: DrawTarget<Color: From<Rgb888>>> ColorDisplay for D {}

/// How text looks.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    /// Whether it is bold.
    pub is_bold: bool,
    /// The colour of its letters.
    pub ink: Rgb888,
    /// The colour around them.
    pub paper: Rgb888,
}

/// A display, with the layout and the colours in force.
pub struct Painter<'d, D: ColorDisplay> {
    /// The display.
    pub display: &'d mut D,
    /// Where everything goes on it.
    pub layout: Layout,
    /// Its colours.
    pub palette: &'d Palette,
    pub(super) write: Write<D>,
}

type Write<D> = fn(&mut Painter<'_, D>, &str, Point, Pen) -> Result<(), <D as DrawTarget>::Error>;

impl<D: ColorDisplay> Painter<'_, D> {
    /// Fills `area`.
    pub fn fill(&mut self, area: Rectangle, color: Rgb888) -> Result<(), D::Error> {
        self.display.fill_solid(&area, color.into())
    }

    /// Fills `area` but for its corners, which are rounded to `radius`.
    pub(super) fn fill_rounded(
        &mut self,
        area: Rectangle,
        radius: u32,
        color: Rgb888,
    ) -> Result<(), D::Error> {
        // By hand, since embedded-graphics' own shape takes 2 KB of flash.
        let Size { width, height } = area.size;
        (0..=radius).try_for_each(|top| {
            // In half pixels, from the corner's centre to the middle of a pixel.
            let away = |inset: u32| (2 * radius).saturating_sub(2 * inset + 1).pow(2);
            let is_outside = |&inset: &u32| away(inset) + away(top) >= (2 * radius).pow(2);
            let inset = (0..radius).take_while(is_outside).count() as u32;
            let mut fill = |top: u32, rows: u32| {
                let size = Size::new(width.saturating_sub(2 * inset), rows);
                self.fill(Rectangle::new(area.top_left + Size::new(inset, top), size), color)
            };
            match top < radius {
                true => fill(top, 1).and_then(|()| fill(height.saturating_sub(top + 1), 1)),
                false => fill(top, height.saturating_sub(2 * top)),
            }
        })
    }

    /// The pen for plain text on the page.
    pub fn pen(&self) -> Pen {
        Pen { is_bold: false, ink: self.palette.text, paper: self.palette.background }
    }

    /// Writes text in the [stage's](super::renderer::Renderer::write) letters.
    pub fn write(&mut self, text: &str, top_left: Point, pen: Pen) -> Result<(), D::Error> {
        (self.write)(self, text, top_left, pen)
    }

    /// Writes text in the layout's bitmap font.
    pub fn write_bitmap(&mut self, text: &str, top_left: Point, pen: Pen) -> Result<(), D::Error> {
        let style = MonoTextStyleBuilder::new()
            .font(if pen.is_bold { self.layout.tier().bold } else { self.layout.tier().font })
            .text_color(pen.ink.into())
            .background_color(pen.paper.into())
            .build();
        style.draw_string(text, top_left, Baseline::Top, self.display).map(drop)
    }
}
