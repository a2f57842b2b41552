//! The kernel that lets quiet tiles sleep.

use std::mem::swap;

use embedded_graphics::geometry::Size;
use life_core::{
    Edges, Rule,
    grid::{Cells, Changed, Kernel, word::Word},
};

use super::{
    activity::{Activity, TILE_ROWS},
    sweep::{Sweep, Tally},
    vectors::fastest,
};

/// After a step that changed most tiles, so many more take it that they still do.
const BUSY_STEPS: u8 = 63;

#[derive(Clone)]
pub struct Tiles {
    /// Runs each sweep, with some set of instructions.
    pub run: fn(Sweep<'_>) -> Tally,
    pub(crate) awake: Activity,
    awake_next: Activity,
    /// Left before the next one that looks for what can sleep.
    busy_steps: u8,
}

impl Tiles {
    /// Takes the cells to be of this size, and every tile to be asleep.
    pub(crate) fn sleep(&mut self, size: Size) {
        (self.awake, self.awake_next) = (Activity::asleep(size), Activity::asleep(size));
        self.busy_steps = 0;
    }
}

impl Kernel for Tiles {
    const NEW: Self =
        Self { run: fastest, awake: Activity::NONE, awake_next: Activity::NONE, busy_steps: 0 };

    fn wake(&mut self, size: Size) {
        self.sleep(size);
        self.awake.wake_all();
    }

    fn sweep(&mut self, from: Cells<'_>, to: &mut [Word], rule: Rule, edges: Edges) -> Changed {
        let (is_busy, words) = (self.busy_steps > 0, to.len());
        let Self { run, awake, awake_next, .. } = self;
        let Tally { tiles, on_edge } =
            run(Sweep { from, to, awake, awake_next, is_busy, rule, edges });
        swap(awake, awake_next);
        self.busy_steps = match is_busy {
            true => self.busy_steps - 1,
            false if tiles as usize * TILE_ROWS * 2 > words => BUSY_STEPS,
            false => 0,
        };
        Changed { anywhere: tiles > 0, on_edge }
    }
}
