//! The loop that every board runs. It knows no chip and no display.

use core::{ops::Range, time::Duration};

use life_core::{
    Board,
    board::BoardGame,
    game::Game,
    grid::Storage,
    internal::{Playable, Renderer},
};

use crate::{panel::Panel, platform::Platform};

/// A panel is restored this long after the last time. It is a range so that a running game can do
/// that along with a tick, and delay none.
const RESTORE: Range<Duration> = Duration::from_millis(900)..Duration::from_millis(1500);

/// Plays for ever, given a constant [`Board`], a [`Platform`] and a [`Panel`]. The image's name
/// must be the board's.
#[macro_export]
macro_rules! run {
    ($board:expr, $platform:expr, $panel:expr) => {{
        const BUILT_IN: &[u8] = include!(concat!(env!("OUT_DIR"), "/", env!("CARGO_BIN_NAME")));
        const WORDS: usize = $board.max_words();
        type Game = life_core::board::BoardGame<'static, life_core::grid::Fixed<1, 1, WORDS>>;
        static GAME: static_cell::ConstStaticCell<Game> =
            static_cell::ConstStaticCell::new(Game::OFF);
        // `life --firmware` knows an image by this.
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

/// What [`run!`] calls, with a game as large as the board's screen, and its built-in record.
pub fn run_with(
    board: &Board,
    game: &mut BoardGame<'static, impl Storage>,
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

/// Plays any game that has begun, such as a `FixedGame`, for ever.
pub fn play<W: Playable, P: Panel>(
    game: &mut Game<W, impl Renderer<W>>,
    platform: &impl Platform,
    panel: &mut P,
) -> ! {
    let (mut lit_at, mut restored_at, mut now) = (None, Duration::ZERO, platform.now());
    loop {
        let brightness = (!game.is_over()).then(|| game.settings().brightness());
        if brightness.is_some() {
            let restores = lit_at.is_none() || P::HAS_COPY && now >= restored_at + RESTORE.start;
            if restores {
                panel.restore();
                restored_at = now;
            }
            if lit_at.is_none() {
                game.invalidate();
            }
            let drawn = game.draw(panel.display());
            if !drawn.is_ok_and(|has_changed| !has_changed && !restores || panel.flush()) {
                game.invalidate();
            }
        }
        match brightness {
            _ if brightness == lit_at => {}
            Some(brightness) => panel.light(brightness),
            None => panel.switch_off(),
        }
        lit_at = brightness;

        let restore_by = lit_at.filter(|_| P::HAS_COPY).map(|_| restored_at + RESTORE.end);
        platform.sleep(game.deadline().into_iter().chain(restore_by).min());
        now = platform.now();
        while let Some(button) = platform.take_press() {
            game.press(button, now);
        }
        game.tick(now);
    }
}
