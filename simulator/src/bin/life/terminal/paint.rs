//! Sending a terminal the characters that have changed, in the colours that it has.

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

/// How many colours the terminal has. Zero is none.
pub fn color_count() -> u16 {
    let wants_none = env::var_os("NO_COLOR").is_some_and(|it| !it.is_empty());
    let has_none = env::var("TERM").is_ok_and(|it| it.starts_with("vt"));
    if wants_none || has_none { 0 } else { style::available_color_count() }
}

/// `last` is what the terminal shows, if that is known.
pub fn paint(screen: &TextScreen, last: Option<&TextScreen>, colors: u16) -> io::Result<()> {
    let last = last.filter(|last| last.size == screen.size);
    let style = |tile: &TextCell| (colors > 0).then(|| pair(tile, colors));
    let look = |tile: &TextCell| (style(tile), tile.glyph);
    let is_new = |&(index, tile): &(usize, &TextCell)| {
        last.is_none_or(|it| look(&it.tiles[index]) != look(tile))
    };
    let mut changes = Vec::from_iter(screen.tiles.iter().enumerate().filter(is_new));
    // A colour takes more bytes than a move, so each is set once.
    changes.sort_by_key(|(_, tile)| style(tile));

    let (mut out, width) = (Vec::new(), screen.size.width as usize);
    let (mut pen, mut cursor) = (None, None);
    for (index, tile) in changes {
        if let Some((ink, paper)) = style(tile).filter(|&it| pen.replace(it) != Some(it)) {
            match (ink, paper) {
                // crossterm would name even these as two of 256.
                (Color::AnsiValue(ink @ ..8), Color::AnsiValue(paper)) => {
                    write!(out, "\x1b[3{ink};4{paper}m")?
                }
                _ => queue!(out, SetColors(Colors::new(ink, paper)))?,
            }
        }
        if cursor.replace(index + 1) != Some(index) || index % width == 0 {
            queue!(out, MoveTo((index % width) as u16, (index / width) as u16))?;
        }
        queue!(out, Print(tile.glyph))?;
    }
    io::stdout().write_all(&out).and_then(|()| io::stdout().flush())
}

/// The nearest ink and paper, which differ wherever the tile's do.
fn pair(tile: &TextCell, colors: u16) -> (Color, Color) {
    let nearest = |color: Rgb888| {
        let [r, g, b] = [color.r(), color.g(), color.b()];
        // The cube's levels are 0, 95, 135, 175, 215 and 255.
        let level = |value: u8| if value < 115 { u8::from(value >= 48) } else { (value - 35) / 40 };
        match colors {
            257.. => Color::Rgb { r, g, b },
            256 => Color::AnsiValue(16 + 36 * level(r) + 6 * level(g) + level(b)),
            _ => Color::AnsiValue(r / 128 + g / 128 * 2 + b / 128 * 4),
        }
    };
    let (ink, paper) = (nearest(tile.ink), nearest(tile.paper));
    let opposite = if paper == nearest(Rgb888::BLACK) { Rgb888::WHITE } else { Rgb888::BLACK };
    (if ink == paper && tile.ink != tile.paper { nearest(opposite) } else { ink }, paper)
}
