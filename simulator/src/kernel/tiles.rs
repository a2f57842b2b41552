//! The kernel that lets quiet tiles sleep, and shares a large, busy grid among the cores.

use std::mem::swap;

use embedded_graphics::geometry::Size;
use fearless_simd::Level;
use life_core::{
    Edges, Rule,
    grid::{Cells, Changed, Kernel, word::Word},
    world::{Playable, Sequel, Sight, World},
};

use super::{
    activity::{Activity, TILE_ROWS},
    cores::share,
    heap::Heap,
    leap::{LEAP, Probe, leap},
    sweep::{Sweep, Tally},
};

/// After a step that finds the grid busy, so many more take it that it still is.
const BUSY_STEPS: u8 = 63;
/// A thread's job. A grid of fewer than eight gains too little from a second thread.
const JOB_BYTES: usize = 128 << 10;

/// Whether so many tiles change that it does not pay to look for those that do not.
pub(super) fn is_busy(changed: usize, all: usize) -> bool {
    changed * 3 > all
}

#[derive(Clone)]
pub struct Tiles {
    /// The instruction set, unless it is to be the processor's best.
    pub level: Option<Level>,
    pub(crate) awake: Activity,
    awake_next: Activity,
    /// Left before the next one that looks for what can sleep.
    busy_steps: u8,
    probe: Probe,
}

impl Tiles {
    /// Takes the cells to be of this size, and every tile to be asleep.
    pub(crate) fn sleep(&mut self, size: Size) {
        (self.awake, self.awake_next) = (Activity::asleep(size), Activity::asleep(size));
        self.busy_steps = 0;
    }

    /// Passes several generations at once, fewer than `limit`, and says so, if that pays and nothing
    /// can happen in them that a step would see. Only a cycle longer than 2 is seen later.
    pub fn leap(world: &mut World<Heap, Self>, limit: u64) -> bool {
        let Sight { rule, edges, edge_age, sequel, period, .. } = world.sight();
        let edges = edges.unwrap_or_default();
        let knows_edge = edge_age.is_some() || edges == Edges::Wrapped;
        let is_open = (LEAP as u64) < limit && sequel == Sequel::Nothing && period.is_none();
        is_open
            && knows_edge
            && world.leap(LEAP as u64, |tiles, from, to| {
                tiles.busy_steps == BUSY_STEPS
                    && leap(tiles.sweep_of(from, rule, edges), to, &mut tiles.probe)
            })
    }

    fn sweep_of<'s>(&self, from: Cells<'s>, rule: Rule, edges: Edges) -> Sweep<'s> {
        Sweep { from, rule, edges, level: self.level.unwrap_or_else(Level::new) }
    }
}

impl Kernel for Tiles {
    const NEW: Self = Self {
        level: None,
        awake: Activity::NONE,
        awake_next: Activity::NONE,
        busy_steps: 0,
        probe: Probe::NEW,
    };

    fn wake(&mut self, cells: Cells<'_>) {
        self.sleep(cells.size());
        self.awake.wake_life(cells);
    }

    fn sweep(&mut self, from: Cells<'_>, to: &mut [Word], rule: Rule, edges: Edges) -> Changed {
        let sweep = self.sweep_of(from, rule, edges);
        if self.busy_steps > 0 {
            self.busy_steps -= 1;
            let anywhere = sweep_all(sweep, to);
            return Changed { anywhere, on_edge: anywhere };
        }
        let Tally { tiles, on_edge } = sweep.tiles(to, &mut self.awake, &mut self.awake_next);
        swap(&mut self.awake, &mut self.awake_next);
        if is_busy(tiles, to.len() / TILE_ROWS) {
            self.busy_steps = BUSY_STEPS;
            self.awake.wake_all();
        }
        Changed { anywhere: tiles > 0, on_edge }
    }
}

fn sweep_all(sweep: Sweep<'_>, to: &mut [Word]) -> bool {
    let height = sweep.from.height();
    if size_of_val(to) < 8 * JOB_BYTES {
        return sweep.strips(0, 0, &mut to.chunks_mut(height));
    }
    let strips = JOB_BYTES.div_ceil(height * size_of::<Word>());
    let jobs = Vec::from_iter(to.chunks_mut(strips * height).enumerate());
    share(jobs, |(job, to)| sweep.strips(job * strips, 0, &mut to.chunks_mut(height)))
}
