//! [`Report`]: how a game ended, in words or as JSON.

use std::fmt;

use embedded_graphics::geometry::Point;
use life_core::{
    Edges, Rule,
    grid::MAX_SIZE,
    internal::{NextStep, Playable, WorldState},
};
use serde_json::{Value, json};

use super::{screen::live_neighbors, session::Session};
use crate::{
    plane::{Census, HaltReason, Plane, Position, velocity},
    setup::{AnyShow, Setup},
};

/// The most cells whose numbers of neighbours are listed.
const MAX_EXPLAINED_CELLS: u64 = 1_000_000;

/// Why a run ended at the report's generation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// The last cell has died.
    Extinct,
    /// The generation is the first of a cycle with this period.
    Periodic(u64),
    /// From the generation on, there are only objects that never meet again.
    Settled,
    /// From the generation on, the pattern is a gun with this period.
    Gun(u64),
    /// The run was told to stop there, or could go no further.
    Stopped,
}

/// The state of a game at the end of a run. It prints as a sentence.
pub struct Report {
    pub(crate) outcome: Outcome,
    pub generation: u64,
    pub population: u64,
    /// The width and the height of the grid or, with no edges, of the box around the live cells.
    pub sides: [u64; 2],
    pub(super) rule: Rule,
    pub(super) edges: Option<Edges>,
    /// How far the cells move in one period, as `[x, y]`.
    pub(crate) drift: [i64; 2],
    /// With no edges, the top left corner of the box around the live cells, if there are any.
    pub(super) corner: Option<Position>,
    /// The first generation in which a dead edge made a difference, if it has.
    pub edge_generation: Option<u64>,
    /// Why a game with no edges could go no further.
    pub halt: Option<HaltReason>,
    /// The objects that are left, if the pattern has settled or repeats.
    pub census: Option<Census>,
    /// The ships that a gun sends out in each period.
    pub(super) emitted: Option<Census>,
}

impl Report {
    /// Describes the current generation of `show`. If every cell has died, that replaces `outcome`.
    pub(crate) fn new(show: &AnyShow, outcome: Outcome) -> Self {
        Self::with_population(show, outcome, show.world.population())
    }

    /// Does what [`new`](Self::new) does, without counting the cells.
    pub(super) fn with_population(show: &AnyShow, outcome: Outcome, population: u64) -> Self {
        let (state, world) = (show.state(), &show.world);
        let has_ended = state.next == NextStep::End;
        Self {
            outcome: if has_ended && population == 0 { Outcome::Extinct } else { outcome },
            generation: state.generation,
            population,
            census: None,
            emitted: None,
            sides: world.sides(),
            rule: state.rule,
            edges: state.edges,
            drift: world.plane().map_or([0; 2], Plane::drift),
            corner: world.corner().filter(|_| state.edges.is_none()),
            edge_generation: world
                .edge_generation()
                .map(|generation| generation.saturating_add(show.item_start())),
            halt: world.plane().and_then(Plane::halt).filter(|_| has_ended),
        }
    }

    /// Returns whether the run has merely been stopped at `generation`, and could go on.
    pub fn is_paused_at(&self, generation: u64) -> bool {
        (self.outcome, self.generation, self.halt) == (Outcome::Stopped, generation, None)
    }

    /// Returns whether the run has ended by proving that the pattern is a gun.
    pub fn is_gun(&self) -> bool {
        matches!(self.outcome, Outcome::Gun(_))
    }

    /// Returns whether the live cells span more than the largest grid.
    pub fn exceeds_largest_grid(&self) -> bool {
        let [width, height] = self.sides;
        width > MAX_SIZE.width.into() || height > MAX_SIZE.height.into()
    }

    fn is_spaceship(&self) -> bool {
        matches!(self.outcome, Outcome::Periodic(_)) && self.drift != [0; 2]
    }

