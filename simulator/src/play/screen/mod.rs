//! Adds to the core's screen what only a large display has room for: smooth text, a caption,
//! explanations of each cell, pictures in the help, and a view that zooms, pans and follows.

mod camera;
mod caption;
mod explain;
mod font;
mod help;
mod renderer;
mod rule_picture;
mod subject;
mod viewport;
mod visible;

pub use self::{camera::ViewCommand, renderer::DesktopRenderer, viewport::picture_size};
pub(super) use self::{
    camera::with_margin,
    caption::{Caption, TOO_SMALL_TO_EXPLAIN, describe_grid},
    explain::{Change, live_neighbors, text_color_on},
    renderer::{Presentation, TerminalScreen},
    subject::action_bounds,
};
