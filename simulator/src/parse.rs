//! Reading values as people type them: in a flag, a file's directive or a field of the page.
//!
//! Each error is advice on how to write the value.

use embedded_graphics::{geometry::Size, pixelcolor::Rgb888};
use life_core::{
    Speed,
    grid::MAX_SIZE,
    internal::{CellColors, ItemOptions},
};

/// Reads `32x8`.
pub fn parse_panel(text: &str) -> Result<Size, &'static str> {
    let side = |text: &str, most| text.trim().parse().ok().filter(|side| (1..=most).contains(side));
    let size = text.split_once(['x', 'X', '×', ',']).and_then(|(width, height)| {
        Some(Size::new(side(width, MAX_SIZE.width)?, side(height, MAX_SIZE.height)?))
    });
    size.ok_or("write it like 32x8, across and down")
}

/// Reads `2`, `0.5`, `1/3`, `10/s` or `max`.
pub fn parse_speed(text: &str) -> Result<Speed, &'static str> {
    if text.eq_ignore_ascii_case("max") {
        return Ok(Speed::MAX);
    }
    let number = |text: &str| text.trim().parse().unwrap_or(f64::NAN);
    let text = text.trim().strip_suffix("/s").unwrap_or(text);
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

/// Reads seconds, such as `2` or `0.5`, as milliseconds.
pub fn parse_hold(text: &str) -> Result<u32, &'static str> {
    let millis = text.trim().parse().map(|seconds: f64| (1000.0 * seconds).round());
    let millis = millis.ok().filter(|it| (0.0..=ItemOptions::MAX_HOLD_MILLIS.into()).contains(it));
    millis.map(|millis| millis as u32).ok_or("give seconds, from 0 to 3600")
}

/// Reads the number of generations for which a pattern is shown.
pub fn parse_each(text: &str) -> Result<u32, &'static str> {
    let generations = text.trim().parse().ok().filter(|&count| count <= 1_000_000_000);
    generations.ok_or("give a number of generations, from 0 to 1000000000")
}

/// Reads a CSS color for live cells and perhaps one for dead cells: `red` or `rgb(9, 0, 0),black`.
pub fn parse_colors(text: &str) -> Result<CellColors, &'static str> {
    let color = |text: &str| match csscolorparser::parse(text).map(|color| color.to_rgba8()) {
        Ok([red, green, blue, u8::MAX]) => Ok(Rgb888::new(red, green, blue)),
        Ok(_) => Err("a cell cannot be transparent"),
        Err(_) => Err("give a CSS colour for live cells, and perhaps one for dead ones, like red \
                       or #ffd700,navy"),
    };
    let (alive, dead) = split_colors(text);
    let (alive, dead) = (color(alive)?, dead.strip_prefix(',').map(color).transpose()?);
    (Some(alive) != dead)
        .then_some(CellColors { alive, dead, has_shades: true })
        .ok_or("give two colours that differ")
}

/// Splits before the first comma that is not within parentheses.
pub(crate) fn split_colors(text: &str) -> (&str, &str) {
    let is_outside = |&at: &usize| text[..at].rfind('(') <= text[..at].rfind(')');
    let mut commas = text.match_indices(',').map(|(at, _)| at).take(8);
    text.split_at(commas.find(is_outside).unwrap_or(text.len()))
}
