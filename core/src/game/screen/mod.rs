//! The screen: a status line, the grid or the help, and three buttons.

mod alert;
mod buttons;
pub mod grid_renderer;
pub mod help;
mod help_text;
pub mod layout;
pub mod painter;
pub mod palette;
pub(crate) mod pointer;
pub mod renderer;
pub(crate) mod scene;
pub(crate) mod status;
pub mod viewport;
