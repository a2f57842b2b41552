//! Loading plaintext and RLE into a grid or a game.

use embedded_graphics::geometry::Point;
use fastrand::Rng;
use life_core::{
    Edges, FixedGame, FixedGrid, RuleError,
    internal::Playable,
    pattern::{Mistake, PatternError},
};

use crate::worlds::GLIDER;

const SPELLINGS: [&str; 10] = [
    GLIDER,
    "\u{feff}!Name: Glider\r\n!Rule of thumb\r\n\r\n.*\r\n..*\r\n! Not a row\r\n*** \r\n",
    "\n    .O.\n    ..O\n    OOO\n",
    "bo$2bo$3o!",
    "bo$2bo$3o!\n#C Hello!\n#C Its next phase is obo$b2o$bo!",
    "bo$2bo$3o! Bravo!",
    "#N Glider\n#R -1 -1\nx = 3, y = 3\nbo$2b\no$3o! Found in 1970",
    "x=3,y=3,rule=23/3\r\nbob$bbo$ooo$!\r\n",
    "x = 0, y = 0, rule = b3/s23:P0,0\nbo$2bo$3o!",
    "#CXRLE Pos=-1,-1\nx = 3, y = 3, rule = B3/S23:P5,4\nbo$2bo$3o!",
];

fn loaded(text: &str) -> Result<FixedGrid<5, 4>, PatternError> {
    let mut grid = FixedGrid::new();
    grid.load(text).map(|()| grid)
}

#[test]
fn standard_plaintext_and_rle_are_centred() {
    for text in SPELLINGS {
        assert_eq!(loaded(text).unwrap().to_string(), ".....\n..O..\n...O.\n.OOO.\n", "{text}");
    }
}

#[test]
fn a_position_applies_only_on_a_named_grid_and_a_dead_border_is_cropped() {
    for (text, cell) in [
        ("#CXRLE Pos=-2,1\nx = 1, y = 1, rule = B3/S23:P5,4\no!", (0, 3)),
        ("#CXRLE Pos=-2,1\nx = 1, y = 1\no!", (2, 2)),
        ("x = 99, y = 99\no!", (0, 0)),
    ] {
        assert!(loaded(text).unwrap().live_cells().eq([cell]), "{text}");
    }
}

#[test]
fn a_malformed_text_is_refused_with_its_line_and_column() {
    use Mistake::*;
    for (text, line, column, mistake) in [
        ("! Words\n", 1, 1, NoCells),
        (".O.\n.,O\nOOO", 2, 2, Symbol),
        (".O.\n ..O", 2, 1, Symbol),
        ("###\n.O.", 1, 1, Symbol),
        ("010\n111", 1, 1, DigitPicture),
        ("!Name: Blinker\n1, 1, 1", 2, 1, DigitPicture),
        ("oo\noo", 2, 3, End),
        ("x = 3, y = 3\n!A ship\nbo$2bo$3o!", 2, 2, End),
        ("x = 3, y = 3\nbo$2bo", 2, 7, End),
        ("bo$2bo!$3o!", 1, 8, End),
        ("bo$2bo$!3o", 1, 9, End),
        ("bo$2bo$30!", 1, 10, Count),
        ("0o!", 1, 2, Count),
        ("x = 3\n3o!", 1, 1, Header),
        ("x = 3, y = 3\nbo\n2bo\n3o!", 1, 1, Header),
        ("!Rule: B0/S8\nO", 1, 8, Rule(RuleError::BirthFromNothing)),
        ("!Rules: B36/S23.\nO", 1, 9, Rule(RuleError::Notation)),
        ("!Rule: B3/S23:T20 10\nO", 1, 15, Surface),
        ("!Rule: B3/S23:T0,10\nO", 1, 15, Surface),
        ("99999999999999999999o!", 1, 1, TooLarge),
    ] {
        assert_eq!(loaded(text), Err(PatternError { line, column, mistake }), "{text}");
    }
}

#[test]
fn no_damage_makes_a_reader_panic() {
    let rng = &mut Rng::with_seed(24);
    let insertions =
        ["\n", " ", "!", "#", "$", ":", "-", "0", "o", ".", "é", "99999999999999999999"];
    let loads = |_: &u32| {
        let mut text = Vec::from_iter(rng.choice(SPELLINGS).unwrap().chars());
        let at = rng.usize(..text.len());
        text.splice(at..at + rng.usize(0..2), rng.choice(insertions).unwrap().chars());
        loaded(&String::from_iter(text)).is_ok()
    };
    assert!((2000..18_000).contains(&(0..20_000).filter(loads).count()));
}

