//! Choosing the grid's size, and the pattern's place in it, by the five rules of `docs/formats.md`.

use embedded_graphics::geometry::Size;

use super::{
    error::Cause,
    extent::{Extent, Span},
    options::GridOptions,
    rule_spec::Surface,
};
use life_core::{Edges, grid::MAX_SIZE};

/// The least room that a grown grid leaves on each side of the pattern.
const MARGIN: i64 = 16;

/// A width and a height, which may be far beyond any [`Size`].
type Sides = [i64; 2];

/// A pattern as its file has it.
pub(super) struct Outline {
    /// All cells that are drawn or declared, dead ones too.
    pub drawn: Extent,
    pub live: Extent,
    /// What to add to get the file's own coordinates, if it has any.
    pub origin: Option<(i64, i64)>,
    /// The grid that the file names.
    pub surface: Option<Surface>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pub size: Size,
    pub edges: Edges,
    pub has_grown: bool,
    pub is_unbounded: bool,
    /// What to add to get the grid's coordinates.
    pub shift: (i64, i64),
}

pub(super) fn place(outline: &Outline, options: &GridOptions) -> Result<Placement, Cause> {
    let limit = options.max_size.component_min(MAX_SIZE);
    let default = sides(options.default_size.component_min(limit));
    let axes = Axis::both(outline, options);
    let needed = axes.map(Axis::needed);

    // 1. A size in the options wins, then one in their rule, then the file's, then the default.
    let asked = options.size.map(|size| sides(size).map(Some));
    let asked = asked.or(options.surface().and_then(Surface::named_sides));
    let named = asked.or(outline.surface.and_then(Surface::named_sides));
    let fits_default = needed[0] <= default[0] && needed[1] <= default[1];
    let fixed = named.unwrap_or(default.map(|side| fits_default.then_some(side)));

    // 2. Any side that is still open grows to hold the pattern and a margin.
    let margin = MARGIN.max(needed[0].max(needed[1]) / 2);
    let grown = |axis: usize| (needed[axis] + 2 * margin).min(sides(limit)[axis]);
    let grid = [0, 1].map(|axis| fixed[axis].unwrap_or(grown(axis)).max(1));

    // 3. Live cells outside the grid are an error.
    let holds = |grid: Sides| options.crop || axes[0].fits(grid[0]) && axes[1].fits(grid[1]);
    let size = clamped(grid, limit);
    match (sides(size) == grid, holds(grid)) {
        (true, true) => {}
        _ if !holds(sides(limit)) => return Err(Cause::PatternTooLarge { needed, limit }),
        (false, _) => return Err(Cause::GridTooLarge { named: grid, limit }),
        (true, false) => {
            let needed = clamped(needed, limit);
            return Err(Cause::GridTooSmall { needed, grid: size, is_own: asked.is_none() });
        }
    }

    let surface = options.surface().or(outline.surface);
    let is_overridden = options.wrap || options.size.is_some() && options.surface().is_none();
    let is_endless = surface == Some(Surface::ENDLESS) && !is_overridden;
    Ok(Placement {
        size,
        edges: if options.wrap { Edges::Wrapped } else { surface.map_or(Edges::Dead, |s| s.edges) },
        has_grown: named.is_none() && grid != default,
        is_unbounded: options.unbounded || is_endless,
        shift: (axes[0].shift(grid[0]), axes[1].shift(grid[1])),
    })
}

fn sides(size: Size) -> Sides {
    [size.width.into(), size.height.into()]
}

fn clamped([width, height]: Sides, limit: Size) -> Size {
    Size::new(width.min(limit.width.into()) as u32, height.min(limit.height.into()) as u32)
}

/// One axis of a pattern.
#[derive(Clone, Copy)]
struct Axis {
    drawn: Span,
    live: Span,
    /// The coordinate that lands in the cell `side / 2` of the grid, as 0 does in Golly.
    middle: i64,
    /// Whether the pattern leaves the middle rather than lose a live cell.
    gives_way: bool,
}

impl Axis {
    fn both(outline: &Outline, options: &GridOptions) -> [Self; 2] {
        let Outline { drawn, live, origin, surface } = *outline;
        // 4. The box of all that is drawn is centred. On a grid that cannot grow, its dead border
        //    gives way.
        let gives_way = options.default_size == options.max_size && !options.crop;
        let centred = |drawn: Span, live| {
            let middle = drawn.start + drawn.length() / 2;
            Self { drawn, live, middle, gives_way }
        };
        // 5. A file's own coordinates count instead if it also names its grid.
        let pinned =
            |drawn, live, origin: i64| Self { drawn, live, middle: -origin, gives_way: false };
        match origin.filter(|_| surface.and_then(Surface::named_sides).is_some()) {
            Some((x, y)) => [pinned(drawn.x, live.x, x), pinned(drawn.y, live.y, y)],
            None => [centred(drawn.x, live.x), centred(drawn.y, live.y)],
        }
    }

    /// The shortest side that holds all that is drawn.
    fn needed(self) -> i64 {
        let (before, after) = (self.middle - self.drawn.start, self.drawn.end - self.middle);
        (2 * before).max(2 * after - 1).max(1)
    }

    fn shift(self, side: i64) -> i64 {
        let shift = side / 2 - self.middle;
        if self.gives_way { shift.max(-self.live.start).min(side - self.live.end) } else { shift }
    }

    fn fits(self, side: i64) -> bool {
        let shift = self.shift(side);
        self.live.length() == 0 || self.live.start + shift >= 0 && self.live.end + shift <= side
    }
}
