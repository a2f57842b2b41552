//! The seam between the loop and a family of chips.

use core::time::Duration;

use life_core::Button;

/// What the loop needs of a microcontroller.
pub trait Platform {
    /// The time since power-on.
    fn now(&self) -> Duration;

    /// Sleeps until a press waits to be taken, or until `deadline` if there is one.
    fn sleep(&self, deadline: Option<Duration>);

    /// The oldest press that has not been taken.
    fn take_press(&self) -> Option<Button>;

    /// The part of flash that is set aside for a record, if any is.
    fn saved_record(&self) -> &'static [u8] {
        &[]
    }

    /// A number that differs at each power-on, if a record asks for that and the chip has one.
    fn random_seed(&self) -> u64 {
        0
    }
}
