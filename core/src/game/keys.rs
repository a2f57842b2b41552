//! What the player can ask for, and which of a board's four keys asks for it.

use core::time::Duration;

/// A that is held alone for this long asks for the next pattern, as it is let go.
const LONG_PRESS: Duration = Duration::from_millis(500);

/// What the player can ask for, with a button on the screen or a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Button {
    /// Run. Once the game is over, go back to the first grid.
    Start,
    /// End the game.
    Stop,
    /// Open the help, turn its page, or close it after the last.
    Help,
    /// Close the help, or else end the game.
    Back,
    /// Pause or resume.
    Pause,
    /// Move on one generation, unless running. The game stays paused even on its last grid.
    Step,
    /// Pause, and go back one generation, even from the end of the game.
    StepBack,
    /// Go on to the next pattern or soup, if there is one.
    Next,
    /// Raise the speed.
    Faster,
    /// Lower the speed.
    Slower,
    /// Go back to the first grid, and wait for Start.
    Restart,
    /// Lower the brightness, or go from the lowest back to full.
    Dimmer,
}

/// A board's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Key {
    /// Start. While it is held, the others adjust the game.
    A,
    /// Stop; or, with A held, the next brightness.
    B,
    /// Help; or, with A held, faster.
    X,
    /// Pause; or, with A held, slower.
    Y,
}

impl Key {
    /// Every key.
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::X, Self::Y];

    /// What a press of this key asks for.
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

    /// The same on a micro:bit, which has only A and B, while its game is on or is over.
    pub const fn two_key_button(self, is_other_held: bool, is_on: bool) -> Button {
        match self {
            _ if is_other_held => Button::Stop,
            Self::A if is_on => Button::Pause,
            Self::A => Button::Start,
            _ => Button::Next,
        }
    }
}

/// Tells a long press of A from A being held for another key.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keypad {
    alone_since: Option<Duration>,
}

impl Keypad {
    /// What a press of `key` asks for.
    pub fn press(&mut self, key: Key, is_a_held: bool, now: Duration) -> Button {
        self.alone_since = (key == Key::A).then_some(now);
        key.button(is_a_held)
    }

    /// What letting go of A asks for. A contact that bounces may do so more than once.
    pub fn release_a(&mut self, now: Duration) -> Option<Button> {
        self.alone_since.take_if(|since| now >= *since + LONG_PRESS).map(|_| Button::Next)
    }
}
