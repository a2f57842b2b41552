//! A grid that keeps its edges out of the live cells' reach, so that they evolve as if it had none.
//!
//! The grid regularly *measures* the bounding box of its live cells. If the box has come near an
//! edge, the cells are moved to the middle of a new grid of a suitable size.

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

/// The most steps from one measurement to the next. Live cells spread by at most one cell in a
/// step, so this is also the margin that they need.
const MEASURE_INTERVAL: u32 = 32;

/// A pattern no larger than this is measured after every step. That is cheap at this size, and lets
/// a cycle be found sooner.
const SMALL_PATTERN: Size = Size::new(128, 128);

/// Why a world with no edges can go no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HaltReason {
    /// The next generation would span more than the largest grid.
    TooLarge,
    /// After a jump to a distant generation, coordinates could overflow.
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

/// The part of the plane around the live cells.
#[derive(Clone)]
pub(super) struct GrowingGrid<S> {
    /// Where the grid's top left cell is on the plane.
    pub origin: Position,
    current: CellBuffer<S>,
    previous: CellBuffer<S>,
    /// Whether `previous` and `kernel` match `current`, as they must for a step.
    is_ready_to_step: bool,
    kernel: TiledKernel,
    /// The bounding box of the live cells when they were last measured.
    measured_area: Rectangle,
    steps_since_measuring: u32,
}

impl<S: Storage> GrowingGrid<S> {
    pub const EMPTY: Self = Self {
        origin: [0; 2],
        current: CellBuffer::EMPTY,
        previous: CellBuffer::EMPTY,
        is_ready_to_step: false,
        kernel: TiledKernel::INIT,
        measured_area: Rectangle::zero(),
        steps_since_measuring: 0,
    };

    /// Starts again with the cells that `draw` puts on a blank grid of `size`. If memory runs out,
    /// the grid is left with no cells.
    pub fn reset(
        &mut self,
        size: Size,
        draw: impl FnOnce(&mut CellBuffer<S>),
    ) -> Result<(), HaltReason> {
        *self = Self::EMPTY;
        let allocated = self.current.reset(size);
        draw(&mut self.current);
        self.measured_area = Shape::whole(self.current.cells()).trimmed().area;
        allocated.map_err(|OutOfMemory| HaltReason::OutOfMemory)
    }

    /// Creates a grid with these live cells. Returns `None` if they span more than the largest grid,
    /// or if memory runs out.
    pub fn from_cells(cells: &[Cell]) -> Option<Self> {
        let bounds = Bounds::enclosing(cells.iter().copied());
        let [width, height] = bounds.map_or([1, 1], Bounds::sides);
        let (top, left) = bounds.map_or((0, 0), Bounds::corner);
        let size = Size::new(width.try_into().ok()?, height.try_into().ok()?);
        if !fits(size, MAX_SIZE) {
            return None;
        }
        let mut grid = Self { origin: [left, top], ..Self::EMPTY };
        grid.current.reset(size).ok()?;
        for (y, x) in cells {
            grid.current.set((x - left) as u32, (y - top) as u32, true);
        }
        grid.measured_area.size = if cells.is_empty() { Size::zero() } else { size };
        Some(grid)
    }

