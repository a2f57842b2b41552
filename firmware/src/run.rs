//! The loop that every board runs.

use embedded_graphics::{pixelcolor::Rgb888, prelude::DrawTarget};
use life_core::{Board, Memory, Word};

use crate::{chip::Chip, first_game::first_game, keys};

/// What the grids may take of the chip's 264 KiB.
const MOST_GRID_BYTES: usize = 224 * 1024;

/// A display that can be switched off.
pub trait Panel {
    /// What the game draws on.
    type Display: DrawTarget<Color: From<Rgb888>>;

    /// The display.
    fn display(&mut self) -> &mut Self::Display;

    /// Sends what has been drawn, if it was only buffered, and says whether that worked.
    fn flush(&mut self) -> bool {
        true
    }

    /// Shows the picture, which may have been drawn while it was off.
    fn switch_on(&mut self);

    /// Goes dark, and saves what power it can.
    fn switch_off(&mut self);
}

/// Plays for ever, given a constant [`Board`], the [`Chip`] and a [`Panel`]. The image's name must
/// be the board's.
#[macro_export]
macro_rules! run {
    ($board:expr, $chip:expr, $panel:expr) => {{
        const BUILT_IN: &[u8] = include!(concat!(env!("OUT_DIR"), "/", env!("CARGO_BIN_NAME")));
        const WORDS: usize = life_core::Memory::words_for($board.max_grid());
        $crate::run_with::<WORDS>(&$board, BUILT_IN, $chip, $panel)
    }};
}

/// What [`run!`] calls, with the memory that the board needs and its built-in record.
pub fn run_with<const WORDS: usize>(
    board: &Board,
    built_in: &[u8],
    chip: &Chip,
    panel: &mut impl Panel,
) -> ! {
    const { assert!(WORDS * size_of::<Word>() <= MOST_GRID_BYTES, "the grid does not fit the RAM") };
    let mut words = heapless::Vec::<Word, WORDS>::new();
    let _ = words.resize_default(WORDS);
    let mut game = first_game(board, built_in, chip, &mut Memory::new(&mut words))
        .expect("both were made for the board");

    let mut is_on = false;
    loop {
        if !game.is_over() && (game.draw(panel.display()).is_err() || !panel.flush()) {
            game.invalidate();
        }
        match (is_on, game.is_over()) {
            (false, false) => panel.switch_on(),
            (true, true) => panel.switch_off(),
            _ => {}
        }
        is_on = !game.is_over();

        chip.clock.sleep(game.deadline(), keys::has_press);
        let now = chip.clock.now();
        while let Some(button) = keys::take_press() {
            game.press(button, now);
        }
        game.tick(now);
    }
}
