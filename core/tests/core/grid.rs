//! A fixed grid by itself: its cells, its step and its picture.

use embedded_graphics::{
    mock_display::MockDisplay,
    pixelcolor::{BinaryColor, Rgb565},
    prelude::*,
};
use fastrand::Rng;
use life_core::{Edges, FixedGrid, words_for};

use crate::{
    reference::{self, RULES},
    worlds::GLIDER,
};

#[test]
fn a_new_grid_has_its_size_and_no_live_cells() {
    let mut grid = FixedGrid::<3, 2>::new();
    for _ in ["new", "stepped"] {
        assert_eq!((grid.cells().size(), grid.to_string()), (Size::new(3, 2), "...\n...\n".into()));
        assert_eq!((grid.cells().population(), grid.live_cells().next()), (0, None));
        grid.step();
    }
}

#[test]
fn cells_are_set_cleared_read_and_listed() {
    let mut grid = FixedGrid::<70, 2, { words_for(70, 2) }>::new();
    for (x, y) in [(0, 1), (69, 0), (64, 0), (5, 0), (70, 0), (0, 2), (u32::MAX, u32::MAX)] {
        grid.set(x, y);
    }
    for (x, y) in [(64, 0), (1, 1), (70, 0)] {
        grid.unset(x, y);
    }
    assert!(grid.live_cells().eq([(5, 0), (69, 0), (0, 1)]));
    assert!(grid.get(69, 0) && !grid.get(64, 0));
}

#[test]
fn load_applies_a_patterns_rule_and_edges_and_an_error_changes_nothing() {
    let mut grid = FixedGrid::<4, 3>::new();
    grid.set(0, 0);
    grid.load("!Rule: B1/S:T9,9\n...O").unwrap();
    assert!(grid.load("OOOOO").is_err() && grid.load("O?").is_err());
    grid.step();
    assert_eq!(grid.to_string(), "O.OO\nO.O.\nO.OO\n");
}

/// An edit must discard whatever the grid remembers of earlier generations.
#[test]
fn edits_between_steps_agree_with_the_reference() {
    let rng = &mut Rng::with_seed(13);
    let mut grid = FixedGrid::<70, 70, { words_for(70, 70) }>::new();
    let (mut cells, mut rule, mut wrap) = (vec![vec![false; 70]; 70], RULES[0], false);
    for turn in 0..1500 {
        match rng.u32(0..20) {
            0..3 => {
                let (left, top) = (rng.usize(0..70), rng.usize(0..70));
                for (x, y) in (0..9).map(|at| ((left + at % 3) % 70, (top + at / 3) % 70)) {
                    cells[y][x] = rng.bool();
                    (if cells[y][x] { FixedGrid::set } else { FixedGrid::unset })(
                        &mut grid, x as u32, y as u32,
                    );
                }
            }
            3 => {
                (rule, wrap) = (rng.choice([RULES[0], RULES[1], RULES[4]]).unwrap(), rng.bool());
                grid.set_rule(rule.parse().unwrap());
                grid.set_edges(if wrap { Edges::Wrapped } else { Edges::Dead });
            }
            _ => {
                grid.step();
                cells = reference::step(&cells, rule, wrap);
            }
        }
        assert!(grid.to_string() == reference::picture(&cells), "turn {turn}");
    }
}

#[test]
fn the_readme_example_loads_steps_and_draws_a_glider() {
    let mut display = MockDisplay::new();

    let mut grid = FixedGrid::<5, 5>::new();
    grid.load(GLIDER).unwrap();
    grid.step();
    let Ok(()) = grid.styled(Rgb565::RED, Rgb565::GREEN).draw(&mut display);

    display.assert_pattern(&["GGGGG", "GGGGG", "GRGRG", "GGRRG", "GGRGG"]);
}

/// The mock display panics at a pixel that is outside it, or drawn twice.
#[test]
fn a_grid_is_drawn_at_any_size_and_place_and_clipped_to_the_display() {
    let mut grid = FixedGrid::<2, 2>::new();
    grid.load("O.\n.O").unwrap();
    let drawn = |pixels, x, y| {
        let styled = grid.styled(BinaryColor::On, BinaryColor::Off);
        let mut display = MockDisplay::new();
        let Ok(()) = styled.cell_size(pixels).at(Point::new(x, y)).draw(&mut display);
        display
    };
    drawn(2, 1, 1).assert_pattern(&["     ", " ##..", " ##..", " ..##", " ..##"]);
    drawn(3, -2, -2).assert_pattern(&["#...", ".###", ".###", ".###"]);
    drawn(5, -4, -8).assert_pattern(&[".#####", ".#####"]);
    drawn(0, 0, 0).assert_pattern(&["#.", ".#"]);
    drawn(u32::MAX, i32::MAX, i32::MIN).assert_pattern(&[]);
    assert_eq!(drawn(50, 0, 0).affected_area().size, Size::new(64, 64));
}

/// The seed's first numbers are those of `soups_are_the_bits_of_splitmix64`.
#[test]
fn a_soup_comes_from_its_seed_and_can_be_compared_and_cleared() {
    let (mut grid, mut twin) = (FixedGrid::<5, 2>::new(), FixedGrid::new());
    grid.soup(1234567);
    assert_eq!(grid.to_string(), "O.O..\nO.O..\n");
    assert!(grid != twin && !grid.is_dead() && twin.is_dead());
    twin.load("O.O..\nO.O..").unwrap();
    assert_eq!(grid, twin);
    grid.clear();
    assert!(grid == FixedGrid::new() && grid.is_dead());
}

#[test]
fn period_is_exact_for_every_soup_on_a_small_torus() {
    let mut grid = FixedGrid::<5, 5>::new();
    grid.set_edges(Edges::Wrapped);
    let periods = (0..500).map(|seed| {
        grid.soup(seed);
        let mut seen = Vec::new();
        while grid.period().is_none() {
            assert!(seen.len() < 300);
            seen.push(grid.to_string());
            grid.step();
        }
        let ago = seen.iter().rev().position(|cells| *cells == grid.to_string()).unwrap();
        assert_eq!(grid.period(), Some(ago as u64 + 1));
        ago + 1
    });
    assert_eq!(periods.max(), Some(20), "that of a glider");
}
