//! Measures the smallest use of the core: `set` and `step` on a grid of 5 by 5.
#![no_std]
#![no_main]

use core::hint::black_box;

use life_core::FixedGrid;
use panic_halt as _;

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut grid = FixedGrid::<5, 5>::new();
    loop {
        grid.set(black_box(1), black_box(2));
        black_box(&mut grid).step();
    }
}
