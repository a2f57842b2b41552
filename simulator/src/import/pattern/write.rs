//! Saving a world so that it loads back the same: size, rule, edges, cells and credits.

use core::fmt::{self, Write};

use embedded_graphics::geometry::Size;

use super::{
    comment::{Note, NoteKind, needs_label},
    text::printable,
};
use life_core::{Edges, storage::Storage, world::Shape, world::World};

/// The longest line of cells that RLE allows.
const RLE_LINE: usize = 70;

/// A world as a file.
pub trait Written {
    fn write_plaintext(&self, out: &mut dyn Write, notes: &[Note<impl AsRef<str>>]) -> fmt::Result;
    fn write_rle(&self, out: &mut dyn Write, notes: &[Note<impl AsRef<str>>]) -> fmt::Result;
    fn written(&self) -> Shape<'_>;
}

impl<S: Storage> Written for World<S> {
    /// Writes the current generation as plaintext (`.cells`), with every row in full.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    fn write_plaintext(&self, out: &mut dyn Write, notes: &[Note<impl AsRef<str>>]) -> fmt::Result {
        for Note { kind, text } in notes {
            let mark = match kind {
                NoteKind::Name => "!Name: ",
                NoteKind::Author => "!Author: ",
                NoteKind::Remark if needs_label(text.as_ref()) => "!Note: ",
                NoteKind::Remark => "!",
            };
            write_note(out, mark, text.as_ref())?;
        }
        write!(out, "!Rule: {}\n{}", RuleAndGrid(self), self.written())
    }

    /// Writes the current generation as RLE, with a header that covers the whole [area](Self::area).
    ///
    /// # Errors
    ///
    /// If `out` fails.
    fn write_rle(&self, out: &mut dyn Write, notes: &[Note<impl AsRef<str>>]) -> fmt::Result {
        for Note { kind, text } in notes {
            let mark = match kind {
                NoteKind::Name => "#N ",
                NoteKind::Author => "#O ",
                NoteKind::Remark => "#C ",
            };
            write_note(out, mark, text.as_ref())?;
        }
        let grid = self.written();
        let Size { width, height } = grid.area.size;
        writeln!(out, "x = {}, y = {}, rule = {}", width, height, RuleAndGrid(self))?;

        let mut runs = Runs { out, line: String::new() };
        let mut written_y = 0;
        for y in 0..height as usize {
            let mut x = 0;
            while let Some(start) =
                Some(grid.run_end(x, y, false)).filter(|&at| at < width as usize)
            {
                let end = grid.run_end(start, y, true);
                runs.push(y - written_y, '$')?;
                runs.push(start - x, 'b')?;
                runs.push(end - start, 'o')?;
                (x, written_y) = (end, y);
            }
        }
        runs.push(1, '!')?;
        runs.end_line()
    }

    /// A file with no cell at all would hold no pattern.
    fn written(&self) -> Shape<'_> {
        let mut shape = self.shape();
        shape.area.size = shape.area.size.component_max(Size::new(1, 1));
        shape
    }
}

fn write_note(out: &mut dyn Write, mark: &str, text: &str) -> fmt::Result {
    out.write_str(mark)?;
    text.chars().map(printable).try_for_each(|c| out.write_char(c))?;
    out.write_char('\n')
}

struct RuleAndGrid<'w, S>(&'w World<S>);

impl<S: Storage> fmt::Display for RuleAndGrid<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let surface = if self.0.edges() == Edges::Wrapped { 'T' } else { 'P' };
        let size = if self.0.is_unbounded() { Size::zero() } else { self.0.grid().size() };
        write!(f, "{}:{surface}{},{}", self.0.rule(), size.width, size.height)
    }
}

/// Gathers runs into lines.
struct Runs<'o> {
    out: &'o mut dyn Write,
    line: String,
}

impl Runs<'_> {
    fn push(&mut self, count: usize, symbol: char) -> fmt::Result {
        let digits = match count {
            0 => return Ok(()),
            1 => 0,
            _ => count.ilog10() as usize + 1,
        };
        if self.line.len() + digits >= RLE_LINE {
            self.end_line()?;
        }
        if digits > 0 {
            write!(self.line, "{count}")?;
        }
        self.line.write_char(symbol)
    }

    fn end_line(&mut self) -> fmt::Result {
        writeln!(self.out, "{}", core::mem::take(&mut self.line))
    }
}