    /// Returns the report as `--json` prints it. Users' scripts rely on these keys.
    pub fn to_json(&self, setup: &Setup) -> Value {
        let (outcome, period) = match self.outcome {
            Outcome::Extinct => ("extinct", None),
            Outcome::Periodic(period) if self.is_spaceship() => ("spaceship", Some(period)),
            Outcome::Periodic(period) => ("periodic", Some(period)),
            Outcome::Settled => ("settled", None),
            Outcome::Gun(period) => ("gun", Some(period)),
            Outcome::Stopped => ("stopped", None),
        };
        let corner = self.corner.map(|corner| setup.to_file_position(corner));
        let counts = |census: &Census| Value::from_iter(census.counts.iter().cloned());
        let mut json = json!({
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
                    // The seed is a string, because many JSON readers would round so large a number.
                    "seed": setup.seed().map(|seed| seed.to_string()),
                    "census": self.census.as_ref().map(counts),
        });
        if let Some(ships) = &self.emitted {
            json["emits"] = counts(ships);
        }
        json
    }
}

impl Session {
    /// Returns how many cells have been born since the generation before, and how many have died.
    pub fn births_and_deaths(&self) -> (u64, u64) {
        let WorldState { cells, previous, age, .. } = self.world().state();
        if let Some(ash) = self.world().plane().and_then(Plane::sparse) {
            return ash.births_and_deaths(age);
        }
        let (mut births, mut deaths) = (0, 0);
        for strip in 0..cells.strips() {
            for (now, before) in cells.strip(strip).iter().zip(previous.strip(strip)) {
                births += (now & !before).count_ones();
                deaths += (before & !now).count_ones();
            }
        }
        (births.into(), deaths.into())
    }

    /// For each cell, row by row, whether it is alive and how many live neighbors it has.
    ///
    /// With no edges, these are the box around the live cells and one more cell on every side,
    /// where cells may be born. It is `None` for over a million cells.
    pub fn neighbor_counts(&self) -> Option<Vec<Vec<(bool, u32)>>> {
        let (world, state) = (self.world(), self.world().state());
        let [width, height] = world.sides();
        if width.saturating_mul(height) > MAX_EXPLAINED_CELLS {
            return None;
        }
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

    /// Returns the report that the game would have if it were stopped now.
    pub fn report(&self) -> Report {
        Report::new(self.show(), Outcome::Stopped)
    }

    /// Says what the pattern is known to be, as in "a spaceship of period 4, c/4 diagonal".
    pub fn describe_pattern(&self) -> Option<String> {
        if let Some(ash) = self.game.world().settled() {
            let WorldState { generation, age, .. } = self.show().state();
            let since = generation - age + ash.generation;
            return Some(match ash.gun() {
                Some(gun) => {
                    let (period, output) = (gun.period(), gun.output().describe_rate(gun.period()));
                    format!("a gun of period {period} from generation {since}: {output}")
                }
                None => format!("settled, from generation {since} on: {}", ash.census()),
            });
        }
        Some(match (self.game.world().state().period?, self.world().velocity()) {
            (period, Some(velocity)) => format!("a spaceship of period {period}, {velocity}"),
            (1, None) => "a still life".into(),
            (period, None) => format!("an oscillator of period {period}"),
        })
    }

    /// Says how a watched game ended, and what its pattern is known to be.
    pub fn describe_outcome(&self) -> String {
        match self.describe_pattern() {
            Some(pattern) => format!("{} It is {pattern}.", self.report()),
            None => self.report().to_string(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { generation, population, .. } = self;
        match self.outcome {
            Outcome::Extinct => return write!(f, "Extinct at generation {generation}."),
            Outcome::Gun(period) => {
                let output = self
                    .emitted
                    .as_ref()
                    .map(|ships| ships.describe_rate(period))
                    .unwrap_or_default();
                return write!(f, "Gun of period {period} from generation {generation}: {output}.");
            }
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
