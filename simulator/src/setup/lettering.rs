//! Drawing words as cells, for `--text` and for a file that has `!Text:` lines.

use embedded_graphics::{
    mono_font::{self, MonoFont, MonoTextStyle},
    pixelcolor::BinaryColor,
    prelude::*,
    text::{Alignment, Baseline, Text, TextStyleBuilder},
};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::internal::fits;

use crate::import::printable;

const MAX_LETTERS: usize = 500;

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
        words.chars().filter(move |&it| it.is_control() || it != '?' && glyph(it) == glyph('?'))
    }
}

/// The pattern file that shows `words`.
pub fn text_file(words: &str) -> Vec<u8> {
    String::from_iter(words.split(['\n', '\r']).map(|line| format!("!Text: {line}\n"))).into()
}

/// Draws `lines` as rows of plaintext, in the largest letters that fit the `preferred` size.
///
/// If none do, small letters are used, which must fit the `largest` size.
pub(super) fn draw_text(
    lines: &[String],
    preferred: Size,
    largest: Size,
) -> Result<String, String> {
    // A phone types curly quotes by itself, and the fonts have only straight ones.
    let text =
        lines.join("\n").replace(['‘', '’'], "'").replace(['“', '”'], "\"").replace('\t', " ");
    let words = text.replace('\n', " ");
    let subject = format!("the text '{:.40}'", printable(&words));
    if words.trim().is_empty() || words.chars().count() > MAX_LETTERS {
        return Err(format!("{subject} must have from 1 to {MAX_LETTERS} letters"));
    }
    let alphabet = Alphabet::for_words(&words).map_err(|letter| {
        let (shown, code) = (printable(&letter.to_string()), u32::from(letter));
        format!(
            "the font for {subject} has no '{shown}' (U+{code:04X}); leave it out, or draw it in \
             a file"
        )
    })?;

    let [.., smallest_font] = &alphabet.fonts;
    let on_preferred = alphabet.fonts.iter().map(|font| (font, preferred));
    let on_largest = [(&alphabet.font_for_growing, largest), (smallest_font, largest)];
    let mut needed = Size::zero();
    for (font, room) in on_preferred.chain(on_largest) {
        let rows;
        (rows, needed) = render(&wrap(&text, font, room.width), font);
        if fits(needed, room) {
            return Ok(rows);
        }
    }
    Err(format!(
        "{subject} needs {}x{} even in the smallest letters, but the grid is {}x{}; shorten it, or \
         show it in parts",
        needed.width, needed.height, largest.width, largest.height
    ))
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

/// Draws centered lines. Returns the box around the lit pixels as plaintext, and its size.
fn render(lines: &str, font: &MonoFont<'_>) -> (String, Size) {
    let centered = TextStyleBuilder::new().alignment(Alignment::Center).baseline(Baseline::Top);
    let style = MonoTextStyle::new(font, BinaryColor::On);
    let text = Text::with_text_style(lines, Point::zero(), style, centered.build());
    let area = text.bounding_box();
    let mut canvas = SimulatorDisplay::new(area.size);
    let Ok(_) = text.translate(-area.top_left).draw(&mut canvas);

    let is_lit = |point: Point| canvas.get_pixel(point).is_on();
    let lit_points = || canvas.bounding_box().points().filter(|&point| is_lit(point));
    let top_left = lit_points().reduce(Point::component_min).unwrap_or_default();
    let bottom_right = lit_points().reduce(Point::component_max).unwrap_or_default();
    let mut rows = String::new();
    for y in top_left.y..=bottom_right.y {
        let symbol = |x| if is_lit(Point::new(x, y)) { 'O' } else { '.' };
        rows.extend((top_left.x..=bottom_right.x).map(symbol).chain(['\n']));
    }
    let span = bottom_right - top_left;
    (rows, Size::new(span.x as u32 + 1, span.y as u32 + 1))
}
