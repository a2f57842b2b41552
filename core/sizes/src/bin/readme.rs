//! Measures the README's example: a `FixedGrid` that loads a pattern, steps and draws.
#![no_std]
#![no_main]

use core::hint::black_box;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
use life_core::FixedGrid;
use life_sizes::Display;
use panic_halt as _;

#[cortex_m_rt::entry]
fn main() -> ! {
    loop {
        let mut grid = FixedGrid::<20, 10>::new();
        let _ = black_box(grid.load(black_box(".O.\n..O\nOOO")));
        black_box(&mut grid).step();
        let Ok(()) = grid.styled(Rgb565::BLUE, Rgb565::WHITE).cell_size(6).draw(&mut Display);
    }
}
