//! Runs the firmware's main loop and its OLED driver on an STM32F401, with a Start key on PA0.
#![no_std]
#![no_main]

use core::{
    cell::Cell,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    time::Duration,
};

use life_core::{Button, FixedGame, Settings};
use life_firmware::{
    Platform,
    panel::oled::{Oled, SSD1306},
};
use panic_halt as _;
use stm32f4xx_hal::{
    gpio::{Input, PA0},
    pac,
    prelude::*,
    rcc::Config,
    timer::SysEvent,
};

const TICK_MILLIS: u32 = 20;
static TICKS: AtomicU32 = AtomicU32::new(0);

#[cortex_m_rt::exception]
fn SysTick() {
    TICKS.fetch_add(1, Relaxed);
}

struct Stm32 {
    key: PA0<Input>,
    was_down: Cell<bool>,
}

impl Platform for Stm32 {
    fn now(&self) -> Duration {
        Duration::from_millis(TICK_MILLIS.into()) * TICKS.load(Relaxed)
    }

    /// Sleeps only until the next timer tick. Waking early is harmless, and lets the key be polled.
    fn sleep(&self, _: Option<Duration>) {
        cortex_m::asm::wfi();
    }

    fn take_press(&self) -> Option<Button> {
        let is_down = self.key.is_low();
        (!self.was_down.replace(is_down) && is_down).then_some(Button::Start)
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let (core, chip) = (cortex_m::Peripherals::take().unwrap(), pac::Peripherals::take().unwrap());
    let mut rcc = chip.RCC.freeze(Config::hsi());
    let mut ticks = core.SYST.counter_us(&rcc.clocks);
    ticks.start(TICK_MILLIS.millis()).unwrap();
    ticks.listen(SysEvent::Update);

    let (a, b) = (chip.GPIOA.split(&mut rcc), chip.GPIOB.split(&mut rcc));
    let platform = Stm32 { key: a.pa0.into_pull_up_input(), was_down: false.into() };
    let mut oled = Oled::new(chip.I2C1.i2c((b.pb6, b.pb7), 400.kHz(), &mut rcc), SSD1306);

    let mut game = FixedGame::<20, 10>::new();
    game.load(".OO\nOO.\n.O.").unwrap();
    game.begin(Settings::new(), platform.now());
    life_firmware::play(&mut game, &platform, &mut oled)
}
