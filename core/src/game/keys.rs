//! The commands that a player can give, and the mapping from a board's keys to those commands.

use core::time::Duration;

/// Holding A alone for this long, and then releasing it, skips to the next pattern.
const LONG_PRESS: Duration = Duration::from_millis(500);

/// A command from the player. Pass it to [`Game::press`](crate::game::Game::press).
///
/// The screen shows Start, Stop and Help. Give the others to any keys that you have.
///
/// ```
/// use core::time::Duration;
/// use life_core::{Button, FixedGame, Speed};
///
/// let mut game = FixedGame::<20, 10>::new();
/// game.press(Button::Faster, Duration::ZERO);
/// assert_eq!(game.settings().speed(), Speed::per_second(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Button {
    /// Runs the game. If the game is over, goes back to the first grid.
    Start,
    /// Ends the game.
    Stop,
    /// Opens the help, turns its page, or closes it after the last page.
    Help,
    /// Closes the help if it is open, and otherwise ends the game.
    Back,
    /// Pauses a running game, and runs a paused or waiting one.
    Pause,
    /// Does all that a game with a single button needs. It pauses a running game, runs any other,
    /// and plays a finished game again from its first grid.
    ///
    /// ```
    /// use core::time::Duration;
    /// use life_core::{Button, FixedGame, Mode, Settings};
    ///
    /// let mut game = FixedGame::<20, 10>::new();
    /// game.load("OOO")?;
    /// // Leave out the three buttons on the screen, since the player cannot press them.
    /// game.begin(Settings::new().with_grid_only(true), Duration::ZERO);
    ///
    /// for mode in [Mode::Running, Mode::Paused, Mode::Running] {
    ///     game.press(Button::PlayPause, Duration::ZERO);
    ///     assert_eq!(game.mode(), mode);
    /// }
    /// # Ok::<(), life_core::pattern::PatternError>(())
    /// ```
    PlayPause,
    /// Advances one generation and pauses, even on the last grid. A running game ignores it.
    Step,
    /// Pauses, and goes back one generation. This also works once the game is over.
    StepBack,
    /// Skips to the next pattern or soup, if there is one.
    Next,
    /// Raises the speed.
    Faster,
    /// Lowers the speed.
    Slower,
    /// Goes back to the first grid, and waits for Start.
    Restart,
    /// Lowers the brightness, or goes from the lowest brightness back to full.
    Dimmer,
}

/// One of the four keys of a board such as the Pico Display Pack.
///
/// ```
/// use life_core::{Button, Key};
///
/// assert_eq!(Key::X.button(false), Button::Help);
/// // With A held down, the other keys adjust the game.
/// assert_eq!(Key::X.button(true), Button::Faster);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Key {
    /// Start. While A is held down, the other keys have their second meaning.
    A,
    /// Stop, or with A held down, the next brightness.
    B,
    /// Help, or with A held down, faster.
    X,
    /// Pause, or with A held down, slower.
    Y,
}

impl Key {
    /// All four keys.
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::X, Self::Y];

    /// The command that a press of this key gives on a board with four keys.
    pub const fn button(self, is_a_held: bool) -> Button {
        match (self, is_a_held) {
            (Self::A, _) => Button::Start,
            (Self::B, false) => Button::Stop,
            (Self::X, false) => Button::Help,
            (Self::Y, false) => Button::Pause,
            (Self::B, true) => Button::Dimmer,
            (Self::X, true) => Button::Faster,
            (Self::Y, true) => Button::Slower,
        }
    }

    /// The command that a press of this key gives on a board with only A and B, like a micro:bit.
    ///
    /// A pauses a game that is on, and starts one that is over. B skips to the next pattern, and
    /// both keys together stop the game.
    pub const fn two_key_button(self, is_other_held: bool, is_game_on: bool) -> Button {
        match self {
            _ if is_other_held => Button::Stop,
            Self::A if is_game_on => Button::Pause,
            Self::A => Button::Start,
            _ => Button::Next,
        }
    }
}

/// Turns presses of four [keys](Key) into commands, and adds a long press of A for
/// [`Button::Next`]. Holding A in order to press another key does not count as a long press.
///
/// ```
/// use core::time::Duration;
/// use life_core::{Button, Key, Keypad};
///
/// let mut keypad = Keypad::default();
/// assert_eq!(keypad.press(Key::A, false, Duration::ZERO), Button::Start);
/// assert_eq!(keypad.release_a(Duration::from_secs(1)), Some(Button::Next));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Keypad {
    /// When A went down, if no other key has been pressed since.
    a_alone_since: Option<Duration>,
}

impl Keypad {
    /// Records that `key` went down, and returns the command that it gives.
    pub fn press(&mut self, key: Key, is_a_held: bool, now: Duration) -> Button {
        self.a_alone_since = (key == Key::A).then_some(now);
        key.button(is_a_held)
    }

    /// Records that A came up, and returns [`Button::Next`] if that ends a long press. It is safe
    /// to call this for each bounce of the contact.
    pub fn release_a(&mut self, now: Duration) -> Option<Button> {
        self.a_alone_since.take_if(|since| now >= *since + LONG_PRESS).map(|_| Button::Next)
    }
}
