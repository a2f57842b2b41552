//! Explains the next step: each cell shows its number of live neighbours, and those that are about
//! to change get a mark.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use life_core::{
    Edges, Rule,
    internal::{ColorDisplay, FULL_COVERAGE, Painter, Viewport, WorldState, blend},
};

use super::font::Glyph;

/// The least width of a cell, in pixels, in which a digit can be read.
const MIN_PITCH: u32 = 14;

/// What is about to happen to a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Birth,
    /// It dies with too few neighbours.
    Lonely,
    /// It dies with too many neighbours.
    Crowded,
    /// It dies with neither too few nor too many, as a cell with 2 neighbours does under S13.
    Death,
}

impl Change {
    /// Returns what happens to a cell with this many live `neighbors`, or `None` if it stays as it is.
    pub fn predict(rule: Rule, is_alive: bool, neighbors: u32) -> Option<Self> {
        if rule.lives(is_alive, neighbors) == is_alive {
            return None;
        }
        let survives = |count| rule.lives(true, count);
        let (survives_with_fewer, survives_with_more) =
            ((0..neighbors).any(survives), (neighbors..=8).any(survives));
        Some(match (is_alive, survives_with_fewer, survives_with_more) {
            (false, ..) => Self::Birth,
            (true, false, true) => Self::Lonely,
            (true, true, false) => Self::Crowded,
            (true, ..) => Self::Death,
        })
    }

    /// Returns the changes that can happen under `rule`.
    pub fn possible_under(rule: Rule) -> impl DoubleEndedIterator<Item = Self> {
        [Self::Birth, Self::Lonely, Self::Crowded, Self::Death].into_iter().filter(move |&change| {
            let is_alive = change != Self::Birth;
            (0..=8).any(|neighbors| Self::predict(rule, is_alive, neighbors) == Some(change))
        })
    }

    /// Returns the words for this change in the legend.
    pub fn description(self) -> &'static str {
        match self {
            Self::Birth => "is born",
            Self::Lonely => "dies lonely",
            Self::Crowded => "dies crowded",
            Self::Death => "dies",
        }
    }

    /// Returns the mark's colour. All are light, to stand out on a live cell and under a dark digit.
    pub fn color(self) -> Rgb888 {
        match self {
            Self::Birth => Rgb888::new(110, 220, 150),
            Self::Lonely => Rgb888::new(255, 214, 80),
            Self::Crowded => Rgb888::new(255, 150, 135),
            Self::Death => Rgb888::new(215, 190, 255),
        }
    }

    /// Returns how far inside the mark a point is, or a negative number if it is outside. The point
    /// is measured from the middle of a cell that reaches `half_side` in each direction.
    fn depth_inside_mark(self, Point { x, y }: Point, half_side: i32) -> i32 {
        match self {
            // A disc.
            Self::Birth => {
                half_side * 4 / 5 - (i64::from(x).pow(2) + i64::from(y).pow(2)).isqrt() as i32
            }
            // A diamond.
            Self::Lonely => (half_side - x.abs() - y.abs()) * 5 / 7,
            // A square.
            Self::Crowded => half_side * 2 / 3 - x.abs().max(y.abs()),
            // A triangle: the distance to its sloping sides, or to its base.
            Self::Death => ((half_side + y - 2 * x.abs()) * 4 / 9).min(half_side * 3 / 4 - y),
        }
    }
}

/// Returns whether a cell is alive. On a torus, a cell beyond an edge is the one on the other side.
fn is_alive(state: &WorldState<'_>, Point { x, y }: Point) -> bool {
    let size = Point::zero() + state.cells.size();
    match state.edges {
        Some(Edges::Wrapped) => {
            state.cells.get(x.rem_euclid(size.x) as u32, y.rem_euclid(size.y) as u32)
        }
        _ => state.cells.get(x as u32, y as u32),
    }
}

