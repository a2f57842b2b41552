//! Guns: proving that a pattern is one, and computing its far generations.

use std::{collections::BTreeSet, fs, process::Command, sync::Arc};

use fastrand::Rng;
use life_core::{Rule, internal::Playable};
use life_simulator::{
    export::Format,
    plane::{Ash, Bounds, Cell, Lookahead},
    setup::Options,
};
use serde_json::json;
use tempfile::TempDir;

use crate::{
    plane_reference::{self, CellSet},
    support::{Unheard, fate, load_with, session},
    unbounded::no_edges,
};

pub const GOSPER: &str = include_str!("../../patterns/gosper-gun.rle");
const SIMKIN: &str = include_str!("../../patterns/simkin-gun.rle");
const GLIDER: &str = "bo$2bo$3o!";
const LWSS: &str = "bo2bo$o$o3bo$4o!";
const BLOCK: &str = "2o$2o!";
const BLINKER: &str = "3o!";
const BEEHIVE: &str = "b2o$o2bo$b2o!";
const EATER: &str = "2o$obo$2bo$2b2o!";

/// Returns a pattern's cells, with the top left corner of their box at (0, 0).
fn cells_of(file: &str) -> CellSet {
    plane_reference::from_picture(&load_with(file, &no_edges()).shape().to_string())
}

/// Returns `cells` in one of the eight orientations, and then moved down and to the right.
fn placed(cells: &CellSet, orientation: u8, (down, right): Cell) -> CellSet {
    let place = |&(y, x): &Cell| {
        let (y, x) = if orientation & 4 == 0 { (y, x) } else { (x, y) };
        let flipped = |coordinate: i64, bit: u8| {
            if orientation & bit == 0 { coordinate } else { -coordinate }
        };
        (flipped(y, 2) + down, flipped(x, 1) + right)
    };
    cells.iter().map(place).collect()
}

fn evolved(cells: &CellSet, generations: u64) -> CellSet {
    (0..generations).fold(cells.clone(), |cells, _| plane_reference::step(&cells, "B3/S23"))
}

/// Returns the cells as RLE, with the top left corner of their box at (0, 0).
fn to_rle(cells: &CellSet) -> String {
    let (cells, _) = plane_reference::normalized(cells);
    let [width, height] = Bounds::enclosing(cells.iter().copied()).unwrap().sides();
    let mut rle = format!("x = {width}, y = {height}, rule = B3/S23\n");
    let (mut row, mut column) = (0, 0);
    for (y, x) in cells {
        if y > row {
            rle += &format!("{}$", y - row);
            (row, column) = (y, 0);
        }
        if x > column {
            rle += &format!("{}b", x - column);
        }
        rle += "o\n";
        column = x + 1;
    }
    rle + "!\n"
}

/// The Gosper gun, with something else at a row and a column. The gun's gliders fly down and to the
/// right, along the cells whose column is about 14 more than their row.
fn gosper_with(other: &CellSet, at: Cell) -> CellSet {
    &cells_of(GOSPER) | &placed(other, 0, at)
}

fn ash_within(cells: &CellSet, generations: u64) -> Option<Arc<Ash>> {
    let mut lookahead = Lookahead::new(cells.iter().copied().collect(), Rule::CONWAY);
    while lookahead.generation().is_some_and(|reached| reached < generations) {
        lookahead.advance();
    }
    lookahead.ash
}

fn describe(cells: &CellSet) -> String {
    session(to_rle(cells), &no_edges()).run(Some(20_000), &mut Unheard).unwrap().to_string()
}

/// Returns one to three guns in any phase and orientation, with ships and obstacles around them.
/// Many of the obstacles lie in a stream's way.
fn mixture(rng: &mut Rng) -> CellSet {
    let anywhere = |rng: &mut Rng, reach: i64| (rng.i64(-reach..reach), rng.i64(-reach..reach));
    let mut cells = CellSet::new();
    for _ in 0..rng.u8(1..=3) {
        let is_gosper = rng.bool();
        let mut gun = evolved(&cells_of(if is_gosper { GOSPER } else { SIMKIN }), rng.u64(0..120));
        if is_gosper && rng.u8(..3) == 0 {
            let row = rng.i64(40..300);
            let obstacle = cells_of(rng.choice([BLOCK, BLINKER, BEEHIVE, EATER]).unwrap());
            gun.extend(placed(&obstacle, 0, (row, row + rng.i64(4..24))));
        }
        cells.extend(placed(&gun, rng.u8(0..8), anywhere(rng, 200)));
    }
    for _ in 0..rng.u8(0..6) {
        let object = cells_of(rng.choice([GLIDER, GLIDER, LWSS, BLOCK, BLINKER, EATER]).unwrap());
        cells.extend(placed(&object, rng.u8(0..8), anywhere(rng, 300)));
    }
    plane_reference::normalized(&cells).0
}

