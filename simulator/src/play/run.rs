//! Runs a game headless: as fast as it goes, with nothing drawn.
//!
//! Besides single steps, a run has three short cuts. It skips whole cycles of a pattern that repeats.
//! It *leaps* over many generations of a large, busy grid. And with no edges, it looks ahead for what
//! the pattern ends as (its *ash*), and then *jumps* straight to any later generation.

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
use crate::plane::{Census, Gun, Plane};

/// The program that uses this library, as long-running work sees it.
pub trait Host {
    /// Tells the user something that is not an error.
    fn notice(&mut self, text: &str);

    /// Returns whether the work may go on. This is called at every step, and `progress` describes
    /// how far the work has got.
    fn should_continue(&mut self, progress: &dyn Fn() -> String) -> bool;
}

/// Where a run ends, unless every cell dies first.
#[derive(Clone, Copy)]
pub enum Goal {
    Generation(u64),
    /// The first generation of a cycle, if a cycle is noticed by generation `within`.
    Cycle {
        within: u64,
    },
    /// The first generation of a cycle or of the ash, if that is no later than generation `within`.
    Fate {
        within: u64,
    },
}

impl Goal {
    /// Returns the generation that the run never goes beyond.
    fn limit(self) -> u64 {
        let (Self::Generation(limit)
        | Self::Cycle { within: limit }
        | Self::Fate { within: limit }) = self;
        limit
    }
}

/// Before this generation, stepping is as quick as looking ahead and jumping.
const MIN_JUMP: u64 = 12_000;
/// A cycle with more live cells than this gets a census only if the options ask for one.
const MAX_CENSUS_POPULATION: u64 = 20_000;

impl Session {
    /// Runs to the generation that the options name, or else until the pattern's fate is known. The
    /// run does not go beyond generation `limit`.
    pub fn run(&mut self, limit: Option<u64>, host: &mut dyn Host) -> Result<Report, OutOfMemory> {
        // Hues would rule out every short cut.
        self.game.world_mut().set_rainbow(false);
        let within = limit.unwrap_or(u64::MAX);
        let goal = match self.setup().options.generations {
            Some(generation) => Goal::Generation(generation.min(within)),
            None => Goal::Fate { within },
        };
        self.run_to(goal, host)
    }

    /// Runs to `generation` even if the pattern's fate is known sooner, unless the game ends first.
    pub fn run_to_generation(
        &mut self,
        generation: u64,
        host: &mut dyn Host,
    ) -> Result<Report, OutOfMemory> {
        self.run_to(Goal::Generation(generation), host)
    }

    /// Runs to `goal`, and takes the census if the run ends in a cycle.
    pub(crate) fn run_to(
        &mut self,
        goal: Goal,
        host: &mut dyn Host,
    ) -> Result<Report, OutOfMemory> {
        let mut report = run(self.game.world_mut(), goal, host)?;
        let wants_census =
            report.population <= MAX_CENSUS_POPULATION || self.setup().options.census;
        if wants_census && let Outcome::Periodic(period) = report.outcome {
            report.census =
                Census::from_cycle(&WorldState { period: Some(period), ..self.world().state() });
        }
        Ok(report)
    }
}

/// Runs to `goal`. The world is left with the report's cells, though perhaps one period later.
fn run(world: &mut Timeline, goal: Goal, host: &mut dyn Host) -> Result<Report, OutOfMemory> {
    let limit = goal.limit();
    let mut may_look_ahead = !matches!(goal, Goal::Cycle { .. });
    // A leap delays noticing a long cycle, which a run with a limit could then miss.
    let may_leap = matches!(goal, Goal::Generation(_) | Goal::Fate { within: u64::MAX });
    loop {
        if may_look_ahead
            && is_worth_looking_ahead(world, goal)
            && let Some(last_generation) = last_generation_of_final_plane(world)
        {
            let limit = limit.min(last_generation);
            look_ahead(world, limit, host);
            if let Some(report) = jump_to_goal(world, goal, limit) {
                return Ok(report);
            }
            may_look_ahead = false;
        }

        let WorldState { generation, cells, period, next, sequel, .. } = world.state();
        // A cycle is not the end if the pattern has a time limit and another pattern follows it.
        let is_final = sequel == Sequel::Nothing || world.item_options().max_age.is_none();
        if let Some(period) = period
            && is_final
            && next == NextStep::Generation
            && !matches!(goal, Goal::Generation(_))
        {
            return find_cycle_start(world, period, host);
        }
        let progress = || format!("generation {generation}, population {}", cells.population());
        if next == NextStep::End || generation >= limit || !host.should_continue(&progress) {
            return Ok(Report::new(&world.current, Outcome::Stopped));
        }

        if period.is_some() {
            world.step_toward(limit);
        } else {
            let has_leapt = may_leap && sequel == Sequel::Nothing && world.leap(limit - generation);
            if !has_leapt {
                world.step();
            }
        }
    }
}

