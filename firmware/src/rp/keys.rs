//! Reading the keys. An interrupt debounces and queues presses, so none is lost during a redraw.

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
/// A low level that ends sooner than this is electrical noise, and not a press.
const SPIKE_MICROS: u64 = 20;

static KEYS: Mutex<RefCell<Option<Keys>>> = Mutex::new(RefCell::new(None));
static PRESSES: Mutex<RefCell<Deque<Button, 16>>> = Mutex::new(RefCell::new(Deque::new()));

struct Keys {
    clock: Clock,
    contacts: Vec<Contact, 4>,
    keypad: Keypad,
}

/// One key's switch, with the state for debouncing it.
struct Contact {
    key: Key,
    pin: KeyPin,
    /// Whether the key was down after its latest edge.
    is_down: bool,
    /// The time in microseconds until which further edges count as bounces.
    settles_at: u64,
}

impl Contact {
    /// Handles any new edge, and returns whether it is a press. A press is the first low level
    /// after the key has settled in the up position, so debouncing needs no timer.
    fn poll(&mut self, clock: &Clock) -> bool {
        if !EDGES.iter().any(|&edge| self.pin.interrupt_status(edge)) {
            return false;
        }
        EDGES.iter().for_each(|&edge| self.pin.clear_interrupt(edge));
        let now = clock.micros();
        let was_resting = !self.is_down && now >= self.settles_at;
        if was_resting && !self.stays_low_until(now + SPIKE_MICROS, clock) {
            // The key still counts as resting, so if this was a first bounce, the next one is a press.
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

/// Starts taking presses from up to four keys, each between its pin and ground. Two pins may be the
/// same key. If there is a key A, it must come first, because it changes what the others mean.
pub fn listen_to(chip: &Chip, keys: impl IntoIterator<Item = (Key, KeyPin)>) {
    // The pull-ups have only just been enabled. Wait, so that their edges are not taken for presses.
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
        let now = Duration::from_micros(clock.micros());
        let mut is_a_held = false;
        for contact in contacts {
            let was_down = contact.is_down;
            let is_pressed = contact.poll(clock);
            is_a_held |= contact.key == Key::A && contact.is_down;
            let button = match contact.key {
                key if is_pressed => Some(keypad.press(key, is_a_held, now)),
                Key::A if was_down && !is_a_held => keypad.release_a(now),
                _ => None,
            };
            if let Some(button) = button {
                // Nobody can press keys fast enough to fill the queue during one redraw.
                let _ = PRESSES.borrow(cs).borrow_mut().push_back(button);
            }
        }
    });
}
