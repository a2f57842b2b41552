//! The desktop's kernel, which chooses the quickest way to compute each generation.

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
    threads::{run_jobs, thread_count},
};

/// After a step finds the grid busy, this many further steps compute every cell without checking.
const BUSY_STEPS: u8 = 63;
/// The size of the part of the grid that a thread takes at a time.
const JOB_BYTES: usize = 128 << 10;

/// A [`Kernel`] for large grids.
///
/// It divides the grid into tiles, and computes only the *awake* ones, which can change. While the
/// grid is *busy*, which means that over a third of its tiles change, it computes every cell
/// instead, on all cores.
#[derive(Clone)]
pub struct TiledKernel {
    /// The SIMD instruction set to use, or `None` for the processor's best.
    pub level: Option<Level>,
    /// The tiles that the next step must compute.
    pub(crate) awake: Activity,
    /// Collects, during a step, the tiles for the step after it.
    awake_next: Activity,
    /// The number of steps left before the kernel looks again for tiles that can sleep.
    busy_steps: u8,
    leaper: Leaper,
}

impl TiledKernel {
    /// Prepares for a grid of `size` in which every tile is asleep.
    pub(crate) fn sleep(&mut self, size: Size) {
        (self.awake, self.awake_next) = (Activity::asleep(size), Activity::asleep(size));
        self.busy_steps = 0;
    }

    /// Tries to advance `world` by many generations at once, but by fewer than `limit`. Returns
    /// whether it did.
    ///
    /// A leap is taken only on a busy grid, and only if it hides no event that single steps would
    /// report. The one exception is a cycle with a period above 2, which is noticed later.
    pub fn leap(world: &mut World<HeapStorage, Self>, limit: u64) -> bool {
        let WorldState { rule, edges, edge_age, sequel, period, .. } = world.state();
        let edges = edges.unwrap_or_default();
        // The first generation that a dead edge affects is reported, so it must not be leapt over.
        let awaits_edge = edges == Edges::Dead && edge_age.is_none();
        let is_too_near = limit <= LEAP_GENERATIONS as u64;
        if awaits_edge || is_too_near || sequel != Sequel::Nothing || period.is_some() {
            return false;
        }
        let generations = world.leap(|kernel, from, to| {
            let was_just_found_busy = kernel.busy_steps == BUSY_STEPS;
            if !was_just_found_busy {
                return None;
            }
            kernel.leaper.leap(kernel.sweep_of(from, rule, edges), to)
        });
        generations.is_some_and(|generations| generations > 0)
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
        self.awake.wake_around_live_cells(cells);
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
        // While over a third of the tiles change, looking for quiet ones costs more than it saves.
        if 3 * tiles > to.len() / TILE_ROWS {
            self.busy_steps = BUSY_STEPS;
            self.awake.wake_all();
        }
        GridChange { anywhere: tiles > 0, on_edge }
    }
}

/// Computes every cell into `to`, on several threads if that pays. Returns whether `to` changed.
fn sweep_all(sweep: Sweep<'_>, to: &mut [Word]) -> bool {
    let height = sweep.from.height();
    let strips = JOB_BYTES.div_ceil(height * size_of::<Word>());
    run_jobs(thread_count(to), to.chunks_mut(strips * height).enumerate(), |(job, to)| {
        sweep.strips(job * strips, to)
    })
}
