//! Parsing a whole pattern in either format: its comments, its header and its cells.

use embedded_graphics::geometry::Size;

use super::{
    directive::Directives,
    error::{Mistake, PatternError, ReadError},
    extent::Extent,
    plaintext, rle,
    scan::{self, number, word},
};
use crate::grid::{
    CellBuffer, Storage,
    rule::{Edges, Rule},
};

/// A text that is known to be a valid pattern.
///
/// There is no memory to keep its cells in, so they are read from the text again for drawing.
pub(crate) struct Pattern<'a> {
    directives: Directives,
    /// The part of the text that holds the cells.
    cells: &'a [u8],
    is_rle: bool,
    /// The bounding box of all cells, dead ones included.
    extent: Extent,
    /// The bounding box of the live cells.
    live_extent: Extent,
}

impl<'a> Pattern<'a> {
    /// Checks all of `text`, and that its live cells fit on a grid of `size`.
    pub fn parse(text: &'a str, size: Size) -> Result<Self, PatternError> {
        let text = text.as_bytes();
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let mut pattern = Self {
            directives: Directives::default(),
            cells: text,
            is_rle: false,
            extent: Extent::EMPTY,
            live_extent: Extent::EMPTY,
        };
        pattern.read_all(text, size).map_err(|error| error.within(text))?;
        Ok(pattern)
    }

    /// The rule that the text names, if any.
    pub fn rule(&self) -> Option<Rule> {
        self.directives.rule
    }

    /// The edges that the text names, if any.
    pub fn edges(&self) -> Option<Edges> {
        self.directives.grid.map(|grid| grid.edges)
    }

    /// Draws the pattern in the middle of `cells`, or at its own position if it names both that and
    /// its grid. It is moved from there if a live cell would otherwise fall outside.
    pub fn draw(&self, cells: &mut CellBuffer<impl Storage>) {
        let names_grid_size = self.directives.grid.is_some_and(|grid| grid.sides != [0; 2]);
        let shift_along = |axis: usize, side: i32| {
            // The coordinate within the pattern that lands in the middle of the grid.
            let middle = match self.directives.position {
                Some(corner) if names_grid_size => -corner[axis],
                _ => self.extent.0[axis].middle(),
            };
            self.live_extent.0[axis].clamp_shift(side, side / 2 - middle)
        };
        let Size { width, height } = cells.cells().size();
        let (right, down) = (shift_along(0, width as i32), shift_along(1, height as i32));
        self.for_each_run(&mut |x, y, length| cells.set_run(x + right, y + down, length));
    }

    /// Calls `live` with the column, row and length of each run of live cells.
    pub fn for_each_run(&self, live: &mut dyn FnMut(i32, i32, i32)) {
        // `parse` has already read the same bytes without an error.
        let _ = self.read_cells(live);
    }

    fn read_all(&mut self, text: &'a [u8], size: Size) -> Result<(), ReadError<'a>> {
        let header_sides = self.read_comments_and_header(text)?;
        self.directives.read_informal_rules(text)?;

        let mut live_extent = Extent::EMPTY;
        let sides = self.read_cells(&mut |x, y, length| live_extent.include(x, y, length))?;
        let stated_sides = if header_sides == [0; 2] { sides } else { header_sides };
        let fits = |inner: [i32; 2], outer: [i32; 2]| inner[0] <= outer[0] && inner[1] <= outer[1];
        if !fits(sides, stated_sides) {
            return Err(Mistake::Header.at(text));
        }
        if !fits(live_extent.sides(), [size.width as i32, size.height as i32]) {
            return Err(Mistake::TooLarge.at(text));
        }
        self.extent = Extent::sized(stated_sides);
        self.live_extent = live_extent;
        Ok(())
    }

    /// Reads the directives wherever they stand, and lets the first other line decide the format.
    /// Returns the width and height from an RLE header, or zeros if there is none.
    fn read_comments_and_header(&mut self, text: &'a [u8]) -> Result<[i32; 2], ReadError<'a>> {
        let mut header_sides = [0; 2];
        let mut is_format_known = false;
        let mut rest = text;
        while !rest.is_empty() {
            let from_this_line = rest;
            let line = scan::line(&mut rest).trim_ascii_start();
            match line {
                [] => continue,
                [b'!' | b'#', ..] => {
                    self.directives.read_comment(line)?;
                    continue;
                }
                _ if is_format_known => continue,
                // The picture's reader gets the whole text. Above a picture, `###` is more likely
                // a row than a comment, so it must be refused and not skipped.
                [b'.' | b'O' | b'*', ..] => {}
                [b'x', ..] => {
                    header_sides = self.read_header(line)?;
                    (self.is_rle, self.cells) = (true, rest);
                }
                _ if line.iter().all(|byte| matches!(byte, b'0' | b'1' | b' ' | b',')) => {
                    return Err(Mistake::DigitPicture.at(line));
                }
                _ => (self.is_rle, self.cells) = (true, from_this_line),
            }
            is_format_known = true;
        }
        if is_format_known { Ok(header_sides) } else { Err(Mistake::NoCells.at(text)) }
    }

    /// Reads `x = 3, y = 3`, which may go on with `, rule = B3/S23`. Returns the width and height.
    fn read_header(&mut self, header: &'a [u8]) -> Result<[i32; 2], ReadError<'a>> {
        let malformed = Mistake::Header.at(header);
        let take_key = |text: &mut &[u8], key: &[u8]| word(text, key) && word(text, b"=");
        let text = &mut { header };

        let width = if take_key(text, b"x") { number(text) } else { None };
        let height = if word(text, b",") && take_key(text, b"y") { number(text) } else { None };
        let (width, height) = width.zip(height).ok_or(malformed)?;
        if word(text, b",") && take_key(text, b"rule") {
            self.directives.read_rule(text)?;
        } else if !text.is_empty() {
            return Err(malformed);
        }
        Ok([width, height])
    }

    /// Calls `live` for each run of live cells, and returns the width and height of all cells.
    fn read_cells(&self, live: &mut dyn FnMut(i32, i32, i32)) -> Result<[i32; 2], ReadError<'a>> {
        if !self.is_rle {
            return plaintext::read(self.cells, live).map(Extent::sides);
        }
        let rle::End { sides, rest } = rle::read(self.cells, live)?;
        let rest = rest.ok_or(Mistake::End.at(&self.cells[self.cells.len()..]))?;
        if has_more_runs(rest) { Err(Mistake::End.at(rest)) } else { Ok(sides) }
    }
}

/// Whether the text after the closing `!` of RLE has cells, which would be lost. A word is taken
/// for cells if it has live ones, and is written only in the symbols of RLE.
fn has_more_runs(mut text: &[u8]) -> bool {
    let is_runs = |word: &[u8]| {
        let is_rle_symbol = |byte: &u8| matches!(byte, b'b' | b'o' | b'$' | b'!' | b'0'..=b'9');
        word.iter().all(is_rle_symbol) && word.contains(&b'o')
    };
    while !text.is_empty() {
        let line = scan::line(&mut text).trim_ascii_start();
        let is_comment = line.first() == Some(&b'#');
        if !is_comment && line.split(u8::is_ascii_whitespace).any(is_runs) {
            return true;
        }
    }
    false
}
