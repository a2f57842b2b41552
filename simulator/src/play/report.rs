//! How a game ended: in words, or as JSON.

use std::fmt;

use embedded_graphics::geometry::Point;
use life_core::{
    Edges, Rule,
    internal::{NextStep, Playable, WorldState},
};
use serde_json::{Value, json};

use super::{screen::live_neighbors, session::Session};
use crate::{
    plane::{Census, HaltReason, Plane, Position, velocity},
    setup::{AnyShow, Setup},
};

/// Nobody reads the numbers of neighbors of more cells than this.
const MAX_EXPLAINED_CELLS: u64 = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Extinct,
    /// The generation is the first of a cycle of this length.
    Periodic(u64),
    /// From the generation on, there are only objects that never meet again.
    Settled,
    Stopped,
}

/// It prints in words.
pub struct Report {
    pub(crate) outcome: Outcome,
    pub generation: u64,
    pub population: u32,
    pub sides: [u64; 2],
    pub(super) rule: Rule,
    pub(super) edges: Option<Edges>,
    /// How far a cycle moves the cells.
    pub(crate) drift: [i64; 2],
    /// With no edges, the top left of the live cells, if there are any.
    pub(super) corner: Option<Position>,
    pub edge_generation: Option<u64>,
    /// Why a game with no edges could go no further.
    pub halt: Option<HaltReason>,
    pub census: Option<Census>,
}

impl Report {
    /// `outcome` holds unless every cell has died.
    pub(crate) fn new(show: &AnyShow, outcome: Outcome) -> Self {
        let population = || show.state().cells.population();
        Self::counted(
            show,
            outcome,
            show.world.sparse_cells().map_or_else(population, |it| it.len() as u32),
        )
    }

    /// The same, where the population is known.
    pub(super) fn counted(show: &AnyShow, outcome: Outcome, population: u32) -> Self {
        let (state, world) = (show.state(), &show.world);
        let has_ended = state.next == NextStep::End;
        Self {
            outcome: if has_ended && population == 0 { Outcome::Extinct } else { outcome },
            generation: state.generation,
            population,
            census: None,
            sides: world.sides(),
            rule: state.rule,
            edges: state.edges,
            drift: world.plane().map_or([0; 2], Plane::drift),
            corner: world.corner().filter(|_| state.edges.is_none()),
            edge_generation: world.edge_generation().map(|it| it.saturating_add(show.item_start())),
            halt: world.plane().and_then(Plane::halt).filter(|_| has_ended),
        }
    }

    /// Whether the run has only been stopped at `generation`, and could go on.
    pub fn is_paused_at(&self, generation: u64) -> bool {
        (self.outcome, self.generation, self.halt) == (Outcome::Stopped, generation, None)
    }

    fn is_spaceship(&self) -> bool {
        matches!(self.outcome, Outcome::Periodic(_)) && self.drift != [0; 2]
    }

    /// The keys are a promise to users' scripts.
    pub fn to_json(&self, setup: &Setup) -> Value {
        let (outcome, period) = match self.outcome {
            Outcome::Extinct => ("extinct", None),
            Outcome::Periodic(period) if self.is_spaceship() => ("spaceship", Some(period)),
            Outcome::Periodic(period) => ("periodic", Some(period)),
            Outcome::Settled => ("settled", None),
            Outcome::Stopped => ("stopped", None),
        };
        let corner = self.corner.map(|corner| setup.to_file_position(corner));
        json!({
            "width": self.sides[0],
            "height": self.sides[1],
            "rule": self.rule.to_string(),
            "wrap": self.edges == Some(Edges::Wrapped),
            "generation": self.generation,
            "population": self.population,
            "outcome": outcome,
            "period": period,
            "edge_generation": self.edge_generation,
            "dx": self.is_spaceship().then_some(self.drift[0]),
            "dy": self.is_spaceship().then_some(self.drift[1]),
            "x": corner.map(|[x, _]| x),
            "y": corner.map(|[_, y]| y),
            // A double may not hold it.
            "seed": setup.seed().map(|seed| seed.to_string()),
            "census": self.census.as_ref().map(|it| Value::from_iter(it.counts.iter().cloned())),
        })
    }
}

