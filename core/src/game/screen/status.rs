//! The status line at the top of the screen: choosing its words, and drawing those that change.

use embedded_graphics::prelude::*;

use super::painter::{ColorDisplay, Painter, Pen};
use crate::{
    game::{
        settings::Controls,
        speed::Speed,
        state::{Mode, PlayState},
        text::{MAX_COLUMNS, TextBuf},
    },
    world::Playable,
};

/// The labels of the status line's numbers, and the gap between two of its parts.
struct Wording {
    generation: &'static str,
    population: &'static str,
    period: &'static str,
    gap: &'static str,
}

const LONG: Wording =
    Wording { generation: "Generation ", population: "Population ", period: "Period ", gap: "   " };
const MEDIUM: Wording =
    Wording { generation: "Gen ", population: "Pop ", period: "Period ", gap: " " };
const SHORT: Wording = Wording { generation: "G", population: "P", period: "Per ", gap: " " };

/// The forms of the status line from longest to shortest, each as a wording and a number of parts.
///
/// The five parts are the generation, the population, "Paused", the period and the speed. A number
/// is never cut short: if the shortest wording does not fit, whole parts are dropped from the end.
const FORMS: [(&Wording, usize); 7] =
    [(&LONG, 5), (&MEDIUM, 5), (&SHORT, 5), (&SHORT, 4), (&SHORT, 3), (&SHORT, 2), (&SHORT, 1)];

/// The text of the status line: one part that is aligned left, and one that is aligned right.
#[derive(Default)]
pub(crate) struct StatusText {
    pub left: TextBuf,
    pub right: TextBuf,
}

impl StatusText {
    pub fn show_notice(&mut self, notice: &str) {
        self.left.push_str(notice);
    }

    /// Says which page of the help is open, and how to move on from it.
    pub fn describe_help(&mut self, page: usize, pages: usize, controls: Controls) {
        if pages == 1 {
            self.left.push_str("Conway's Game of Life");
        } else {
            self.left.push_str("Help ").push_number(page as u64 + 1);
            self.left.push_str("/").push_number(pages as u64);
        }
        self.right.push_str(if controls == Controls::Abxy { "X: " } else { "Help: " });
        self.right.push_str(if page + 1 < pages { "more" } else { "back" });
    }

    /// Describes the game in the longest form that fits in `columns`. `velocity` is that of a
    /// spaceship, such as `c/4`.
    pub fn describe_game(
        &mut self,
        play: &PlayState,
        world: &impl Playable,
        velocity: Option<&str>,
        columns: usize,
    ) {
        let (state, population) = (world.state(), world.population());
        let speed = play.settings.speed();
        for &(wording, parts) in &FORMS {
            *self = Self::default();
            let Self { left, right } = self;
            left.push_str(wording.generation).push_number(state.age);
            if parts >= 2 {
                left.push_str(wording.gap).push_str(wording.population).push_number(population);
            }
            if parts >= 3 && play.mode() == Mode::Paused {
                right.push_str(wording.gap).push_str("Paused");
            }
            if parts >= 4
                && let Some(period) = state.period
            {
                right.push_str(wording.gap).push_str(wording.period).push_number(period);
                if let Some(velocity) = velocity {
                    right.push_str(", ").push_str(velocity);
                }
            }
            if parts >= 5 && speed != Speed::default() {
                let unit = if speed == Speed::MAX { "" } else { "/s" };
                right.push_str(wording.gap).push_str(&speed.to_text()).push_str(unit);
            }
            if left.len() + right.len() <= columns {
                break;
            }
        }

        // If there is room left, say that a dead edge has changed the pattern, and when.
        if let Some(age) = state.edge_age {
            let mut long_note = TextBuf::default();
            long_note.push_str("   Edge at ").push_number(age);
            if !self.try_prepend_right(&long_note, columns) {
                self.try_prepend_right(" Edge", columns);
            }
        }
    }

    /// Puts `text` before the right part if the line then still fits, and returns whether it did.
    fn try_prepend_right(&mut self, text: &str, columns: usize) -> bool {
        let fits = self.left.len() + text.len() + self.right.len() <= columns;
        if fits {
            let rest = core::mem::take(&mut self.right);
            self.right.push_str(text).push_str(&rest);
        }
        fits
    }

    /// The character in one `column` of a line that is `columns` wide.
    fn glyph(&self, column: usize, columns: usize) -> Glyph {
        let right_start = columns.saturating_sub(self.right.len()).max(self.left.len());
        let (part, index, is_right) = match column.checked_sub(right_start) {
            Some(index) => (&self.right, index, true),
            None => (&self.left, column, false),
        };
        let byte = part.as_bytes().get(index).copied().unwrap_or(b' ');
        // A space looks the same in either colour, so it need not be repainted when that changes.
        Glyph { byte, is_accented: is_right && byte != b' ' }
    }
}

/// One character of the status line. The right part is drawn in the accent colour.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Glyph {
    byte: u8,
    is_accented: bool,
}

/// The characters of the status line that the display shows.
#[derive(Clone, Copy)]
pub(super) struct StatusLine {
    shown: [Glyph; MAX_COLUMNS],
}

impl StatusLine {
    pub const BLANK: Self = Self { shown: [Glyph { byte: b' ', is_accented: false }; MAX_COLUMNS] };

    /// Paints the characters of `text` that differ from those on the display.
    pub fn draw<D: ColorDisplay>(
        &mut self,
        text: &StatusText,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        let (layout, plain_pen) = (painter.layout, painter.pen());
        let (left, columns) = layout.text_columns();
        let top_left = Point::new(left, layout.display.top_left.y);
        let top_margin = (layout.status_height() - layout.glyph.height) / 2;
        for column in 0..columns {
            let glyph = text.glyph(column, columns);
            // A desktop's line may have more columns than are remembered. Those are always painted.
            if self
                .shown
                .get_mut(column)
                .is_none_or(|shown| core::mem::replace(shown, glyph) != glyph)
            {
                let ink = if glyph.is_accented { painter.palette.accent } else { plain_pen.ink };
                let position = top_left + Size::new(column as u32 * layout.glyph.width, top_margin);
                let mut buffer = [0; 4];
                let character = char::from(glyph.byte).encode_utf8(&mut buffer);
                painter.write(character, position, Pen { ink, ..plain_pen })?;
            }
        }
        Ok(())
    }
}
