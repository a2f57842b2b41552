//! Finding a text on a display, by comparing pixels with the same text drawn in a known font.

use embedded_graphics::{
    mono_font::{MonoFont, MonoTextStyle},
    pixelcolor::BinaryColor,
    prelude::*,
    primitives::Rectangle,
    text::{Baseline, Text},
};
use embedded_graphics_simulator::SimulatorDisplay;

/// The shape of a text in one font.
pub struct Stencil {
    pub size: Size,
    /// The pixels that belong to letters.
    pub ink: Vec<Point>,
    /// The pixels that belong to the background.
    pub paper: Vec<Point>,
}

impl Stencil {
    pub fn of(text: &str, font: &MonoFont<'_>) -> Self {
        let size = font.character_size.component_mul(Size::new(text.len() as u32, 1));
        let mut sheet = SimulatorDisplay::<BinaryColor>::new(size);
        let style = MonoTextStyle::new(font, BinaryColor::On);
        Text::with_baseline(text, Point::zero(), style, Baseline::Top).draw(&mut sheet).unwrap();
        let (ink, paper) =
            sheet.bounding_box().points().partition(|&at| sheet.get_pixel(at).is_on());
        Self { size, ink, paper }
    }

    /// Where the text stands on a display, in any two colours.
    pub fn find<C: PixelColor>(&self, display: &SimulatorDisplay<C>) -> Option<Point> {
        let Self { size, ink, paper } = self;
        let room = (display.size() + Size::new(1, 1)).saturating_sub(*size);
        Rectangle::new(Point::zero(), room).points().find(|&corner| {
            let at = |point: &Point| display.get_pixel(corner + *point);
            let is_even = |points: &[Point]| points.iter().all(|point| at(point) == at(&points[0]));
            at(&ink[0]) != at(&paper[0]) && is_even(ink) && is_even(paper)
        })
    }
}
