//! The driver for an ST7789 LCD with a backlight, on top of the `mipidsi` crate.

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

/// The commands that mipidsi sends only at start-up, and that `restore` must send again: 16 bits
/// for each pixel, inverted colours, and the display on.
const MODES: &[(u8, &[u8])] = &[(0x3a, b"\x55"), (0x21, b""), (0x29, b"")];

/// The ST7789's commands that tune it to a particular LCD, for [`Glass::tuning`].
pub mod command {
    /// Sets how 16-bit colours are widened to 18 bits. The default gives bands in dark green.
    pub const RAMCTRL: u8 = 0xb0;
    /// Sets the gate voltages.
    pub const GCTRL: u8 = 0xb7;
    /// Sets the common electrode's voltage.
    pub const VCOMS: u8 = 0xbb;
    /// Sets the source voltage.
    pub const VRHS: u8 = 0xc3;
    /// Pimoroni's driver sends this to one of its displays, and does not say what it does.
    pub const UNNAMED_D6: u8 = 0xd6;
    /// Sets the gamma curve for a positive drive voltage.
    pub const POSITIVE_GAMMA: u8 = 0xe0;
    /// Sets the gamma curve for a negative drive voltage.
    pub const NEGATIVE_GAMMA: u8 = 0xe1;
}

/// A description of the LCD (the "glass") that is attached to the controller.
pub struct Glass {
    /// The width and height in portrait orientation, which is how the controller counts them.
    pub size: (u16, u16),
    /// The position of the LCD's first pixel in the controller's memory.
    pub offset: (u16, u16),
    /// The [commands](command) that set its voltages and gamma, with the arguments that its maker's
    /// own driver sends.
    pub tuning: &'static [(u8, &'static [u8])],
}

/// An ST7789 display in landscape orientation, with its backlight.
pub struct St7789<Bus: Interface<Word = u8>, Light, Delay> {
    display: Display<Bus, ST7789, NoResetPin>,
    tuning: &'static [(u8, &'static [u8])],
    backlight: Light,
    delay: Delay,
}

impl<Bus: Interface<Word = u8>, Light, Delay: DelayNs> St7789<Bus, Light, Delay> {
    /// Sets up the display. `bus` may be mipidsi's `SpiInterface`, and `backlight` must be off.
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
        // SAFETY: Each command that is sent here either sets something that mipidsi does not track,
        // or sets it to the value that mipidsi expects.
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

    /// Any command makes the bus finish the pixels that it is still sending in the background.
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