    /// Returns the current generation.
    pub fn cells(&self) -> Cells<'_> {
        self.current.cells()
    }

    /// Lists the live cells, in reading order.
    pub fn sorted_cells(&self) -> Vec<Cell> {
        let mut cells = self.shape().live_cells(self.origin);
        // Each row is in order already, and this sort is stable.
        cells.sort_by_key(|&(y, _)| y);
        // A cycle's phases are kept, and there may be thousands of them.
        cells.shrink_to_fit();
        cells
    }

    /// Returns whether a cell of the plane is alive.
    pub fn is_alive(&self, (y, x): Cell) -> bool {
        let [left, top] = self.origin;
        match (u32::try_from(x - left), u32::try_from(y - top)) {
            (Ok(x), Ok(y)) => self.cells().get(x, y),
            _ => false,
        }
    }

    /// Returns the previous generation, or the current one if there has been no step yet.
    pub fn previous_cells(&self) -> Cells<'_> {
        if self.is_ready_to_step { self.previous.cells() } else { self.current.cells() }
    }

    /// Returns whether the current generation has been measured, so that [`shape`](Self::shape)
    /// costs nothing.
    pub fn is_measured(&self) -> bool {
        self.steps_since_measuring == 0
    }

    /// Returns the live cells in their bounding box.
    pub fn shape(&self) -> Shape<'_> {
        let area = self.measured_area.offset(self.steps_since_measuring as i32);
        let shape = Shape { cells: self.current.cells(), area };
        if self.is_measured() { shape } else { shape.trimmed() }
    }

    /// Finds the bounding box of the live cells, remembers it, and returns the cells in it.
    pub fn measure(&mut self) -> Shape<'_> {
        self.measured_area = self.shape().area;
        self.steps_since_measuring = 0;
        self.shape()
    }

    /// Returns where the top left corner of the last measured box is on the plane.
    pub fn corner(&self) -> Position {
        let Point { x, y } = self.measured_area.top_left;
        translated(self.origin, [x.into(), y.into()], 1)
    }

    /// Advances one generation, and returns whether the cells differ from two generations ago.
    ///
    /// After an error the cells are as they were, and must not be stepped again.
    pub fn step(&mut self, rule: Rule) -> Result<bool, HaltReason> {
        if self.is_measured() {
            self.make_room().map_err(|OutOfMemory| HaltReason::OutOfMemory)?;
        }
        let last_measurement = (self.measured_area, self.steps_since_measuring);
        let change =
            self.kernel.step(self.current.cells(), self.previous.words_mut(), rule, Edges::Dead);
        swap(&mut self.current, &mut self.previous);
        self.steps_since_measuring += 1;

        let size = self.measured_area.size;
        let is_near_limit = !fits(size + Size::new_equal(2 * MEASURE_INTERVAL), MAX_SIZE);
        let is_due = self.steps_since_measuring == MEASURE_INTERVAL || fits(size, SMALL_PATTERN);
        if (is_due || is_near_limit) && !fits(self.measure().area.size, MAX_SIZE) {
            // Undo the step, so that the last generation within the limit is kept.
            swap(&mut self.current, &mut self.previous);
            (self.measured_area, self.steps_since_measuring) = last_measurement;
            self.is_ready_to_step = false;
            return Err(HaltReason::TooLarge);
        }
        Ok(change.anywhere)
    }

    /// Moves the cells to a new grid if this one is too tight for them, or far too large.
    fn make_room(&mut self) -> Result<(), OutOfMemory> {
        // A margin grows with the pattern, so that moves become rare, but not far past the limit.
        let margin =
            |side: u32, limit: u32| (side / 8).min((limit - side) / 2) + 2 * MEASURE_INTERVAL;
        let live = self.measured_area;
        let margins = Size::new(
            margin(live.size.width, MAX_SIZE.width) / Word::BITS * Word::BITS,
            margin(live.size.height, MAX_SIZE.height),
        );
        let ideal_size = live.size + margins * 2;

        let grid = Shape::whole(self.current.cells()).area;
        let reachable = live.offset(MEASURE_INTERVAL as i32);
        let has_room = live.is_zero_sized() || grid.intersection(&reachable) == reachable;
        if self.is_ready_to_step && has_room && fits(grid.size, ideal_size * 2) {
            return Ok(());
        }
        self.move_to_new_grid(ideal_size, margins)
    }

    /// Moves the live cells to a grid of `size`, leaving `margins` on their left and above them. The
    /// left margin must be a whole number of words.
    ///
    /// Only the kernel's tiles around live cells are woken, so the empty space costs nothing.
    fn move_to_new_grid(&mut self, size: Size, margins: Size) -> Result<(), OutOfMemory> {
        self.is_ready_to_step = false;
        self.previous.reset(size)?;
        self.kernel.sleep(size);
        let words = self.previous.words_mut();
        let height = size.height as usize;
        let (first_strip, top) = ((margins.width / Word::BITS) as usize, margins.height as usize);
        let live = Shape { cells: self.current.cells(), area: self.measured_area };
        live.for_each_live_word(|strip, y, word| {
            words[(first_strip + strip) * height + top + y] = word;
            self.kernel.awake.wake_near(first_strip + strip, top + y);
        });
        swap(&mut self.current, &mut self.previous);
        self.origin = translated(self.corner(), [margins.width, margins.height].map(i64::from), -1);
        self.measured_area.top_left = Point::zero() + margins;

        // The kernel expects both buffers to hold the same cells before its first step.
        self.previous.reset(size)?;
        for (strip, rows) in self.kernel.awake.awake_runs() {
            let copy = &mut self.previous.words_mut()[strip * height..];
            copy[rows.clone()].copy_from_slice(&self.current.cells().strip(strip)[rows]);
        }
        self.is_ready_to_step = true;
        Ok(())
    }
}
