//! Writing pattern files that load back with the same size, rule, edges, cells, place and credits.

use std::{
    io::{self, Write},
    iter,
    ops::Range,
};

use embedded_graphics::geometry::Size;
use life_core::{
    Edges,
    grid::word::WORD_BITS,
    internal::{Playable, WorldState},
    world::Sequel,
};

use crate::{
    import::{Metadata, Note, NoteKind, needs_escaping},
    plane::{Position, Shape},
    setup::{AnyWorld, Setup},
};

/// The longest line of cells that RLE allows.
const MAX_RLE_LINE: usize = 70;

/// One generation, with the comments that are saved beside it.
pub struct Snapshot<'a> {
    world: &'a AnyWorld,
    /// The cells to write. There is at least one, since a file with none would hold no pattern.
    shape: Shape<'a>,
    /// The shape's top left. On a grid with edges, Golly has (0, 0) in the middle.
    corner: Position,
    metadata: Metadata,
}

impl<'a> Snapshot<'a> {
    pub fn new(world: &'a AnyWorld, setup: &Setup, mut metadata: Metadata) -> Self {
        let mut shape = world.shape();
        let own_corner = world.corner().map_or([0; 2], |corner| setup.to_file_position(corner));
        shape.area.size = shape.area.size.component_max(Size::new(1, 1));
        let Size { width, height } = shape.area.size;
        let middle = [width, height].map(|side| -i64::from(side / 2));
        let corner = if world.plane().is_some() { own_corner } else { middle };
        if let Some([x, y]) = metadata.position.filter(|_| corner != own_corner) {
            let words = format!("Its first generation was at Pos={x},{y} before it was centred.");
            metadata.add_note(NoteKind::Remark, &words);
        }
        // Each loop counts from the file's generation again, and a later soup has no such count.
        let WorldState { age, generation, sequel, .. } = world.state();
        let first = metadata.generation.filter(|_| age == generation || sequel != Sequel::Soup);
        metadata.generation = first.map(|first| first.saturating_add(age.into()));
        Self { world, shape, corner, metadata }
    }

    /// Writes plaintext (`.cells`), with every row in full.
    pub fn write_plaintext(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_notes(["!Name: ", "!Author: ", "!"], out)?;
        self.write_position('!', false, out)?;
        write!(out, "!Rule: {}\n{}", self.rule_and_grid(), self.shape)
    }

    /// Writes RLE, with a header that covers the whole grid.
    pub fn write_rle(&self, out: &mut dyn Write) -> io::Result<()> {
        // Golly looks for this on the first line only.
        self.write_position('#', self.world.plane().is_some(), out)?;
        self.write_notes(["#N ", "#O ", "#C "], out)?;
        let [width, height] = self.world.sides().map(|side| side.max(1));
        writeln!(out, "x = {width}, y = {height}, rule = {}", self.rule_and_grid())?;

        let mut line = Vec::new();
        let mut push = |count: u64, symbol: u8| {
            let start = line.len();
            if count > 1 {
                write!(line, "{count}")?;
            }
            line.extend(iter::repeat_n(symbol, count.min(1) as usize));
            if line.len() > MAX_RLE_LINE {
                out.write_all(&line[..start]).and_then(|()| writeln!(out))?;
                line.drain(..start);
            }
            io::Result::Ok(())
        };
        let (mut written_x, mut written_y) = (0, 0);
        self.for_each_run(|y, columns| {
            push(y - written_y, b'$')?;
            push(columns.start - if y == written_y { written_x } else { 0 }, b'b')?;
            (written_x, written_y) = (columns.end, y);
            push(columns.end - columns.start, b'o')
        })?;
        push(1, b'!')?;
        out.write_all(&line).and_then(|()| writeln!(out))
    }

    /// Writes Life 1.06 (`.lif`), which has a line for each live cell.
    pub fn write_list(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "#Life 1.06")?;
        self.write_position('#', false, out)?;
        self.write_notes(["#N ", "#O ", "#D "], out)?;
        writeln!(out, "#R {}", self.rule_and_grid())?;
        let [left, top] = self.corner;
        self.for_each_run(|y, mut columns| {
            let y = top.wrapping_add(y as i64);
            columns.try_for_each(|x| writeln!(out, "{} {y}", left.wrapping_add(x as i64)))
        })
    }

    /// Writes only rows of 0 and 1, as a spreadsheet or NumPy reads them.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let Size { width, height } = self.shape.area.size;
        for y in 0..height as usize {
            let is_alive = |x| self.shape.word(x / WORD_BITS, y) >> (x % WORD_BITS) & 1 == 1;
            let fields = (0..width as usize).flat_map(|x| [b',', b'0' + u8::from(is_alive(x))]);
            out.write_all(&Vec::from_iter(fields.skip(1).chain([b'\n'])))?;
        }
        Ok(())
    }

    /// Calls `visit` with the row and the columns of each run of live cells, in reading order.
    fn for_each_run(
        &self,
        mut visit: impl FnMut(u64, Range<u64>) -> io::Result<()>,
    ) -> io::Result<()> {
        if let Some(cells) = self.world.sparse_cells()
            && let Some([left, top]) = self.world.corner()
        {
            return cells.chunk_by(|a, b| (a.0, a.1 + 1) == *b).try_for_each(|run| {
                let (y, x) = (run[0].0.abs_diff(top), run[0].1.abs_diff(left));
                visit(y, x..x + run.len() as u64)
            });
        }
        let (shape, width) = (self.shape, self.shape.area.size.width as usize);
        for y in 0..shape.area.size.height as usize {
            let mut end = 0;
            while let Some(start) = Some(shape.run_end(end, y, false)).filter(|&at| at < width) {
                end = shape.run_end(start, y, true);
                visit(y as u64, start as u64..end as u64)?;
            }
        }
        Ok(())
    }

    /// Writes the comments, with the format's `marks` for a name, an author and a remark.
    fn write_notes(&self, marks: [&str; 3], out: &mut dyn Write) -> io::Result<()> {
        self.metadata.notes.iter().try_for_each(|Note { kind, text }| {
            let is_escaped = *kind == NoteKind::Remark && needs_escaping(text);
            writeln!(
                out,
                "{}{}{text}",
                marks[*kind as usize],
                if is_escaped { "Note: " } else { "" }
            )
        })
    }

    /// Writes Golly's `CXRLE` line for the place and the generation, if the file had one or it `is_wanted`.
    fn write_position(&self, mark: char, is_wanted: bool, out: &mut dyn Write) -> io::Result<()> {
        let [x, y] = self.corner;
        match (self.metadata.generation, is_wanted || self.metadata.position.is_some()) {
            (Some(generation), _) => writeln!(out, "{mark}CXRLE Pos={x},{y} Gen={generation}"),
            (None, true) => writeln!(out, "{mark}CXRLE Pos={x},{y}"),
            (None, false) => Ok(()),
        }
    }

    fn rule_and_grid(&self) -> String {
        let (state, Size { width, height }) = (self.world.state(), self.shape.area.size);
        match state.edges {
            None => format!("{}:P0,0", state.rule),
            Some(Edges::Dead) => format!("{}:P{width},{height}", state.rule),
            Some(Edges::Wrapped) => format!("{}:T{width},{height}", state.rule),
        }
    }
}
