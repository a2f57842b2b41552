//! Choosing what a `FixedGame` plays.

use embedded_graphics::geometry::Size;
use life_core::{Edges, FixedGame, internal::Playable};

use crate::worlds::{GLIDER, plan_of};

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
