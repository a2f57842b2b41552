//! Keeping a grid's edges out of the live cells' reach, so that they play as on an endless plane.

use core::fmt;

use embedded_graphics::{prelude::*, primitives::Rectangle};

use crate::{
    grid::shape::Shape,
    grid::step::{Changed, Grid},
    grid::storage::{MAX_SIZE, OutOfMemory, Storage, fits},
    grid::word::Word,
};

/// The most steps from one survey of the live cells to the next. They spread by at most a cell
/// in each, so this much margin is enough.
const STRIDE: u32 = 32;

/// Around so few cells a survey is cheap, and one after every step finds a cycle sooner.
const SMALL: Size = Size::new(128, 128);

/// Why a world with no edges can go no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Halt {
    // Zero is left for `None`, so that a blank game is all zero bytes.
    /// The next generation would span more than the largest grid.
    TooLarge = 1,
    /// The storage has no room for a larger grid.
    OutOfMemory,
}

impl fmt::Display for Halt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { width, height } = MAX_SIZE;
        match self {
            Self::TooLarge => write!(f, "the live cells would span more than {width}x{height}"),
            Self::OutOfMemory => f.write_str("there would not be enough memory for the grid"),
        }
    }
}

/// A place on the endless plane. It wraps, which no run that is stepped can live to see.
pub(crate) type Place = [i64; 2];

/// `place`, moved by `by` so many `times`.
pub(crate) fn moved(place: Place, by: [i64; 2], times: i64) -> Place {
    [0, 1].map(|axis| place[axis].wrapping_add(by[axis].wrapping_mul(times)))
}

#[derive(Clone, Copy)]
pub(super) struct Frontier {
    /// Of the grid's top left cell.
    pub origin: Place,
    /// The box around the live cells at the last survey.
    live: Rectangle,
    steps_since_survey: u32,
}

impl Frontier {
    pub const NONE: Self = Self { origin: [0; 2], live: Rectangle::zero(), steps_since_survey: 0 };

    pub fn of(grid: &Grid<impl Storage>) -> Self {
        Self { live: Shape::whole(grid.cells().plane()).trimmed().area, ..Self::NONE }
    }

    pub fn is_surveyed(&self) -> bool {
        self.steps_since_survey == 0
    }

    pub fn shape<'g>(&self, grid: &'g Grid<impl Storage>) -> Shape<'g> {
        let area = self.live.offset(self.steps_since_survey as i32);
        let shape = Shape { cells: grid.cells().plane(), area };
        if self.is_surveyed() { shape } else { shape.trimmed() }
    }

    pub fn survey<'g>(&mut self, grid: &'g Grid<impl Storage>) -> Shape<'g> {
        let shape = self.shape(grid);
        (self.live, self.steps_since_survey) = (shape.area, 0);
        shape
    }

    /// Where the box of the last survey has its top left corner.
    pub fn corner(&self) -> Place {
        moved(self.origin, [self.live.top_left.x.into(), self.live.top_left.y.into()], 1)
    }

    /// Steps, or else leaves the cells as they are. They must then not be stepped again.
    pub fn advance(&mut self, grid: &mut Grid<impl Storage>) -> Result<Changed, Halt> {
        if self.is_surveyed() {
            self.make_room(grid).map_err(|_| Halt::OutOfMemory)?;
        }
        let before = *self;
        let changed = grid.advance(false);
        self.steps_since_survey += 1;
        let is_near_limit = !fits(self.live.size + Size::new_equal(2 * STRIDE), MAX_SIZE);
        let is_due = self.steps_since_survey == STRIDE || fits(self.live.size, SMALL);
        if (is_due || is_near_limit) && !fits(self.survey(grid).area.size, MAX_SIZE) {
            grid.take_back();
            *self = before;
            return Err(Halt::TooLarge);
        }
        Ok(changed)
    }

    /// Moves the cells to a new grid if this one is too tight for them, or far too large.
    fn make_room(&mut self, grid: &mut Grid<impl Storage>) -> Result<(), OutOfMemory> {
        // In proportion, so that moves become rare, but of no use beyond the limit.
        let margin = |side: u32, most: u32| (side / 8).min((most - side) / 2) + 2 * STRIDE;
        let Size { width, height } = self.live.size;
        let margins = Size::new(
            margin(width, MAX_SIZE.width) / Word::BITS * Word::BITS,
            margin(height, MAX_SIZE.height),
        );
        let (size, reach) = (self.live.size + margins * 2, self.live.offset(STRIDE as i32));
        let room = Shape::whole(grid.cells().plane()).area;
        let is_safe = self.live.is_zero_sized() || room.intersection(&reach) == reach;
        if is_safe && fits(room.size, size * 2) {
            return Ok(());
        }
        grid.move_to(size, self.live, margins)?;
        self.origin = moved(self.corner(), [margins.width, margins.height].map(i64::from), -1);
        self.live.top_left = Point::zero() + margins;
        grid.prime_moved()
    }
}
