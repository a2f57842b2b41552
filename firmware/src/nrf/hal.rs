//! The HAL of the chip that the image is built for.

#[cfg(chip = "nrf51")]
pub use nrf51_hal::*;
#[cfg(chip = "nrf52")]
pub use nrf52833_hal::*;
