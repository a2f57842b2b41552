//! Starting an ST7789 on the chip's SPI and DMA.

use embedded_hal::{delay::DelayNs, digital::OutputPin, pwm::SetDutyCycle, spi::MODE_0};

use super::{
    Chip, FREQUENCY,
    dma_bus::DmaBus,
    hal::{
        Spi,
        dma::{CH0, Channel},
        fugit::HertzU32,
        pac::RESETS,
        spi::{Disabled, SpiDevice, ValidSpiPinout},
    },
    pins::Output,
};
use crate::panel::{
    Panel,
    st7789::{Glass, St7789},
};

/// The fastest SPI clock that an ST7789 allows, which is also half the system clock.
const SPI_RATE: HertzU32 = HertzU32::Hz(62_500_000);
/// How long an ST7789 may ignore commands after a reset.
const RESET_MILLIS: u32 = 120;

/// The pins and the bus that connect an ST7789 to the chip.
pub struct Wiring<D: SpiDevice, P: ValidSpiPinout<D>, B> {
    /// The chip select pin, which must already be high.
    pub select: Output,
    /// The D/C pin, which tells data from commands.
    pub data_or_command: Output,
    /// The reset pin, if the board has one. It must already be low.
    pub reset: Option<Output>,
    /// The SPI bus, with its data and clock pins.
    pub spi: Spi<Disabled, D, P>,
    /// The backlight's PWM channel, which must be running with a duty of 0. It keeps dimming the
    /// light while the processor sleeps.
    pub backlight: B,
}

impl<D: SpiDevice, P: ValidSpiPinout<D>, B: SetDutyCycle> Wiring<D, P, B> {
    /// Resets and configures the display, and returns it as a panel.
    pub fn start(
        self,
        chip: &Chip,
        glass: &Glass,
        dma: Channel<CH0>,
        resets: &mut RESETS,
    ) -> impl Panel + use<D, P, B> {
        let Self { select, data_or_command, reset, spi, backlight } = self;
        let mut clock = chip.clock;
        if let Some(mut reset) = reset {
            clock.delay_ms(1);
            let Ok(()) = reset.set_high();
            clock.delay_ms(RESET_MILLIS);
        }
        let wire = spi.init(resets, FREQUENCY, SPI_RATE, MODE_0);
        St7789::new(DmaBus::new(wire, dma, select, data_or_command), glass, backlight, clock)
    }
}
