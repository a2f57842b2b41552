//! Reading a pattern file and drawing its cells on the grid that the game starts from.

use embedded_graphics::geometry::Size;
use life_core::{
    Rule,
    grid::{CellBuffer, OutOfMemory},
    internal::GridSpec,
};

use super::{
    error::{SetupError, SizeError},
    grid_limits::GridLimits,
    lettering::{Banner, Lettering, draw_text},
    options::{EdgeOption, GridOptions, Options, Overridden, SizeOption},
    placement::{Placement, place},
};
use crate::{
    import::{Metadata, Pattern, PatternCells, Text},
    kernel::HeapStorage,
    plane::{Position, translated},
};

/// Generation 0, with everything else that its file has decided.
pub(super) struct FirstGrid {
    pub cells: CellBuffer<HeapStorage>,
    /// The whole of a text that scrolls. The `cells` are then all dead.
    pub banner: Option<Banner>,
    pub placement: Placement,
    pub rule: Rule,
    /// The grid's top left cell, in the file's own coordinates.
    pub corner: Position,
    pub overridden: Overridden,
    /// Whether the file was RLE with no closing `!`.
    pub is_unfinished: bool,
    pub metadata: Metadata,
}

impl FirstGrid {
    /// Reads `file`. If it `is_example`, a grid that it names is only a suggestion.
    pub fn read(
        file: &[u8],
        is_example: bool,
        options: &Options,
        limits: &GridLimits,
    ) -> Result<Self, SetupError> {
        let (asked, mut text) = (&options.grid, Text::decode(file));
        let mut pattern =
            Pattern::read(&mut text, asked.rule.map(|spec| spec.rule)).map_err(SetupError::File)?;
        let own_grid = match pattern.grid.clone() {
            _ if asked.edges == EdgeOption::Unbounded => None,
            Err(_) if asked.rule_grid().is_some() => None,
            own_grid => own_grid.map_err(SetupError::File)?,
        };
        let place = |pattern: &Pattern<'_>| {
            place_within_limits(pattern, own_grid, is_example, options, limits)
                .map_err(SetupError::Pattern)
        };
        let mut placement = place(&pattern)?;
        let mut banner = None;
        if !pattern.metadata.text.is_empty() {
            // The size of the letters depends on the grid, which may then grow to hold them.
            let largest = if placement.is_named { placement.size } else { limits.largest_grid };
            let preferred =
                if asked.size == Some(SizeOption::Picture) { Size::zero() } else { placement.size };
            let is_fixed = preferred != Size::zero() && placement.edges.is_some();
            let scroll_on = is_fixed.then_some(placement.size);
            match draw_text(&pattern.metadata.text, preferred, largest, scroll_on)? {
                Lettering::Still(rows) => {
                    pattern.cells = PatternCells::from_plaintext(rows.into_bytes().into())
                        .map_err(SetupError::File)?;
                    placement = place(&pattern)?;
                }
                Lettering::Scrolling(whole) => banner = Some(whole),
            }
        }

        let (mut cells, [right, down]) = (CellBuffer::EMPTY, placement.shift);
        cells.reset(placement.size).map_err(|OutOfMemory| SetupError::OutOfMemory)?;
        pattern.cells.for_each_run(|x, y, length| cells.set_run(x + right, y + down, length));
        let origin = pattern.cells.origin.unwrap_or_default();
        Ok(Self {
            cells,
            banner,
            rule: pattern.rule,
            corner: translated(origin, placement.shift.map(i64::from), -1),
            overridden: overridden(&pattern, &placement, asked),
            placement,
            is_unfinished: pattern.cells.rest.is_none(),
            metadata: pattern.metadata,
        })
    }
}

/// Places the pattern as its file asks, or else on the largest grid where that is allowed.
fn place_within_limits(
    pattern: &Pattern<'_>,
    own_grid: Option<GridSpec>,
    is_example: bool,
    options: &Options,
    limits: &GridLimits,
) -> Result<Placement, SizeError> {
    let on_largest_grid = || {
        let size = options.grid.size.or(Some(SizeOption::Cells(limits.largest_grid)));
        let placement = place(pattern, own_grid, &GridOptions { size, ..options.grid }, limits)?;
        Ok(Placement { edges: placement.edges.or(Some(limits.default_edges)), ..placement })
    };
    match place(pattern, own_grid, &options.grid, limits) {
        // A board's grid cannot grow, so it must have edges.
        Ok(placement) if placement.edges.is_none() && options.board.is_some() => on_largest_grid(),
        Err(SizeError::GridTooLarge { .. }) if is_example => on_largest_grid(),
        placement => placement,
    }
}

fn overridden(pattern: &Pattern<'_>, placement: &Placement, asked: &GridOptions) -> Overridden {
    let own_grid = pattern.grid.as_ref().ok().copied().flatten();
    let sides = [placement.size.width as i32, placement.size.height as i32];
    let own_edges = |grid: GridSpec| (grid.sides != [0; 2]).then_some(grid.edges);
    Overridden {
        rule: pattern.own_rule != Some(pattern.rule),
        size: asked.size.is_some() && own_grid.is_some_and(|grid| grid.sides != sides),
        edges: asked.edges != EdgeOption::AsNamed
            && own_grid.is_some_and(|grid| placement.edges != own_edges(grid)),
    }
}
