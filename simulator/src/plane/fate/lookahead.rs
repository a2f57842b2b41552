//! Plays ahead until a pattern is proved to have settled or to be a gun, and then finds since when.
//!
//! The pattern is played as a grid plus the *free ships* that have been taken off it. It has
//! settled once the *debris* that is left on the grid repeats, and no free ship will ever meet that
//! debris. It may be a gun if all the cells of an earlier generation are alive again, among others.
//! Either proof comes some time after the fact, so the search keeps checkpoints to replay from.

use std::sync::Arc;

use life_core::{Rule, internal::is_snapshot_stale};

use super::{
    ash::Ash,
    gun_proof::prove_gun,
    object::{Object, phases_of},
    ship_finder::ShipFinder,
    ship_index::ShipIndex,
    split_pattern::{CHECK_INTERVAL, Checkpoint, SEARCH_INTERVAL, SplitPattern},
};
use crate::plane::position::Cell;

/// When there are more checkpoints than this, every second one is dropped.
const MAX_CHECKPOINTS: usize = 32;
/// The search gives up on a pattern that has doubled and then gained this many more cells.
const MAX_GROWTH: usize = 10_000;
/// The search gives up on a pattern that has free ships, but has not settled by this generation.
const MAX_GENERATION_WITH_SHIPS: u64 = 250_000;
/// The most cells that all the phases of the debris, or of a gun, may have together.
const MAX_DEBRIS_CELLS: usize = 20_000_000;
/// How many times a proof is tried from one snapshot. Still lifes are alive again in every
/// generation, so a snapshot of nothing else would cause endless tries.
const MAX_GUN_PROOFS: u32 = 2;

/// A search for what a pattern ends as, which is done a little at a time.
pub struct Lookahead {
    /// The result, once the pattern is proved to settle or to be a gun.
    pub ash: Option<Arc<Ash>>,
    /// `None` once the search has its result or has given up.
    search: Option<Search>,
}

impl Lookahead {
    /// Starts a search from generation 0, which has these live cells.
    pub fn new(cells: Vec<Cell>, rule: Rule) -> Self {
        let first = Checkpoint { generation: 0, cells, free_ships: Vec::new() };
        let search = SplitPattern::resume(&first, rule).map(|pattern| Search {
            pattern,
            rule,
            finder: ShipFinder::new(rule),
            snapshot: first.clone(),
            gun_proofs_tried: 0,
            checkpoints: vec![first],
            checkpoint_interval: SEARCH_INTERVAL,
        });
        Self { ash: None, search }
    }

    /// Returns the generation that the search has reached, or `None` if the search is over.
    pub fn generation(&self) -> Option<u64> {
        self.search.as_ref().map(|search| search.pattern.generation)
    }

    /// Searches a few generations further.
    pub fn advance(&mut self) {
        let Some(search) = &mut self.search else { return };
        match search.advance() {
            Ok(None) => {}
            Ok(Some(ash)) => *self = Self { ash: Some(Arc::new(ash)), search: None },
            Err(GaveUp) => self.search = None,
        }
    }
}

/// The pattern is too large to follow, or seems to grow for ever.
struct GaveUp;

/// The working state of a [`Lookahead`].
struct Search {
    pattern: SplitPattern,
    rule: Rule,
    finder: ShipFinder,
    /// Every generation so far that is a multiple of `checkpoint_interval`, starting with 0.
    checkpoints: Vec<Checkpoint>,
    checkpoint_interval: u64,
    /// The generation that later ones are compared with, to notice a gun. It is renewed ever more
    /// rarely, so that any period is found in the end.
    snapshot: Checkpoint,
    gun_proofs_tried: u32,
}

impl Search {
    /// Plays a few generations, and returns the ash if the pattern's future can now be proved.
    fn advance(&mut self) -> Result<Option<Ash>, GaveUp> {
        for _ in 0..CHECK_INTERVAL {
            self.pattern.step(&mut self.finder).ok_or(GaveUp)?;
            if let Some(ash) = self.prove_gun() {
                return self.trace_gun_back(ash).map(Some).ok_or(GaveUp);
            }
        }
        let now = self.pattern.generation;
        // Just after a search for ships, the grid has none that could later be missing from it.
        if now.is_multiple_of(SEARCH_INTERVAL) && is_snapshot_stale(self.snapshot.generation, now) {
            self.snapshot = self.pattern.checkpoint();
            self.gun_proofs_tried = 0;
        }
        if now.is_multiple_of(self.checkpoint_interval) {
            if self.seems_to_grow_for_ever() {
                return Err(GaveUp);
            }
            self.save_checkpoint();
        }
        let Some(mut ash) = self.prove_settled()? else { return Ok(None) };
        ash.generation = self.first_settled_generation(&ash).ok_or(GaveUp)?;
        Ok(Some(ash))
    }

    fn seems_to_grow_for_ever(&self) -> bool {
        let pattern = &self.pattern;
        pattern.population() > 2 * self.checkpoints[0].cells.len() + MAX_GROWTH
            || (pattern.generation >= MAX_GENERATION_WITH_SHIPS && !pattern.free_ships.is_empty())
    }

