//! The trait that connects the main loop to a chip.

use core::time::Duration;

use life_core::Button;

/// What the main loop needs from a microcontroller: a clock, a way to sleep, and the key presses.
pub trait Platform {
    /// The time since power-on.
    fn now(&self) -> Duration;

    /// Sleeps until there is a press to take, or until `deadline` if one is given. Waking early is
    /// harmless.
    fn sleep(&self, deadline: Option<Duration>);

    /// Removes and returns the oldest press that has not been handled yet.
    fn take_press(&self) -> Option<Button>;

    /// The part of flash that is set aside for the user's saved patterns. By default there is none.
    fn saved_record(&self) -> &'static [u8] {
        &[]
    }

    /// A number that differs at each power-on, for a record that asks for new soups each time. A
    /// chip with no source of randomness can keep the default of 0.
    fn random_seed(&self) -> u64 {
        0
    }
}
