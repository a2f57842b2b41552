//! Proves that a pattern is a gun.
//!
//! Suppose that a set of cells, played alone, turns after P generations into the same cells plus
//! some new spaceships. If those ships disturb nothing, the original cells do the same again in the
//! next P generations, and so on for ever. Each new ship then leads a *stream* of copies of itself,
//! P generations apart. The original cells, in all of their P phases, are the gun's *body*.
//!
//! So the proof must show that no ship of any stream is ever *near* anything, which means that they
//! have no neighbouring cell in common: not the gun's body, not a ship of its own or another stream,
//! and not a *free ship* from an earlier stage of the pattern. The free ships must also miss the body.

use std::collections::{BTreeSet, HashMap};

use life_core::Rule;

use super::{
    ash::Ash,
    cell_list::take_group,
    gun::Gun,
    object::{Object, phases_of},
    ship_finder::{ShipFinder, ShipLimits},
    split_pattern::Checkpoint,
};
use crate::{
    kernel::HeapStorage,
    plane::{growing_grid::GrowingGrid, position::Cell},
};

/// Two paths that stay near each other for more generations than this are taken to collide.
const MAX_CROSSING_GENERATIONS: u64 = 100_000;

/// Returns the pattern's whole future from `start` on, if the cells on its grid are a gun with a
/// period of at most `max_period`.
pub(super) fn prove_gun(
    start: &Checkpoint,
    max_period: u64,
    rule: Rule,
    finder: &mut ShipFinder,
) -> Option<Ash> {
    let (period, gained) = play_until_alive_again(&start.cells, max_period, rule)?;
    let leaders = as_ships(&gained, start.generation + period, finder)?;

    for (index, leader) in leaders.iter().enumerate() {
        let misses_own_stream = misses_stream(leader, leader.since, leader, period, 1);
        let misses_other_streams = leaders.iter().enumerate().all(|(other_index, other)| {
            other_index == index || misses_stream(leader, leader.since, other, period, 0)
        });
        if !(misses_own_stream && misses_other_streams) {
            return None;
        }
    }
    for ship in &start.free_ships {
        if !leaders.iter().all(|leader| misses_stream(ship, start.generation, leader, period, 0)) {
            return None;
        }
    }

    // Listing every phase costs far more than the checks above, so it waits until they have passed.
    let body = Object::new(phases_of(&start.cells, period, rule)?, (0, 0), start.generation)?;
    // The body repeats, so whatever holds for a leader also holds for the ships behind it.
    let misses_body = leaders.iter().all(|leader| leader.never_meets(&body, leader.since))
        && start.free_ships.iter().all(|ship| ship.never_meets(&body, start.generation));
    if !misses_body {
        return None;
    }

    let mut free_ships = start.free_ships.clone();
    let gun = adopt_earlier_output(body, leaders, &mut free_ships, rule)?;
    Some(Ash::new(start.generation, free_ships, Some(gun), rule))
}

/// Plays `cells` alone until they are all alive again. Returns the number of generations that this
/// takes and the other cells that are alive by then, or `None` if there are no others.
fn play_until_alive_again(cells: &[Cell], max_period: u64, rule: Rule) -> Option<(u64, Vec<Cell>)> {
    let mut grid = GrowingGrid::<HeapStorage>::from_cells(cells)?;
    let first = grid.sorted_cells();
    for period in 1..=max_period {
        grid.step(rule).ok()?;
        if cells.iter().all(|&cell| grid.is_alive(cell)) {
            let mut gained = grid.sorted_cells();
            gained.retain(|cell| first.binary_search(cell).is_err());
            return (!gained.is_empty()).then_some((period, gained));
        }
    }
    None
}

