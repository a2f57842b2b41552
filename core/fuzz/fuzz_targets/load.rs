//! Checks that no text makes `load` or `place` panic, and that a loaded grid prints as a text
//! that loads as the same grid.
#![no_main]

use embedded_graphics::geometry::Point;
use life_core::{FixedGrid, words_for};

type Grid = FixedGrid<130, 70, { words_for(130, 70) }>;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (mut grid, mut again) = (Grid::new(), Grid::new());
    if grid.load(text).is_ok() {
        again.load(&grid.to_string()).unwrap();
        assert_eq!(grid, again);
        grid.place(text, Point::new(-3, 60)).unwrap();
    }
});
