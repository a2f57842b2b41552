//! The line of text at the top.

use core::fmt::{self, Write};

use embedded_graphics::prelude::*;

use super::{
    painter::{Display, Painter, Pen},
    sight::Sight,
    words::{MOST_COLUMNS, plain},
};
use crate::{
    game::keys::{Button, Key},
    game::play::Mode,
    game::settings::Controls,
    game::speed::Speed,
};

/// Plain ASCII, so that a byte is a column.
type Part = heapless::String<MOST_COLUMNS, u8>;

/// What the status line says at its left end, and at its right.
#[derive(Default)]
pub(super) struct Message {
    left: Part,
    right: Part,
}

impl Message {
    pub fn notice(notice: &str) -> Self {
        let mut message = Self::default();
        let _ = plain(notice).try_for_each(|c| message.left.push(c));
        message
    }

    pub fn help(page: usize, pages: usize, controls: Controls) -> Self {
        let mut message = Self::default();
        let _ = match pages {
            1 => write!(message.left, "Conway's Game of Life"),
            _ => write!(message.left, "Help {}/{pages}", page + 1),
        };
        let effect = if page + 1 < pages { "more" } else { "back" };
        let _ = match controls {
            Controls::Abxy => write!(message.right, "{}: {effect}", Key::letter_for(Button::Help)),
            _ => write!(message.right, "Help: {effect}"),
        };
        message
    }

    /// The generation, the population and the state of play, as wordy as `columns` allow.
    pub fn progress(sight: &Sight<'_>, columns: usize) -> Self {
        let population = sight.cells.population();
        let mut message = Self::default();
        for wording in &WORDINGS {
            message = Self::default();
            let Wording { generation, population: count, .. } = wording;
            let written = write!(message.left, "{generation}{}{count}{population}", sight.age)
                .and_then(|()| write_state(&mut message.right, sight, wording));
            if written.is_ok() && message.left.len() + message.right.len() <= columns {
                break;
            }
        }
        if let Some(age) = sight.edge_age {
            let _ = message.prefix(format_args!("   Edge at {age}"), columns)
                || message.prefix(format_args!(" Edge"), columns);
        }
        message
    }

    /// Puts `words` before the right part, and says whether there was room for that.
    fn prefix(&mut self, words: fmt::Arguments<'_>, columns: usize) -> bool {
        let mut right = Part::new();
        let fits = write!(right, "{words}{}", self.right).is_ok()
            && self.left.len() + right.len() <= columns;
        if fits {
            self.right = right;
        }
        fits
    }

    /// The character in a column, and whether it belongs to the right part.
    fn glyph(&self, column: usize, columns: usize) -> Glyph {
        let right_start = columns.saturating_sub(self.right.len()).max(self.left.len());
        let (part, index, is_right) = match column.checked_sub(right_start) {
            Some(index) => (&self.right, index, true),
            None => (&self.left, column, false),
        };
        let byte = part.as_bytes().get(index).copied().unwrap_or(b' ');
        (byte, is_right && byte != b' ')
    }
}

struct Wording {
    generation: &'static str,
    population: &'static str,
    period: &'static str,
    gap: &'static str,
}

const WORDINGS: [Wording; 3] = [
    Wording {
        generation: "Generation ",
        population: "   Population ",
        period: "Period ",
        gap: "   ",
    },
    Wording { generation: "Gen ", population: " Pop ", period: "Period ", gap: " " },
    Wording { generation: "G", population: " P", period: "Per ", gap: " " },
];

fn write_state(
    out: &mut Part,
    sight: &Sight<'_>,
    Wording { gap, period, .. }: &Wording,
) -> fmt::Result {
    if sight.play.mode() == Mode::Paused {
        write!(out, "{gap}Paused")?;
    }
    if let Some(length) = sight.period {
        write!(out, "{gap}{period}{length}")?;
    }
    // The speed comes last, being what a short line can best do without.
    match sight.play.speed {
        Speed::MAX => write!(out, "{gap}max"),
        speed if speed != Speed::default() => write!(out, "{gap}{speed}/s"),
        _ => Ok(()),
    }
}

type Glyph = (u8, bool);

/// What the display shows of the status line.
#[derive(Clone, Copy)]
pub(super) struct Status {
    shown: [Glyph; MOST_COLUMNS],
}

impl Status {
    pub const BLANK: Self = Self { shown: [(b' ', false); MOST_COLUMNS] };

    /// Paints the characters that have changed.
    pub fn draw<D: Display>(
        &mut self,
        message: &Message,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        let (area, size, pen) = (painter.layout.status(), painter.layout.glyph(), painter.pen());
        let (top_left, columns) = painter.layout.text_columns(area, MOST_COLUMNS);
        let top = (area.size.height - size.height) / 2;
        for (column, shown) in self.shown[..columns].iter_mut().enumerate() {
            let glyph @ (byte, is_right) = message.glyph(column, columns);
            if core::mem::replace(shown, glyph) != glyph {
                let pen = if is_right { Pen { ink: painter.palette.accent, ..pen } } else { pen };
                let place = top_left + Size::new(column as u32 * size.width, top);
                painter.write(char::from(byte).encode_utf8(&mut [0; 4]), place, pen)?;
            }
        }
        Ok(())
    }
}
