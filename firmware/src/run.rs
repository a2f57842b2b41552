//! The loop that every board runs. It knows no chip and no display.

use life_core::{Board, FixedGame};

use crate::{panel::Panel, platform::Platform};

/// Plays for ever, given a constant [`Board`], a [`Platform`] and a [`Panel`]. The image's name
/// must be the board's.
#[macro_export]
macro_rules! run {
    ($board:expr, $platform:expr, $panel:expr) => {{
        const BUILT_IN: &[u8] = include!(concat!(env!("OUT_DIR"), "/", env!("CARGO_BIN_NAME")));
        const WIDTH: u32 = $board.screen.width;
        const HEIGHT: u32 = $board.screen.height;
        type Game = life_core::FixedGame<WIDTH, HEIGHT, { life_core::words_for(WIDTH, HEIGHT) }>;
        static GAME: static_cell::ConstStaticCell<Game> =
            static_cell::ConstStaticCell::new(Game::new());
        $crate::run_with(&$board, GAME.take(), BUILT_IN, $platform, $panel)
    }};
}

/// What [`run!`] calls, with a game as large as the board's screen, and its built-in record.
pub fn run_with<const W: u32, const H: u32, const WORDS: usize>(
    board: &Board,
    game: &mut FixedGame<W, H, WORDS>,
    built_in: &[u8],
    platform: &impl Platform,
    panel: &mut impl Panel,
) -> ! {
    let fresh_seed = || platform.random_seed();
    let Ok(()) =
        board.power_on(game, platform.saved_record(), built_in, fresh_seed, platform.now())
    else {
        panic!("the game and the built-in record were made for the board")
    };

    let mut lit_at = None;
    loop {
        let brightness = (!game.is_over()).then(|| game.settings().brightness());
        if brightness.is_some() {
            let drawn = game.draw(panel.display());
            if !drawn.is_ok_and(|has_changed| !has_changed || panel.flush()) {
                game.invalidate();
            }
        }
        match brightness {
            _ if brightness == lit_at => {}
            Some(brightness) => panel.light(brightness),
            None => panel.switch_off(),
        }
        lit_at = brightness;

        platform.sleep(game.deadline());
        let now = platform.now();
        while let Some(button) = platform.take_press() {
            game.press(button, now);
        }
        game.tick(now);
    }
}
