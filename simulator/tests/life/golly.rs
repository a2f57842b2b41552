//! Agreement with Golly: its evolution, and its folder of patterns.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

use fastrand::Rng;
use flate2::read::GzDecoder;
use tempfile::TempDir;

use crate::{
    reference::RULES,
    support::{
        golly::{self, PATTERNS},
        json_number, life, run,
    },
};

/// A grown grid has a margin of at least this, so nothing reaches its edge sooner.
const GENERATIONS: u64 = 16;

#[test]
#[ignore = "needs Golly"]
fn a_saved_rle_evolves_the_same_in_bgolly() {
    let (rng, folder) = (&mut Rng::with_seed(12), TempDir::new().unwrap());
    let file = folder.path().join("soup.rle");
    for (width, height) in
        [(1, 1), (1, 9), (9, 1), (20, 10), (63, 33), (64, 16), (65, 17), (131, 70)]
    {
        for (rule, wrap) in RULES.iter().flat_map(|rule| [(rule, ""), (rule, "--wrap")]) {
            let soup =
                format!("--random={} --size {width}x{height} --rule {rule} {wrap}", rng.u32(..));
            run(life(&soup).arg("--output").arg(&file), "").ok();
            let ours = run(life(&soup).args(["--headless", "--generations", "25"]), "").ok();
            assert!(ours.ends_with(&golly::picture(&file, (width, height), 25)), "{soup}");
        }
    }
}

#[test]
#[ignore = "needs Golly"]
fn with_no_edges_a_saved_soup_evolves_the_same_here_and_in_bgolly() {
    let folder = TempDir::new().unwrap();
    let [first, theirs] = ["first.rle", "theirs.rle"].map(|name| folder.path().join(name));
    let cells = |file: &Path, generations: u64| {
        let flags = format!("--headless --generations {generations}");
        let printed = run(life(&flags).arg(file), "").ok();
        printed.split_once(":P0,0\n").unwrap().1.to_owned()
    };
    let long_runs = (1..=6).map(|seed| (seed, "B3/S23", 4000));
    for (seed, rule, generations) in long_runs.chain([(7, "B36/S23", 3000), (8, "B2/S", 500)]) {
        let soup = format!("--random={seed} --size 100x100 --rule {rule} --unbounded --output");
        run(life(&soup).arg(&first), "").ok();
        run(&mut golly::bgolly(&["-o", theirs.to_str().unwrap()], &first, generations), "").ok();
        // Golly leaves the suffix out of what it writes.
        let rle = fs::read_to_string(&theirs).unwrap();
        fs::write(&theirs, rle.replace(":P0,0", "").replace(rule, &format!("{rule}:P0,0")))
            .unwrap();
        let ours = cells(&first, generations);
        assert!(ours.len() > 1000 && ours == cells(&theirs, 0), "{soup}");
    }
}

/// The periods are those that the files state. The last gun's ships are large and slow.
#[test]
#[ignore = "needs Golly"]
fn gollys_guns_are_proved_and_their_later_populations_are_bgollys() {
    for (name, period) in [
        ("period-52-glider-gun", 52),
        ("p59-gun-with-Snark-reflectors", 59),
        ("gun-p165mwss", 165),
        ("2c5-spaceship-gun-p416", 416),
    ] {
        let file = Path::new(PATTERNS).join(format!("Life/Guns/{name}.rle"));
        let json =
            |flags| run(life("--unbounded --headless --json").args(flags).arg(&file), "").ok();
        let fate = json(None);
        assert!(fate.contains(&format!(r#""outcome":"gun","period":{period},"#)), "{fate}");
        let population = json_number(&json(Some("--generations=15000")), "population");
        assert_eq!(population, golly::population(&file, 15_000), "{name}");
    }
}

#[test]
#[ignore = "needs Golly"]
fn every_pattern_of_gollys_runs_as_in_bgolly_or_is_refused_for_a_true_reason() {
    let folder = TempDir::new().unwrap();
    let plain = folder.path().join("unpacked.rle");
    let (mut loaded, mut refused) = (0, 0);
    for file in files_under(Path::new(PATTERNS)) {
        let text = unpacked(&file);
        let ours = |flags: &str| run(life(&format!("--headless --json {flags}")).arg(&file), "");
        let ran = ours("--generations 0");
        if ran.status == Some(1) {
            assert!(is_true_of(&ran.err, &file, &text), "{}", ran.err);
            refused += 1;
            continue;
        }
        // The folder's one such file has no marks, and bgolly would need a rule table for it.
        fs::write(&plain, text.replace("LifeHistory", "B3/S23")).unwrap();
        let is_default = ran.out.starts_with(r#"{"width":20,"height":10,"#);
        let room = if is_default { "--size 60x50" } else { "" };
        let later = ours(&format!("--generations {GENERATIONS} {room}"));
        for (generations, ran) in [(0, ran), (GENERATIONS, later)] {
            let theirs = golly::population(&plain, generations);
            assert_eq!(json_number(&ran.ok(), "population"), theirs, "{}", file.display());
        }
        loaded += 1;
    }
    assert!(loaded > 140 && refused > 140, "{loaded} loaded and {refused} refused");
}

/// Checks a refusal against the file, by other means than the readers'.
fn is_true_of(error: &str, file: &Path, text: &str) -> bool {
    let name = file.to_string_lossy();
    let kinds = [(".mc", "macrocell"), (".mcl", "MCell"), (".zip", "zip archive"), (".lua", "Lua")];
    if let Some((_, kind)) =
        kinds.iter().find(|(end, _)| name.trim_end_matches(".gz").ends_with(end))
    {
        return error.contains(kind);
    }
    let header = text.lines().find(|line| line.starts_with('x')).unwrap().replace(' ', "");
    let (size, rule) = header.split_once(",rule=").unwrap();
    let (rule, grid) = rule.split_once(':').unwrap_or((rule, ""));
    let is_life_like =
        rule.split('/').count() == 2 && rule.chars().all(|c| "BS/012345678".contains(c));
    if rule.starts_with("B0") {
        error.contains("B0 rules")
    } else if !is_life_like && rule != "LifeHistory" {
        error.contains(&format!("the rule '{}", &rule[..rule.len().min(30)]))
    } else if !grid.is_empty() {
        let surfaces =
            [("K", "Klein"), ("C", "cross"), ("S", "sphere"), ("+", "shifted"), ("T0,", "tube")];
        surfaces.iter().any(|(sign, name)| grid.contains(sign) && error.contains(name))
    } else {
        let mut sides = size.split(',').map(|side| side[2..].parse::<u64>().unwrap());
        sides.any(|side| side > 16384) && error.contains("size limit")
    }
}

fn unpacked(file: &Path) -> String {
    let bytes = fs::read(file).unwrap();
    let mut unpacked = Vec::new();
    let is_gzip = GzDecoder::new(&bytes[..]).read_to_end(&mut unpacked).is_ok();
    String::from_utf8_lossy(if is_gzip { &unpacked } else { &bytes }).into_owned()
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(folder).expect("Golly is installed").map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}
