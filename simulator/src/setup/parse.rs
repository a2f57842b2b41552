//! Sizes and speeds, as people type them.

use embedded_graphics::geometry::Size;
use life_core::{Speed, grid::MAX_SIZE};

use super::options::SizeOption;

/// Reads `40x20` or `picture`.
pub fn parse_size(text: &str) -> Result<SizeOption, String> {
    if text.eq_ignore_ascii_case("picture") {
        return Ok(SizeOption::Picture);
    }
    let Size { width: most_across, height: most_down } = MAX_SIZE;
    parse_panel(text).ok().map(SizeOption::Cells).ok_or(format!(
        "write it like 40x20, from 1x1 to the size limit of {most_across}x{most_down}, or 'picture'"
    ))
}

/// Reads `32x8`.
pub fn parse_panel(text: &str) -> Result<Size, &'static str> {
    let side = |text: &str, most| text.trim().parse().ok().filter(|side| (1..=most).contains(side));
    let size = text.split_once(['x', 'X', '×', ',']).and_then(|(width, height)| {
        Some(Size::new(side(width, MAX_SIZE.width)?, side(height, MAX_SIZE.height)?))
    });
    size.ok_or("write it like 32x8, across and down")
}

/// Reads `2`, `0.5`, `1/3` or `max`.
pub fn parse_speed(text: &str) -> Result<Speed, &'static str> {
    if text.eq_ignore_ascii_case("max") {
        return Ok(Speed::MAX);
    }
    let number = |text: &str| text.trim().parse().unwrap_or(f64::NAN);
    let (generations, seconds) = text.split_once('/').unwrap_or((text, "1"));
    let thousandths = Some(1000.0 * number(generations) / number(seconds));
    (thousandths.filter(|thousandths| (1.0..=1e9).contains(thousandths)))
        .and_then(|thousandths| Speed::from_thousandths(thousandths.round() as u32))
        .ok_or("give generations a second, from 0.001 to 1000000, or 'max'")
}

/// Reads a percentage, such as `30` or `37.5%`.
pub fn parse_density(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim().trim_end_matches('%').parse().ok();
    percent.filter(|it| (0.0..=100.0).contains(it)).ok_or("give a percentage, from 0 to 100")
}
