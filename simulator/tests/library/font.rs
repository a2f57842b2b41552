//! The shapes of letters, taken from the fonts themselves, to read text back from pixels.

use embedded_graphics::{mono_font::ascii::FONT_5X7, prelude::*, primitives::Rectangle};
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};

use crate::stencil::Stencil;

#[derive(Clone, Copy)]
pub enum Font {
    /// The text of a 128 by 64 display.
    Tiny,
    /// A desktop's ordinary text.
    Regular,
    /// A desktop's headings and buttons.
    Bold,
    /// The help's text on a desktop screen that is too short for the ordinary size.
    Small,
    SmallBold,
    /// The number of neighbours, in a cell that is 40 pixels wide.
    Digit,
    /// The pale 0 of an empty cell that is 40 pixels wide.
    FaintDigit,
}

impl Font {
    pub fn stencil(self, text: &str) -> Stencil {
        let (weight, height) = match self {
            Self::Tiny => return Stencil::of(text, &FONT_5X7),
            Self::Regular => (FontWeight::Regular, RasterHeight::Size20),
            Self::Bold => (FontWeight::Bold, RasterHeight::Size20),
            Self::Small => (FontWeight::Regular, RasterHeight::Size16),
            Self::SmallBold => (FontWeight::Bold, RasterHeight::Size16),
            Self::Digit => (FontWeight::Bold, RasterHeight::Size24),
            Self::FaintDigit => (FontWeight::Regular, RasterHeight::Size24),
        };
        let glyphs = Vec::from_iter(text.chars().map(|c| get_raster(c, weight, height).unwrap()));
        let width = glyphs[0].width();
        let size = Size::new((width * glyphs.len()) as u32, height.val() as u32);
        let ink = |at: &Point| {
            glyphs[at.x as usize / width].pixel(at.x as usize % width, at.y as usize).unwrap()
        };
        let points = || Rectangle::new(Point::zero(), size).points();
        let paper = points().filter(|at| ink(at) == 0).collect();
        Stencil { size, ink: points().filter(|at| ink(at) >= 240).collect(), paper }
    }
}
