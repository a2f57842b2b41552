//! Starting the chip's clocks, and handing out its peripherals.

use super::{
    clock::Clock,
    model::{
        self,
        hal::{
            Sio, Watchdog,
            clocks::ClocksManager,
            dma::{CH0, CH1, Channel, DMAExt},
            fugit::HertzU32,
            gpio::Pins,
            pac,
            pll::{PLLConfig, common_configs::PLL_USB_48MHZ, setup_pll_blocking},
            rosc::{Enabled, RingOscillator},
            xosc::setup_xosc_blocking,
        },
    },
};

/// The clock of the processor and the buses. An RP2350 could run at 150 MHz, but SPI divides by
/// even numbers, and the fastest rate that an ST7789 allows would then be 37.5 MHz, not 62.5.
pub const FREQUENCY: HertzU32 = HertzU32::MHz(125);

const CRYSTAL: HertzU32 = HertzU32::MHz(12);
const SYSTEM_PLL: PLLConfig =
    PLLConfig { vco_freq: HertzU32::MHz(1500), refdiv: 1, post_div1: 6, post_div2: 2 };

/// A Pico's chip with its clocks running. It is the [`Platform`](crate::Platform) of a Pico.
pub struct Chip {
    pub(crate) clock: Clock,
    pub(super) ring_oscillator: RingOscillator<Enabled>,
}

/// The peripherals that a board can use for its display and its keys.
pub struct Parts {
    /// The GPIO pins.
    pub pins: Pins,
    /// The first SPI bus.
    pub spi0: pac::SPI0,
    /// The second SPI bus.
    pub spi1: pac::SPI1,
    /// The first I2C bus.
    pub i2c: pac::I2C0,
    /// The PWM slices.
    pub pwm: pac::PWM,
    /// The first PIO block.
    pub pio: pac::PIO0,
    /// The first DMA channel.
    pub dma: Channel<CH0>,
    /// The second DMA channel.
    pub dma1: Channel<CH1>,
    /// The reset controller, which a bus needs in order to start.
    pub resets: pac::RESETS,
}

impl Chip {
    /// Starts the clocks, and returns the chip with its remaining peripherals.
    ///
    /// # Panics
    ///
    /// If called twice.
    pub fn start() -> (Self, Parts) {
        let chip = pac::Peripherals::take().expect("the chip is started once");
        let mut resets = chip.RESETS;
        let mut clocks = ClocksManager::new(chip.CLOCKS);
        let start_clocks = || {
            let crystal = setup_xosc_blocking(chip.XOSC, CRYSTAL).ok()?;
            Watchdog::new(chip.WATCHDOG).enable_tick_generation(CRYSTAL.to_MHz() as _);
            let system =
                setup_pll_blocking(chip.PLL_SYS, CRYSTAL, SYSTEM_PLL, &mut clocks, &mut resets);
            let usb =
                setup_pll_blocking(chip.PLL_USB, CRYSTAL, PLL_USB_48MHZ, &mut clocks, &mut resets);
            clocks.init_default(&crystal, &system.ok()?, &usb.ok()?).ok()
        };
        start_clocks().expect("the crystal suits the PLLs");
        let clock = Clock::new(model::start_timer(&mut resets, &clocks));
        let channels = chip.DMA.split(&mut resets);
        let parts = Parts {
            pins: Pins::new(
                chip.IO_BANK0,
                chip.PADS_BANK0,
                Sio::new(chip.SIO).gpio_bank0,
                &mut resets,
            ),
            spi0: chip.SPI0,
            spi1: chip.SPI1,
            i2c: chip.I2C0,
            pwm: chip.PWM,
            pio: chip.PIO0,
            dma: channels.ch0,
            dma1: channels.ch1,
            resets,
        };
        (Self { clock, ring_oscillator: RingOscillator::new(chip.ROSC).initialize() }, parts)
    }
}
