//! Drawing the words of a file that has `!Text:` lines and no cells.

use embedded_graphics::{
    mono_font::{self, MonoFont, MonoTextStyle},
    pixelcolor::BinaryColor,
    prelude::*,
    text::{Alignment, Baseline, Text as Label, TextStyleBuilder},
};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::internal::fits;

use crate::import::{Text, printable};

const LABEL: &str = "!Text:";
const MAX_LETTERS: usize = 500;
/// A longer file is no handful of comments.
const MAX_BYTES: usize = 1 << 16;

macro_rules! alphabets {
    ($($name:ident),*) => {[$({
        use mono_font::$name::*;
        [FONT_5X8, FONT_10X20, FONT_9X15, FONT_7X13, FONT_6X10, FONT_5X8, FONT_5X7, FONT_4X6]
    }),*]};
}

/// Western, Central European, Turkish, Cyrillic and Greek. Each has the font for a grid that grows,
/// and then all from the largest.
static ALPHABETS: [[MonoFont<'_>; 8]; 5] =
    alphabets![iso_8859_1, iso_8859_2, iso_8859_9, iso_8859_5, iso_8859_7];

/// The file that shows `words`.
pub fn text_file(words: &str) -> Vec<u8> {
    String::from_iter(words.split(['\n', '\r']).map(|line| format!("{LABEL} {line}\n"))).into()
}

pub(super) struct Lettering {
    /// The file's lines, in which the words have become its name.
    pub comments: String,
    lines: Vec<String>,
}

impl Lettering {
    pub fn of(file: &[u8]) -> Option<Self> {
        let text = Text::decode(Some(file).filter(|file| file.len() <= MAX_BYTES)?).characters;
        let (mut comments, mut lines) = (String::new(), Vec::new());
        for line in text.lines().map(str::trim) {
            match line.split_at_checked(LABEL.len()) {
                Some((label, words)) if label.eq_ignore_ascii_case(LABEL) => {
                    // A phone types curly quotes by itself.
                    let straight = words.replace(['‘', '’'], "'").replace(['“', '”'], "\"");
                    lines.push(straight.trim().replace('\t', " "));
                    comments += &format!("!Name:{words}\n");
                }
                _ if line.is_empty() || line.starts_with('!') => comments += &format!("{line}\n"),
                _ => return None,
            }
        }
        (!lines.is_empty()).then_some(Self { comments, lines })
    }

    /// Plaintext rows, in the largest letters that fit `grid`, or else in any that fit `limit`.
    pub fn draw(&self, grid: Size, limit: Size) -> Result<String, String> {
        let words = self.lines.join(" ");
        let quoted = format!("the text '{:.40}'", printable(&words));
        if words.trim().is_empty() || words.chars().count() > MAX_LETTERS {
            return Err(format!("{quoted} must have from 1 to {MAX_LETTERS} letters"));
        }
        let lacks = |[font, ..]: &[MonoFont<'_>; 8], letter: char| {
            let index = |letter| font.glyph_mapping.index(letter);
            letter.is_control() || letter != '?' && index(letter) == index('?')
        };
        let missing = |fonts| Vec::from_iter(words.chars().filter(|&it| lacks(fonts, it)));
        let fonts = ALPHABETS.iter().min_by_key(|fonts| missing(fonts).len());
        let fonts @ [for_growing, by_size @ .., smallest] = fonts.unwrap_or(&ALPHABETS[0]);
        if let Some(&letter) = missing(fonts).first() {
            let (shown, code) = (printable(&letter.to_string()), u32::from(letter));
            return Err(format!(
                "the font for {quoted} has no '{shown}' (U+{code:04X}); leave it out, or draw it \
                 in a file"
            ));
        }
        let tries = by_size.iter().chain([smallest]).map(|font| (font, grid));
        let mut needed = Size::zero();
        for (font, room) in tries.chain([(for_growing, limit), (smallest, limit)]) {
            let rows;
            (rows, needed) = ink(&self.wrapped(font, room.width), font);
            if fits(needed, room) {
                return Ok(rows);
            }
        }
        Err(format!(
            "{quoted} needs {}x{} even in the smallest letters, but the grid is {}x{}; shorten it, \
             or show it in parts",
            needed.width, needed.height, limit.width, limit.height
        ))
    }

    /// Broken at spaces, where a line would be wider than `width`.
    fn wrapped(&self, font: &MonoFont<'_>, width: u32) -> String {
        // A letter's last column is blank.
        let columns = ((width + 1) / font.character_size.width) as usize;
        let mut rows = Vec::<String>::new();
        for line in &self.lines {
            for (index, word) in line.split(' ').enumerate() {
                let has_room = |row: &String| row.chars().count() + word.chars().count() < columns;
                match rows.last_mut().filter(|row| index > 0 && has_room(row)) {
                    Some(row) => row.extend([" ", word]),
                    None => rows.push(word.into()),
                }
            }
        }
        rows.join("\n")
    }
}

/// The box around the lit pixels of centred lines, as plaintext, and its size.
fn ink(lines: &str, font: &MonoFont<'_>) -> (String, Size) {
    let centred = TextStyleBuilder::new().alignment(Alignment::Center).baseline(Baseline::Top);
    let style = MonoTextStyle::new(font, BinaryColor::On);
    let label = Label::with_text_style(lines, Point::zero(), style, centred.build());
    let area = label.bounding_box();
    let mut sheet = SimulatorDisplay::new(area.size);
    let Ok(_) = label.translate(-area.top_left).draw(&mut sheet);

    let lit = || sheet.bounding_box().points().filter(|&point| sheet.get_pixel(point).is_on());
    let [first, last] = [Point::component_min, Point::component_max]
        .map(|end| lit().reduce(end).unwrap_or_default());
    let cell = |x, y| if sheet.get_pixel(Point::new(x, y)).is_on() { 'O' } else { '.' };
    let row = |y| (first.x..=last.x).map(move |x| cell(x, y)).chain(['\n']);
    let Point { x, y } = last - first;
    ((first.y..=last.y).flat_map(row).collect(), Size::new(x as u32 + 1, y as u32 + 1))
}
