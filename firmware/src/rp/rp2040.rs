//! The parts that are particular to the RP2040, which is the Pico's chip.

pub use rp2040_hal as hal;

use hal::{
    clocks::ClocksManager,
    pac::{Interrupt, RESETS},
};

pub type Timer = hal::Timer;
pub type Alarm = hal::timer::Alarm0;

pub const ALARM_INTERRUPT: Interrupt = Interrupt::TIMER_IRQ_0;

/// The boot ROM runs this first, to set up the flash.
#[unsafe(link_section = ".boot2")]
#[used]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_W25Q080;

pub fn start_timer(resets: &mut RESETS, clocks: &ClocksManager) -> Timer {
    // SAFETY: Only `Chip::start` calls this, once, and it hands the timer to nobody else.
    Timer::new(unsafe { hal::pac::TIMER::steal() }, resets, clocks)
}
