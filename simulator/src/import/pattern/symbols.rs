//! The characters that people draw live and dead cells with.

use super::{error::Cause, text::Text};

/// Word processors turn three dots into this.
pub(super) const ELLIPSIS: char = '…';

#[inline]
pub(super) fn is_alive(c: char) -> bool {
    matches!(c, 'O' | 'o' | '*' | 'X' | 'x' | '#' | '@' | '█' | '1' | '■' | '●')
}

#[inline]
pub(super) fn is_symbol(c: char) -> bool {
    is_alive(c) | matches!(c, '.' | '-' | '_' | '0' | ELLIPSIS | '□' | '○' | '░')
}

/// Whether `c` makes a line that starts with `#` more like a row. These few only decorate one.
pub(super) fn suggests_row(c: char) -> bool {
    is_symbol(c) && !matches!(c, '■' | '●' | '□' | '○' | '░')
}

/// The symbols that a picture has used for live and dead cells.
///
/// A second kind of either is refused: in `XOX`, or under a rule of `---`, any reading is a guess.
#[derive(Default)]
pub(super) struct Alphabet<'a> {
    pub alive: Option<char>,
    pub dead: Option<char>,
    /// Another of the live symbol's kind, such as `*` beside `O`, and where it first stands.
    pub second_alive: Option<(char, Text<'a>)>,
}

impl<'a> Alphabet<'a> {
    #[inline]
    pub fn admit(&mut self, symbol: char, at: Text<'a>) -> Result<(), Cause> {
        let known = if is_alive(symbol) { self.alive } else { self.dead };
        if known == Some(symbol) { Ok(()) } else { self.admit_new(symbol, at) }
    }

    #[cold]
    fn admit_new(&mut self, symbol: char, at: Text<'a>) -> Result<(), Cause> {
        let kind = |c: char| match c {
            'o' | '*' => 'O',
            'x' => 'X',
            ELLIPSIS => '.',
            _ => c,
        };
        let slot = if is_alive(symbol) { &mut self.alive } else { &mut self.dead };
        let earlier = *slot.get_or_insert(symbol);
        if kind(earlier) != kind(symbol) {
            return Err(Cause::MixedSymbols(earlier, symbol));
        } else if earlier != symbol && is_alive(symbol) {
            self.second_alive.get_or_insert((symbol, at));
        }
        match (self.dead, self.alive) {
            // Beside anything but 1, a 0 may be a mistyped O.
            (Some('0'), Some(alive)) if alive != '1' => Err(Cause::MixedSymbols('0', alive)),
            _ => Ok(()),
        }
    }
}
