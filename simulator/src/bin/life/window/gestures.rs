//! Translates the input that differs between devices: fingers, touchpads, and a Mac's keys.

use life_core::Pointer;
use winit::{
    event::{MouseScrollDelta, TouchPhase},
    keyboard::ModifiersState,
};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 50.0;

/// Adds up the scrolling of a mouse wheel or a touchpad into whole notches.
#[derive(Default)]
pub struct Wheel {
    /// Scrolling that does not yet make a whole notch.
    notches: f64,
}

impl Wheel {
    /// Adds `delta`, and returns the whole notches so far. Turning away from the player is positive.
    pub fn turn(&mut self, delta: MouseScrollDelta) -> i8 {
        let notches = self.notches
            + match delta {
                MouseScrollDelta::LineDelta(_, lines) => lines.into(),
                MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_NOTCH,
            };
        self.notches = notches.fract();
        notches as i8
    }
}

/// Translates a touch into the events of a mouse that is over the window only while it is pressed.
/// `moved` is the event that puts the pointer where the finger is.
pub fn pointers_for(phase: TouchPhase, moved: Pointer) -> Vec<Pointer> {
    match phase {
        TouchPhase::Started => vec![moved, Pointer::Down],
        TouchPhase::Moved => vec![moved],
        TouchPhase::Ended => vec![moved, Pointer::Up, Pointer::Left],
        TouchPhase::Cancelled => vec![Pointer::Left, Pointer::Up],
    }
}

/// Returns whether a key toggles full screen: F11, or Control-Command-F, since macOS keeps F11.
pub fn fills_screen(key: &str, held: ModifiersState) -> bool {
    key == "F11" || key == "f" && held.control_key() && held.super_key()
}

#[test]
fn a_macs_key_fills_the_screen_and_f_alone_does_not() {
    let held = [ModifiersState::CONTROL | ModifiersState::SUPER, ModifiersState::empty()];
    assert_eq!(held.map(|held| fills_screen("f", held)), [true, false]);
}

#[test]
fn a_tap_presses_a_button_and_a_cancelled_touch_does_not() {
    use std::time::Duration;

    use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
    use embedded_graphics_simulator::SimulatorDisplay;
    use life_core::Mode;

    let mut game: life_core::FixedGame = life_core::FixedGame::new();
    game.draw(&mut SimulatorDisplay::<Rgb888>::new(Size::new(800, 500))).unwrap();
    for (end, mode) in [(TouchPhase::Cancelled, Mode::Waiting), (TouchPhase::Ended, Mode::Over)] {
        let on_stop = |phase| pointers_for(phase, Pointer::Moved(Point::new(400, 470)));
        [TouchPhase::Started, end]
            .into_iter()
            .flat_map(on_stop)
            .for_each(|it| game.point(it, Duration::ZERO));
        assert_eq!(game.mode(), mode);
    }
}
