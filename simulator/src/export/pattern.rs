//! Saving a world so that it loads back the same: size, rule, edges, cells and credits.

use std::{
    io::{self, Write},
    iter,
};

use embedded_graphics::geometry::Size;
use life_core::Edges;

use crate::{
    import::pattern::{Note, NoteKind, needs_label, printable},
    plane::Shape,
    setup::AnyWorld,
};

/// The longest line of cells that RLE allows.
const RLE_LINE: usize = 70;

/// Writes the current generation as plaintext (`.cells`), with every row in full.
pub fn write_plaintext(
    world: &AnyWorld,
    notes: &[Note<String>],
    out: &mut dyn Write,
) -> io::Result<()> {
    for Note { kind, text } in notes {
        let mark = match kind {
            NoteKind::Name => "!Name: ",
            NoteKind::Author => "!Author: ",
            NoteKind::Remark if needs_label(text) => "!Note: ",
            NoteKind::Remark => "!",
        };
        writeln!(out, "{mark}{}", String::from_iter(text.chars().map(printable)))?;
    }
    write!(out, "!Rule: {}\n{}", rule_and_grid(world), written(world))
}

/// Writes the current generation as RLE, with a header that covers the whole grid.
pub fn write_rle(world: &AnyWorld, notes: &[Note<String>], out: &mut dyn Write) -> io::Result<()> {
    for Note { kind, text } in notes {
        let mark = match kind {
            NoteKind::Name => "#N",
            NoteKind::Author => "#O",
            NoteKind::Remark => "#C",
        };
        writeln!(out, "{mark} {}", String::from_iter(text.chars().map(printable)))?;
    }
    let grid = written(world);
    let Size { width, height } = grid.area.size;
    writeln!(out, "x = {width}, y = {height}, rule = {}", rule_and_grid(world))?;

    let mut line = Vec::new();
    let mut push = |count: usize, symbol: u8| {
        let start = line.len();
        if count > 1 {
            write!(line, "{count}")?;
        }
        line.extend(iter::repeat_n(symbol, count.min(1)));
        if line.len() > RLE_LINE {
            out.write_all(&line[..start]).and_then(|()| writeln!(out))?;
            line.drain(..start);
        }
        io::Result::Ok(())
    };
    let mut written_y = 0;
    for y in 0..height as usize {
        let mut x = 0;
        while let Some(start) = Some(grid.run_end(x, y, false)).filter(|&at| at < width as usize) {
            let end = grid.run_end(start, y, true);
            push(y - written_y, b'$')?;
            push(start - x, b'b')?;
            push(end - start, b'o')?;
            (x, written_y) = (end, y);
        }
    }
    push(1, b'!')?;
    out.write_all(&line).and_then(|()| writeln!(out))
}

/// A file with no cell at all would hold no pattern.
fn written(world: &AnyWorld) -> Shape<'_> {
    let mut shape = world.shape();
    shape.area.size = shape.area.size.component_max(Size::new(1, 1));
    shape
}

fn rule_and_grid(world: &AnyWorld) -> String {
    let sight = world.sight();
    let (rule, Size { width, height }) = (sight.rule, sight.cells.size());
    match sight.edges {
        None => format!("{rule}:P0,0"),
        Some(Edges::Dead) => format!("{rule}:P{width},{height}"),
        Some(Edges::Wrapped) => format!("{rule}:T{width},{height}"),
    }
}