/// Splits `cells` into spaceships that are there in `generation`, if they consist of nothing else.
fn as_ships(cells: &[Cell], generation: u64, finder: &mut ShipFinder) -> Option<Vec<Object>> {
    [ShipLimits::TIGHT, ShipLimits::SMALL, ShipLimits::LARGE].into_iter().find_map(|limits| {
        let mut ungrouped = BTreeSet::from_iter(cells.iter().copied());
        let mut ships = Vec::new();
        while let Some(group) = take_group(&mut ungrouped, limits.max_gap.into(), |cell| cell) {
            if group.len() > limits.max_cells {
                return None;
            }
            ships.push(finder.identify(group, limits.max_period, generation)?);
        }
        Some(ships)
    })
}

/// Returns true only if, from generation `start` on, `ship` is never near a ship of the stream that
/// `leader` leads.
///
/// The stream's ship number `n` flies the leader's path `n` periods later. That path begins in
/// generation `leader.since`. Ships with a number below `first_number` are ignored.
fn misses_stream(
    ship: &Object,
    start: u64,
    leader: &Object,
    period: u64,
    first_number: u64,
) -> bool {
    let (ship_course, leader_course) = (ship.course(), leader.course());
    if ship.has_same_velocity(leader) {
        // Seen from `ship`, the stream is a row of ships at rest. Counting along that row is like
        // watching one box move, with the ships' numbers in place of generations.
        let spacing = leader_course.velocity.map(|speed| -speed * period as f64);
        let row = leader_course.with_velocity(spacing);
        let mut numbers = ship_course
            .with_velocity([0.0; 2])
            .generations_near(&row)
            .within(first_number..u64::MAX);
        return numbers.all(|number| ship.never_meets(&leader.delayed(number * period), start));
    }

    // Otherwise they can meet only where the two paths cross.
    let ship_crossing =
        ship_course.generations_near_path(&leader_course, leader.since).within(start..u64::MAX);
    let leader_crossing =
        leader_course.generations_near_path(&ship_course, start).within(leader.since..u64::MAX);
    if ship_crossing.is_empty() || leader_crossing.is_empty() {
        return true;
    }
    if [&ship_crossing, &leader_crossing]
        .iter()
        .any(|range| range.end - range.start > MAX_CROSSING_GENERATIONS)
    {
        return false;
    }
    ship_crossing.into_iter().all(|generation| {
        // In `generation`, the stream's ships are where the leader was whole periods earlier.
        let first =
            first_number.max((generation + 1).saturating_sub(leader_crossing.end).div_ceil(period));
        (first..)
            .map_while(|number| generation.checked_sub(number * period))
            .take_while(|earlier| leader_crossing.contains(earlier))
            .all(|earlier| !ship.is_near(generation, leader, earlier))
    })
}

/// Builds the gun, and makes it own those `free_ships` that it had sent out earlier.
///
/// Such a ship flies exactly one period ahead of a leader. It becomes the new leader, and its cells
/// join the body, so that the gun can be traced back to before it was sent.
fn adopt_earlier_output(
    body: Object,
    mut leaders: Vec<Object>,
    free_ships: &mut Vec<Object>,
    rule: Rule,
) -> Option<Gun> {
    if free_ships.is_empty() {
        return Some(Gun::new(body, leaders, rule));
    }
    let (start, period) = (body.since, body.period());
    let cells_of = |ship: &Object, generation| Vec::from_iter(ship.cells(generation));
    let mut ships_by_cells: HashMap<Vec<Cell>, &Object> =
        free_ships.iter().map(|ship| (cells_of(ship, start), ship)).collect();

    let mut phases = body.phases.to_vec();
    for leader in &mut leaders {
        while let Some(ahead) = ships_by_cells.remove(&cells_of(leader, start + period)) {
            for (phase, generation) in phases.iter_mut().zip(start..) {
                phase.extend(ahead.cells(generation));
            }
            *leader = ahead.clone();
        }
    }
    phases.iter_mut().for_each(|phase| phase.sort_unstable());

    let still_free =
        free_ships.iter().filter(|ship| ships_by_cells.contains_key(&cells_of(ship, start)));
    *free_ships = still_free.cloned().collect();
    Some(Gun::new(Object::new(phases, (0, 0), start)?, leaders, rule))
}
