//! Keeping a grid's edges out of the live cells' reach, so that they play as on an endless plane.

use std::{fmt, mem::swap};

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::{
    Edges, Rule,
    grid::{CellBuffer, Cells, MAX_SIZE, OutOfMemory, Storage, word::Word},
    internal::{Kernel, fits},
};

use super::{
    position::{Bounds, Cell, Position, translated},
    shape::Shape,
};
use crate::kernel::TiledKernel;

/// The most steps from one survey of the live cells to the next. They spread by at most a cell
/// in each, so this much margin is enough.
const STRIDE: u32 = 32;

/// Around so few cells a survey is cheap, and one after every step finds a cycle sooner.
const SMALL: Size = Size::new(128, 128);

/// Why a world with no edges can go no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HaltReason {
    /// The next generation would span more than the largest grid.
    TooLarge,
    /// After a leap, places could no longer be counted.
    TooFar,
    /// The storage has no room for a larger grid.
    OutOfMemory,
}

impl fmt::Display for HaltReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { width, height } = MAX_SIZE;
        match self {
            Self::TooLarge => write!(f, "the live cells would span more than {width}x{height}"),
            Self::TooFar => f.write_str("the ships could be too far apart to count in 64 bits"),
            Self::OutOfMemory => f.write_str("there would not be enough memory for the grid"),
        }
    }
}

#[derive(Clone)]
pub(super) struct GrowingGrid<S> {
    /// Of the grid's top left cell.
    pub origin: Position,
    now: CellBuffer<S>,
    before: CellBuffer<S>,
    /// Whether `before` and the tiles go with the current cells.
    is_primed: bool,
    tiles: TiledKernel,
    /// The box around the live cells at the last survey.
    live: Rectangle,
    steps_since_survey: u32,
}

impl<S: Storage> GrowingGrid<S> {
    pub const EMPTY: Self = Self {
        origin: [0; 2],
        now: CellBuffer::EMPTY,
        before: CellBuffer::EMPTY,
        is_primed: false,
        tiles: TiledKernel::INIT,
        live: Rectangle::zero(),
        steps_since_survey: 0,
    };

    /// Starts again with what `deal` puts on a grid of `size`. Failing, it has no cells.
    pub fn renew(
        &mut self,
        size: Size,
        deal: impl FnOnce(&mut CellBuffer<S>),
    ) -> Result<(), HaltReason> {
        *self = Self::EMPTY;
        let room = self.now.reset(size);
        deal(&mut self.now);
        self.live = Shape::whole(self.now.cells()).trimmed().area;
        room.map_err(|OutOfMemory| HaltReason::OutOfMemory)
    }

    /// With these cells, unless they span more than the largest grid or the memory.
    pub fn of(cells: &[Cell]) -> Option<Self> {
        let bounds = Bounds::enclosing(cells.iter().copied()).unwrap_or(Bounds([[0; 2]; 2]));
        let ([width, height], (top, left)) = (bounds.sides(), bounds.corner());
        let size = Size::new(width.try_into().ok()?, height.try_into().ok()?);
        let mut frontier = Self { origin: [left, top], ..Self::EMPTY };
        fits(size, MAX_SIZE).then(|| frontier.now.reset(size))?.ok()?;
        cells.iter().for_each(|(y, x)| frontier.now.set((x - left) as u32, (y - top) as u32, true));
        frontier.live.size = if cells.is_empty() { Size::zero() } else { size };
        Some(frontier)
    }

    pub fn buffer(&self) -> &CellBuffer<S> {
        &self.now
    }

    /// The cells now and a generation before. Where there was none, that is the current one.
    pub fn ages(&self) -> [Cells<'_>; 2] {
        [self.now.cells(), if self.is_primed { self.before.cells() } else { self.now.cells() }]
    }

    pub fn is_surveyed(&self) -> bool {
        self.steps_since_survey == 0
    }

    pub fn shape(&self) -> Shape<'_> {
        let area = self.live.offset(self.steps_since_survey as i32);
        let shape = Shape { cells: self.now.cells(), area };
        if self.is_surveyed() { shape } else { shape.trimmed() }
    }

    pub fn survey(&mut self) -> Shape<'_> {
        (self.live, self.steps_since_survey) = (self.shape().area, 0);
        self.shape()
    }

    /// Where the box of the last survey has its top left corner.
    pub fn corner(&self) -> Position {
        translated(self.origin, [self.live.top_left.x.into(), self.live.top_left.y.into()], 1)
    }

    /// Steps, and says whether the cells differ from two generations ago. Failing, it leaves them
    /// as they are, and they must not be stepped again.
    pub fn advance(&mut self, rule: Rule) -> Result<bool, HaltReason> {
        if self.is_surveyed() {
            self.make_room().map_err(|OutOfMemory| HaltReason::OutOfMemory)?;
        }
        let known = (self.live, self.steps_since_survey);
        let changed = self.tiles.step(self.now.cells(), self.before.words_mut(), rule, Edges::Dead);
        swap(&mut self.now, &mut self.before);
        self.steps_since_survey += 1;
        let is_near_limit = !fits(self.live.size + Size::new_equal(2 * STRIDE), MAX_SIZE);
        let is_due = self.steps_since_survey == STRIDE || fits(self.live.size, SMALL);
        if (is_due || is_near_limit) && !fits(self.survey().area.size, MAX_SIZE) {
            swap(&mut self.now, &mut self.before);
            ((self.live, self.steps_since_survey), self.is_primed) = (known, false);
            return Err(HaltReason::TooLarge);
        }
        Ok(changed.anywhere)
    }

    /// Moves the cells to a new grid if this one is too tight for them, or far too large.
    fn make_room(&mut self) -> Result<(), OutOfMemory> {
        // In proportion, so that moves become rare, but of no use beyond the limit.
        let margin = |side: u32, most: u32| (side / 8).min((most - side) / 2) + 2 * STRIDE;
        let Size { width, height } = self.live.size;
        let margins = Size::new(
            margin(width, MAX_SIZE.width) / Word::BITS * Word::BITS,
            margin(height, MAX_SIZE.height),
        );
        let (size, reach) = (self.live.size + margins * 2, self.live.offset(STRIDE as i32));
        let room = Shape::whole(self.now.cells()).area;
        let is_safe = self.live.is_zero_sized() || room.intersection(&reach) == reach;
        if self.is_primed && is_safe && fits(room.size, size * 2) {
            return Ok(());
        }
        self.move_to(size, margins)
    }

    /// The margins are of whole strips. The empty space that is most of the new grid stays asleep.
    fn move_to(&mut self, size: Size, margins: Size) -> Result<(), OutOfMemory> {
        self.is_primed = false;
        self.before.reset(size)?;
        self.tiles.sleep(size);
        let (words, height) = (self.before.words_mut(), size.height as usize);
        let (left, top) = ((margins.width / Word::BITS) as usize, margins.height as usize);
        Shape { cells: self.now.cells(), area: self.live }.for_each_live_word(|strip, y, word| {
            words[(left + strip) * height + top + y] = word;
            self.tiles.awake.wake_near(left + strip, top + y);
        });
        swap(&mut self.now, &mut self.before);
        self.origin = translated(self.corner(), [margins.width, margins.height].map(i64::from), -1);
        self.live.top_left = Point::zero() + margins;

        self.before.reset(size)?;
        for (strip, rows) in self.tiles.awake.awake_runs() {
            let copy = &mut self.before.words_mut()[strip * height..];
            copy[rows.clone()].copy_from_slice(&self.now.cells().strip(strip)[rows]);
        }
        self.is_primed = true;
        Ok(())
    }
}
