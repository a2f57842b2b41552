//! Counts the pixels that a glider's frames send to a display of 320 by 240, when they are drawn in
//! full and when they are drawn by their changes. Run it with `cargo bench -p life-core`.
//!
//! It measures no time, so `cargo test` runs it too. It fails if the changes are not under a
//! fiftieth of a full frame.

use std::convert::Infallible;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use life_core::{DrawnCells, Edges, FixedGrid, words_for};

const FRAMES: usize = 100;
const WORDS: usize = words_for(320, 240);

/// A display that only counts the pixels that it is sent.
struct PixelCounter(usize);

impl OriginDimensions for PixelCounter {
    fn size(&self) -> Size {
        Size::new(320, 240)
    }
}

impl DrawTarget for PixelCounter {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        self.0 += pixels.into_iter().count();
        Ok(())
    }
}

/// Measures a glider on a torus of `WIDTH` by `HEIGHT` cells that fills the display.
fn measure<const WIDTH: u32, const HEIGHT: u32>() {
    let mut grid = FixedGrid::<WIDTH, HEIGHT, WORDS>::new();
    let mut drawn = DrawnCells::<WIDTH, HEIGHT, WORDS>::new();
    grid.set_edges(Edges::Wrapped);
    grid.load(".O.\n..O\nOOO").expect("a glider is a valid pattern");

    let (mut full, mut changes) = (PixelCounter(0), PixelCounter(0));
    for frame in 0..=FRAMES {
        let styled = grid.styled(Rgb565::BLUE, Rgb565::WHITE).cell_size(320 / WIDTH);
        let Ok(()) = styled.draw(&mut full);
        let Ok(()) = styled.draw_changes(&mut drawn, &mut changes);
        if frame == 0 {
            // Both ways draw the first frame in full.
            (full.0, changes.0) = (0, 0);
        }
        grid.step();
    }

    let (full, changes) = (full.0 / FRAMES, changes.0 / FRAMES);
    let ratio = full / changes;
    println!("{WIDTH}x{HEIGHT} cells: {full} pixels in full, {changes} by changes (1/{ratio})");
    assert!(50 * changes < full, "drawing the changes sends too many pixels");
}

fn main() {
    measure::<20, 15>();
    measure::<80, 60>();
    measure::<320, 240>();
}
