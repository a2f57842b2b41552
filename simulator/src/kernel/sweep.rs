//! One generation, computed down whole strips, or only down the runs of awake tiles.

use std::cell::RefCell;

use fearless_simd::{Level, dispatch};
use life_core::{
    Edges, Rule,
    grid::{
        Cells,
        circuit::{AnyRule, Conway, Decide, Gates},
        word::{Word, runs},
    },
};

use super::{
    activity::{Activity, Changes, TILE_ROWS, rows_of},
    lanes::{Lanes, Wide},
    run::{Run, Sums, longest_run},
    strip::Strip,
};

/// Where a step has left the grid different from two generations ago.
#[derive(Default)]
pub(super) struct Tally {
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

/// The same rows of one strip after another.
type Parts<'p, 'w> = &'p mut dyn Iterator<Item = &'w mut [Word]>;

// Clearing new ones would take a tenth of a small pattern's step.
thread_local!(static SUMS: RefCell<Sums> = const { RefCell::new(Sums::ZERO) });

/// Calls a method that is compiled for the sweep's instruction set and its kind of rule.
macro_rules! compiled {
    ($sweep:ident.$method:ident($($argument:expr),*)) => {
        SUMS.with_borrow_mut(|sums| dispatch!($sweep.level, simd => match $sweep.rule {
            Rule::CONWAY => $sweep.$method(Wide(simd), &Conway, sums, $($argument),*),
            rule => $sweep.$method(Wide(simd), AnyRule::default().wire(rule), sums, $($argument),*),
        }))
    };
}

impl Sweep<'_> {
    pub fn vector_bits(self) -> usize {
        dispatch!(self.level, simd => 8 * size_of_val(&Wide(simd).splat(0)))
    }

    /// Computes each of `to` as the rows from `top` on of a strip, from the strip `first` on. Says
    /// if that changes any.
    pub fn strips(self, first: usize, top: usize, to: Parts<'_, '_>) -> bool {
        compiled!(self.down_strips([first, top], to))
    }

    /// Computes the `awake` tiles, puts them to sleep, and wakes those of the `next` step.
    pub fn tiles(self, to: &mut [Word], awake: &mut Activity, next: &mut Activity) -> Tally {
        compiled!(self.down_tiles(to, [awake, next]))
    }

    #[inline(always)]
    fn down_strips(
        self,
        lanes: impl Lanes,
        rule: &impl Decide,
        sums: &mut Sums,
        [first, top]: [usize; 2],
        to: Parts<'_, '_>,
    ) -> bool {
        let (mut changes, longest) = (0, longest_run(lanes));
        for (next, index) in to.zip(first..) {
            let strip = Strip::new(self.from, index, self.edges);
            for (next, top) in next.chunks_mut(longest).zip((top..).step_by(longest)) {
                let rows = top..top + next.len();
                match strip.usual().filter(|_| changes != 0) {
                    Some(strip) => _ = Run::new(strip, lanes, rule, rows, sums).fill(next),
                    None => changes |= Run::new(strip, lanes, rule, rows, sums).fill(next),
                }
            }
        }
        changes != 0
    }

    #[inline(always)]
    fn down_tiles(
        self,
        lanes: impl Lanes,
        rule: &impl Decide,
        sums: &mut Sums,
        to: &mut [Word],
        [awake, awake_next]: [&mut Activity; 2],
    ) -> Tally {
        let (mut tally, mut cursor) = (Tally::default(), 0);
        while let Some((index, first_tile, tiles)) = awake.take_next(&mut cursor) {
            let (strip, height) = (Strip::new(self.from, index, self.edges), self.from.height());
            let mut changes = Changes::default();
            for tiles in runs(tiles, longest_run(lanes) / TILE_ROWS) {
                let rows = rows_of(first_tile + tiles.start..first_tile + tiles.end, height);
                let next = &mut to[index * height..][rows.clone()];
                match strip.usual() {
                    Some(strip) => watch(
                        Run::new(strip, lanes, rule, rows, sums),
                        next,
                        tiles.start,
                        &mut changes,
                    ),
                    None => watch(
                        Run::new(strip, lanes, rule, rows, sums),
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
    mut run: Run<'_, impl Lanes, impl Decide>,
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
    run: &mut Run<'_, impl Lanes, impl Decide>,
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
