//! An ST7789 display, with a backlight.

use embedded_hal::{delay::DelayNs, pwm::SetDutyCycle};
use life_core::Board;
use mipidsi::{
    Builder, Display, NoResetPin,
    interface::Interface,
    models::ST7789,
    options::{ColorInversion, Orientation, Rotation},
};

use super::Panel;

const NO_OPERATION: u8 = 0x00;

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

/// The display, in landscape.
pub struct St7789<Bus: Interface<Word = u8>, Light, Delay> {
    display: Display<Bus, ST7789, NoResetPin>,
    tuning: &'static [(u8, &'static [u8])],
    backlight: Light,
    delay: Delay,
}

impl<Bus: Interface<Word = u8>, Light, Delay: DelayNs> St7789<Bus, Light, Delay> {
    /// Sets up the display. `bus` may be mipidsi's `SpiInterface`, and `backlight` is at no duty.
    ///
    /// # Panics
    ///
    /// If the bus fails, or `glass` does not fit the controller's memory.
    pub fn new(bus: Bus, glass: &Glass, backlight: Light, mut delay: Delay) -> Self {
        let display = Builder::new(ST7789, bus)
            .display_size(glass.size.0, glass.size.1)
            .display_offset(glass.offset.0, glass.offset.1)
            .orientation(Orientation::new().rotate(Rotation::Deg90))
            .invert_colors(ColorInversion::Inverted)
            .init(&mut delay);
        let Ok(display) = display else { panic!("the display can be set up") };
        Self { display, tuning: glass.tuning, backlight, delay }
    }

    fn send(&mut self, command: u8, arguments: &[u8]) -> bool {
        // SAFETY: Ours are either no part of the state that mipidsi keeps, or are as it has them.
        unsafe { self.display.dcs() }.send_command(command, arguments).is_ok()
    }
}

impl<Bus: Interface<Word = u8>, Light: SetDutyCycle, Delay: DelayNs> Panel
    for St7789<Bus, Light, Delay>
{
    type Display = Display<Bus, ST7789, NoResetPin>;

    fn fit(&mut self, board: &Board) {
        if board.panel_config.quarter_turns == 2 {
            let _ = self.display.set_orientation(Orientation::new().rotate(Rotation::Deg270));
        }
    }

    fn display(&mut self) -> &mut Self::Display {
        &mut self.display
    }

    fn restore(&mut self) {
        if self.display.is_sleeping() {
            let _ = self.display.wake(&mut self.delay);
        }
        let _ = self.display.set_orientation(self.display.orientation());
        for &(command, arguments) in self.tuning.iter().chain(MODES) {
            self.send(command, arguments);
        }
    }

    /// A command ends the pixels before it, on a bus that sends them in the background too.
    fn flush(&mut self) -> bool {
        self.send(NO_OPERATION, &[])
    }

    fn light(&mut self, brightness: u8) {
        let _ = self.backlight.set_duty_cycle_percent(brightness);
    }

    fn switch_off(&mut self) {
        let _ = self.backlight.set_duty_cycle_fully_off();
        let _ = self.display.sleep(&mut self.delay);
    }
}
