//! Running a world as fast as it goes, with nobody watching.

use life_core::{
    grid::OutOfMemory,
    internal::{DiffHint, NextStep, Playable, WorldState},
    world::Sequel,
};

use super::{
    report::{Outcome, Report},
    session::Session,
    timeline::{LOOKAHEAD_LEAD, Timeline},
};
use crate::plane::{Census, Plane};

/// What a shell does for the library while that works.
pub trait Host {
    /// Tells the user something that is no error.
    fn notice(&mut self, words: &str);

    /// Whether long work may go on. It is asked at every step, and `place` says how far that is.
    fn should_continue(&mut self, place: &dyn Fn() -> String) -> bool;
}

/// Where a run ends, unless every cell dies first.
#[derive(Clone, Copy)]
pub enum Goal {
    Generation(u64),
    /// The first generation of a cycle, if one is noticed by generation `within`.
    Cycle {
        within: u64,
    },
    /// The same, or else that in which it has settled.
    Fate {
        within: u64,
    },
}

/// To a nearer generation, stepping is as quick as scouting.
const MIN_LEAP: u64 = 12_000;
/// With more live cells, a census is taken only if it is wished.
const MAX_COUNTED: u32 = 20_000;

impl Session {
    /// Runs to the wished end, but for at most `most` generations.
    pub fn run(&mut self, most: Option<u64>, host: &mut dyn Host) -> Result<Report, OutOfMemory> {
        let (wished, within) = (self.setup().options.generations, most.unwrap_or(u64::MAX));
        self.run_to(
            wished.map_or(Goal::Fate { within }, |it| Goal::Generation(it.min(within))),
            host,
        )
    }

    pub(crate) fn run_to(
        &mut self,
        goal: Goal,
        host: &mut dyn Host,
    ) -> Result<Report, OutOfMemory> {
        let mut report = run(self.game.world_mut(), goal, host)?;
        let is_quick = report.population <= MAX_COUNTED || self.setup().options.census;
        if let (Outcome::Periodic(period), true) = (report.outcome, is_quick) {
            report.census =
                Census::from_cycle(&WorldState { period: Some(period), ..self.world().state() });
        }
        Ok(report)
    }
}

/// The world is left with the report's cells, though perhaps a turn of their cycle later.
fn run(world: &mut Timeline, goal: Goal, host: &mut dyn Host) -> Result<Report, OutOfMemory> {
    let (Goal::Generation(last) | Goal::Cycle { within: last } | Goal::Fate { within: last }) =
        goal;
    let mut has_scouted = matches!(goal, Goal::Cycle { .. });
    // A leap puts off noticing a long cycle, which could then be missed within a limit.
    let may_leap = matches!(goal, Goal::Generation(_) | Goal::Fate { within: u64::MAX });
    loop {
        let cannot_step = |plane: &Plane| plane.halt().is_some() || plane.sparse_cells().is_some();
        let is_near = matches!(goal, Goal::Generation(..MIN_LEAP))
            && !world.current.world.plane().is_some_and(cannot_step);
        if !has_scouted
            && !is_near
            && let Some(end) = end_of(world)
            && let Some(lookahead) = world.lookahead()
        {
            let last = last.min(end);
            while let Some(at) =
                lookahead.generation().filter(|&at| at < last.saturating_add(LOOKAHEAD_LEAD))
                && host.should_continue(&|| format!("looking ahead, at generation {at}"))
            {
                lookahead.advance();
            }
            if let Some(report) = report_settled(world, goal, last) {
                return Ok(report);
            }
            has_scouted = true;
        }
        let WorldState { generation, cells, period, next, sequel, .. } = world.state();
        let repeats = period.is_some();
        // A cycle that will be cut short and followed is no fate.
        let period =
            period.filter(|_| sequel == Sequel::Nothing || world.item_options().max_age.is_none());
        if let (Goal::Cycle { .. } | Goal::Fate { .. }, Some(period), NextStep::Generation) =
            (goal, period, next)
        {
            return report_cycle(world, period, host);
        }
        let place = || format!("generation {generation}, population {}", cells.population());
        if next == NextStep::End || generation >= last || !host.should_continue(&place) {
            return Ok(Report::new(&world.current, Outcome::Stopped));
        }
        if repeats {
            world.step_toward(last);
        } else if !(may_leap && sequel == Sequel::Nothing && world.leap(last - generation)) {
            world.step();
        }
    }
}

/// The last generation that the grid on show may reach, if it has no edges and none is to follow it.
fn end_of(world: &Timeline) -> Option<u64> {
    world.current.world.plane().filter(|_| world.state().sequel == Sequel::Nothing)?;
    Some(
        world
            .item_options()
            .max_age
            .map_or(u64::MAX, |age| world.current.item_start() + u64::from(age)),
    )
}

/// Goes to the goal, but not beyond `last`, if the world is known to have settled by then.
fn report_settled(world: &mut Timeline, goal: Goal, last: u64) -> Option<Report> {
    let (ash, earlier) = (world.ash()?.clone(), world.current.item_start());
    let (end, outcome) = match goal {
        Goal::Generation(_) => (last.saturating_sub(earlier), Outcome::Stopped),
        Goal::Cycle { .. } | Goal::Fate { .. } => (ash.generation, Outcome::Settled),
    };
    (ash.generation + earlier <= last).then_some(())?;
    if outcome == Outcome::Settled && last < u64::MAX {
        // A leap there would not know the generation before, which one who watches has seen.
        world.seek(end + earlier);
    }
    if world.current.state().age < end {
        world.current.world.plane_mut()?.jump_to(&ash, end);
    }
    let census = (outcome == Outcome::Settled).then(|| ash.census().clone());
    let population = ash.population(world.current.state().age) as u32;
    Some(Report { census, ..Report::counted(&world.current, outcome, population) })
}

/// Finds the first generation of a cycle that has just been noticed.
fn report_cycle(
    world: &mut Timeline,
    period: u64,
    host: &mut dyn Host,
) -> Result<Report, OutOfMemory> {
    let show = &mut world.current;
    let noticed = Report::new(show, Outcome::Periodic(period));
    if period <= 2 && show.world.plane().is_none() {
        world.period = Some(period);
        let generation = noticed.generation.saturating_sub(2).max(show.item_start());
        return Ok(Report { generation, ..noticed });
    }
    // Two worlds that are a period apart first agree where the cycle starts.
    let (mut ahead, mut difference) = (show.world.fresh_copy()?, DiffHint::INIT);
    show.world.restart();
    loop {
        let (ours, theirs) = (show.world.state(), ahead.state());
        let is_apart = theirs.generation - ours.generation == period;
        let has_met = is_apart
            && match ours.edges {
                Some(_) => !difference.differs(ours.cells, theirs.cells),
                None => show.world.shape() == ahead.shape(),
            };
        if has_met {
            break;
        } else if ours.next == NextStep::End || theirs.next == NextStep::End {
            // These generations have been within the size limit once.
            return Err(OutOfMemory);
        } else if !host.should_continue(&|| "finding where the cycle starts".into()) {
            return Ok(Report::new(show, Outcome::Stopped));
        }
        ahead.step();
        if is_apart {
            show.world.step();
        }
    }
    world.period = Some(period);
    let Report { outcome, drift, edge_generation, .. } = noticed;
    Ok(Report { drift, edge_generation, ..Report::new(&world.current, outcome) })
}
