//! Drawing words as cells, for `--text` and for a file that has `!Text:` lines.

mod bitmap;

use embedded_graphics::{
    mono_font::{self, MonoFont},
    prelude::*,
};
use life_core::{
    grid::{CellBuffer, OutOfMemory},
    internal::{Scroll, fits},
};
use unicode_normalization::UnicodeNormalization;

use self::bitmap::{Bitmap, WIDE_HEART};
use super::error::SetupError;
use crate::{import::printable, kernel::HeapStorage};

const MAX_LETTERS: usize = 500;

/// The time in which a scrolling text moves on by one letter.
const MILLIS_PER_LETTER: u32 = 450;
/// A grid that shows less than two letters at once needs longer for each.
const MILLIS_PER_LONE_LETTER: u32 = 600;

/// Words that have been drawn as cells.
pub(super) enum Lettering {
    /// The words fit the grid. These are their rows, as plaintext.
    Still(String),
    Scrolling(Banner),
}

/// One line of words that is as high as its grid, and wider.
pub(super) struct Banner {
    pub cells: CellBuffer<HeapStorage>,
    pub scroll: Scroll,
}

/// The fonts for one alphabet.
struct Alphabet {
    /// From the largest to the smallest.
    fonts: [MonoFont<'static>; 7],
    /// The font to use when none fits the grid, and the grid grows to hold the words.
    font_for_growing: MonoFont<'static>,
}

macro_rules! alphabets {
    ($($name:ident),*) => {[$({
        use mono_font::$name::*;
        Alphabet {
            fonts: [FONT_10X20, FONT_9X15, FONT_7X13, FONT_6X10, FONT_5X8, FONT_5X7, FONT_4X6],
            font_for_growing: FONT_5X8,
        }
    }),*]};
}

/// Western European, Central European, Turkish, Cyrillic and Greek.
static ALPHABETS: [Alphabet; 5] =
    alphabets![iso_8859_1, iso_8859_2, iso_8859_9, iso_8859_5, iso_8859_7];

impl Alphabet {
    /// The first alphabet that has every letter of `words`.
    ///
    /// If none has, the error is a letter that the best of them lacks.
    fn for_words(words: &str) -> Result<&'static Self, char> {
        let missing_count = |alphabet: &&Self| alphabet.missing_letters(words).count();
        let best = ALPHABETS.iter().min_by_key(missing_count).unwrap_or(&ALPHABETS[0]);
        best.missing_letters(words).next().map_or(Ok(best), Err)
    }

    fn missing_letters(&self, words: &str) -> impl Iterator<Item = char> {
        // A font draws a question mark for any letter that it lacks.
        let glyph = |letter| self.font_for_growing.glyph_mapping.index(letter);
        words.chars().filter(move |&it| {
            it.is_control() || !['?', '♥'].contains(&it) && glyph(it) == glyph('?')
        })
    }
}

/// The pattern file that shows `words`.
pub fn text_file(words: &str) -> Vec<u8> {
    String::from_iter(words.split(['\n', '\r']).map(|line| format!("!Text: {line}\n"))).into()
}

