//! A stand-in display for measuring flash. It hides its size and its pixels from the optimiser.
#![no_std]

use core::{convert::Infallible, hint::black_box};

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};

pub struct Display;

impl OriginDimensions for Display {
    fn size(&self) -> Size {
        black_box(Size::new(240, 135))
    }
}

impl DrawTarget for Display {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        pixels.into_iter().for_each(|pixel| _ = black_box(pixel));
        Ok(())
    }
}
