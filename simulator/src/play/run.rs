//! Running a world as fast as it goes, with nobody watching.

use life_core::{Grid, OutOfMemory, World, storage::Storage};

use crate::play::report::{Outcome, Report};

/// What a shell does for the library while that works.
pub trait Host {
    /// Tells the user something that is no error.
    fn notice(&mut self, words: &str);

    /// Tells the user that a line of the file may not mean what it was read as.
    fn doubt(&mut self, line: usize, words: &str);

    /// Whether long work may go on. It is asked at every step, and `place` says how far that is.
    fn proceed(&mut self, place: &dyn Fn() -> String) -> bool;
}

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

pub fn run<S: Storage + Default>(
    world: &mut World<S>,
    goal: Goal,
    host: &mut dyn Host,
) -> Result<Report, OutOfMemory> {
    let (Goal::Generation(last) | Goal::Cycle { within: last }) = goal;
    let mut spare = Grid::<S>::default();
    while !world.is_extinct() && world.halt().is_none() {
        match goal {
            Goal::Generation(_) => world.skip_cycles(last),
            Goal::Cycle { .. } => {
                let replay = || host.proceed(&|| "finding where the cycle starts".into());
                if let Some(period) = world.rewind_with(&mut spare, replay)? {
                    return Ok(Report::new(world, Outcome::Periodic(period)));
                }
            }
        }
        let place = || {
            format!("generation {}, population {}", world.generation(), world.grid().population())
        };
        if world.generation() >= last || !host.proceed(&place) {
            break;
        }
        world.step();
    }
    Ok(Report::new(world, Outcome::Stopped))
}
