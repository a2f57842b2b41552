//! A file's pattern on its first grid.

use embedded_graphics::geometry::Size;
use life_core::{
    Rule,
    grid::{CellBuffer, OutOfMemory},
};

use super::{
    error::{SetupError, SizeError},
    grid_limits::GridLimits,
    item_options::is_cue_line,
    lettering::Lettering,
    options::{EdgeOption, GridOptions, Options, Overridden, SizeOption},
    placement::{Placement, place},
};
use crate::{
    import::{EXAMPLES, Notes, Pattern, Text},
    kernel::HeapStorage,
    plane::{Position, translated},
};

pub(super) struct FirstGrid {
    pub cells: CellBuffer<HeapStorage>,
    pub placement: Placement,
    pub rule: Rule,
    pub corner: Position,
    pub overridden: Overridden,
    pub is_unfinished: bool,
    /// Whether it is a famous pattern, with nothing wished of its grid.
    pub is_plain_example: bool,
    pub notes: Notes,
}

impl FirstGrid {
    pub fn of(file: &[u8], options: &Options, room: &GridLimits) -> Result<Self, SetupError> {
        let Some(lettering) = Lettering::of(file) else { return Self::read(file, options, room) };
        let with =
            |rows: &str| Self::read((lettering.comments.clone() + rows).as_bytes(), options, room);
        let Placement { size, is_named, .. } = with(".")?.placement;
        let limit = if is_named { size } else { room.largest_grid };
        let grid = if options.grid.size == Some(SizeOption::Picture) { Size::zero() } else { size };
        let mut first = with(&lettering.draw(grid, limit).map_err(SetupError::Other)?)?;
        first.notes.had_text = true;
        Ok(first)
    }

    fn read(file: &[u8], options: &Options, room: &GridLimits) -> Result<Self, SetupError> {
        let (grid, mut text) = (&options.grid, Text::decode(file));
        let pattern =
            Pattern::read(&mut text, grid.rule.map(|it| it.rule)).map_err(SetupError::File)?;
        let own = match pattern.surface.clone() {
            _ if grid.edges == EdgeOption::Unbounded => None,
            Err(_) if grid.surface().is_some() => None,
            own => own.map_err(SetupError::File)?,
        };
        let is_example = EXAMPLES.iter().any(|example| {
            let text = str::from_utf8(file.get(..2 * example.text.len() + 200).unwrap_or(file));
            let lines = text.unwrap_or_default().lines().filter(|line| !is_cue_line(line));
            lines.eq(example.text.lines())
        });
        let on_largest = || {
            let size = grid.size.or(Some(SizeOption::Cells(room.largest_grid)));
            let placement = place(&pattern, own, &GridOptions { size, ..*grid }, room)?;
            Ok(Placement { edges: placement.edges.or(Some(room.default_edges)), ..placement })
        };
        let placement = match place(&pattern, own, grid, room) {
            // A board cannot grow, and a famous pattern's own grid is only a suggestion.
            Ok(placement) if placement.edges.is_none() && options.board.is_some() => on_largest(),
            Err(SizeError::GridTooLarge { .. }) if is_example => on_largest(),
            placed => placed,
        };
        let placement = placement.map_err(SetupError::Pattern)?;

        let (mut cells, [right, down]) = (CellBuffer::EMPTY, placement.shift);
        cells.reset(placement.size).map_err(|OutOfMemory| SetupError::OutOfMemory)?;
        pattern.cells.for_each_run(|x, y, length| cells.set_run(x + right, y + down, length));
        let corner = translated(
            pattern.cells.origin.unwrap_or_default(),
            placement.shift.map(i64::from),
            -1,
        );
        let named = pattern.surface.ok().flatten();
        let Size { width, height } = placement.size;
        let overridden = Overridden {
            rule: pattern.own_rule != Some(pattern.rule),
            size: grid.size.is_some()
                && named.is_some_and(|it| it.sides != [width as i32, height as i32]),
            edges: grid.edges != EdgeOption::AsNamed
                && named.is_some_and(|it| {
                    placement.edges != Some(it.edges).filter(|_| it.sides != [0; 2])
                }),
        };
        let (rule, is_unfinished, notes) =
            (pattern.rule, pattern.cells.rest.is_none(), pattern.notes);
        let is_plain_example = is_example
            && matches!(
                grid,
                GridOptions { size: None, rule: None, edges: EdgeOption::AsNamed, crop: false }
            );
        Ok(Self {
            cells,
            placement,
            rule,
            corner,
            overridden,
            is_unfinished,
            is_plain_example,
            notes,
        })
    }
}
