//! Plays a `FixedGame` as firmware would: from a `static`, in a loop that draws, sleeps and ticks.

use std::{error::Error, thread::sleep, time::Instant};

use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{Button, FixedGame, Settings, Speed};
use static_cell::ConstStaticCell;

static GAME: ConstStaticCell<FixedGame<20, 10>> = ConstStaticCell::new(FixedGame::new());

fn main() -> Result<(), Box<dyn Error>> {
    let mut display = SimulatorDisplay::<BinaryColor>::new(Size::new(128, 64));
    let clock = Instant::now();

    let game = GAME.take();
    game.load(".OO\nOO.\n.O.")?;
    let settings = Settings::new().with_speed(Speed::per_second(20)).with_last_generation(10);
    game.begin(settings, clock.elapsed());

    game.press(Button::Start, clock.elapsed());
    while let Some(deadline) = game.deadline() {
        game.draw(&mut display)?;
        sleep(deadline.saturating_sub(clock.elapsed()));
        game.tick(clock.elapsed());
    }

    // Print the display, with two rows of pixels in each line of text.
    for y in (0..64).step_by(2) {
        let lit = |x, y| usize::from(display.get_pixel(Point::new(x, y)).is_on());
        let pair = |x| [' ', '▀', '▄', '█'][lit(x, y) + 2 * lit(x, y + 1)];
        println!("{}", String::from_iter((0..128).map(pair)));
    }
    Ok(())
}
