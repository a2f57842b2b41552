//! The keys. An interrupt debounces and queues their presses, so a redraw loses none.

use core::{cell::RefCell, time::Duration};

use cortex_m::interrupt::{CriticalSection, Mutex, free as without_interrupts};
use embedded_hal::{delay::DelayNs, digital::InputPin};
use heapless::{Deque, Vec};
use life_core::{Button, Key, Keypad};

use super::hal::{
    gpio,
    pac::{Interrupt, interrupt},
};

use super::{
    clock::{self, Clock},
    pins::KeyPin,
    start::Chip,
};

const EDGES: [gpio::Interrupt; 2] = [gpio::Interrupt::EdgeLow, gpio::Interrupt::EdgeHigh];

/// A contact that has been still for this long has stopped bouncing.
const SETTLED_MICROS: u64 = 20_000;
/// A low level that is over sooner than this is a spike, and no press.
const SPIKE_MICROS: u64 = 20;

static KEYS: Mutex<RefCell<Option<Keys>>> = Mutex::new(RefCell::new(None));
static PRESSES: Mutex<RefCell<Deque<Button, 16>>> = Mutex::new(RefCell::new(Deque::new()));

struct Keys {
    clock: Clock,
    contacts: Vec<Contact, 4>,
    keypad: Keypad,
}

struct Contact {
    key: Key,
    pin: KeyPin,
    /// As of its latest edge.
    is_down: bool,
    settles_at: u64,
}

impl Contact {
    /// Takes in any new edge, and says whether that is a press: the first low level after the key
    /// has rested in the up position. This needs no timer.
    fn poll(&mut self, clock: &Clock) -> bool {
        if !EDGES.iter().any(|&edge| self.pin.interrupt_status(edge)) {
            return false;
        }
        EDGES.iter().for_each(|&edge| self.pin.clear_interrupt(edge));
        let now = clock.micros();
        let was_resting = !self.is_down && now >= self.settles_at;
        if was_resting && !self.stays_low_until(now + SPIKE_MICROS, clock) {
            // It still rests, so if this was a first bounce, the next one counts.
            return false;
        }
        self.is_down = was_resting || self.pin.is_low() == Ok(true);
        self.settles_at = now + SETTLED_MICROS;
        was_resting
    }

    fn stays_low_until(&mut self, micros: u64, clock: &Clock) -> bool {
        while self.pin.is_low() == Ok(true) {
            if clock.micros() > micros {
                return true;
            }
        }
        false
    }
}

/// Starts taking presses from the keys A, B, X and Y, each between its pin and ground.
pub fn listen(chip: &Chip, pins: [KeyPin; 4]) {
    listen_to(chip, Key::ALL.into_iter().zip(pins));
}

/// The same for up to four keys of any names. Any A comes first.
pub fn listen_to(chip: &Chip, keys: impl IntoIterator<Item = (Key, KeyPin)>) {
    // The pull-ups have only just come on, and their edges are no presses.
    let mut clock = chip.clock;
    clock.delay_ms(1);
    let contacts = keys.into_iter().take(4).map(|(key, mut pin)| {
        for edge in EDGES {
            pin.clear_interrupt(edge);
            pin.set_interrupt_enabled(edge, true);
        }
        Contact { key, is_down: pin.is_low() == Ok(true), pin, settles_at: 0 }
    });
    let keys = Keys { clock, contacts: contacts.collect(), keypad: Keypad::default() };
    without_interrupts(|cs| KEYS.borrow(cs).replace(Some(keys)));
    clock::enable(Interrupt::IO_IRQ_BANK0);
}

pub(super) fn has_press(cs: &CriticalSection) -> bool {
    !PRESSES.borrow(cs).borrow().is_empty()
}

pub(super) fn take_press() -> Option<Button> {
    without_interrupts(|cs| PRESSES.borrow(cs).borrow_mut().pop_front())
}

#[interrupt]
fn IO_IRQ_BANK0() {
    without_interrupts(|cs| {
        let Some(Keys { clock, contacts, keypad }) = &mut *KEYS.borrow(cs).borrow_mut() else {
            return;
        };
        let (now, mut is_a_held) = (Duration::from_micros(clock.micros()), false);
        for contact in contacts {
            let was_down = contact.is_down;
            let is_pressed = contact.poll(clock);
            is_a_held |= contact.key == Key::A && contact.is_down;
            let button = match contact.key {
                key if is_pressed => Some(keypad.press(key, is_a_held, now)),
                Key::A if was_down && !is_a_held => keypad.release_a(now),
                _ => None,
            };
            // No hand fills the queue in the time of a redraw.
            let _ = button.map(|button| PRESSES.borrow(cs).borrow_mut().push_back(button));
        }
    });
}
