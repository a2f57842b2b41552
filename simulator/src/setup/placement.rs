//! Choosing the grid's size, and the pattern's place in it, by the five rules of `docs/formats.md`.

use embedded_graphics::geometry::Size;
use life_core::{
    Edges,
    internal::{GridSpec, MAX_COORDINATE, Span},
};

use super::{
    error::SizeError,
    grid_limits::GridLimits,
    options::{EdgeOption, GridOptions, SizeOption},
};
use crate::import::Pattern;

/// The least room that a grown grid leaves on each side of the pattern.
const MARGIN: i32 = 16;

/// A width and a height, which may be far beyond any grid's.
type Sides = [i32; 2];

/// The grid that a pattern gets, and its place on that grid.
pub(super) struct Placement {
    pub size: Size,
    /// It is `None` for a plane with no edges, which only starts at this size.
    pub edges: Option<Edges>,
    /// Whether the file or the options gave the size in numbers, so that it cannot grow.
    pub is_named: bool,
    /// Whether the grid is larger than the default because the pattern needs that.
    pub has_grown: bool,
    /// What to add to a pattern's coordinates to get the grid's.
    pub shift: [i32; 2],
}

/// Chooses the pattern's grid and its place. `own_grid` is the grid that the file names.
pub(super) fn place(
    pattern: &Pattern<'_>,
    own_grid: Option<GridSpec>,
    options: &GridOptions,
    limits: &GridLimits,
) -> Result<Placement, SizeError> {
    let named_sides = |grid: Option<GridSpec>| grid.map(|it| it.sides).filter(|&it| it != [0; 2]);
    let (limit, default) = (limits.largest_grid, sides(limits.default_grid));
    let frame = pattern.cells.frame.filter(|_| options.size == Some(SizeOption::Picture));
    let drawn = frame.unwrap_or(pattern.cells.drawn);
    let axes = [0, 1].map(|axis| {
        let (drawn, live) = (drawn.0[axis], pattern.cells.live.0[axis]);
        let is_pinned = named_sides(own_grid).is_some()
            && !pattern.cells.is_picture()
            && options.size != Some(SizeOption::Picture);
        match pattern.cells.origin.filter(|_| is_pinned) {
            // 5. A file's own coordinates count if it also names its grid.
            Some(origin) => {
                let middle = -origin[axis]
                    .clamp((-2 * MAX_COORDINATE).into(), (2 * MAX_COORDINATE).into())
                    as i32;
                Axis { drawn, live, middle, may_move: false }
            }
            // 4. All that is drawn is centred. On a grid that cannot grow, it may move to fit.
            None => {
                let may_move = limits.default_grid == limit && !options.crop;
                Axis { drawn, live, middle: drawn.middle(), may_move }
            }
        }
    });
    let needed = axes.map(Axis::needed);

    // 1. The option's size wins, then one in the option's rule, then the file's, then the default.
    let asked = match options.size {
        Some(SizeOption::Cells(size)) => Some(sides(size)),
        Some(SizeOption::Picture) => Some(needed),
        None => named_sides(options.rule_grid()),
    };
    let named = asked.or(named_sides(own_grid));
    let fits_default = needed[0] <= default[0] && needed[1] <= default[1];
    let fixed = named.unwrap_or(if fits_default { default } else { [0; 2] });

    // 2. Any side that is still open grows to hold the pattern and a margin.
    let margin = MARGIN.max(needed[0].max(needed[1]) / 2);
    let grown = |axis: usize| (needed[axis] + 2 * margin).min(sides(limit)[axis]);
    let grid = [0, 1].map(|axis| if fixed[axis] == 0 { grown(axis) } else { fixed[axis] });

    // 3. Live cells outside the grid are an error.
    let holds = |grid: Sides| options.crop || axes[0].fits(grid[0]) && axes[1].fits(grid[1]);
    let size = clamped(grid, limit);
    match (sides(size) == grid, holds(grid)) {
        (true, true) => {}
        _ if !holds(sides(limit)) => return Err(SizeError::PatternTooLarge { needed, limit }),
        (false, _) => return Err(SizeError::GridTooLarge { named: grid, limit }),
        (true, false) => {
            let needed = clamped(needed, limit);
            return Err(SizeError::GridTooSmall { needed, grid: size, is_own: asked.is_none() });
        }
    }

    let edges = match (options.edges, options.rule_grid().or(own_grid)) {
        (EdgeOption::Wrapped, _) => Some(Edges::Wrapped),
        (EdgeOption::Unbounded, _) => None,
        // A size in the options gives edges to a file that asks for none.
        (_, Some(GridSpec { edges: Edges::Dead, sides: [0, 0] })) => {
            (options.size.is_some() && options.rule_grid().is_none()).then_some(Edges::Dead)
        }
        (_, spec) => Some(spec.map_or(limits.default_edges, |spec| spec.edges)),
    };
    let shift = [0, 1].map(|axis| axes[axis].shift(grid[axis]));
    let is_named = named.is_some() && options.size != Some(SizeOption::Picture);
    Ok(Placement { size, edges, is_named, has_grown: named.is_none() && grid != default, shift })
}

fn sides(size: Size) -> Sides {
    [size.width as i32, size.height as i32]
}

fn clamped([width, height]: Sides, limit: Size) -> Size {
    Size::new(width as u32, height as u32).component_min(limit)
}

/// A pattern's columns, or its rows.
#[derive(Clone, Copy)]
struct Axis {
    /// The range of all cells, dead ones included.
    drawn: Span,
    /// The range of the live cells.
    live: Span,
    /// The coordinate that lands in the cell `side / 2` of the grid, as 0 does in Golly.
    middle: i32,
    /// Whether the pattern leaves the middle rather than lose a live cell.
    may_move: bool,
}

impl Axis {
    /// The shortest side that holds all that is drawn.
    fn needed(self) -> i32 {
        let (before, after) = (self.middle - self.drawn.start, self.drawn.end - self.middle);
        (2 * before).max(2 * after - 1).max(1)
    }

    /// What to add to a coordinate to get its cell on a grid with this `side`.
    fn shift(self, side: i32) -> i32 {
        let shift = side / 2 - self.middle;
        if self.may_move { self.live.clamp_shift(side, shift) } else { shift }
    }

    /// Whether every live cell lands on a grid with this `side`.
    fn fits(self, side: i32) -> bool {
        let shift = self.shift(side);
        self.live.length() == 0 || self.live.start + shift >= 0 && self.live.end + shift <= side
    }
}
