//! The main loop that every board runs. It depends on no particular chip or display.

use core::time::Duration;

use life_core::{
    Board,
    board::BoardGame,
    game::Game,
    grid::Storage,
    internal::{Playable, Renderer},
};

use crate::{panel::Panel, platform::Platform};

/// A panel that keeps a copy of its picture is set up again regularly, in case it has lost power.
/// That happens along with the first tick after this time, so that it delays no tick.
const RESTORE_AFTER: Duration = Duration::from_millis(900);
/// If no tick has come by this time, the loop wakes up just to restore the panel.
const RESTORE_BY: Duration = Duration::from_millis(1500);

/// Runs a board's firmware for ever. It takes a constant [`Board`], a [`Platform`] and a [`Panel`].
///
/// The binary must have the board's name, by which it finds the record that `build.rs` has made.
#[macro_export]
macro_rules! run {
    ($board:expr, $platform:expr, $panel:expr) => {{
        const BUILT_IN: &[u8] = include!(concat!(env!("OUT_DIR"), "/", env!("CARGO_BIN_NAME")));
        const WORDS: usize = $board.max_words();
        const HUE_WORDS: usize = $board.max_hue_words();
        type Words<const COUNT: usize> = life_core::grid::Fixed<1, 1, COUNT>;
        type Game = life_core::board::BoardGame<'static, Words<WORDS>, Words<HUE_WORDS>>;
        static GAME: static_cell::ConstStaticCell<Game> =
            static_cell::ConstStaticCell::new(Game::OFF);
        // `life --firmware` searches a file for this text, to check that it is the right firmware.
        core::hint::black_box(concat!(
            "life firmware for ",
            env!("CARGO_BIN_NAME"),
            ", record ",
            life_core::record_version!(),
            "\0"
        ));
        $crate::run_with(&$board, GAME.take(), BUILT_IN, $platform, $panel)
    }};
}

/// Plays the record in the board's flash for ever, or else `built_in`. [`run!`] calls this with a
/// game that has room for the board's largest grid.
///
/// # Panics
///
/// If `built_in` is needed, and was not made for this board.
pub fn run_with(
    board: &Board,
    game: &mut BoardGame<'static, impl Storage, impl Storage>,
    built_in: &'static [u8],
    platform: &impl Platform,
    panel: &mut impl Panel,
) -> ! {
    let fresh_seed = || platform.random_seed();
    let Ok(board) =
        game.power_on(board, platform.saved_record(), built_in, fresh_seed, platform.now())
    else {
        panic!("the game and the built-in record were made for the board")
    };
    panel.fit(&board);
    play(game, platform, panel)
}

/// Plays any game for ever, such as a `FixedGame` on which `begin` has been called.
///
/// The panel is switched off while the game is over, and comes back when the player starts it again.
pub fn play<W: Playable, P: Panel>(
    game: &mut Game<W, impl Renderer<W>>,
    platform: &impl Platform,
    panel: &mut P,
) -> ! {
    // The brightness at which the panel is lit, or `None` while it is off.
    let mut shown_brightness = None;
    let mut restored_at = Duration::ZERO;
    let mut now = platform.now();
    loop {
        let brightness = (!game.is_over()).then(|| game.settings().brightness());
        if brightness.is_some() {
            let was_off = shown_brightness.is_none();
            let needs_restoring = was_off || (P::HAS_COPY && now >= restored_at + RESTORE_AFTER);
            if needs_restoring {
                panel.restore();
                restored_at = now;
            }
            if was_off {
                game.invalidate();
            }
            let has_failed = match game.draw(panel.display()) {
                Ok(has_changed) if has_changed || needs_restoring => !panel.flush(),
                Ok(_) => false,
                Err(_) => true,
            };
            if has_failed {
                game.invalidate();
            }
        }
        if brightness != shown_brightness {
            match brightness {
                Some(percent) => panel.light(percent),
                None => panel.switch_off(),
            }
            shown_brightness = brightness;
        }

        let restore_by = (P::HAS_COPY && brightness.is_some()).then(|| restored_at + RESTORE_BY);
        platform.sleep(game.deadline().into_iter().chain(restore_by).min());
        now = platform.now();
        while let Some(button) = platform.take_press() {
            game.press(button, now);
        }
        game.tick(now);
    }
}
