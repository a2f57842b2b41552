//! A `FixedGame` under embassy: an SSD1306 on a micro:bit V2's edge connector, and its keys.
#![no_std]
#![no_main]

use core::time::Duration;

use embassy_futures::select::{Either3, select3};
use embassy_nrf::{
    gpio::{Input, Pull},
    peripherals::TWISPI0,
    twim::{self, Twim},
};
use embassy_time::{Instant, Timer};
use life_core::{Button, FixedGame, Settings};
use panic_halt as _;
use ssd1306::{I2CDisplayInterface, Ssd1306Async, prelude::*};

embassy_nrf::bind_interrupts!(struct Interrupts { TWISPI0 => twim::InterruptHandler<TWISPI0>; });

fn now() -> Duration {
    Duration::from_micros(Instant::now().as_micros())
}

#[embassy_executor::main]
async fn main(_spawner: embassy_executor::Spawner) {
    let chip = embassy_nrf::init(Default::default());
    let (mut a, mut b) = (Input::new(chip.P0_14, Pull::Up), Input::new(chip.P0_23, Pull::Up));
    let buffer = &mut [0; 32];
    let bus =
        Twim::new(chip.TWISPI0, Interrupts, chip.P1_00, chip.P0_26, Default::default(), buffer);
    let oled = Ssd1306Async::new(
        I2CDisplayInterface::new(bus),
        DisplaySize128x64,
        DisplayRotation::Rotate0,
    );
    let mut oled = oled.into_buffered_graphics_mode();
    oled.init().await.unwrap();

    let mut game = FixedGame::<20, 10>::new();
    game.load(".OO\nOO.\n.O.").unwrap();
    game.begin(Settings::new(), now());
    loop {
        if game.draw(&mut oled).unwrap() {
            oled.flush().await.unwrap();
        }
        let due = game
            .deadline()
            .map_or(Instant::MAX, |due| Instant::from_micros(due.as_micros() as u64));
        match select3(Timer::at(due), a.wait_for_falling_edge(), b.wait_for_falling_edge()).await {
            Either3::First(()) => game.tick(now()),
            Either3::Second(()) => game.press(Button::Start, now()),
            Either3::Third(()) => game.press(Button::Stop, now()),
        }
    }
}
