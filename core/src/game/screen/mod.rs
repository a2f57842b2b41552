//! The screen: a status line, the grid or the help, and three buttons.

mod alert;
mod buttons;
pub(crate) mod grid_renderer;
pub(crate) mod help;
mod help_text;
pub(crate) mod layout;
pub(crate) mod painter;
pub(crate) mod palette;
pub(crate) mod pointer;
pub(crate) mod renderer;
pub(crate) mod scene;
pub(crate) mod status;
pub(crate) mod viewport;
