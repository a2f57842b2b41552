//! Telling the time, and sleeping until a deadline or an interrupt.

use core::{cell::RefCell, time::Duration};

use cortex_m::{
    interrupt::{CriticalSection, Mutex, free as without_interrupts},
    peripheral::NVIC,
};
use embedded_hal::delay::DelayNs;

use super::{
    hal::{
        pac::{Interrupt, interrupt},
        timer::{Alarm as _, Instant},
    },
    model::{ALARM_INTERRUPT, Alarm, Timer},
};

static ALARM: Mutex<RefCell<Option<Alarm>>> = Mutex::new(RefCell::new(None));

/// The chip's 64-bit count of microseconds, which does not wrap in a lifetime.
#[derive(Clone, Copy)]
pub struct Clock {
    timer: Timer,
}

impl Clock {
    pub fn new(mut timer: Timer) -> Self {
        without_interrupts(|cs| ALARM.borrow(cs).replace(timer.alarm_0()));
        with_alarm(Alarm::enable_interrupt);
        enable(ALARM_INTERRUPT);
        Self { timer }
    }

    pub fn micros(&self) -> u64 {
        self.timer.get_counter().ticks()
    }

    pub fn now(&self) -> Duration {
        Duration::from_micros(self.micros())
    }

    /// Sleeps until `deadline`, if there is one, or until `should_wake` returns true.
    pub fn sleep(
        &self,
        deadline: Option<Duration>,
        should_wake: impl Fn(&CriticalSection) -> bool,
    ) {
        // In microseconds, rounded up so that the chip never wakes early.
        let due = deadline
            .map(|due| due.as_secs() * 1_000_000 + u64::from(due.subsec_nanos().div_ceil(1000)));
        // An alarm can be up to 71 minutes ahead. The slowest speed needs only 17 minutes.
        with_alarm(|alarm| match due {
            Some(due) => _ = alarm.schedule_at(Instant::from_ticks(due)),
            None => _ = alarm.cancel(),
        });
        sleep_until(|cs| should_wake(cs) || due.is_some_and(|due| self.micros() >= due));
    }
}

impl DelayNs for Clock {
    fn delay_ns(&mut self, nanos: u32) {
        self.sleep(Some(self.now() + Duration::from_nanos(nanos.into())), |_| false);
    }
}

/// Sleeps until an interrupt has made `is_ready` true.
pub fn sleep_until(is_ready: impl Fn(&CriticalSection) -> bool) {
    // Interrupts are masked from the check to the sleep, so none can slip in between. One that
    // is pending still ends the sleep, and its handler runs as the mask is lifted.
    let check_or_sleep = |cs: &CriticalSection| {
        let is_ready = is_ready(cs);
        if !is_ready {
            cortex_m::asm::wfi();
        }
        is_ready
    };
    while !without_interrupts(check_or_sleep) {}
}

/// Lets an interrupt reach its handler, and so wake the chip.
pub fn enable(interrupt: Interrupt) {
    // SAFETY: Nothing here relies on a masked interrupt for a critical section.
    unsafe { NVIC::unmask(interrupt) }
}

fn with_alarm(act: impl FnOnce(&mut Alarm)) {
    without_interrupts(|cs| ALARM.borrow(cs).borrow_mut().as_mut().map(act));
}

/// The alarm's interrupt is only there to wake the chip.
#[cfg(chip = "rp2040")]
#[interrupt]
fn TIMER_IRQ_0() {
    with_alarm(Alarm::clear_interrupt);
}

#[cfg(chip = "rp2350")]
#[interrupt]
fn TIMER0_IRQ_0() {
    with_alarm(Alarm::clear_interrupt);
}
