//! What only a large screen has room for: smooth text, a caption, explaining, pictures in the help,
//! and a view that zooms, pans and follows.

mod camera;
mod caption;
mod desktop;
mod explain;
mod face;
mod help;
mod rule_picture;
mod zoom;

pub(super) use self::camera::framed;
pub use self::{camera::ViewCommand, desktop::DesktopRenderer, zoom::picture_size};
pub(super) use self::{
    caption::facts,
    explain::{Change, ink_on, neighbours},
    zoom::coarse,
};
