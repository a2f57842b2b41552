//! The hues of the rainbow theme. They follow the cells, and never change them.
//!
//! A first grid is coloured with a gradient. After that a survivor keeps its hue, a newborn gets
//! the average of its parents' hues, and a cell that has died glows for a few generations.

use embedded_graphics::geometry::Size;

use super::playable::WorldState;
use crate::grid::{
    Cells, Fixed, Storage,
    rule::Edges,
    soup::SoupGenerator,
    word::{WORD_BITS, Word},
};

/// The number of hues round the colour wheel. With their shades, they fit the palette of a GIF.
pub const HUE_COUNT: u8 = 48;
/// The number of generations for which a cell glows after it has died.
pub const MAX_GLOW: u8 = 3;

/// Each cell has one byte, with its glow in the two highest bits and its hue below those.
const GLOW_SHIFT: u32 = 6;
const CELLS_PER_WORD: usize = size_of::<Word>();

/// Storage for a show that never has the rainbow theme.
pub type NoHues = Fixed<1, 1, 1>;

/// The number of words of storage that hold the hues of this many cells.
pub const fn words_for_hues(cells: u32) -> usize {
    (cells as usize).div_ceil(CELLS_PER_WORD)
}

/// The colour of one cell in the rainbow theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint {
    /// The cell's place on the colour wheel, below [`HUE_COUNT`].
    pub hue: u8,
    /// [`MAX_GLOW`] for a cell that is alive or has just died. It then falls by one in each
    /// generation, and at 0 the cell is dark.
    pub glow: u8,
}

impl Tint {
    const DARK: Self = Self { hue: 0, glow: 0 };

    fn read(words: &[Word], index: usize) -> Self {
        let byte = (words[index / CELLS_PER_WORD] >> (index % CELLS_PER_WORD * 8)) as u8;
        Self { hue: byte & ((1 << GLOW_SHIFT) - 1), glow: byte >> GLOW_SHIFT }
    }

    fn write(self, words: &mut [Word], index: usize) {
        let (word, shift) = (&mut words[index / CELLS_PER_WORD], index % CELLS_PER_WORD * 8);
        let byte = Word::from(self.hue | (self.glow << GLOW_SHIFT));
        *word = (*word & !(0xff << shift)) | (byte << shift);
    }
}

/// A read-only view of the tints of a grid's cells.
#[derive(Clone, Copy, Debug)]
pub struct Hues<'a> {
    size: Size,
    words: &'a [Word],
}

impl Hues<'_> {
    /// The tint of the cell in column `x` of row `y`. Cells outside the grid are dark.
    #[inline]
    pub fn get(self, x: u32, y: u32) -> Tint {
        if x < self.size.width && y < self.size.height {
            Tint::read(self.words, (y * self.size.width + x) as usize)
        } else {
            Tint::DARK
        }
    }
}

/// Keeps a tint for each cell of a show's grid, in the storage `H`.
#[derive(Clone, Debug)]
pub(crate) struct Rainbow<H> {
    pub is_on: bool,
    /// The size of the grid. It is zero while the rainbow is off, or if the grid is too large.
    size: Size,
    tints: H,
    /// The random number that chooses the gradient of the current first grid.
    gradient: u32,
}

impl<H: Storage> Rainbow<H> {
    pub const OFF: Self = Self { is_on: false, size: Size::zero(), tints: H::EMPTY, gradient: 0 };

