//! Playing a game: for a window, a page or a terminal, or with nobody watching.

mod hands;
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
    screen::{Desktop, Steer, picture_size},
    session::{Canvas, Session},
    text::{DOTS, Sheet, Tile},
    timeline::Timeline,
};
pub(crate) use self::{report::Outcome, run::Goal};
