//! Plays on a 5 by 5 LED matrix whose driver takes a byte for each row, without embedded-graphics.
//! It starts with a glider, and fills the grid at random whenever that has died or repeats.

use embedded_graphics::prelude::Point;
use life_core::{Edges, FixedGrid, pattern::PatternError};

/// Stands in for the matrix's driver.
fn show(rows: [u8; 5]) {
    for row in rows {
        println!("{}", format!("{row:05b}").replace('0', ". ").replace('1', "O "));
    }
    println!();
}

fn main() -> Result<(), PatternError> {
    let mut grid = FixedGrid::<5, 5>::new();
    grid.set_edges(Edges::Wrapped);
    grid.place("bo$2bo$3o!", Point::new(3, 3))?;
    for frame in 0..40 {
        let mut rows = [0; 5];
        grid.live_cells().for_each(|(x, y)| rows[y as usize] |= 0x10 >> x);
        show(rows);
        grid.step();
        if grid.is_dead() || grid.period().is_some() {
            grid.soup(frame);
        }
    }
    Ok(())
}