/// Counts the live neighbours of `cell`.
pub fn live_neighbors(state: &WorldState<'_>, cell: Point) -> u32 {
    let block = Rectangle::with_center(cell, Size::new(3, 3));
    block.points().filter(|&other| other != cell && is_alive(state, other)).count() as u32
}

/// Returns a colour in which a digit can be read on `background`.
pub fn text_color_on(background: Rgb888) -> Rgb888 {
    let is_light = u32::from(background.r()) + 2 * u32::from(background.g()) > 300;
    if is_light { Rgb888::new(16, 24, 40) } else { Rgb888::WHITE }
}

/// Returns whether the view's cells are large enough to be explained.
pub(super) fn is_legible(view: &Viewport) -> bool {
    view.zoom.pitch >= MIN_PITCH
}

/// Paints every visible cell with its explanation. The grid's lines must have been drawn already.
/// `offset` is where the view's first cell is among the state's cells.
pub(super) fn draw<D: ColorDisplay>(
    state: &WorldState<'_>,
    view: &Viewport,
    offset: Point,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let (columns, rows) = view.visible();
    let pitch = view.zoom.pitch;
    for row in rows {
        for column in columns.clone() {
            let in_view = Size::new(column as u32, row as u32);
            let cell = offset + in_view;
            let (is_alive, neighbors) = (is_alive(state, cell), live_neighbors(state, cell));
            let change = Change::predict(state.rule, is_alive, neighbors);
            // A mark would not show on the colour of a newborn cell, so a dying one is drawn as old.
            let was_alive =
                state.previous.get(cell.x as u32, cell.y as u32) || (is_alive && change.is_some());
            let explained = ExplainedCell {
                color: painter.palette.cells[usize::from(is_alive) + 2 * usize::from(was_alive)],
                change,
                digit: char::from_digit(neighbors, 10).unwrap_or(' '),
                is_faint: neighbors == 0 && !is_alive,
            };
            let square = Rectangle::new(view.corner + in_view * pitch, Size::new_equal(pitch - 1));
            explained.draw(square, view.window, painter)?;
        }
    }
    Ok(())
}

/// The picture of one cell: its own colour, the mark of any change on that, and a digit on top.
pub(super) struct ExplainedCell {
    pub color: Rgb888,
    pub change: Option<Change>,
    pub digit: char,
    /// Whether the digit is pale, as the many zeros of empty space are.
    pub is_faint: bool,
}

impl ExplainedCell {
    /// Paints the part of `square` that lies within `clip`.
    pub fn draw<D: ColorDisplay>(
        &self,
        square: Rectangle,
        clip: Rectangle,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        /// A mark is measured in this many parts of a pixel, which smooths its outline.
        const SUBPIXELS: i32 = 16;
        let side = square.size.width;
        let glyph = Glyph::new(self.digit, !self.is_faint, (side * 5 / 8).max(side.min(16)));
        let glyph_corner = Point::zero() + square.size / 2 - glyph.size / 2;
        let mark_color = self.change.map_or(self.color, Change::color);
        let mut digit_color = text_color_on(mark_color);
        if self.is_faint {
            digit_color = blend(self.color, digit_color, 2);
        }

        let half_side = side as i32 * SUBPIXELS / 2;
        let color_of = |pixel: Point| {
            let in_square = pixel - square.top_left;
            let from_middle = in_square * SUBPIXELS + Point::new_equal(SUBPIXELS / 2 - half_side);
            let depth = self
                .change
                .map_or(-SUBPIXELS, |change| change.depth_inside_mark(from_middle, half_side));
            let mark_coverage = (depth + SUBPIXELS / 2).clamp(0, SUBPIXELS) as u32 * FULL_COVERAGE
                / SUBPIXELS as u32;
            match glyph.coverage(in_square - glyph_corner) {
                0 => blend(self.color, mark_color, mark_coverage),
                digit_coverage => blend(mark_color, digit_color, digit_coverage),
            }
        };
        let visible = square.intersection(&clip);
        painter
            .display
            .fill_contiguous(&visible, visible.points().map(|pixel| color_of(pixel).into()))
    }
}
