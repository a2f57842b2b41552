//! A grid's size, as people type it.

use embedded_graphics::geometry::Size;
use life_core::storage::MAX_SIZE;

pub fn parse_size(text: &str) -> Result<Size, String> {
    let Size { width: most_across, height: most_down } = MAX_SIZE;
    let side = |text: &str, most| text.trim().parse().ok().filter(|side| (1..=most).contains(side));
    text.split_once(['x', 'X', '×', ','])
        .and_then(|(width, height)| {
            Some(Size::new(side(width, most_across)?, side(height, most_down)?))
        })
        .ok_or(format!(
            "write it like 40x20, from 1x1 to the size limit of {most_across}x{most_down}"
        ))
}
