//! Computes one generation, either of every cell or only of the tiles that can change.
//!
//! A *strip* is a column of the grid that is one word wide, and a *tile* is a few rows of a strip.
//! The output buffer holds the generation before the input, so a *change* in this file is a
//! difference between the new generation and the one two generations earlier.

use std::cell::RefCell;

use fearless_simd::Level;
use life_core::{
    Edges, Rule,
    grid::{Cells, word::Word},
    internal::{RuleCircuit, runs},
};

use super::{
    activity::{Activity, Changes, TILE_ROWS, rows_of},
    lanes::Lanes,
    row_run::{RowRun, Sums, longest_run},
    strip::Strip,
};

/// How a step left the grid different from two generations earlier.
#[derive(Default)]
pub(super) struct StepSummary {
    /// The number of tiles that differ.
    pub tiles: usize,
    /// Whether any cell on the grid's edge differs.
    pub on_edge: bool,
}

/// The inputs of one step.
#[derive(Clone, Copy)]
pub(super) struct Sweep<'s> {
    pub from: Cells<'s>,
    pub rule: Rule,
    pub edges: Edges,
    /// The SIMD instruction set to use.
    pub level: Level,
}

// The scratch memory is reused, because clearing it would take a tenth of a small pattern's step.
thread_local!(static SUMS: RefCell<Sums> = const { RefCell::new(Sums::ZERO) });

/// Evaluates the body of a closure with the sweep's SIMD `lanes` and, optionally, its `rule` as a
/// circuit. The body is compiled separately for each instruction set, and for Conway's rule.
macro_rules! with_simd {
    ($sweep:ident, |$lanes:ident| $work:expr) => {
        fearless_simd::dispatch!($sweep.level, simd => {
            let $lanes = $crate::kernel::lanes::SimdLanes(simd);
            $work
        })
    };
    ($sweep:ident, |$lanes:ident, $rule:ident| $work:expr) => {{
        use life_core::{Rule, internal::{AnyRule, Conway}};
        with_simd!($sweep, |$lanes| if $sweep.rule == Rule::CONWAY {
            let $rule = &Conway;
            $work
        } else {
            let mut gates = AnyRule::default();
            let $rule = gates.wire($sweep.rule);
            $work
        })
    }};
}
pub(super) use with_simd;

impl Sweep<'_> {
    /// Computes whole strips into `to`, from strip `first` on. Returns whether `to` changed.
    pub fn strips(self, first: usize, to: &mut [Word]) -> bool {
        SUMS.with_borrow_mut(|sums| {
            with_simd!(self, |lanes, rule| self.compute_strips(lanes, rule, sums, first, to))
        })
    }

    /// Computes the tiles in `awake` into `to`. It empties `awake`, and adds to `next` the tiles
    /// that the following step must compute.
    pub fn tiles(self, to: &mut [Word], awake: &mut Activity, next: &mut Activity) -> StepSummary {
        SUMS.with_borrow_mut(|sums| {
            with_simd!(self, |lanes, rule| self.compute_tiles(lanes, rule, sums, to, [awake, next]))
        })
    }

    #[inline(always)]
    fn compute_strips(
        self,
        lanes: impl Lanes,
        rule: &impl RuleCircuit,
        sums: &mut Sums,
        first: usize,
        to: &mut [Word],
    ) -> bool {
        let (mut changes, longest) = (0, longest_run(lanes));
        for (next, index) in to.chunks_mut(self.from.height()).zip(first..) {
            let strip = Strip::new(self.from, index, self.edges);
            for (next, top) in next.chunks_mut(longest).zip((0..).step_by(longest)) {
                let rows = top..top + next.len();
                // After the first change, the quicker arm no longer looks for changes.
                match strip.as_interior().filter(|_| changes != 0) {
                    Some(strip) => _ = RowRun::new(strip, lanes, rule, rows, sums).fill(next),
                    None => changes |= RowRun::new(strip, lanes, rule, rows, sums).fill(next),
                }
            }
        }
        changes != 0
    }

    #[inline(always)]
    fn compute_tiles(
        self,
        lanes: impl Lanes,
        rule: &impl RuleCircuit,
        sums: &mut Sums,
        to: &mut [Word],
        [awake, awake_next]: [&mut Activity; 2],
    ) -> StepSummary {
        let (mut summary, mut cursor) = (StepSummary::default(), 0);
        while let Some((index, first_tile, tiles)) = awake.take_next(&mut cursor) {
            let (strip, height) = (Strip::new(self.from, index, self.edges), self.from.height());
            let mut changes = Changes::default();
            for tiles in runs(tiles, longest_run(lanes) / TILE_ROWS) {
                let rows = rows_of(first_tile + tiles.start..first_tile + tiles.end, height);
                let next = &mut to[index * height..][rows.clone()];
                // The arms are compiled separately, and the first needs no edge handling.
                match strip.as_interior() {
                    Some(strip) => {
                        let run = RowRun::new(strip, lanes, rule, rows, sums);
                        fill_tiles(run, next, tiles.start, &mut changes);
                    }
                    None => {
                        let run = RowRun::new(strip, lanes, rule, rows, sums);
                        fill_tiles(run, next, tiles.start, &mut changes);
                    }
                }
            }
            summary.tiles += changes.anywhere.count_ones() as usize;
            summary.on_edge |= awake.is_on_edge(index, first_tile, &changes);
            awake_next.wake_around(index, first_tile, &changes);
        }
        summary
    }
}

/// Computes `run` into `next`, and records each tile's changes, from bit `first` of `changes` on.
#[inline(always)]
fn fill_tiles(
    mut run: RowRun<'_, impl Lanes, impl RuleCircuit>,
    next: &mut [Word],
    first: usize,
    changes: &mut Changes,
) {
    // Whole tiles have a loop of their own, so that their length is known when compiling.
    let (whole, rest) = next.as_chunks_mut::<TILE_ROWS>();
    for (next, tile) in whole.iter_mut().zip(first..) {
        fill_tile(&mut run, next, tile, changes);
    }
    if !rest.is_empty() {
        fill_tile(&mut run, rest, first + whole.len(), changes);
    }
}

/// Computes the next tile of `run` into `next`, and records its changes in bit `tile` of `changes`.
#[inline(always)]
fn fill_tile(
    run: &mut RowRun<'_, impl Lanes, impl RuleCircuit>,
    next: &mut [Word],
    tile: usize,
    changes: &mut Changes,
) {
    let (top, bottom) = (next[0], next[next.len() - 1]);
    let columns = run.fill(next);
    let tile_if = |has_changed: bool| Word::from(has_changed) << tile;
    changes.anywhere |= tile_if(columns != 0);
    changes.left |= tile_if(columns & 1 != 0);
    changes.right |= tile_if(columns >> run.strip.last_bit() != 0);
    changes.top |= tile_if(next[0] != top);
    changes.bottom |= tile_if(next[next.len() - 1] != bottom);
}
