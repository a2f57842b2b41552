//! What only a large screen has room for: smooth text, a caption, explaining, pictures in the help,
//! and a view that zooms, pans and follows.

mod camera;
mod caption;
mod explain;
mod font;
mod help;
mod renderer;
mod rule_picture;
mod viewport;

pub(super) use self::camera::framed;
pub use self::{camera::ViewCommand, renderer::DesktopRenderer, viewport::picture_size};
pub(super) use self::{
    caption::facts,
    explain::{Change, ink_on, neighbours},
    viewport::coarse,
};
