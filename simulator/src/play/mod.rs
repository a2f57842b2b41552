//! Playing a game: for a window, a page or a terminal, or with nobody watching.

mod input;
mod keys;
mod report;
mod run;
mod screen;
mod session;
mod text;
mod timeline;

pub use self::{
    keys::Keystroke,
    report::Report,
    run::Host,
    screen::{DesktopRenderer, ViewCommand, picture_size},
    session::{Canvas, Session},
    text::{BRAILLE_DOTS, TextCell, TextScreen},
    timeline::Timeline,
};
pub(crate) use self::{report::Outcome, run::Goal};
