//! The kinds of soup that a show can play. Boards store seeds, so no kind may ever change.

use embedded_graphics::geometry::Size;

use super::plan::Plan;
use crate::grid::{CellBuffer, Cells, Fixed, Grid, Storage, soup::SoupGenerator};

/// The longest side of a grid for which soups can be [picked](SoupKind::Picked).
pub const MAX_PICKED_SIDE: u32 = 8;
/// A picked soup is the best of this many.
const CANDIDATES: u64 = 96;
/// A candidate is watched for at most this many generations.
const MAX_LIFETIME: usize = 40;

/// How a seed's random numbers are turned into cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum SoupKind {
    /// Each cell is as likely to be alive as dead.
    #[default]
    Even,
    /// Each cell is alive with this chance in 2^32. `u32::MAX` stands for certainty.
    Density(u32),
    /// The longest-lived of several symmetric soups. On a grid as small as a micro:bit's, an even
    /// soup looks like noise and is over in a few generations.
    Picked,
}

impl SoupKind {
    /// Draws one of the soups of the plan's seed on a dead grid. `number` counts them from 0.
    pub fn fill(self, plan: Plan, number: u32, cells: &mut CellBuffer<impl Storage>) {
        let size @ Size { width, height } = cells.cells().size();
        let numbers_per_soup = match self {
            Self::Even => u64::from(width.div_ceil(64) * height),
            Self::Density(_) => u64::from(width * height),
            Self::Picked => CANDIDATES,
        };
        let mut numbers = SoupGenerator::new(plan.seed);
        numbers.skip(numbers_per_soup.wrapping_mul(number.into()));

        match self {
            Self::Even => numbers.fill(cells),
            Self::Density(chance) => draw(cells, |_, _| {
                ((numbers.next_number() >> 32) as u32) < chance || chance == u32::MAX
            }),
            Self::Picked => {
                let symmetry = match number % 3 {
                    0 => Symmetry::HalfTurn,
                    1 if width == height => Symmetry::Diagonal,
                    _ => Symmetry::LeftRight,
                };
                let shape = SymmetricSoup { size, symmetry };
                let best = shape.longest_lived(&mut numbers, plan);
                shape.draw(best, cells);
            }
        }
    }
}

/// Sets every cell, in reading order.
pub(crate) fn draw(
    cells: &mut CellBuffer<impl Storage>,
    mut is_alive: impl FnMut(u32, u32) -> bool,
) {
    let Size { width, height } = cells.cells().size();
    for y in 0..height {
        for x in 0..width {
            cells.set(x, y, is_alive(x, y));
        }
    }
}

/// The mirror or the turn that leaves a picked soup unchanged.
#[derive(Clone, Copy)]
enum Symmetry {
    HalfTurn,
    Diagonal,
    LeftRight,
}

/// The shape of a picked soup.
#[derive(Clone, Copy)]
struct SymmetricSoup {
    size: Size,
    symmetry: Symmetry,
}

impl SymmetricSoup {
    /// Draws the soup that `number` stands for. Each byte of the number is a row. Of two cells
    /// that must be alike, the one further left or else further up decides.
    fn draw(self, number: u64, cells: &mut CellBuffer<impl Storage>) {
        let Size { width, height } = self.size;
        draw(cells, |x, y| {
            let twin = match self.symmetry {
                Symmetry::HalfTurn => (width - 1 - x, height - 1 - y),
                Symmetry::Diagonal => (y, x),
                Symmetry::LeftRight => (width - 1 - x, y),
            };
            let (x, y) = twin.min((x, y));
            (number >> ((MAX_PICKED_SIDE * y + x) % u64::BITS)) & 1 == 1
        });
    }

    /// Takes [`CANDIDATES`] numbers, and returns the last of those whose soups live longest.
    fn longest_lived(self, numbers: &mut SoupGenerator, plan: Plan) -> u64 {
        let mut grid = Grid::<Fixed<1, 1, { MAX_PICKED_SIDE as usize }>>::new();
        grid.set_rule(plan.rule);
        grid.set_edges(plan.edges);
        if grid.reset(self.size).is_err() {
            return numbers.next_number();
        }
        let (mut best, mut best_lifetime) = (0, 0);
        for _ in 0..CANDIDATES {
            let candidate = numbers.next_number();
            self.draw(candidate, grid.edit());
            // A soup's life ends where its cycle starts. If the cycle counted too, the one
            // oscillator with a long period would win nearly every time.
            let mut seen = heapless::Vec::<u64, MAX_LIFETIME>::new();
            let lifetime = loop {
                let picture = packed(grid.cells());
                if let Some(start) = seen.iter().position(|&earlier| earlier == picture) {
                    break start;
                } else if seen.push(picture).is_err() {
                    break MAX_LIFETIME;
                }
                grid.step();
            };
            if lifetime >= best_lifetime {
                (best, best_lifetime) = (candidate, lifetime);
            }
        }
        best
    }
}

/// The cells of a small grid as one number, with a byte for each row.
fn packed(cells: Cells<'_>) -> u64 {
    cells.strip(0).iter().fold(0, |rows, &row| (rows << MAX_PICKED_SIDE) | u64::from(row as u8))
}
