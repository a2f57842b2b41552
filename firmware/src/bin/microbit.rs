//! A BBC micro:bit, V1 or V2, with nothing added.
#![no_std]
#![no_main]

use life_core::Board;
use life_firmware::{
    chip::{
        BoardPins, Chip,
        hal::{
            self,
            gpio::{
                DriveConfig,
                Level::{High, Low},
            },
        },
    },
    run,
};

/// The makers' runtime uses high drive on the V2, where a full row would dim without it.
const DRIVE: DriveConfig = if cfg!(chip = "nrf52") {
    DriveConfig::HighDrive0HighDrive1
} else {
    DriveConfig::Standard0Standard1
};

macro_rules! outputs {
    ($level:expr, $($pin:expr),*) => {
        [$($pin.degrade().into_push_pull_output_drive($level, DRIVE)),*]
    };
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let parts = hal::pac::Peripherals::take().expect("the chip is started once");

    #[cfg(chip = "nrf51")]
    let wiring = {
        let p0 = hal::gpio::p0::Parts::new(parts.GPIO);
        #[rustfmt::skip]
        let places = [
            (0, 0), (1, 3), (0, 1), (1, 4), (0, 2),
            (2, 3), (2, 4), (2, 5), (2, 6), (2, 7),
            (1, 1), (0, 8), (1, 2), (2, 8), (1, 0),
            (0, 7), (0, 6), (0, 5), (0, 4), (0, 3),
            (2, 2), (1, 6), (2, 0), (1, 5), (2, 1),
        ];
        BoardPins {
            rows: outputs!(Low, p0.p0_13, p0.p0_14, p0.p0_15),
            columns: outputs!(
                High, p0.p0_04, p0.p0_05, p0.p0_06, p0.p0_07, p0.p0_08, p0.p0_09, p0.p0_10,
                p0.p0_11, p0.p0_12
            ),
            places,
            keys: [p0.p0_17.degrade(), p0.p0_26.degrade()].map(|pin| pin.into_pullup_input()),
        }
    };

    #[cfg(chip = "nrf52")]
    let wiring = {
        let (p0, p1) = (hal::gpio::p0::Parts::new(parts.P0), hal::gpio::p1::Parts::new(parts.P1));
        BoardPins {
            rows: outputs!(Low, p0.p0_21, p0.p0_22, p0.p0_15, p0.p0_24, p0.p0_19),
            columns: outputs!(High, p0.p0_28, p0.p0_11, p0.p0_31, p1.p1_05, p0.p0_30),
            places: core::array::from_fn(|led| (led as u8 / 5, led as u8 % 5)),
            keys: [p0.p0_14.degrade(), p0.p0_23.degrade()].map(|pin| pin.into_pullup_input()),
        }
    };

    let (chip, mut leds) = Chip::start(parts.TIMER0, parts.RNG, wiring);
    run!(Board::MICROBIT, &chip, &mut leds)
}
