//! Writing and then reading is the identity.

use fastrand::Rng;
use life_simulator::{
    export::Format,
    import::NoteKind,
    setup::{Options, SizeOption},
};

use crate::{
    reference::{self, RULES},
    support::{essence, live_cells, load, load_with, notes, options, saved, session},
};

const WITH_NOTES: [Format; 3] = [Format::Plaintext, Format::Rle, Format::Life106];

fn written(file: &str) -> [String; 3] {
    WITH_NOTES.map(|format| saved(&mut session(file, &Options::default()), format))
}

#[test]
fn random_worlds_come_back_the_same() {
    let rng = &mut Rng::with_seed(6);
    for _ in 0..300 {
        let mut cells = reference::random(rng.usize(1..200), rng.usize(1..30), rng);
        let (share, fill) = (rng.f32().sqrt().sqrt(), rng.bool());
        cells.iter_mut().flatten().filter(|_| rng.f32() < share).for_each(|cell| *cell = fill);
        let (width, height) = (cells[0].len(), cells.len());
        let (rule, edges) = (rng.choice(RULES).unwrap(), rng.choice(['P', 'T']).unwrap());
        let row =
            |row: &Vec<bool>| String::from_iter(row.iter().map(|&it| if it { 'O' } else { '.' }));
        let rows = Vec::from_iter(cells.iter().map(row)).join("\n");
        let file = format!("!Rule: {rule}:{edges}{width},{height}\n{rows}");
        let copies = written(&file);
        assert!(copies[1].lines().all(|line| line.len() <= 70));
        for copy in copies {
            assert_eq!(essence(&load(copy)), essence(&load(&file)));
        }
        let csv = saved(&mut session(&file, &Options::default()), Format::Csv);
        let exact = options(|options| options.size = Some(SizeOption::Picture));
        assert_eq!(live_cells(&load_with(csv, &exact)), live_cells(&load(&file)));
    }
}

#[test]
fn every_tiny_grid_comes_back_from_csv() {
    let exact = options(|options| options.size = Some(SizeOption::Picture));
    for (width, height) in [(1, 1), (1, 2), (1, 3), (1, 4), (2, 1), (2, 2), (2, 3), (2, 4), (3, 2)]
    {
        for bits in 0..1 << (width * height) {
            let symbol = |x, y| if bits >> (y * width + x) & 1 == 1 { 'O' } else { '.' };
            let row = |y| (0..width).map(move |x| symbol(x, y)).chain(['\n']);
            let picture = String::from_iter((0..height).flat_map(row));
            let csv = saved(&mut session(&picture, &exact), Format::Csv);
            assert_eq!(essence(&load_with(&csv, &exact)), essence(&load_with(picture, &exact)));
            assert_eq!(load(&csv).sides(), [20, 10], "{csv} was read as having a size");
        }
    }
}

#[test]
fn a_glider_is_written_as_the_formats_have_it() {
    let file = "#N Glider\nx = 3, y = 3, rule = B3/S23:T5,4\nbo$2bo$3o!";
    assert_eq!(
        written(file),
        [
            "!Name: Glider\n!Rule: B3/S23:T5,4\n.....\n..O..\n...O.\n.OOO.\n",
            "#N Glider\nx = 5, y = 4, rule = B3/S23:T5,4\n$2bo$3bo$b3o!\n",
            "#Life 1.06\n#N Glider\n#R B3/S23:T5,4\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
        ]
    );
    let csv = saved(&mut session(file, &Options::default()), Format::Csv);
    assert_eq!(csv, "0,0,0,0,0\n0,0,1,0,0\n0,0,0,1,0\n0,1,1,1,0\n");
}

const HOSTILE_NOTES: [&str; 10] = [
    "Rule: B2/S",
    "rule = B2/S",
    "Rulestring: B2/S",
    "B2/S",
    "OOO",
    "x = 1, y = 1 o$o!",
    "Life 1.06",
    "CXRLE Pos=1,1",
    "```",
    "[code]",
];

#[test]
fn no_note_can_change_a_files_structure() {
    for text in HOSTILE_NOTES {
        for (kind, mark) in
            [(NoteKind::Name, 'N'), (NoteKind::Author, 'O'), (NoteKind::Remark, 'C')]
        {
            for file in written(&format!("#{mark} {text}\nx = 3, y = 1, rule = B3/S23:P20,10\n3o!"))
            {
                assert_eq!(essence(&load(&file)), essence(&load("OOO")), "{file}");
                let [(saved_kind, saved)] = &notes(&file)[..] else { panic!("{file}") };
                assert_eq!(
                    (*saved_kind, saved.trim_start_matches("Note: ")),
                    (kind, text),
                    "{file}"
                );
            }
        }
    }
}

/// The first release wrote these remarks with no label, since it did not take them for rules.
#[test]
fn what_the_first_release_saved_opens_by_the_rule_that_it_was_saved_with() {
    for text in [
        "Rulestring: B2/S",
        "Rules: B2/S.",
        "Rules: B2/S (HighLife)",
        "B2/S",
        "Rule B2-a/S12",
        "CXRLE Gen=5 by me",
        "x = 1, y = 1 o$o!",
        "```",
    ] {
        for file in [
            format!("!{text}\n!Rule: B36/S23:T3,2\nOO.\n...\n"),
            format!("#C {text}\nx = 3, y = 2, rule = B36/S23:T3,2\n2o!\n"),
        ] {
            assert_eq!(essence(&load(&file)), "B36/S23 Some(Wrapped)\nOO.\n...\n", "{file}");
            assert_eq!(notes(&file), [(NoteKind::Remark, text.into())]);
        }
    }
    assert_eq!(live_cells(&load("!CXRLE Pos=9,9\n!Rule: B3/S23:P2,1\nO.\n")), [(0, 0)]);
    let one_long_row =
        format!("x = 80, y = 9, rule = B3/S23:P80,9\n{}\n{}!\n", "bo".repeat(35), "bo".repeat(5));
    assert_eq!(live_cells(&load(one_long_row)).len(), 40);
}
