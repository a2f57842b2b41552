//! Sends a terminal the characters that have changed, in the nearest colours that it has.

use std::{
    env,
    io::{self, Write},
};

use crossterm::{
    cursor::MoveTo,
    queue,
    style::{self, Color, Colors, Print, SetColors},
};
use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use life_simulator::play::{TextCell, TextScreen};

/// Parts of the names, in `TERM`, of terminals that have 24-bit colour.
const TRUE_COLOR_TERMINALS: [&str; 6] =
    ["kitty", "alacritty", "foot", "ghostty", "wezterm", "-direct"];

/// Returns how many colours the terminal has, or 0 if none are to be used.
pub fn color_count() -> u16 {
    let wants_none = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let name = env::var("TERM").unwrap_or_default();
    if wants_none || name.starts_with("vt") {
        return 0;
    }
    // Such terminals announce true colour in COLORTERM, but SSH passes on only TERM.
    let has_true_color = TRUE_COLOR_TERMINALS.iter().any(|known| name.contains(known));
    if has_true_color { u16::MAX } else { style::available_color_count() }
}

/// Makes the terminal show `screen`. If `last` is what it shows now, only the differences are sent.
pub fn paint(screen: &TextScreen, last: Option<&TextScreen>, color_count: u16) -> io::Result<()> {
    let last = last.filter(|last| last.size == screen.size);
    let colors_of = |cell: &TextCell| (color_count > 0).then(|| terminal_colors(cell, color_count));
    let appearance = |cell: &TextCell| (colors_of(cell), cell.glyph);
    let has_changed = |&(index, cell): &(usize, &TextCell)| {
        last.is_none_or(|last| appearance(&last.characters[index]) != appearance(cell))
    };
    let mut changes = Vec::from_iter(screen.characters.iter().enumerate().filter(has_changed));
    // Setting a colour takes more bytes than moving the cursor, so each colour is set only once.
    changes.sort_by_key(|(_, cell)| colors_of(cell));

    let width = screen.size.width as usize;
    let mut out = Vec::new();
    let (mut current_colors, mut cursor) = (None, None);
    for (index, cell) in changes {
        if let Some(colors) = colors_of(cell)
            && current_colors != Some(colors)
        {
            set_colors(colors, &mut out)?;
            current_colors = Some(colors);
        }
        let (x, y) = (index % width, index / width);
        if cursor != Some((x, y)) {
            queue!(out, MoveTo(x as u16, y as u16))?;
        }
        queue!(out, Print(cell.glyph))?;
        cursor = Some((x + 1, y));
    }
    io::stdout().write_all(&out).and_then(|()| io::stdout().flush())
}

fn set_colors((foreground, background): (Color, Color), out: &mut Vec<u8>) -> io::Result<()> {
    match (foreground, background) {
        // crossterm would use the 256-colour codes, which an 8-colour terminal does not know.
        (Color::AnsiValue(foreground @ ..8), Color::AnsiValue(background)) => {
            write!(out, "\x1b[3{foreground};4{background}m")
        }
        _ => queue!(out, SetColors(Colors::new(foreground, background))),
    }
}

/// Returns the terminal's nearest foreground and background colours for `cell`. If the cell's own
/// two colours differ, so do these.
fn terminal_colors(cell: &TextCell, color_count: u16) -> (Color, Color) {
    let nearest = |color| nearest_color(color, color_count);
    let (foreground, background) = (nearest(cell.foreground), nearest(cell.background));
    if foreground == background && cell.foreground != cell.background {
        let is_on_black = background == nearest(Rgb888::BLACK);
        return (nearest(if is_on_black { Rgb888::WHITE } else { Rgb888::BLACK }), background);
    }
    (foreground, background)
}

fn nearest_color(color: Rgb888, color_count: u16) -> Color {
    let [r, g, b] = [color.r(), color.g(), color.b()];
    // The 256-colour palette has a cube from index 16, with the levels 0, 95, 135, 175, 215 and 255.
    let level = |value: u8| if value < 115 { u8::from(value >= 48) } else { (value - 35) / 40 };
    match color_count {
        257.. => Color::Rgb { r, g, b },
        256 => Color::AnsiValue(16 + 36 * level(r) + 6 * level(g) + level(b)),
        _ => Color::AnsiValue(r / 128 + g / 128 * 2 + b / 128 * 4),
    }
}
