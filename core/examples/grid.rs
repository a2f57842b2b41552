//! Steps a glider on a `FixedGrid`, and draws it on a display in colours of your choice.

use embedded_graphics::{mock_display::MockDisplay, pixelcolor::Rgb565, prelude::*};
use life_core::FixedGrid;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Any `DrawTarget` will do. This one prints a letter for each pixel.
    let mut display = MockDisplay::new();

    let mut grid = FixedGrid::<10, 6>::new();
    grid.load(".O.\n..O\nOOO")?;
    grid.step();
    grid.styled(Rgb565::YELLOW, Rgb565::BLUE).cell_size(2).draw(&mut display)?;

    println!("{display:?}");
    println!("Alive: {:?}", Vec::from_iter(grid.live_cells()));
    Ok(())
}