#[test]
fn a_grid_keeps_its_rule_and_edges_unless_the_loaded_text_names_others() {
    let mut grid = FixedGrid::<5, 5>::new();
    grid.set_edges(Edges::Wrapped);
    grid.set_rule("B2/S".parse().unwrap());
    for (text, rule, edges) in [
        (GLIDER, "B2/S", Edges::Wrapped),
        ("#r 23/36\no!", "B36/S23", Edges::Wrapped),
        ("!Rule: B3/S23:P5,5\nO", "B3/S23", Edges::Dead),
        (GLIDER, "B2/S", Edges::Wrapped),
    ] {
        grid.load(text).unwrap();
        assert_eq!((grid.rule().to_string(), grid.edges()), (rule.into(), edges), "{text}");
    }
}

#[test]
fn a_game_takes_a_texts_rule_and_edges_and_a_bad_one_changes_nothing() {
    let mut game = FixedGame::<4, 3>::new();
    game.load("!Rule: B1/S:T9,9\n...O").unwrap();
    assert!(game.load("OOOOO").is_err());
    game.world_mut().step();
    assert_eq!(game.world().cells().to_string(), "O.OO\nO.O.\nO.OO\n");
}

#[test]
fn place_keeps_other_cells_and_wraps_around_a_torus() {
    for (edges, expected) in
        [(Edges::Dead, "...O.\n....O\nO....\n"), (Edges::Wrapped, "O..O.\nO...O\nO...O\n")]
    {
        let mut grid = FixedGrid::<5, 3>::new();
        grid.set_edges(edges);
        grid.set(0, 2);
        grid.place(".O.\nO.O\n.OO", Point::new(3, -1)).unwrap();
        assert_eq!(grid.to_string(), expected);
    }
}

#[test]
fn a_comment_that_only_mentions_a_rule_changes_nothing() {
    for comment in [
        "!Rules: survive on 2/3, born on 3",
        "!Rules: see handout 3/4",
        "!Rule of thumb: 2/3 die",
        "!Rules: Standard",
        "!House rules: Be Nice",
        "!Note: Rule: B36/S23",
        "!Name: B36/S23",
        "!B36/S23 is HighLife",
        "!3/4",
        "#N B36/S23",
        "#C Also works in B36/S23",
    ] {
        let grid = loaded(&format!("{comment}\nbo$2bo$3o!")).expect(comment);
        assert_eq!(grid.rule().to_string(), "B3/S23", "{comment}");
    }
}

#[test]
fn a_line_that_is_only_a_rule_sets_it() {
    for text in [
        "!Rules: B36/S23\nO",
        "! rule = 23/36\nO",
        "!Rulestring: b36s23\nO",
        "!Rule B36/S23\nO",
        "!B36/S23\nO",
        "#r B36S23\no!",
        "#C Rule: B36/S23\no!",
        "o! Rule: B36/S23",
        "#C B36/S23 (HighLife)\nx = 1, y = 1, rule = B36/S23\no!",
        "#C Rule: B2/S\nx = 1, y = 1, rule = B36/S23:P5,4\no!",
    ] {
        assert_eq!(loaded(text).expect(text).rule().to_string(), "B36/S23", "{text}");
    }
}

#[test]
fn a_rule_that_cannot_be_read_or_that_disagrees_is_refused() {
    let unreadable = Mistake::Rule(RuleError::Notation);
    for (text, mistake) in [
        ("!Rule: HighLife\nO", unreadable),
        ("!Rules: Day & Night\nO", unreadable),
        ("!Rules: Maze (B3/S12345)\nO", unreadable),
        ("!B36/S23 (HighLife)\nO", unreadable),
        ("#r HighLife\no!", unreadable),
        ("#C rule = Seeds\no!", unreadable),
        ("!Rule: B36/S23\n!Rule: B3/S23\nO", Mistake::TwoRules),
        ("#r 23/36\nx = 1, y = 1, rule = B3/S23\no!", Mistake::TwoRules),
        ("!Rule: B3/S23:T5,4\n!Rule: B3/S23:P5,4\nO", Mistake::TwoRules),
    ] {
        assert_eq!(loaded(text).expect_err(text).mistake, mistake, "{text}");
    }
}
