//! Showing why: each cell's number of live neighbours, and a mark on those that will change.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use life_core::{
    Edges, Rule,
    internal::{ColorDisplay, FULL_COVERAGE, Painter, Viewport, WorldState, blend},
};

use super::font::Glyph;

/// In a cell of fewer pixels a digit cannot be read.
const MIN_PITCH: u32 = 14;

/// What is about to happen to a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Birth,
    Lonely,
    Crowded,
    /// In some rules a cell dies with a count between two that it would survive.
    Death,
}

impl Change {
    pub const ALL: [Self; 4] = [Self::Birth, Self::Lonely, Self::Crowded, Self::Death];

    pub fn of(rule: Rule, is_alive: bool, neighbours: u32) -> Option<Self> {
        let survives = |count| rule.lives(true, count);
        match ((0..neighbours).any(survives), (neighbours..=8).any(survives)) {
            _ if !is_alive => rule.lives(false, neighbours).then_some(Self::Birth),
            _ if survives(neighbours) => None,
            (false, true) => Some(Self::Lonely),
            (true, false) => Some(Self::Crowded),
            _ => Some(Self::Death),
        }
    }

    pub fn happens_under(self, rule: Rule) -> bool {
        (0..=8).any(|count| Self::of(rule, self != Self::Birth, count) == Some(self))
    }

    pub fn words(self) -> &'static str {
        ["is born", "dies lonely", "dies crowded", "dies"][self as usize]
    }

    /// All light, to stand out on a live cell and to take a dark digit.
    pub fn color(self) -> Rgb888 {
        [(110, 220, 150), (255, 214, 80), (255, 150, 135), (215, 190, 255)]
            .map(|(red, green, blue)| Rgb888::new(red, green, blue))[self as usize]
    }

    /// How far a point is inside the mark, in the unit in which its cell reaches to `half`.
    fn depth(self, Point { x, y }: Point, half: i32) -> i32 {
        let (across, down) = (x.abs(), y.abs());
        match self {
            Self::Birth => {
                half * 4 / 5 - (i64::from(x).pow(2) + i64::from(y).pow(2)).isqrt() as i32
            }
            Self::Lonely => (half - across - down) * 5 / 7,
            Self::Crowded => half * 2 / 3 - across.max(down),
            Self::Death => ((half + y - 2 * across) * 4 / 9).min(half * 3 / 4 - y),
        }
    }
}

fn is_alive(state: &WorldState<'_>, Point { x, y }: Point) -> bool {
    let size = Point::zero() + state.cells.size();
    match state.edges {
        Some(Edges::Wrapped) => {
            state.cells.get(x.rem_euclid(size.x) as u32, y.rem_euclid(size.y) as u32)
        }
        _ => state.cells.get(x as u32, y as u32),
    }
}

pub fn neighbours(state: &WorldState<'_>, cell: Point) -> u32 {
    let block = Rectangle::with_center(cell, Size::new(3, 3));
    block.points().filter(|&other| other != cell && is_alive(state, other)).count() as u32
}

/// The colour of a digit that can be read on `paper`.
pub fn ink_on(paper: Rgb888) -> Rgb888 {
    let is_light = u32::from(paper.r()) + 2 * u32::from(paper.g()) > 300;
    if is_light { Rgb888::new(16, 24, 40) } else { Rgb888::WHITE }
}

pub(super) fn is_legible(view: &Viewport) -> bool {
    view.zoom.pitch >= MIN_PITCH
}

/// Paints every cell that shows, on a grid whose lines are there already.
pub(super) fn draw<D: ColorDisplay>(
    state: &WorldState<'_>,
    view: &Viewport,
    offset: Point,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let (columns, rows) = view.visible();
    let is_alive = |cell| is_alive(state, cell);
    for (column, row) in rows.flat_map(|row| columns.clone().map(move |column| (column, row))) {
        let place = Size::new(column as u32, row as u32);
        let cell = offset + place;
        let count = neighbours(state, cell);
        let change = Change::of(state.rule, is_alive(cell), count);
        // On the colour of a newborn cell a mark would not show.
        let was_alive =
            state.previous.get(cell.x as u32, cell.y as u32) || is_alive(cell) && change.is_some();
        let tile = ExplainedCell {
            paper: painter.palette.cells[usize::from(is_alive(cell)) + 2 * usize::from(was_alive)],
            change,
            digit: char::from_digit(count, 10).unwrap_or(' '),
            is_faint: count == 0 && !is_alive(cell),
        };
        let pitch = view.zoom.pitch;
        let square = Rectangle::new(view.corner + place * pitch, Size::new_equal(pitch - 1));
        tile.draw(square, view.window, painter)?;
    }
    Ok(())
}

/// One cell's picture.
pub(super) struct ExplainedCell {
    pub paper: Rgb888,
    pub change: Option<Change>,
    pub digit: char,
    /// For the many zeros of empty space.
    pub is_faint: bool,
}

impl ExplainedCell {
    pub fn draw<D: ColorDisplay>(
        &self,
        square: Rectangle,
        window: Rectangle,
        painter: &mut Painter<'_, D>,
    ) -> Result<(), D::Error> {
        /// The parts of a pixel in which a mark is measured.
        const FINE: i32 = 16;
        let side = square.size.width;
        let glyph = Glyph::new(self.digit, !self.is_faint, (side * 5 / 8).max(side.min(16)));
        let glyph_corner = Point::zero() + square.size / 2 - glyph.size / 2;
        let under_digit = self.change.map_or(self.paper, Change::color);
        let ink = ink_on(under_digit);
        let ink = if self.is_faint { blend(self.paper, ink, 2) } else { ink };

        let half = side as i32 * FINE / 2;
        let color = |pixel: Point| {
            let at = pixel - square.top_left;
            let from_middle = at * FINE + Point::new_equal(FINE / 2 - half);
            let depth = self.change.map_or(-FINE, |change| change.depth(from_middle, half));
            let cover = (depth + FINE / 2).clamp(0, FINE) as u32 * FULL_COVERAGE / FINE as u32;
            match glyph.ink(at - glyph_corner) {
                0 => blend(self.paper, under_digit, cover),
                share => blend(under_digit, ink, share),
            }
        };
        let shown = square.intersection(&window);
        painter.display.fill_contiguous(&shown, shown.points().map(|pixel| color(pixel).into()))
    }
}
