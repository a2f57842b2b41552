//! The parts that are particular to the RP2350, which is the Pico 2's chip.

pub use rp235x_hal as hal;

use hal::{
    block::ImageDef,
    clocks::ClocksManager,
    pac::{Interrupt, RESETS},
    timer::CopyableTimer0,
};

pub type Timer = hal::Timer<CopyableTimer0>;
pub type Alarm = hal::timer::Alarm0<CopyableTimer0>;

pub const ALARM_INTERRUPT: Interrupt = Interrupt::TIMER0_IRQ_0;

/// Tells the boot ROM that this is a program for the Arm cores.
#[unsafe(link_section = ".start_block")]
#[used]
static IMAGE: ImageDef = ImageDef::secure_exe();

pub fn start_timer(resets: &mut RESETS, clocks: &ClocksManager) -> Timer {
    // SAFETY: Only `Chip::start` calls this, once, and it hands the timer to nobody else.
    Timer::new_timer0(unsafe { hal::pac::TIMER0::steal() }, resets, clocks)
}