    fn save_checkpoint(&mut self) {
        self.checkpoints.push(self.pattern.checkpoint());
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            self.checkpoint_interval *= 2;
            self.checkpoints
                .retain(|kept| kept.generation.is_multiple_of(self.checkpoint_interval));
        }
    }

    /// Returns the ash as of the current generation, if the cells on the grid repeat and no free ship
    /// will ever meet them.
    fn prove_settled(&self) -> Result<Option<Ash>, GaveUp> {
        let Some((period, drift)) = self.pattern.grid_cycle() else { return Ok(None) };
        if self.pattern.population().saturating_mul(period as usize) > MAX_DEBRIS_CELLS {
            return Err(GaveUp);
        }
        let now = self.pattern.generation;
        let phases = phases_of(&self.pattern.grid_cells(), period, self.rule).ok_or(GaveUp)?;
        let debris = Object::new(phases, drift, now);
        let ships = &self.pattern.free_ships;
        if let Some(debris) = &debris
            && !ships.iter().all(|ship| ship.never_meets(debris, now))
        {
            return Ok(None);
        }
        let objects = ships.iter().cloned().chain(debris).collect();
        Ok(Some(Ash::new(now, objects, None, self.rule)))
    }

    /// Returns the ash as of the snapshot, if all its cells are alive again and prove to be a gun.
    fn prove_gun(&mut self) -> Option<Ash> {
        let cells = &mut self.snapshot.cells;
        if self.gun_proofs_tried == MAX_GUN_PROOFS {
            return None;
        }
        if let Some(dead) = cells.iter().position(|&cell| !self.pattern.is_alive_on_grid(cell)) {
            // That cell is probably dead in the next generation too, so it is then tried first.
            cells.swap(0, dead);
            return None;
        }
        self.gun_proofs_tried += 1;
        let period = self.pattern.generation - self.snapshot.generation;
        if self.pattern.population().saturating_mul(period as usize) > MAX_DEBRIS_CELLS {
            return None;
        }
        prove_gun(&self.snapshot, period, self.rule, &mut self.finder)
    }

    /// Returns the last checkpoint before `ash` that differs from it, or else the first checkpoint.
    fn replay_start(&self, ash: &Ash) -> &Checkpoint {
        let differs = |checkpoint: &&Checkpoint| {
            checkpoint.generation < ash.generation
                && Some(checkpoint.all_cells()) != ash.traced_cells(checkpoint.generation)
        };
        self.checkpoints.iter().rfind(differs).unwrap_or(&self.checkpoints[0])
    }

    /// Moves the start of a gun's `ash` back to the first generation from which the pattern always
    /// equals it.
    fn trace_gun_back(&mut self, ash: Ash) -> Option<Ash> {
        let mut replay = SplitPattern::resume(self.replay_start(&ash), self.rule)?;
        let mut first_generation = replay.generation;
        while replay.generation < ash.generation {
            if Some(replay.checkpoint().all_cells()) != ash.traced_cells(replay.generation) {
                first_generation = replay.generation + 1;
            }
            replay.step(&mut self.finder)?;
        }
        if first_generation == ash.generation {
            return Some(ash);
        }
        let gun = ash.gun()?.starting_at(first_generation)?;
        Some(Ash::new(first_generation, ash.objects, Some(gun), self.rule))
    }

    /// Returns the first generation from which the pattern always equals the settled `ash`, whose
    /// objects are traced back in time for the comparison.
    fn first_settled_generation(&mut self, ash: &Ash) -> Option<u64> {
        let start = self.replay_start(ash);
        // Once the pattern equals the ash, it stays so for as long as no two objects are near each
        // other. So the replay can end at the first match after the last such meeting.
        let last_meeting = last_meeting(&ash.objects, start.generation);
        let mut replay = SplitPattern::resume(start, self.rule)?;
        let mut first_generation = start.generation;
        while replay.generation <= ash.generation {
            let now = replay.generation;
            if replay.population() as u64 != ash.population(now)
                || Some(replay.checkpoint().all_cells()) != ash.traced_cells(now)
            {
                first_generation = now + 1;
            } else if last_meeting.is_none_or(|meeting| now > meeting) {
                return Some(first_generation);
            }
            replay.step(&mut self.finder)?;
        }
        None
    }
}

/// Traces `objects` back in time as far as generation `start`, and returns the last generation in
/// which two of them would have been near each other.
fn last_meeting(objects: &[Object], start: u64) -> Option<u64> {
    // Only the last object can be debris, whose box may be too large for the index.
    let (last, ships) = objects.split_last()?;
    let index = ShipIndex::from_iter(ships.iter().map(Object::course));
    let mut last_meeting = None;
    for ship in ships {
        // Ships of one velocity that are apart now have always been so.
        let crossing = index.crossing(ship.course(), start..ship.since).map(|other| &ships[other]);
        for other in crossing.chain([last]) {
            // From its generation `since` on, an object is known to have been near nothing.
            let end = ship.since.min(other.since);
            last_meeting = last_meeting.max(ship.meetings(other, start..end).next_back());
        }
    }
    last_meeting
}