/// Returns the first `count` mixtures from `seed` that are proved to be guns, with their ash.
fn proved_mixtures(seed: u64, count: usize) -> Vec<(CellSet, Arc<Ash>)> {
    let rng = &mut Rng::with_seed(seed);
    let mixtures = (0..2 * count).map(|_| mixture(rng));
    let guns = mixtures.filter_map(|cells| {
        let ash = ash_within(&cells, 10_000).filter(|ash| ash.gun().is_some())?;
        Some((cells, ash))
    });
    let guns = Vec::from_iter(guns.take(count));
    assert_eq!(guns.len(), count, "fewer than half of the mixtures were proved to be guns");
    guns
}

#[test]
fn both_built_in_guns_are_guns_from_the_start_in_every_orientation() {
    for (file, period) in [(GOSPER, 30), (SIMKIN, 120)] {
        for orientation in 0..8 {
            assert_eq!(
                describe(&placed(&cells_of(file), orientation, (0, 0))),
                format!(
                    "Gun of period {period} from generation 0: a glider every {period} generations."
                )
            );
        }
    }
    let json = fate(GOSPER, &no_edges());
    assert_eq!(
        json!([
            json["outcome"],
            json["generation"],
            json["period"],
            json["population"],
            json["emits"]
        ]),
        json!(["gun", 0, 30, 36, { "xq4_153": 1 }])
    );
}

#[test]
fn several_guns_have_their_common_period() {
    assert_eq!(
        describe(&gosper_with(&cells_of(SIMKIN), (500, -300))),
        "Gun of period 120 from generation 0: 5 gliders every 120 generations."
    );
}

/// The pi-heptomino settles at generation 173, and the R-pentomino, whose gliders miss, at 1103.
#[test]
fn a_gun_counts_from_when_the_rest_has_settled() {
    for (other, generation) in [("3o$obo$obo!", 173), ("b2o$2o$bo!", 1103)] {
        assert_eq!(
            describe(&gosper_with(&cells_of(other), (-10, 600))),
            format!(
                "Gun of period 30 from generation {generation}: a glider every 30 generations."
            )
        );
    }
}

/// A glider takes four generations for each cell, so the stream needs about 8000 to get there.
#[test]
fn a_stream_that_will_hit_something_is_no_gun_yet() {
    let towards_block = gosper_with(&cells_of(BLOCK), (2000, 2014));
    let mirrored = placed(&cells_of(GOSPER), 1, (0, 0));
    let towards_each_other = gosper_with(&mirrored, (0, 4030));
    let oncoming = gosper_with(&placed(&cells_of(GLIDER), 3, (0, 0)), (4000, 4014));
    for cells in [towards_block, towards_each_other, oncoming] {
        assert!(ash_within(&cells, 7500).is_none(), "{}", to_rle(&cells));
    }
    let past_block = gosper_with(&cells_of(BLOCK), (2000, 2040));
    assert_eq!(ash_within(&past_block, 7500).unwrap().generation, 0);
}

#[test]
fn a_gun_whose_gliders_are_eaten_is_an_oscillator() {
    let outcomes = (8..20).map(|right| describe(&gosper_with(&cells_of(EATER), (40, 40 + right))));
    assert!(outcomes.into_iter().any(|outcome| outcome.starts_with("Period 30 from generation")));
}

