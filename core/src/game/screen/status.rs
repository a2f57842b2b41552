//! The line of text at the top.

use embedded_graphics::prelude::*;

use super::painter::{ColorDisplay, Painter, Pen};
use crate::{
    game::{
        settings::Controls,
        speed::Speed,
        state::{Mode, PlayState},
        text::{MAX_COLUMNS, TextBuf},
    },
    world::WorldState,
};

/// The words for the generation, the population and the period, and the gap between two parts.
const WORDINGS: [[&str; 4]; 3] = [
    ["Generation ", "Population ", "Period ", "   "],
    ["Gen ", "Pop ", "Period ", " "],
    ["G", "P", "Per ", " "],
];

/// The generation, the population, a pause, the period and the speed.
const PARTS: usize = 5;

/// What the status line says at its left end, and at its right.
#[derive(Default)]
pub(crate) struct StatusText {
    pub left: TextBuf,
    pub right: TextBuf,
}

impl StatusText {
    pub fn notice(&mut self, notice: &str) {
        self.left.push_str(notice);
    }

    pub fn help(&mut self, page: usize, pages: usize, controls: Controls) {
        match pages {
            1 => self.left.push_str("Conway's Game of Life"),
            _ => self
                .left
                .push_str("Help ")
                .push_number(page as u64 + 1)
                .push_str("/")
                .push_number(pages as u64),
        };
        self.right.push_str(if controls == Controls::Abxy { "X: " } else { "Help: " });
        self.right.push_str(if page + 1 < pages { "more" } else { "back" });
    }

    /// The generation, the population and the state of play, as wordy as `columns` allow.
    pub fn progress(
        &mut self,
        play: &PlayState,
        state: &WorldState<'_>,
        velocity: Option<&str>,
        columns: usize,
    ) {
        let (population, speed) = (state.cells.population().into(), play.settings.speed());
        // A number is never cut short. After the shortest wording, parts go whole, from the last.
        let by_parts = (1..PARTS).rev().map(|parts| (WORDINGS[WORDINGS.len() - 1], parts));
        for ([generation, count, period, gap], parts) in
            WORDINGS.map(|it| (it, PARTS)).into_iter().chain(by_parts)
        {
            *self = Self::default();
            self.left.push_str(generation).push_number(state.age);
            if parts > 1 {
                self.left.push_str(gap).push_str(count).push_number(population);
            }
            if parts > 2 && play.mode() == Mode::Paused {
                self.right.push_str(gap).push_str("Paused");
            }
            if let Some(length) = state.period.filter(|_| parts > 3) {
                self.right.push_str(gap).push_str(period).push_number(length);
                velocity
                    .iter()
                    .for_each(|velocity| _ = self.right.push_str(", ").push_str(velocity));
            }
            if parts > 4 && speed != Speed::default() {
                let unit = if speed == Speed::MAX { "" } else { "/s" };
                self.right.push_str(gap).push_str(&speed.to_text()).push_str(unit);
            }
            if self.left.len() + self.right.len() <= columns {
                break;
            }
        }
        if let Some(age) = state.edge_age {
            let _ = self
                .prefix(TextBuf::default().push_str("   Edge at ").push_number(age), columns)
                || self.prefix(TextBuf::default().push_str(" Edge"), columns);
        }
    }

    /// Puts `words` before the right part, and says whether there was room for that.
    fn prefix(&mut self, words: &mut TextBuf, columns: usize) -> bool {
        let fits = self.left.len() + words.push_str(&self.right).len() <= columns;
        if fits {
            self.right = core::mem::take(words);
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

type Glyph = (u8, bool);

/// What the display shows of the status line.
#[derive(Clone, Copy)]
pub(super) struct StatusLine {
    shown: [Glyph; MAX_COLUMNS],
}

impl StatusLine {
    pub const BLANK: Self = Self { shown: [(b' ', false); MAX_COLUMNS] };

    /// Paints the characters that have changed.
    pub fn draw<D: ColorDisplay>(
        &mut self,
        message: &StatusText,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        let (layout, pen) = (painter.layout, painter.pen());
        let (size, (left, columns)) = (layout.glyph, layout.text_columns());
        let top_left = Point::new(left, layout.display.top_left.y);
        let top = (layout.status_height() - size.height) / 2;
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
