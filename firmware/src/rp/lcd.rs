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

/// The ST7789's limit, and half the system clock.
const SPI_RATE: HertzU32 = HertzU32::Hz(62_500_000);
/// How long it may ignore commands after a reset.
const RESET_MILLIS: u32 = 120;

/// How a board connects the display.
pub struct Wiring<D: SpiDevice, P: ValidSpiPinout<D>, B> {
    /// Chip select, high.
    pub select: Output,
    /// D/C.
    pub data_or_command: Output,
    /// Reset, low, if the board gives it a pin.
    pub reset: Option<Output>,
    /// The bus, with its data and clock pins.
    pub spi: Spi<Disabled, D, P>,
    /// A running PWM channel, at no duty. It dims the light while the processor sleeps.
    pub backlight: B,
}

impl<D: SpiDevice, P: ValidSpiPinout<D>, B: SetDutyCycle> Wiring<D, P, B> {
    /// Sets up the display.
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