    pub fn hues(&self) -> Option<Hues<'_>> {
        (self.size.width > 0).then_some(Hues { size: self.size, words: &self.tints })
    }

    /// Colours a first grid that appears at `generation`. A grid that has `scrolled` keeps its
    /// gradient, which moves along with the cells.
    pub fn color_first_grid(&mut self, cells: Cells<'_>, generation: u64, scrolled: u16) {
        let size = cells.size();
        self.size = Size::zero();
        if !self.is_on || self.tints.renew(words_for_hues(size.width * size.height)).is_err() {
            return;
        }
        self.size = size;
        if scrolled == 0 {
            // A soup's cells follow from its seed, and so do the colours that are chosen by them.
            let mix = |sum: u32, (x, y)| sum.wrapping_mul(31).wrapping_add(y * size.width + x);
            let checksum = cells.live_cells().fold(0, mix);
            let seed = (u64::from(checksum) << 32) ^ generation;
            self.gradient = SoupGenerator::new(seed).next_number() as u32;
        }
        for (x, y) in cells.live_cells() {
            let hue = gradient_hue(self.gradient, size, x + u32::from(scrolled), y);
            Tint { hue, glow: MAX_GLOW }.write(&mut self.tints, (y * size.width + x) as usize);
        }
    }

    /// Updates the tints for the step that has led to `state`.
    ///
    /// This needs no second buffer, because it changes only cells that were dead, and reads the
    /// hues only of cells that were alive.
    pub fn follow_step(&mut self, state: &WorldState<'_>) {
        if self.size != state.cells.size() {
            self.size = Size::zero();
        }
        let (width, height) = (self.size.width as usize, self.size.height as usize);
        let tints = &mut *self.tints;
        for y in 0..height {
            let (mut alive, mut was_alive) = (0, 0);
            for x in 0..width {
                if x % WORD_BITS == 0 {
                    alive = state.cells.word(x / WORD_BITS, y);
                    was_alive = state.previous.word(x / WORD_BITS, y);
                }
                let (index, bit) = (y * width + x, 1 << (x % WORD_BITS));
                if was_alive & bit != 0 {
                    continue;
                }
                let tint = Tint::read(tints, index);
                if alive & bit != 0 {
                    let hue = inherited_hue(tints, state, x as u32, y as u32);
                    Tint { hue, glow: MAX_GLOW }.write(tints, index);
                } else if tint.glow > 0 {
                    Tint { glow: tint.glow - 1, ..tint }.write(tints, index);
                }
            }
        }
    }
}

/// The hue that a first grid has at a cell. The bytes of `gradient` choose the first hue, the
/// direction, and how much of the colour wheel is used.
///
/// Every gradient joins up across wrapped edges, so a torus has no seam.
fn gradient_hue(gradient: u32, size: Size, x: u32, y: u32) -> u8 {
    let [first_hue, direction, range, _] = gradient.to_le_bytes().map(u32::from);
    let count = u32::from(HUE_COUNT);
    let (across, down) = (x * count / size.width, y * count / size.height);
    // On a strip, a gradient along the short side would change too quickly to be seen as one.
    let steps = match direction % 4 {
        _ if size.width > 2 * size.height => across,
        _ if size.height > 2 * size.width => down,
        // None runs only downwards, which would leave a line of text in nearly one colour.
        0 | 1 => across,
        2 => across + down,
        _ => across + count - down,
    } % count;
    let offset = match range % 4 {
        0 | 1 => steps,
        2 => count - steps,
        // Half of the wheel, there and back.
        _ => steps.min(count - steps),
    };
    ((first_hue + offset) % count) as u8
}

/// The average hue of the neighbours that were alive when the cell at `x`, `y` was born.
///
/// Hues lie on a circle, so each counts by the shorter way round from the first parent's.
fn inherited_hue(tints: &[Word], state: &WorldState<'_>, x: u32, y: u32) -> u8 {
    let Size { width, height } = state.previous.size();
    // With dead edges, a neighbour beyond the grid is left there, where it reads as dead.
    let wraps = state.edges == Some(Edges::Wrapped);
    let around = |at: u32, side: u32| {
        let before = if at == 0 && wraps { side - 1 } else { at.wrapping_sub(1) };
        let after = if at + 1 == side && wraps { 0 } else { at + 1 };
        [before, at, after]
    };

    let (count, half) = (u32::from(HUE_COUNT), u32::from(HUE_COUNT / 2));
    let (mut first, mut sum, mut parents) = (None, 0, 0);
    for row in around(y, height) {
        for column in around(x, width) {
            if !state.previous.get(column, row) {
                continue;
            }
            // A whole turn is added to each hue, so that none becomes negative.
            let hue = u32::from(Tint::read(tints, (row * width + column) as usize).hue) + count;
            let first = *first.get_or_insert(hue);
            sum += match hue {
                _ if hue >= first + half => hue - count,
                _ if hue + half < first => hue + count,
                _ => hue,
            };
            parents += 1;
        }
    }
    ((sum + parents / 2) / parents.max(1) % count) as u8
}
