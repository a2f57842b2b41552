//! Choosing what a `FixedGame` plays.

use std::time::Duration;

use embedded_graphics::geometry::Size;
use life_core::{Button, Edges, FixedGame, FixedGrid, internal::Playable};

use crate::worlds::{GLIDER, plan_of};

const NOW: Duration = Duration::ZERO;

fn rule_and_edges(game: &FixedGame) -> (String, Edges) {
    let state = game.world().state();
    (state.rule.to_string(), state.edges.unwrap())
}

#[test]
fn a_game_keeps_its_rule_and_edges_unless_the_loaded_text_names_others() {
    let (mut by_setters, mut by_plan): (FixedGame, FixedGame) = Default::default();
    by_setters.set_rule("B2/S".parse().unwrap());
    by_setters.set_edges(Edges::Wrapped);
    by_plan.world_mut().set_up(Size::new(20, 10), plan_of("B2/S", true), |_| ()).unwrap();
    for mut game in [by_setters, by_plan] {
        for (text, rule, edges) in [
            (GLIDER, "B2/S", Edges::Wrapped),
            ("#r 23/36\no!", "B36/S23", Edges::Wrapped),
            ("!Rule: B3/S23:P20,10\nO", "B3/S23", Edges::Dead),
            (GLIDER, "B2/S", Edges::Wrapped),
        ] {
            game.load(text).unwrap();
            assert_eq!(rule_and_edges(&game), (rule.into(), edges), "{text}");
        }
    }
}

#[test]
fn soups_follow_each_other_in_the_given_rule_and_edges() {
    let mut game: FixedGame = FixedGame::new();
    game.load_soups(5, "B36/S23".parse().unwrap(), Edges::Wrapped);
    // A soup of twice the height is the seed's first two soups, one above the other.
    let mut two_soups = FixedGrid::<20, 20>::new();
    two_soups.soup(5);

    let first = game.world().cells().to_string();
    game.press(Button::Next, NOW);
    assert_eq!(first + &game.world().cells().to_string(), two_soups.to_string());
    assert_eq!(rule_and_edges(&game), ("B36/S23".into(), Edges::Wrapped));
}

#[test]
fn cells_from_code_replace_the_first_grid_and_are_restored_by_restart() {
    let mut game = FixedGame::<3, 3>::new();
    game.load(GLIDER).unwrap();
    game.load_cells([(0, 1), (1, 1), (2, 1), (3, 1), (0, u32::MAX)]);
    game.press(Button::Step, NOW);
    assert_eq!(game.world().cells().to_string(), ".O.\n.O.\n.O.\n");
    game.press(Button::Restart, NOW);
    assert_eq!(game.world().cells().to_string(), "...\nOOO\n...\n");
}

#[test]
fn a_new_first_grid_cancels_a_step_back_that_is_under_way() {
    let loaders: [fn(&mut FixedGame); 4] = [
        |game| game.load("OOO").unwrap(),
        |game| game.load_cells([(1, 1), (2, 1), (3, 1)]),
        |game| game.set_edges(Edges::Wrapped),
        |game| {
            let plan = plan_of("B3/S23", false);
            game.world_mut().set_up(Size::new(5, 5), plan, |cells| cells.set_run(1, 2, 3)).unwrap();
        },
    ];
    for load in loaders {
        for ticks_before_loading in [0, 3] {
            let mut game = FixedGame::new();
            game.load(GLIDER).unwrap();
            (0..9).for_each(|_| game.press(Button::Step, NOW));
            game.press(Button::StepBack, NOW);
            (0..ticks_before_loading).for_each(|_| game.tick(NOW));
            assert_eq!(game.rewind_target(), Some(8));

            load(&mut game);
            assert_eq!((game.rewind_target(), game.deadline()), (None, None));
            game.press(Button::Step, NOW);
            (0..20).for_each(|_| game.tick(NOW));
            assert_eq!(game.world().generation(), 1);
        }
    }
}
