//! One generation, computed down whole strips, or only down the runs of awake tiles.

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

/// Where a step has left the grid different from two generations ago.
#[derive(Default)]
pub(super) struct StepSummary {
    pub tiles: usize,
    pub on_edge: bool,
}

/// The work of one step. It overwrites the generation before `from` with the one after it.
#[derive(Clone, Copy)]
pub(super) struct Sweep<'s> {
    pub from: Cells<'s>,
    pub rule: Rule,
    pub edges: Edges,
    pub level: Level,
}

// Clearing new ones would take a tenth of a small pattern's step.
thread_local!(static SUMS: RefCell<Sums> = const { RefCell::new(Sums::ZERO) });

/// Runs what looks like a closure, compiled for a sweep's instruction set and its kind of rule.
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
    /// Computes `to` as the strips from the `first` on, and says if that changes any.
    pub fn strips(self, first: usize, to: &mut [Word]) -> bool {
        SUMS.with_borrow_mut(|sums| {
            with_simd!(self, |lanes, rule| self.down_strips(lanes, rule, sums, first, to))
        })
    }

    /// Computes the `awake` tiles, puts them to sleep, and wakes those of the `next` step.
    pub fn tiles(self, to: &mut [Word], awake: &mut Activity, next: &mut Activity) -> StepSummary {
        SUMS.with_borrow_mut(|sums| {
            with_simd!(self, |lanes, rule| self.down_tiles(lanes, rule, sums, to, [awake, next]))
        })
    }

    #[inline(always)]
    fn down_strips(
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
                match strip.usual().filter(|_| changes != 0) {
                    Some(strip) => _ = RowRun::new(strip, lanes, rule, rows, sums).fill(next),
                    None => changes |= RowRun::new(strip, lanes, rule, rows, sums).fill(next),
                }
            }
        }
        changes != 0
    }

    #[inline(always)]
    fn down_tiles(
        self,
        lanes: impl Lanes,
        rule: &impl RuleCircuit,
        sums: &mut Sums,
        to: &mut [Word],
        [awake, awake_next]: [&mut Activity; 2],
    ) -> StepSummary {
        let (mut tally, mut cursor) = (StepSummary::default(), 0);
        while let Some((index, first_tile, tiles)) = awake.take_next(&mut cursor) {
            let (strip, height) = (Strip::new(self.from, index, self.edges), self.from.height());
            let mut changes = Changes::default();
            for tiles in runs(tiles, longest_run(lanes) / TILE_ROWS) {
                let rows = rows_of(first_tile + tiles.start..first_tile + tiles.end, height);
                let next = &mut to[index * height..][rows.clone()];
                match strip.usual() {
                    Some(strip) => watch(
                        RowRun::new(strip, lanes, rule, rows, sums),
                        next,
                        tiles.start,
                        &mut changes,
                    ),
                    None => watch(
                        RowRun::new(strip, lanes, rule, rows, sums),
                        next,
                        tiles.start,
                        &mut changes,
                    ),
                }
            }
            tally.tiles += changes.anywhere.count_ones() as usize;
            tally.on_edge |= awake.is_on_edge(index, first_tile, &changes);
            awake_next.wake_around(index, first_tile, &changes);
        }
        tally
    }
}

/// Fills `next` with a run, and notes what that changes in each tile, from the `first` on.
#[inline(always)]
fn watch(
    mut run: RowRun<'_, impl Lanes, impl RuleCircuit>,
    next: &mut [Word],
    first: usize,
    changes: &mut Changes,
) {
    // Whole tiles have a loop of their own, so that their length is known when compiling.
    let (whole, rest) = next.as_chunks_mut::<TILE_ROWS>();
    for (next, tile) in whole.iter_mut().zip(first..) {
        watch_tile(&mut run, next, tile, changes);
    }
    if !rest.is_empty() {
        watch_tile(&mut run, rest, first + whole.len(), changes);
    }
}

#[inline(always)]
fn watch_tile(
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
