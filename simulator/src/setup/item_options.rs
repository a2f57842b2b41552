//! A pattern's hold, length and colours, as they are typed and as its comments give them.

use embedded_graphics::pixelcolor::Rgb888;
use life_core::internal::{CellColors, ItemOptions};

use crate::import::{NoteKind, Notes};

/// Reads seconds, such as `2` or `0.5`, as milliseconds.
pub fn parse_hold(text: &str) -> Result<u32, &'static str> {
    let millis = text.trim().parse().map(|seconds: f64| (1000.0 * seconds).round());
    let millis = millis.ok().filter(|it| (0.0..=ItemOptions::MAX_HOLD_MILLIS.into()).contains(it));
    millis.map(|it| it as u32).ok_or("give seconds, from 0 to 3600")
}

pub fn parse_each(text: &str) -> Result<u32, &'static str> {
    let generations = text.trim().parse().ok().filter(|&it| it <= 1_000_000_000);
    generations.ok_or("give a number of generations, from 0 to 1000000000")
}

/// Reads `red` or `rgb(255, 0, 0),black`.
pub fn parse_colors(text: &str) -> Result<CellColors, &'static str> {
    let color = |text: &str| match csscolorparser::parse(text).map(|it| it.to_rgba8()) {
        Ok([red, green, blue, u8::MAX]) => Ok(Rgb888::new(red, green, blue)),
        Ok(_) => Err("a cell cannot be transparent"),
        Err(_) => Err("give a CSS colour for live cells, and perhaps one for dead ones, like red \
                       or #ffd700,navy"),
    };
    let is_outside = |&(at, _): &(usize, _)| text[..at].rfind('(') <= text[..at].rfind(')');
    let (alive, dead) = match text.match_indices(',').take(8).find(is_outside) {
        Some((at, _)) => (color(&text[..at])?, Some(color(&text[at + 1..])?)),
        None => (color(text)?, None),
    };
    (Some(alive) != dead)
        .then_some(CellColors { alive, dead })
        .ok_or("give two colours that differ")
}

/// `item_options`, with what lines like `Hold: 3` say in its place. Others that start so are only words, of
/// which `notices` tells.
pub(super) fn item_options_in(
    notes: &Notes,
    mut item_options: ItemOptions,
    notices: &mut Vec<String>,
) -> ItemOptions {
    let mut slip = None;
    for note in notes.lines.iter().filter(|note| note.kind == NoteKind::Remark) {
        let Some((label, value)) = note.text.split_once([':', '=']) else { continue };
        let read = match &*label.trim().to_lowercase() {
            "hold" => parse_hold(value).map(|it| item_options.hold_millis = Some(it)),
            "each" => parse_each(value).map(|it| item_options.max_age = Some(it)),
            "colours" | "colors" | "colour" | "color" => {
                parse_colors(value).map(|it| item_options.colors = Some(it))
            }
            _ => Ok(()),
        };
        slip = slip.or(read.err().map(|advice| (&note.text, advice)));
    }
    notices.extend(slip.map(|(line, advice)| format!("'{line:.60}' is only a comment; {advice}")));
    item_options
}

/// Whether a line of a file is one of those.
pub(super) fn is_cue_line(line: &str) -> bool {
    let words = line.strip_prefix('!').or(line.strip_prefix("#C")).unwrap_or_default();
    ["hold", "each", "colo"].iter().any(|it| words.trim().to_lowercase().starts_with(it))
}
