//! One wrong character: the file is refused where that stands, or gives what it now plainly says.

use fastrand::Rng;
use life_core::internal::Playable;
use life_simulator::{
    export::Format,
    setup::{AnyWorld, Options, SetupError, SizeOption, Source, set_up},
};

use crate::{
    reference,
    support::{load, options, saved, session, shape},
};

fn attempt(file: &str) -> Result<AnyWorld, SetupError> {
    set_up(Source::File(file.into()), Options::default()).map(|(world, _)| world)
}

/// At least 3 by 3, with enough of both states for one typo to be outnumbered.
fn cells(rng: &mut Rng) -> Vec<Vec<bool>> {
    loop {
        let cells = reference::random(rng.usize(3..9), rng.usize(3..7), rng);
        let count = |state| cells.iter().flatten().filter(|&&cell| cell == state).count();
        if count(true) > 2 && count(false) > 2 {
            return cells;
        }
    }
}

fn drawn(cells: &[Vec<bool>], [dead, alive, between]: [&str; 3]) -> String {
    let row = |row: &Vec<bool>| {
        Vec::from_iter(row.iter().map(|&cell| if cell { alive } else { dead })).join(between) + "\n"
    };
    cells.iter().map(row).collect()
}

#[test]
fn a_wrong_character_in_a_picture_is_blamed() {
    let rng = &mut Rng::with_seed(20);
    let spellings = [
        [".", "O", ""],
        [".", "o", ""],
        [".", "*", " "],
        ["-", "X", ""],
        [".", "#", ""],
        ["0", "1", ""],
        ["0", "1", " "],
        ["0", "1", ","],
    ];
    let (mut refused, mut wrong) = (0, String::new());
    for _ in 0..40_000 {
        let (cells, spelling) = (cells(rng), rng.choice(spellings).unwrap());
        let (x, y) = (rng.usize(..cells[0].len()), rng.usize(..cells.len()));
        let (typo, column) = (rng.char(' '..='~'), x * (1 + spelling[2].len()));
        let mut rows = Vec::from_iter(drawn(&cells, spelling).lines().map(String::from));
        rows[y].replace_range(column..=column, &typo.to_string());
        let file = rows.join("\n");

        // What is no mistake: another cell, a dead cell left out, or a comment.
        let mut meant = cells.clone();
        let is_alive =
            ["Oo*", "Xx", "#", "1"].iter().any(|it| it.contains(typo) && it.contains(spelling[1]));
        let is_left_out =
            typo == ' ' && x + 1 == cells[0].len() || spelling[2] == "," && " ,".contains(typo);
        meant[y][x] = is_alive;
        if (typo, x) == ('!', 0) {
            meant.remove(y);
        }
        let is_plain =
            is_alive || spelling[0].contains(typo) || is_left_out || (typo, x) == ('!', 0);
        let is_right = match attempt(&file) {
            Ok(world) => is_plain && shape(&world) == shape(&load(drawn(&meant, [".", "O", ""]))),
            // A row that has lost or gained a cell is wrong as a whole.
            Err(error) if is_plain => error.position().is_some_and(|(line, _)| line == y + 1),
            Err(error) => {
                refused += 1;
                error.position() == Some((y + 1, column + 1))
            }
        };
        if !is_right && wrong.len() < 5000 {
            wrong += &format!("{file:?}: {:?}\n", attempt(&file).map(|world| shape(&world)));
        }
    }
    assert!(wrong.is_empty() && refused > 30_000, "{refused} refused\n{wrong}");
}

/// What RLE's body says, by the format's own description.
fn plain_reading(body: &str) -> Option<Vec<Vec<bool>>> {
    let (mut rows, mut count) = (vec![vec![]], String::new());
    for c in body.chars().filter(|c| !c.is_whitespace()).take_while(|&c| c != '!') {
        let times = count.parse().unwrap_or(1);
        match c {
            '0'..='9' => count.push(c),
            'b' | 'B' | '.' => rows.last_mut()?.extend(vec![false; times]),
            'o' | 'O' | 'A' | 'x' | 'y' => rows.last_mut()?.extend(vec![true; times]),
            '$' => rows.extend(vec![vec![]; times]),
            _ => return None,
        }
        count.retain(|_| c.is_ascii_digit());
    }
    count.is_empty().then_some(rows)
}

#[test]
fn damaged_rle_is_refused_or_keeps_its_rule_and_every_cell() {
    let rng = &mut Rng::with_seed(21);
    let (mut loaded, mut wrong) = (0, String::new());
    for _ in 0..20_000 {
        let picture = drawn(&cells(rng), [".", "O", ""]);
        let exact = options(|it| it.size = Some(SizeOption::Picture));
        let clean = saved(&mut session(&picture, &exact), Format::Rle);
        let (header, body) = clean.split_once('\n').unwrap();
        let header = header.split_once("B3").unwrap().0.to_owned() + "B36/S23";
        let mut file = format!("{header}\n{body}");
        let at = rng.usize(..file.len() - 1);
        match rng.u8(..4) {
            0 => file.truncate(at.max(3)),
            1 => drop(file.remove(at)),
            2 => file.insert(at, rng.char(' '..='~')),
            _ => file.replace_range(at..=at, &rng.char(' '..='~').to_string()),
        }
        let Ok(world) = attempt(&file) else { continue };
        loaded += 1;
        let rule = header.len() - "B36/S23".len()..=header.len();
        let keeps_rule = rule.contains(&at) || world.state().rule.to_string() == "B36/S23";
        let body = if at > header.len() { &file[header.len()..] } else { body };
        let has_all_rows =
            |rows: &Vec<_>| body.contains('!') || rows.len() >= picture.lines().count();
        let meant =
            plain_reading(body).filter(has_all_rows).map(|rows| drawn(&rows, [".", "O", ""]));
        let is_whole = !body.split_once('!').is_some_and(|(_, rest)| rest.contains('o'));
        let has_cells = meant.is_some_and(|meant| shape(&load(meant + ".")) == shape(&world));
        if !(keeps_rule && is_whole && has_cells) && wrong.len() < 5000 {
            wrong += &format!("{file:?}: {}\n", shape(&world));
        }
    }
    assert!(wrong.is_empty() && loaded > 1000, "{loaded} loaded\n{wrong}");
}
