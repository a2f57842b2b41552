//! Plays a game: in a window, a web page or a terminal, or headless.
//!
//! Each of those front ends (the *shells*) owns a [`Session`]. It passes input and the time in, and
//! gets pixels, characters or a [`Report`] out.

mod input;
mod keys;
mod leds;
mod presentation;
mod report;
mod run;
mod screen;
mod session;
mod text;
mod timeline;

pub use self::{
    keys::Keystroke,
    leds::Magnifier,
    report::Report,
    run::Host,
    screen::{DesktopRenderer, ViewCommand, picture_size},
    session::{Canvas, Session},
    text::{BRAILLE_DOTS, TextCell, TextScreen},
    timeline::Timeline,
};
pub(crate) use self::{report::Outcome, run::Goal};