/// Returns whether the goal is too far to step to, or cannot be reached by stepping at all.
fn is_worth_looking_ahead(world: &Timeline, goal: Goal) -> bool {
    let cannot_step = |plane: &Plane| plane.halt().is_some() || plane.sparse().is_some();
    !matches!(goal, Goal::Generation(..MIN_JUMP))
        || world.current.world.plane().is_some_and(cannot_step)
}

/// If the current pattern has no edges and no other follows it, returns the last generation that its
/// time limit allows.
fn last_generation_of_final_plane(world: &Timeline) -> Option<u64> {
    if world.current.world.plane().is_none() || world.state().sequel != Sequel::Nothing {
        return None;
    }
    let max_age = world.item_options().max_age;
    Some(max_age.map_or(u64::MAX, |age| world.current.item_start() + u64::from(age)))
}

/// Runs the lookahead far enough to know whether the pattern has reached its ash by generation `limit`.
fn look_ahead(world: &mut Timeline, limit: u64, host: &mut dyn Host) {
    let Some(lookahead) = world.lookahead() else { return };
    while let Some(reached) = lookahead.generation()
        && reached < limit.saturating_add(LOOKAHEAD_LEAD)
        && host.should_continue(&|| format!("looking ahead, at generation {reached}"))
    {
        lookahead.advance();
    }
}

/// Jumps to the goal, but not beyond generation `limit`, if the pattern has reached its ash by then.
fn jump_to_goal(world: &mut Timeline, goal: Goal, limit: u64) -> Option<Report> {
    // The ash counts generations from the start of its own pattern, and the limit from the show's.
    let (ash, item_start) = (world.ash()?.clone(), world.current.item_start());
    if item_start + ash.generation > limit {
        return None;
    }
    let (target_age, outcome) = match goal {
        Goal::Generation(_) => (limit - item_start, Outcome::Stopped),
        Goal::Cycle { .. } | Goal::Fate { .. } => {
            (ash.generation, ash.gun().map_or(Outcome::Settled, |gun| Outcome::Gun(gun.period())))
        }
    };
    if outcome != Outcome::Stopped && limit < u64::MAX {
        // The caller may report births and deaths. Those need the generation before the ash's first,
        // which only stepping gives.
        world.seek(item_start + target_age);
    }
    if world.current.state().age < target_age {
        world.current.world.plane_mut()?.jump_to(&ash, target_age);
    }
    let census = (outcome == Outcome::Settled).then(|| ash.census().clone());
    let emitted = ash.gun().filter(|_| outcome != Outcome::Stopped).map(Gun::output).cloned();
    let population = ash.population(world.current.state().age);
    Some(Report { census, emitted, ..Report::with_population(&world.current, outcome, population) })
}

/// Reports the first generation of a cycle that has just been noticed.
fn find_cycle_start(
    world: &mut Timeline,
    period: u64,
    host: &mut dyn Host,
) -> Result<Report, OutOfMemory> {
    let show = &mut world.current;
    let noticed = Report::new(show, Outcome::Periodic(period));
    if period <= 2 && show.world.plane().is_none() {
        // A grid with edges notices these cycles exactly two generations after they start.
        world.period = Some(period);
        let generation = noticed.generation.saturating_sub(2).max(show.item_start());
        return Ok(Report { generation, ..noticed });
    }
    // Replay two worlds, one a period ahead of the other. They first agree where the cycle starts.
    let mut ahead = show.world.fresh_copy()?;
    let mut difference = DiffHint::INIT;
    show.world.restart();
    loop {
        let (behind_state, ahead_state) = (show.world.state(), ahead.state());
        let is_period_ahead = ahead_state.generation - behind_state.generation == period;
        let agrees = is_period_ahead
            && match behind_state.edges {
                Some(_) => !difference.differs(behind_state.cells, ahead_state.cells),
                None => show.world.shape() == ahead.shape(),
            };
        if agrees {
            break;
        } else if behind_state.next == NextStep::End || ahead_state.next == NextStep::End {
            // These generations were within the size limit before, so only memory can be lacking.
            return Err(OutOfMemory);
        } else if !host.should_continue(&|| "finding where the cycle starts".into()) {
            return Ok(Report::new(show, Outcome::Stopped));
        }
        ahead.step();
        if is_period_ahead {
            show.world.step();
        }
    }
    world.period = Some(period);
    let Report { outcome, drift, edge_generation, .. } = noticed;
    Ok(Report { drift, edge_generation, ..Report::new(&world.current, outcome) })
}