#[test]
fn mixtures_evolve_as_their_proof_says_from_its_first_generation_on() {
    let mut late_starters = 0;
    for (cells, ash) in proved_mixtures(36, 60) {
        let rle = to_rle(&cells);
        let mut world = load_with(&rle, &no_edges());
        let cells_now = |world: &life_simulator::setup::AnyWorld| {
            BTreeSet::from_iter(world.shape().live_cells(world.plane().unwrap().origin()))
        };
        // The loaded grid may have a margin.
        let (_, (left, top)) = plane_reference::normalized(&cells_now(&world));
        let mut previous = CellSet::new();
        for generation in 0..ash.generation + 3000 {
            let since_start = generation.checked_sub(ash.generation);
            if since_start.is_some_and(|since| since < 130 || since % 500 < 2) {
                let actual = placed(&cells_now(&world), 0, (-top, -left));
                assert!(
                    ash.cells(generation).iter().eq(&actual),
                    "generation {generation} of\n{rle}"
                );
                assert_eq!(ash.population(generation), actual.len() as u64);
                assert_eq!(ash.bounds(generation), Bounds::enclosing(actual.iter().copied()));
                if since_start.is_some_and(|since| since % 500 == 1) {
                    let changes =
                        ((&actual - &previous).len() as u64, (&previous - &actual).len() as u64);
                    assert_eq!(ash.births_and_deaths(generation), changes);
                    let area = Bounds { top: -100, bottom: 500, left: 100, right: 700 };
                    let within = BTreeSet::from_iter(ash.cells_within(area, generation));
                    assert!(within.iter().eq(actual.iter().filter(|&&cell| area.contains(cell))));
                }
                previous = actual;
            }
            world.step();
        }
        late_starters += usize::from(ash.generation > 200);
    }
    assert!(late_starters >= 10, "{late_starters}");
}

/// Returns the population and the bounding box that HashLife finds.
fn hashlife(rle: &str, generation: u64) -> (u64, Bounds) {
    let folder = TempDir::new().unwrap();
    let [pattern, script] = ["pattern.rle", "commands"].map(|name| folder.path().join(name));
    fs::write(&pattern, rle).unwrap();
    fs::write(&script, format!("step {generation}\nshow\nedges\n")).unwrap();
    let output =
        Command::new("bgolly").args(["-a", "HashLife", "--exec"]).args([script, pattern]).output();
    let printed =
        String::from_utf8(output.expect("Golly is installed").stdout).unwrap().replace(',', "");
    let numbers_after = |label: &str| {
        let (_, rest) = printed.rsplit_once(label).unwrap_or_else(|| panic!("{printed}"));
        Vec::from_iter(
            rest.lines().next().unwrap().split(' ').filter_map(|word| word.parse::<i64>().ok()),
        )
    };
    let [left, top, right, bottom] = numbers_after("Bounding box")[..] else { panic!("{printed}") };
    (numbers_after(&format!("{generation}: "))[0] as u64, Bounds { top, bottom, left, right })
}

#[test]
#[ignore = "needs Golly"]
fn far_populations_and_boxes_are_those_of_hashlife() {
    let built_in = [GOSPER, SIMKIN].map(cells_of);
    let oriented = (0..8)
        .flat_map(|orientation| built_in.iter().map(move |gun| placed(gun, orientation, (0, 0))));
    let mixtures = proved_mixtures(37, 60).into_iter().map(|(cells, _)| cells);
    for rle in oriented.chain(mixtures).map(|cells| to_rle(&cells)) {
        for generation in [1 << 20, 1 << 30] {
            let mut session =
                session(&rle, &Options { generations: Some(generation), ..no_edges() });
            let json = session.run(None, &mut Unheard).unwrap().to_json(session.setup());
            let (population, bounds) = hashlife(&rle, generation);
            let [width, height] = bounds.sides();
            assert_eq!(
                json!([
                    json["generation"],
                    json["population"],
                    json["x"],
                    json["y"],
                    json["width"],
                    json["height"]
                ]),
                json!([generation, population, bounds.left, bounds.top, width, height]),
                "{rle}"
            );
        }
    }
}

/// The populations are those of bgolly's HashLife.
#[test]
fn a_far_generation_is_saved_unless_it_has_too_many_cells() {
    let at = |generation| session(GOSPER, &Options { generations: Some(generation), ..no_edges() });
    let mut file = Vec::new();
    at(1_000_000).export(Format::Life106, None, &mut Unheard).unwrap().1(&mut file).unwrap();
    assert_eq!(
        String::from_utf8(file).unwrap().lines().filter(|line| !line.starts_with('#')).count(),
        166_713
    );

    let mut far = at(1 << 30);
    let saved = far.export(Format::Rle, None, &mut Unheard).unwrap().1(&mut Vec::new());
    for refusal in [saved, far.write_result("", &mut Vec::new())] {
        assert!(refusal.unwrap_err().to_string().contains("178957021 live cells"));
    }
}
