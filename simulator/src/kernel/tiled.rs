//! The kernel that lets quiet tiles sleep, and shares a large, busy grid among the cores.

use std::mem::swap;

use embedded_graphics::geometry::Size;
use fearless_simd::Level;
use life_core::{
    Edges, Rule,
    grid::{Cells, word::Word},
    internal::{GridChange, Kernel, Playable, WorldState},
    world::{Sequel, World},
};

use super::{
    activity::{Activity, TILE_ROWS},
    heap::HeapStorage,
    leap::{LEAP_GENERATIONS, Leaper},
    sweep::{StepSummary, Sweep},
    threads::{share, thread_count},
};

/// After a step that finds the grid busy, so many more take it that it still is.
const BUSY_STEPS: u8 = 63;
/// What a thread takes on at a time.
const JOB_BYTES: usize = 128 << 10;

#[derive(Clone)]
pub struct TiledKernel {
    /// The instruction set, unless it is to be the processor's best.
    pub level: Option<Level>,
    pub(crate) awake: Activity,
    awake_next: Activity,
    /// Left before the next one that looks for what can sleep.
    busy_steps: u8,
    leaper: Leaper,
}

impl TiledKernel {
    /// Takes the cells to be of this size, and every tile to be asleep.
    pub(crate) fn sleep(&mut self, size: Size) {
        (self.awake, self.awake_next) = (Activity::asleep(size), Activity::asleep(size));
        self.busy_steps = 0;
    }

    /// Passes several generations at once, fewer than `limit`, and says so, if that pays and nothing
    /// can happen in them that a step would see. Only a cycle longer than 2 is seen later.
    pub fn leap(world: &mut World<HeapStorage, Self>, limit: u64) -> bool {
        let WorldState { rule, edges, edge_age, sequel, period, .. } = world.state();
        let edges = edges.unwrap_or_default();
        let knows_edge = edge_age.is_some() || edges == Edges::Wrapped;
        let is_open =
            (LEAP_GENERATIONS as u64) < limit && sequel == Sequel::Nothing && period.is_none();
        let leap = |tiles: &mut Self, from: Cells<'_>, to: &mut _| {
            (tiles.busy_steps == BUSY_STEPS).then_some(())?;
            tiles.leaper.leap(tiles.sweep_of(from, rule, edges), to)
        };
        is_open && knows_edge && world.leap(leap).is_some_and(|generations| generations > 0)
    }

    fn sweep_of<'s>(&self, from: Cells<'s>, rule: Rule, edges: Edges) -> Sweep<'s> {
        Sweep { from, rule, edges, level: self.level.unwrap_or_else(Level::new) }
    }
}

impl Kernel for TiledKernel {
    const INIT: Self = Self {
        level: None,
        awake: Activity::NONE,
        awake_next: Activity::NONE,
        busy_steps: 0,
        leaper: Leaper::INIT,
    };

    fn restart(&mut self, cells: Cells<'_>) {
        self.sleep(cells.size());
        self.awake.wake_life(cells);
    }

    fn step(&mut self, from: Cells<'_>, to: &mut [Word], rule: Rule, edges: Edges) -> GridChange {
        let sweep = self.sweep_of(from, rule, edges);
        if self.busy_steps > 0 {
            self.busy_steps -= 1;
            let anywhere = sweep_all(sweep, to);
            return GridChange { anywhere, on_edge: anywhere };
        }
        let StepSummary { tiles, on_edge } = sweep.tiles(to, &mut self.awake, &mut self.awake_next);
        swap(&mut self.awake, &mut self.awake_next);
        // While so many change, it does not pay to look for those that do not.
        if 3 * tiles > to.len() / TILE_ROWS {
            self.busy_steps = BUSY_STEPS;
            self.awake.wake_all();
        }
        GridChange { anywhere: tiles > 0, on_edge }
    }
}

fn sweep_all(sweep: Sweep<'_>, to: &mut [Word]) -> bool {
    let height = sweep.from.height();
    let strips = JOB_BYTES.div_ceil(height * size_of::<Word>());
    share(thread_count(to), to.chunks_mut(strips * height).enumerate(), |(job, to)| {
        sweep.strips(job * strips, to)
    })
}