/// Draws `lines` in the largest letters that fit the `preferred` size.
///
/// If none do, small letters are used, which must fit the `largest` size. Failing that too, the
/// words scroll across a grid of the size `scroll_on`, if one is given.
pub(super) fn draw_text(
    lines: &[String],
    preferred: Size,
    largest: Size,
    scroll_on: Option<Size>,
) -> Result<Lettering, SetupError> {
    let text = normalized(&lines.join("\n"));
    let words = text.replace('\n', " ");
    let subject = format!("the text '{:.40}'", printable(&words));
    if words.trim().is_empty() || words.chars().count() > MAX_LETTERS {
        return Err(SetupError::Other(format!(
            "{subject} must have from 1 to {MAX_LETTERS} letters"
        )));
    }
    let alphabet = Alphabet::for_words(&words).map_err(|letter| {
        let (shown, code) = (printable(&letter.to_string()), u32::from(letter));
        SetupError::Other(format!(
            "the font for {subject} has no '{shown}' (U+{code:04X}); leave it out, or draw it in \
             a file"
        ))
    })?;
    let (text, words) = (text.replace('♥', WIDE_HEART), words.replace('♥', WIDE_HEART));

    let [.., smallest_font] = &alphabet.fonts;
    let on_preferred = alphabet.fonts.iter().map(|font| (font, preferred));
    let on_largest = [(&alphabet.font_for_growing, largest), (smallest_font, largest)];
    let mut needed = Size::zero();
    for (font, room) in on_preferred.chain(on_largest) {
        let bitmap = Bitmap::render(&wrap(&text, font, room.width), font).trimmed();
        needed = bitmap.size();
        if fits(needed, room) {
            return Ok(Lettering::Still(bitmap.to_plaintext()));
        }
    }

    if let Some(grid) = scroll_on {
        let (line, letter_width) = single_line(&words, alphabet, grid);
        needed = line.size();
        if fits(needed, grid) {
            return Ok(Lettering::Still(line.to_plaintext()));
        } else if needed.height <= grid.height {
            let banner = Banner::new(&line, letter_width, grid);
            return banner.map(Lettering::Scrolling).map_err(|OutOfMemory| SetupError::OutOfMemory);
        }
    }
    Err(SetupError::Other(format!(
        "{subject} needs {}x{} even in the smallest letters, but the grid is {}x{}; give it a \
         larger size",
        needed.width, needed.height, largest.width, largest.height
    )))
}

/// Replaces what keyboards type in several ways with the one form that the fonts have.
fn normalized(text: &str) -> String {
    let plain = |letter| match letter {
        // A phone types curly quotes by itself.
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '\t' => Some(' '),
        '❤' | '♡' => Some('♥'),
        // These only ask for the letter before them to be drawn as text, or as an emoji.
        '\u{fe0e}' | '\u{fe0f}' => None,
        _ => Some(letter),
    };
    text.nfc().filter_map(plain).collect()
}

/// Draws `words` on one line, in the best letters for scrolling across `grid`. Returns the picture,
/// which is too high if even the smallest letters are, and the width of a letter.
fn single_line(words: &str, alphabet: &Alphabet, grid: Size) -> (Bitmap, u32) {
    // A word is hard to follow through a window of less than two and a half letters.
    let is_narrow_enough = |font: &&MonoFont<'_>| 5 * font.character_size.width <= 2 * grid.width;
    let [larger_fonts @ .., smallest] = &alphabet.fonts;
    for font in larger_fonts.iter().filter(is_narrow_enough).chain([smallest]) {
        let line = Bitmap::render(words, font).trimmed();
        if line.size().height <= grid.height {
            return (line, font.character_size.width);
        }
    }
    let letter_width = smallest.character_size.width;
    (Bitmap::render(words, smallest).one_row_lower(letter_width).trimmed(), letter_width)
}

impl Banner {
    /// Centres `line` on the rows of `grid`, with a blank column before it and one after it.
    fn new(line: &Bitmap, letter_width: u32, grid: Size) -> Result<Self, OutOfMemory> {
        let width = line.size().width + 2;
        let top = (grid.height - line.size().height) / 2;
        let mut cells = CellBuffer::EMPTY;
        cells.reset(Size::new(width, grid.height))?;
        line.lit_pixels().for_each(|(x, y)| cells.set(x + 1, y + top, true));

        let shows_two_letters = grid.width >= 2 * letter_width;
        let millis = if shows_two_letters { MILLIS_PER_LETTER } else { MILLIS_PER_LONE_LETTER };
        let scroll = Scroll {
            columns: (width - grid.width) as u16,
            millis_per_column: (millis / letter_width) as u16,
        };
        Ok(Self { cells, scroll })
    }
}

/// Breaks `text` at spaces, wherever a line would be more than `width` cells wide.
fn wrap(text: &str, font: &MonoFont<'_>, width: u32) -> String {
    // A letter's last column is blank, so the last letter of a line needs one cell less.
    let max_letters = ((width + 1) / font.character_size.width) as usize;
    let mut lines = Vec::<String>::new();
    for paragraph in text.split('\n') {
        for (index, word) in paragraph.split(' ').enumerate() {
            let has_room =
                |line: &String| line.chars().count() + word.chars().count() < max_letters;
            match lines.last_mut().filter(|line| index > 0 && has_room(line)) {
                Some(line) => line.extend([" ", word]),
                None => lines.push(word.into()),
            }
        }
    }
    lines.join("\n")
}
