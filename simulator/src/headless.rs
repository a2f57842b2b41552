//! Running a world as fast as it goes, with no window.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use life_core::{Memory, OutOfMemory, World};

use crate::{interrupt, report::Outcome};

/// Where a run ends, unless every cell dies first.
#[derive(Clone, Copy)]
pub enum Goal {
    Generation(u64),
    /// The first generation of a cycle, if one is noticed by generation `within`.
    Cycle {
        within: u64,
    },
}

impl Goal {
    pub fn new(generations: Option<u64>, most: Option<u64>) -> Self {
        let most = most.unwrap_or(u64::MAX);
        generations.map_or(Self::Cycle { within: most }, |last| Self::Generation(last.min(most)))
    }
}

pub fn run(
    world: &mut World<'_>,
    goal: Goal,
    memory: &mut Memory<'_>,
) -> Result<Outcome, OutOfMemory> {
    let mut progress = Progress::new();
    let (Goal::Generation(last) | Goal::Cycle { within: last }) = goal;
    while !world.is_extinct() {
        match goal {
            Goal::Generation(_) => world.skip_cycles(last),
            Goal::Cycle { .. } => {
                let replay = || progress.proceed(|| "finding where the cycle starts".into());
                if let Some(period) = world.rewind_to_cycle(memory, replay)? {
                    return Ok(Outcome::Periodic(period));
                }
            }
        }
        let place = || {
            format!("generation {}, population {}", world.generation(), world.grid().population())
        };
        if world.generation() >= last || !progress.proceed(place) {
            break;
        }
        world.step();
    }
    Ok(Outcome::of_ended(world))
}

/// A line on a terminal that shows how a long run is getting on, and is wiped afterwards.
struct Progress {
    /// `None` if standard error is not a terminal.
    next_update: Option<Instant>,
    calls: u32,
    width: usize,
}

impl Progress {
    const UPDATE: Duration = Duration::from_millis(500);
    /// Reading the clock costs as much as a small grid's step.
    const CALLS_PER_CLOCK: u32 = 16;

    fn new() -> Self {
        let next_update = io::stderr().is_terminal().then(|| Instant::now() + Self::UPDATE);
        Self { next_update, calls: 0, width: 0 }
    }

    /// Shows `place` now and then, and says whether the run may go on.
    fn proceed(&mut self, place: impl FnOnce() -> String) -> bool {
        self.calls = self.calls.wrapping_add(1);
        if self.calls.is_multiple_of(Self::CALLS_PER_CLOCK)
            && self.next_update.is_some_and(|due| due <= Instant::now())
        {
            let line = format!("life: {} (Ctrl-C ends the run)", place());
            self.width = self.width.max(line.len());
            let _ = write!(io::stderr(), "\r{line:0$}", self.width);
            self.next_update = Some(Instant::now() + Self::UPDATE);
        }
        !interrupt::is_requested()
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            // The terminal's own "^C" is wiped too.
            let _ = write!(io::stderr(), "\r{:1$}\r", "", self.width + 2);
        }
    }
}
