//! Only a directive changes the game. Every other comment is words.

use embedded_graphics::pixelcolor::{Rgb888, RgbColor};
use fastrand::Rng;
use life_core::{Board, Edges, FixedGrid, internal::Playable};
use life_simulator::{
    examples::EXAMPLES,
    import::{read_metadata, with_live_color},
    play::Session,
    setup::{Options, Source},
};

use crate::{
    formats::FILES,
    support::{GLIDER, essence, load, load_with, session},
};

/// The cells, the rule, the edges, the colors and the timing.
fn game(file: &str) -> String {
    let session = session(file, &Options::default());
    format!("{}{:?}", essence(session.world()), session.setup().item_options)
}

#[test]
fn a_sentence_about_rules_or_colors_is_only_words() {
    for words in [
        "Rules: survive on 2/3, born on 3",
        "Rule: survive on 2/3, born on 3",
        " Rules: see handout 3/4",
        "Rule of thumb: 2/3 die",
        "Rules: Standard",
        "Rules: 2, 3",
        "Rules 3/4",
        "House rules: Be Nice",
        "Note: Colours: red",
        "Colours: red would be nice",
        "Hold: on",
        "Each: cell has 8 neighbours",
        "Try it in HighLife (B36/S23)",
    ] {
        for (mark, cells) in [("!", "OO\nOO"), ("#", GLIDER), ("#C ", "x = 3, y = 1\n3o!")] {
            assert_eq!(game(&format!("{mark}{words}\n{cells}")), game(cells), "{mark}{words}");
        }
    }
}

#[test]
fn a_known_label_with_a_value_that_does_not_parse_gets_a_notice() {
    for line in [
        "Rule: as in the lecture",
        "Rule 23/36",
        "Rule - B36/S23",
        "!Rule: B36/S23",
        "Colours: reddish",
        "CXRLE Pos=1",
    ] {
        let session = session(format!("!{line}\nOOO"), &Options::default());
        assert!(session.setup().notices[0].starts_with(&format!("'{line}' is only a comment; ")));
    }
}

#[test]
fn a_rule_may_have_a_name_beside_it_or_in_its_place() {
    // The notations are those of LifeWiki's list of Life-like rules.
    for (value, rule) in [
        ("B36/S23 (HighLife)", "B36/S23"),
        ("Maze (B3/S12345)", "B3/S12345"),
        ("Life without Death (B3/S012345678)", "B3/S012345678"),
        ("Conway's Game of Life", "B3/S23"),
        ("Conway’s Life", "B3/S23"),
        ("Day & Night", "B3678/S34678"),
        ("day and night", "B3678/S34678"),
        ("HighLife", "B36/S23"),
        ("Seeds", "B2/S"),
    ] {
        for label in ["!Rule:", "!Rules:", "# rule =", "#C Rulestring:"] {
            let file = format!("{label} {value}\n{GLIDER}");
            assert_eq!(load(&file).state().rule.to_string(), rule, "{file}");
            // The core knows fewer spellings, but must never play another rule than `life` does.
            let mut grid = FixedGrid::<20, 10>::new();
            assert!(grid.load(&file).is_err() || grid.rule().to_string() == rule, "{file}");
        }
    }
}

#[test]
fn every_directive_works_after_every_mark() {
    for mark in ["!", "! ", "# ", "#C ", "#D ", ""] {
        let lines = ["Name: Al", "Rule: B36/S23", "Colours: red", "Hold: 2", "Each: 7"];
        let file = String::from_iter(lines.map(|line| format!("{mark}{line}\n"))) + GLIDER;
        let session = session(&file, &Options::default());
        let (setup, rule) = (session.setup(), session.world().state().rule.to_string());
        let options = setup.item_options;
        assert_eq!((setup.name(), &*rule), (Some("Al"), "B36/S23"), "{file}");
        assert_eq!((options.hold_millis, options.max_age), (Some(2000), Some(7)), "{file}");
        assert_eq!(options.colors.map(|colors| colors.alive), Some(Rgb888::RED), "{file}");
    }
}

const WORDS: [&str; 24] = [
    "rule", "Rules", "Rule:", "rules:", "Rle:", "born", "on", "survive", "the", "see", "Life",
    "HighLife", "Note:", "Colours:", "red", "Hold:", "each", "size", "rows", "B36/S23", "b2s",
    "of", "(page", "two)",
];

/// Words, numbers and slashes. It ends in two plain words, so it is never a whole directive.
fn random_sentence(rng: &mut Rng) -> String {
    let mut sentence = String::new();
    for _ in 0..rng.usize(1..6) {
        sentence += &match rng.u8(..4) {
            0 => rng.u8(..40).to_string(),
            1 => format!("{}/{}", rng.u8(..40), rng.u8(..9)),
            _ => rng.choice(WORDS).unwrap().to_string(),
        };
        sentence += rng.choice([" ", " ", ", ", " / "]).unwrap();
    }
    sentence + "as shown"
}

#[test]
fn random_comments_never_change_the_game() {
    let rng = &mut Rng::with_seed(31);
    let highlife = ["!Rule: B36/S23:T9,9\n!Hold: 3\nOOO", "x = 3, y = 1, rule = B36/S23\n3o!"];
    let others = ["0,1,0\n0,0,1\n1,1,1", "3 3\n.#.\n..#\n###", "[[0, 1], [1, 1]]", "!Text: Hi"];
    let files = Vec::from_iter(FILES.iter().map(|file| file.0).chain(highlife).chain(others));
    let mut refused = 0;
    for _ in 0..10_000 {
        let clean = *rng.choice(&files).unwrap();
        let mark = rng.choice(["!", "! ", "#C ", "# Notes "]).unwrap();
        let sentence = random_sentence(rng);
        let file = match rng.bool() {
            true => format!("{mark}{sentence}\n{clean}"),
            false => format!("{clean}\n#C {sentence}"),
        };
        // After `Rule:`, a rule with words behind it may be a damaged directive, and is refused.
        if let Err(error) = Session::new(Source::File(file.clone().into()), Options::default()) {
            assert!(sentence.starts_with("Rule:"), "{file}: {error}");
            refused += 1;
        } else {
            assert_eq!(game(&file), game(clean), "{file}");
        }
    }
    assert!(refused < 100, "{refused}");
}

#[test]
fn an_example_is_known_by_how_it_was_chosen() {
    let glider = EXAMPLES.iter().find(|example| example.name() == "glider").unwrap().text;
    let other_author = glider.replace("!Author:", "!Author: Al and");
    assert_ne!(other_author, glider);
    let options = Options { board: Some(Board::PICO_WS2812), ..Options::default() };
    for text in [glider, &other_author] {
        assert_eq!(load_with(text, &options).state().edges, Some(Edges::Dead));
        let example = Session::new(Source::Example(text.into()), options).unwrap();
        assert_eq!(example.world().state().edges, Some(Edges::Wrapped));
    }
}

#[test]
fn the_live_color_can_be_set_in_any_format_and_is_read_even_beside_a_mistake() {
    for (file, expected) in [
        ("OOO", "!Colours: red\nOOO"),
        ("#Life 1.06\n#D Colours: blue\n0 0", "#Life 1.06\n#D Colours: red\n0 0"),
        ("!colors = rgb(0, 9, 0), black\nO?.", "!Colours: red, black\nO?."),
    ] {
        assert_eq!(with_live_color(file, "red"), expected);
        let colors = read_metadata(expected.as_bytes()).item_options.colors;
        assert_eq!(colors.map(|colors| colors.alive), Some(Rgb888::RED));
    }
}
