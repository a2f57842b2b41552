//! Drawing lines of text in one font, as a picture of cells.

use embedded_graphics::{
    mono_font::{MonoFont, MonoTextStyle},
    pixelcolor::BinaryColor,
    prelude::*,
    text::{Alignment, Baseline, Text, TextStyleBuilder},
};
use embedded_graphics_simulator::SimulatorDisplay;

/// The fonts have no heart, so it is drawn here. It takes the room of two letters, and stands in a
/// text as this pair.
pub(super) const WIDE_HEART: &str = "♥♥";

/// Hearts from the largest to the smallest, with their rows joined by `/`.
const HEARTS: [&str; 3] = [
    "..OO...OO../.OOOO.OOOO./OOOOOOOOOOO/OOOOOOOOOOO/OOOOOOOOOOO/.OOOOOOOOO./..OOOOOOO../\
     ...OOOOO.../....OOO..../.....O.....",
    ".OO.OO./OOOOOOO/OOOOOOO/.OOOOO./..OOO../...O...",
    ".O.O./OOOOO/OOOOO/.OOO./..O..",
];

/// A picture of letters. Its rows are all of one length.
pub(super) struct Bitmap {
    rows: Vec<Vec<bool>>,
}

impl Bitmap {
    /// Draws centered lines, with all of the blank space that the font has around its letters.
    pub fn render(lines: &str, font: &MonoFont<'_>) -> Self {
        let centered = TextStyleBuilder::new().alignment(Alignment::Center).baseline(Baseline::Top);
        let style = MonoTextStyle::new(font, BinaryColor::On);
        let text =
            |words, top_left| Text::with_text_style(words, top_left, style, centered.build());
        let without_hearts = lines.replace('♥', " ");
        let area = text(&without_hearts, Point::zero()).bounding_box();
        let mut canvas = SimulatorDisplay::new(area.size);
        let Ok(_) = text(&without_hearts, -area.top_left).draw(&mut canvas);

        let letter = font.character_size;
        for (line, row) in lines.split('\n').zip(0..) {
            let anchor = -area.top_left + Size::new(0, row * letter.height);
            let line_start = text(line, anchor).bounding_box().top_left;
            for (index, _) in line.match_indices(WIDE_HEART) {
                let column = line[..index].chars().count() as u32;
                let top_left = line_start + Size::new(column * letter.width, 0);
                let Ok(()) = canvas.draw_iter(heart(font, top_left));
            }
        }

        let is_lit = |x, y| canvas.get_pixel(Point::new(x as i32, y as i32)).is_on();
        let row = |y| (0..area.size.width).map(|x| is_lit(x, y)).collect();
        Self { rows: (0..area.size.height).map(row).collect() }
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows.first().map_or(0, Vec::len) as u32, self.rows.len() as u32)
    }

    /// Returns the box around the lit pixels.
    pub fn trimmed(&self) -> Self {
        let has_light = |row: &Vec<bool>| row.contains(&true);
        let top = self.rows.iter().position(has_light).unwrap_or(0);
        let bottom = self.rows.iter().rposition(has_light).unwrap_or(0);
        let left = self.rows.iter().filter_map(|row| row.iter().position(|&lit| lit)).min();
        let right = self.rows.iter().filter_map(|row| row.iter().rposition(|&lit| lit)).max();
        let columns = left.unwrap_or(0)..=right.unwrap_or(0);
        Self {
            rows: self.rows[top..=bottom].iter().map(|row| row[columns.clone()].into()).collect(),
        }
    }

    /// Takes one row out of each letter of a single line, so that tails such as those of `g` and
    /// `Q` end on the baseline.
    ///
    /// A letter loses a blank row at its bottom or top, or else a row that is the same as the next.
    /// Failing that, its last two rows are merged.
    pub fn one_row_lower(&self, letter_width: u32) -> Self {
        let mut rows = vec![Vec::new(); self.rows.len() - 1];
        for left in (0..self.size().width as usize).step_by(letter_width as usize) {
            let part = |row: &Vec<bool>| row[left..][..letter_width as usize].to_vec();
            let mut letter = Vec::from_iter(self.rows.iter().map(part));
            let last = letter.len() - 1;
            let blank = [last, 0].into_iter().find(|&y| !letter[y].contains(&true));
            let spare = blank.or((0..last).find(|&y| letter[y] == letter[y + 1]));
            let removed = letter.remove(spare.unwrap_or(last));
            if spare.is_none() {
                letter[last - 1].iter_mut().zip(removed).for_each(|(above, below)| *above |= below);
            }
            rows.iter_mut().zip(letter).for_each(|(row, part)| row.extend(part));
        }
        Self { rows }
    }

    /// Yields the column and row of each lit pixel.
    pub fn lit_pixels(&self) -> impl Iterator<Item = (u32, u32)> {
        self.rows.iter().zip(0..).flat_map(|(row, y)| {
            row.iter().zip(0..).filter_map(move |(&is_lit, x)| is_lit.then_some((x, y)))
        })
    }

    /// The picture as the rows of a plaintext pattern.
    pub fn to_plaintext(&self) -> String {
        let symbol = |&is_lit: &bool| if is_lit { 'O' } else { '.' };
        self.rows.iter().flat_map(|row| row.iter().map(symbol).chain(['\n'])).collect()
    }
}

/// The pixels of the largest heart that stands on the baseline of two letters at `top_left`.
fn heart(font: &MonoFont<'_>, top_left: Point) -> impl Iterator<Item = Pixel<BinaryColor>> {
    let height = |heart: &str| heart.split('/').count() as u32;
    let fits = |heart: &&str| height(heart) <= font.baseline + 1;
    let heart = HEARTS.into_iter().find(fits).unwrap_or(HEARTS[2]);
    let width = heart.find('/').unwrap_or(0) as u32;
    // A letter's last column is blank, so the heart is centred on the columns before that one.
    let indent = (2 * font.character_size.width - 1 - width) / 2;
    let corner = top_left + Size::new(indent, font.baseline + 1 - height(heart));
    heart.split('/').zip(0..).flat_map(move |(row, y)| {
        let pixel = move |(x, _)| Pixel(corner + Size::new(x as u32, y), BinaryColor::On);
        row.match_indices('O').map(pixel)
    })
}