impl Session {
    /// How many cells have been born since the generation before, and how many have died.
    pub fn births_and_deaths(&self) -> (u32, u32) {
        if let Some([now, before]) = self.world().plane().and_then(Plane::sparse_cells) {
            let kept = now.iter().filter(|it| before.binary_search(it).is_ok()).count();
            return ((now.len() - kept) as u32, (before.len() - kept) as u32);
        }
        let WorldState { cells, previous, .. } = self.world().state();
        let words =
            (0..cells.strips()).flat_map(|it| cells.strip(it).iter().zip(previous.strip(it)));
        words.fold((0, 0), |(births, deaths), (now, before)| {
            (births + (now & !before).count_ones(), deaths + (before & !now).count_ones())
        })
    }

    /// For each cell, row by row, whether it is alive and how many live neighbors it has.
    ///
    /// With no edges, these are the box around the live cells and one more cell on every side,
    /// where cells may be born. It is `None` for over a million cells.
    pub fn neighbor_counts(&self) -> Option<Vec<Vec<(bool, u32)>>> {
        let (world, state) = (self.world(), self.world().state());
        let [width, height] = world.sides();
        (width.saturating_mul(height) <= MAX_EXPLAINED_CELLS).then_some(())?;
        let area = world.shape().area;
        let area =
            if state.edges.is_none() && !area.is_zero_sized() { area.offset(1) } else { area };
        let cell =
            |x, y| (state.cells.get(x as u32, y as u32), live_neighbors(&state, Point::new(x, y)));
        Some(area.rows().map(|y| area.columns().map(|x| cell(x, y)).collect()).collect())
    }

    /// Whether the game has ended because its last pattern has been shown for all its generations.
    pub fn has_run_out_of_time(&self) -> bool {
        let WorldState { age, next, .. } = self.show().state();
        next == NextStep::End && self.show().item_options().has_expired(age)
    }

    /// The result, if the game were to end now.
    pub fn report(&self) -> Report {
        Report::new(self.show(), Outcome::Stopped)
    }

    /// What the cells are known to be, if they repeat: "a spaceship of period 4, c/4 diagonal".
    pub fn describe_pattern(&self) -> Option<String> {
        if let Some(ash) = self.game.world().settled() {
            let WorldState { generation, age, .. } = self.show().state();
            let since = generation - age + ash.generation;
            return Some(format!("settled, from generation {since} on: {}", ash.census()));
        }
        Some(match (self.game.world().state().period?, self.world().velocity()) {
            (period, Some(velocity)) => format!("a spaceship of period {period}, {velocity}"),
            (1, None) => "a still life".into(),
            (period, None) => format!("an oscillator of period {period}"),
        })
    }

    /// The result in words, for a game that was watched.
    pub fn describe_outcome(&self) -> String {
        self.report().to_string()
            + &self.describe_pattern().map_or(String::new(), |it| format!(" It is {it}."))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { generation, population, .. } = self;
        match self.outcome {
            Outcome::Extinct => return write!(f, "Extinct at generation {generation}."),
            Outcome::Periodic(period) if self.is_spaceship() => {
                let velocity = velocity(self.drift, period);
                write!(f, "Spaceship of period {period} from generation {generation}, {velocity}")
            }
            Outcome::Periodic(1) => write!(f, "Still from generation {generation}"),
            Outcome::Periodic(period) => write!(f, "Period {period} from generation {generation}"),
            Outcome::Settled => write!(f, "Settled at generation {generation}"),
            Outcome::Stopped => write!(f, "Stopped at generation {generation}"),
        }?;
        write!(f, ", population {population}.")
    }
}
