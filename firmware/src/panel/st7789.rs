//! An ST7789 display on SPI, with a backlight.

use embedded_hal::{delay::DelayNs, digital::OutputPin, pwm::SetDutyCycle, spi::MODE_0};
use life_core::Board;
use mipidsi::{
    Builder, Display, NoResetPin,
    interface::Interface,
    models::ST7789,
    options::{ColorInversion, Orientation, Rotation},
};

use super::{Panel, dma_bus::DmaBus};
use crate::chip::{
    Chip, FREQUENCY,
    clock::Clock,
    hal::{
        Spi,
        dma::{CH0, Channel},
        fugit::HertzU32,
        pac::RESETS,
        spi::{Disabled, SpiDevice, ValidSpiPinout},
    },
    pins::Output,
};

/// The ST7789's limit, and half the system clock.
const SPI_RATE: HertzU32 = HertzU32::Hz(62_500_000);
/// How long it may ignore commands after a reset.
const RESET_MILLIS: u32 = 120;

/// What mipidsi sets only once: 16 bits a pixel, inverted colours, and the display on.
const MODES: &[(u8, &[u8])] = &[(0x3a, b"\x55"), (0x21, b""), (0x29, b"")];

/// The ST7789's commands for tuning a glass.
pub mod command {
    /// How 16 bits of colour are widened to the glass's 18. The default gives bands in dark green.
    pub const RAMCTRL: u8 = 0xb0;
    /// The gate voltages.
    pub const GCTRL: u8 = 0xb7;
    /// The common electrode's voltage.
    pub const VCOMS: u8 = 0xbb;
    /// The source voltage.
    pub const VRHS: u8 = 0xc3;
    /// Pimoroni's driver sends this to one glass, and does not say what it does.
    pub const UNNAMED_D6: u8 = 0xd6;
    /// The gamma curve while the drive is positive.
    pub const POSITIVE_GAMMA: u8 = 0xe0;
    /// The gamma curve while the drive is negative.
    pub const NEGATIVE_GAMMA: u8 = 0xe1;
}

/// What sets one glass apart from another.
pub struct Glass {
    /// Its width and height when held upright, as the controller counts them.
    pub size: (u16, u16),
    /// Where it starts in the controller's memory.
    pub offset: (u16, u16),
    /// Its voltages and gamma, with the values that its maker's driver sends.
    pub tuning: &'static [(u8, &'static [u8])],
}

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

/// The display, in landscape.
pub struct St7789<D: SpiDevice, B> {
    display: Display<DmaBus<D>, ST7789, NoResetPin>,
    tuning: &'static [(u8, &'static [u8])],
    backlight: B,
    clock: Clock,
}

impl<D: SpiDevice, B> St7789<D, B> {
    /// Sets up the display.
    ///
    /// # Panics
    ///
    /// If `glass` does not fit the controller's memory.
    pub fn start(
        chip: &Chip,
        wiring: Wiring<D, impl ValidSpiPinout<D>, B>,
        glass: &Glass,
        dma: Channel<CH0>,
        resets: &mut RESETS,
    ) -> Self {
        let Wiring { select, data_or_command, reset, spi, backlight } = wiring;
        let mut clock = chip.clock;
        if let Some(mut reset) = reset {
            clock.delay_ms(1);
            let Ok(()) = reset.set_high();
            clock.delay_ms(RESET_MILLIS);
        }
        let wire = spi.init(resets, FREQUENCY, SPI_RATE, MODE_0);
        let bus = DmaBus::new(wire, dma, select, data_or_command);
        let display = Builder::new(ST7789, bus)
            .display_size(glass.size.0, glass.size.1)
            .display_offset(glass.offset.0, glass.offset.1)
            .orientation(Orientation::new().rotate(Rotation::Deg90))
            .invert_colors(ColorInversion::Inverted)
            .init(&mut clock);
        let Ok(display) = display else { panic!("the glass fits the controller") };
        Self { display, tuning: glass.tuning, backlight, clock }
    }
}

impl<D: SpiDevice, B: SetDutyCycle> Panel for St7789<D, B> {
    type Display = Display<DmaBus<D>, ST7789, NoResetPin>;

    fn fit(&mut self, board: &Board) {
        if board.fitting.turns == 2 {
            let Ok(()) = self.display.set_orientation(Orientation::new().rotate(Rotation::Deg270));
        }
    }

    fn display(&mut self) -> &mut Self::Display {
        &mut self.display
    }

    fn restore(&mut self) {
        if self.display.is_sleeping() {
            let Ok(()) = self.display.wake(&mut self.clock);
        }
        let Ok(()) = self.display.set_orientation(self.display.orientation());
        for &(command, arguments) in self.tuning.iter().chain(MODES) {
            // SAFETY: These are either no part of the state that mipidsi keeps, or are as it has them.
            let Ok(()) = unsafe { self.display.dcs() }.send_command(command, arguments);
        }
    }

    fn flush(&mut self) -> bool {
        // SAFETY: This sends nothing.
        unsafe { self.display.dcs() }.finish();
        true
    }

    fn light(&mut self, brightness: u8) {
        let _ = self.backlight.set_duty_cycle_percent(brightness);
    }

    fn switch_off(&mut self) {
        let _ = self.backlight.set_duty_cycle_fully_off();
        let Ok(()) = self.display.sleep(&mut self.clock);
    }
}
