//! Measures a `FixedGame` that loads a pattern, takes presses, steps and draws.
#![no_std]
#![no_main]

use core::{hint::black_box, time::Duration};

use life_core::{Button, FixedGame, Settings};
use life_sizes::Display;
use panic_halt as _;

#[cortex_m_rt::entry]
fn main() -> ! {
    let now = || black_box(Duration::ZERO);
    let mut game = FixedGame::<20, 10>::new();
    let _ = black_box(game.load(black_box(".O.\n..O\nOOO")));
    game.begin(black_box(Settings::new()), now());
    loop {
        let Ok(_) = game.draw(&mut Display);
        black_box(game.deadline());
        game.press(black_box(Button::Start), now());
        game.tick(now());
    }
}
