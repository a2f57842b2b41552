//! Writing and then reading is the identity.

use fastrand::Rng;
use life_simulator::{
    export::{write_plaintext, write_rle},
    import::pattern::{Note, NoteKind},
    setup::AnyWorld,
};

use crate::{
    formats::notes,
    reference::{self, RULES},
    support::{essence, load},
    worlds::{plan_of, world_of},
};

fn written(world: &AnyWorld, notes: &[Note<String>]) -> [String; 2] {
    [write_plaintext, write_rle].map(|write| {
        let mut file = Vec::new();
        write(world, notes, &mut file).unwrap();
        String::from_utf8(file).unwrap()
    })
}

#[test]
fn random_worlds_come_back_the_same() {
    let rng = &mut Rng::with_seed(6);
    for _ in 0..300 {
        let mut cells = reference::random(rng.usize(1..200), rng.usize(1..30), rng);
        let (share, fill) = (rng.f32().sqrt().sqrt(), rng.bool());
        cells.iter_mut().flatten().filter(|_| rng.f32() < share).for_each(|cell| *cell = fill);
        let plan = plan_of(rng.choice(RULES).unwrap(), rng.bool());
        let world = AnyWorld::Large(Box::new(world_of(&cells, plan)));
        let [plaintext, rle] = written(&world, &[]);
        assert!(rle.lines().all(|line| line.len() <= 70));
        assert_eq!(essence(&load(plaintext)), essence(&world));
        assert_eq!(essence(&load(rle)), essence(&world));
    }
}

#[test]
fn a_glider_is_written_as_the_formats_have_it() {
    let world = load("#N Glider\nx = 3, y = 3, rule = B3/S23:T5,4\nbo$2bo$3o!");
    assert_eq!(
        written(&world, &[Note { kind: NoteKind::Name, text: "Glider".into() }]),
        [
            "!Name: Glider\n!Rule: B3/S23:T5,4\n.....\n..O..\n...O.\n.OOO.\n",
            "#N Glider\nx = 5, y = 4, rule = B3/S23:T5,4\n$2bo$3bo$b3o!\n",
        ]
    );
}

#[test]
fn no_note_can_change_a_files_structure() {
    let world = load("OOO");
    for text in
        ["Rule: B2/S", "rule = B2/S", "Name: X", "Note: a", "OOO", "x = 1", "Life 1.06", "a\nOO\rO"]
    {
        for kind in [NoteKind::Name, NoteKind::Author, NoteKind::Remark] {
            for file in written(&world, &[Note { kind, text: text.into() }]) {
                assert_eq!(essence(&load(&file)), essence(&world), "{file}");
                assert_eq!(
                    notes(file.as_bytes()),
                    [(kind, text.replace(['\n', '\r'], "\u{fffd}"))]
                );
            }
        }
    }
}
