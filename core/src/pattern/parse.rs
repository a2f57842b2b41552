//! A whole text in either format: its comments, its header and its cells.

use embedded_graphics::geometry::Size;

use super::{
    error::{Mistake, PatternError, ReadError},
    extent::Extent,
    grid_spec::GridSpec,
    plaintext, rle,
    scan::{self, number, signed_number, word},
};
use crate::grid::{
    CellBuffer, Storage,
    rule::{Edges, Rule, RuleError},
};

/// A text that has been found to be a pattern.
pub(crate) struct Pattern<'a> {
    pub rule: Option<Rule>,
    surface: Option<GridSpec>,
    /// Its top left corner, in Golly's coordinates.
    position: Option<[i32; 2]>,
    cells: &'a [u8],
    is_rle: bool,
    drawn: Extent,
    live: Extent,
}

impl<'a> Pattern<'a> {
    /// Reads all of `text`, whose live cells must fit a grid of `size`.
    pub fn parse(text: &'a str, size: Size) -> Result<Self, PatternError> {
        let text = text.as_bytes();
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let mut pattern = Self {
            rule: None,
            surface: None,
            position: None,
            cells: text,
            is_rle: false,
            drawn: Extent::EMPTY,
            live: Extent::EMPTY,
        };
        pattern.measure(size).map_err(|fault| fault.within(text))?;
        Ok(pattern)
    }

    pub fn edges(&self) -> Option<Edges> {
        self.surface.map(|surface| surface.edges)
    }

    /// Draws it in the middle of `cells`, or where it says that it lies on its own grid. It moves
    /// from there rather than lose a live cell.
    pub fn draw(&self, cells: &mut CellBuffer<impl Storage>) {
        let position = self.position.filter(|_| self.surface.is_some_and(|it| it.sides != [0; 2]));
        let shift = |axis: usize, side: i32| {
            let middle = position.map_or(self.drawn.0[axis].middle(), |corner| -corner[axis]);
            self.live.0[axis].clamp_shift(side, side / 2 - middle)
        };
        let Size { width, height } = cells.cells().size();
        let (right, down) = (shift(0, width as i32), shift(1, height as i32));
        self.for_each_run(&mut |x, y, length| cells.set_run(x + right, y + down, length));
    }

    /// Calls `live` with the column, row and length of each run of live cells.
    pub fn for_each_run(&self, live: &mut dyn FnMut(i32, i32, i32)) {
        // The same bytes were read without a fault before.
        let _ = self.read(live);
    }

    fn read(&self, live: &mut dyn FnMut(i32, i32, i32)) -> Result<[i32; 2], ReadError<'a>> {
        if !self.is_rle {
            return plaintext::read(self.cells, live).map(Extent::sides);
        }
        let rle::End { sides, rest } = rle::read(self.cells, live)?;
        let rest = rest.ok_or(Mistake::End.at(&self.cells[self.cells.len()..]))?;
        let has_runs = rest.windows(2).any(|pair| matches!(pair, [b'o', b'$' | b'!']));
        if has_runs { Err(Mistake::End.at(rest)) } else { Ok(sides) }
    }

    fn measure(&mut self, size: Size) -> Result<(), ReadError<'a>> {
        let (text, mut rest) = (self.cells, self.cells);
        let (mut first, mut declared) = (None, [0; 2]);
        // A rule counts wherever its comment stands.
        while !rest.is_empty() {
            let from_here = rest;
            match scan::line(&mut rest).trim_ascii_start() {
                [] => {}
                comment @ [b'!' | b'#', ..] => self.read_comment(comment)?,
                header @ [b'x', ..] if first.is_none() => {
                    (first, self.cells) = (Some(b'x'), rest);
                    declared = self.read_header(header).ok_or(Mistake::Header.at(header))??;
                }
                [symbol, ..] if first.is_none() => (first, self.cells) = (Some(*symbol), from_here),
                _ => {}
            }
        }
        self.is_rle = !matches!(first.ok_or(Mistake::NoCells.at(text))?, b'.' | b'O' | b'*');
        // Above a picture, `###` is more likely a row than a comment.
        self.cells = if self.is_rle { self.cells } else { text };

        let mut live = Extent::EMPTY;
        let sides = self.read(&mut |x, y, length| live.include(x, y, length))?;
        let fits = |inner: [i32; 2], outer: [i32; 2]| inner[0] <= outer[0] && inner[1] <= outer[1];
        let drawn = if declared == [0; 2] { sides } else { declared };
        if !fits(sides, drawn) {
            return Err(Mistake::Header.at(text));
        } else if !fits(live.sides(), [size.width as i32, size.height as i32]) {
            return Err(Mistake::TooLarge.at(text));
        }
        (self.drawn, self.live) = (Extent::sized(drawn), live);
        Ok(())
    }

    /// Reads `x = 3, y = 3`, with or without `, rule = B3/S23`.
    fn read_header(&mut self, mut header: &'a [u8]) -> Option<Result<[i32; 2], ReadError<'a>>> {
        let text = &mut header;
        let key = |text: &mut &[u8], name| word(text, name) && word(text, b"=");
        let width = key(text, b"x").then(|| number(text))??;
        let height = (word(text, b",") && key(text, b"y")).then(|| number(text))??;
        if word(text, b",") && key(text, b"rule") {
            return Some(self.read_rule(text).map(|()| [width, height]));
        }
        text.is_empty().then_some(Ok([width, height]))
    }

    fn read_comment(&mut self, mut comment: &'a [u8]) -> Result<(), ReadError<'a>> {
        let (has_slash, text) = (comment.iter().rposition(|&c| c == b'/').is_some(), &mut comment);
        if word(text, b"#CXRLE") && word(text, b"Pos=") {
            let x = signed_number(text).filter(|_| word(text, b","));
            self.position = x.zip(signed_number(text)).map(Into::into);
        } else if word(text, b"!Rule:") || word(text, b"#r ") && has_slash {
            // With no slash, `#R` gives coordinates.
            self.read_rule(text)?;
        } else if word(text, b"!") && word(text, b"Rule") && has_slash {
            return Err(Mistake::Rule(RuleError::Notation).at(text));
        }
        Ok(())
    }

    fn read_rule(&mut self, text: &'a [u8]) -> Result<(), ReadError<'a>> {
        let (name, suffix) = text.split_at(text.iter().take_while(|&&c| c != b':').count());
        self.rule = Some(Rule::parse(name).map_err(|error| Mistake::Rule(error).at(name))?);
        if let [_colon, suffix @ ..] = suffix {
            self.surface = Some(GridSpec::parse(suffix).ok_or(Mistake::Surface.at(suffix))?);
        }
        Ok(())
    }
}
