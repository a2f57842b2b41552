//! Times `life` against Golly and lifealg, running them in turns. `docs/speed.md` has the method.

#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    env, fs,
    io::Read,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use support::{golly, json_number, life, process_status, run};
use tempfile::TempDir;

/// How many times a job is run, of which the fastest counts. A short job is run more often, because
/// noise is a larger share of its time.
const FEW_ROUNDS: u32 = 7;
const SOME_ROUNDS: u32 = 25;
const MANY_ROUNDS: u32 = 100;
const WHOLE_PROCESS_ROUNDS: u32 = 1000;

/// The sides of the square soups whose RLE files take about 10 MB and 100 MB.
const SIDE_OF_10_MB: u32 = 3650;
const SIDE_OF_100_MB: u32 = 11_540;

/// Runs every section, or only those whose name contains a word on the command line.
fn main() {
    let sections = [
        ("quicklife", stepping_against_quicklife as fn(&Path)),
        ("settling", settling_against_quicklife),
        ("loading", loading),
        ("guns", guns_against_hashlife),
        ("fleets", fleets),
        ("salvo", salvo),
        ("variants", variants),
        ("threads", |_| against_threads_and_lifealg()),
        ("memory", peak_memory),
    ];
    let wanted = Vec::from_iter(env::args().skip(1).filter(|word| !word.starts_with('-')));
    let folder = TempDir::new().unwrap();
    for (name, section) in sections {
        if wanted.is_empty() || wanted.iter().any(|word| name.contains(word)) {
            section(folder.path());
        }
    }
}

/// Returns the flags for a square soup, which always has the same seed.
fn soup_flags(side: u32) -> String {
    format!("--random=1 --size {side}x{side}")
}

fn stepping_against_quicklife(folder: &Path) {
    print_heading("Against bgolly's QuickLife", "life ms", "bgolly ms", "faster");
    for (side, generations, rounds) in
        [(1024, 1000, SOME_ROUNDS), (4096, 1000, FEW_ROUNDS), (1024, 20_000, FEW_ROUNDS)]
    {
        let file = save_as_rle(folder, &soup_flags(side));
        let name = format!("{side}x{side} soup, {generations} generations");
        compare_with_bgolly(&name, &file, &unbounded_copy(&file), generations, rounds);
    }
    for grid in ["--size 4096x4096", "--unbounded"] {
        for (example, generations, rounds) in
            [("acorn", 5206, MANY_ROUNDS), ("gosper-gun", 10_000, FEW_ROUNDS)]
        {
            let file = save_as_rle(folder, &format!("--example {example} {grid}"));
            compare_with_bgolly(
                &format!("{example} {grid}, {generations}"),
                &file,
                &file,
                generations,
                rounds,
            );
        }
    }
}

/// Times finding when a pattern settles, with its census. bgolly only steps to that generation.
fn settling_against_quicklife(folder: &Path) {
    print_heading("Until settled", "life ms", "bgolly ms", "faster");
    let acorn = save_as_rle(folder, "--example acorn --unbounded");
    let rabbits = folder.join("rabbits.rle");
    fs::write(&rabbits, "x = 7, y = 3\no3b3o$3o2bo$bo!").unwrap();
    for (name, file, lifespan) in [("Acorn", &acorn, 5206), ("Rabbits", &rabbits, 17_331)] {
        let mut settle = life("--unbounded --headless --json");
        assert_eq!(json_number(&run(settle.arg(file), "").ok(), "generation"), lifespan);
        let commands = [
            settle,
            life_command("", Some(file), 0),
            bgolly_command(file, lifespan),
            bgolly_command(file, 0),
        ];
        let [life, golly] = without_loading(fastest(MANY_ROUNDS, commands));
        print_row(name, life, golly, golly / life);
    }
}

fn loading(folder: &Path) {
    let [small, large] = [SIDE_OF_10_MB, SIDE_OF_100_MB]
        .map(|side| unbounded_copy(&save_as_rle(folder, &soup_flags(side))));
    let load =
        |file: &Path, side: u32| life_command(&format!("--size {side}x{side}"), Some(file), 0);
    let commands =
        [load(&small, SIDE_OF_10_MB), bgolly_command(&small, 0), load(&large, SIDE_OF_100_MB)];
    let [life_small, golly_small, life_large] = fastest(FEW_ROUNDS, commands);
    print_heading("Loading a soup", "life ms", "other ms", "ratio");
    print_row("10 MB, times as fast as bgolly", life_small, golly_small, golly_small / life_small);
    print_row("100 MB, times as long as 10 MB", life_large, life_small, life_large / life_small);
}

/// Compares other edges, widths and rules with the plain case: Conway's rule on 1024x1024.
fn variants(_folder: &Path) {
    print_heading("Against the plain case", "ms", "plain ms", "ratio");
    let soup_command = |size_and_flags: &str, generations| {
        life_command(&format!("--random=1 --size {size_and_flags}"), None, generations)
    };
    for variant in [
        "1024x1024 --wrap",
        "1025x1024",
        "1025x1024 --wrap",
        "1024x1024 --rule B36/S23",
        "1024x1024 --rule B1357/S1357",
    ] {
        let commands = [
            soup_command(variant, 1000),
            soup_command(variant, 0),
            soup_command("1024x1024", 1000),
            soup_command("1024x1024", 0),
        ];
        let [time, plain] = without_loading(fastest(SOME_ROUNDS, commands));
        print_row(variant, time, plain, time / plain);
    }
}

fn peak_memory(folder: &Path) {
    const SIDE: u32 = 16384;
    if !cfg!(target_os = "linux") {
        return println!("\nSkipped: peak memory, which is read from Linux's /proc");
    }
    print_heading("Peak memory, 16384x16384 soup", "MB", "file MB", "bits");
    let file = save_as_rle(folder, &soup_flags(SIDE));
    let file_megabytes = fs::metadata(&file).unwrap().len() as f64 / 1e6;
    let flags = "--headless --generations 100";
    let random = peak_bytes(&mut life(&format!("{} {flags}", soup_flags(SIDE))));
    let loaded = peak_bytes(life(flags).arg(file));
    for (name, bytes, file) in [("--random", random, 0.0), ("RLE", loaded, file_megabytes)] {
        print_row(name, bytes / 1e6, file, 8.0 * bytes / f64::from(SIDE * SIDE));
    }
}

/// Times whole processes, from their start to their exit.
fn guns_against_hashlife(folder: &Path) {
    const GENERATION: u64 = 1 << 30;
    print_heading("Against bgolly's HashLife", "life ms", "bgolly ms", "faster");
    for name in ["gosper-gun", "simkin-gun"] {
        let file = save_as_rle(folder, &format!("--example {name}"));
        let mut ours = life_command("", Some(&file), GENERATION);
        let mut theirs = Command::new("bgolly");
        let generation = GENERATION.to_string();
        theirs.args(["-a", "HashLife", "-m", &generation, "-i", &generation]).arg(&file);

        let population = json_number(&run(&mut ours, "").ok(), "population");
        let printed = run(&mut theirs, "").ok().replace(',', "");
        assert!(printed.contains(&format!("{GENERATION}: {population}\n")), "{printed}");
        // Cargo adds folders of its own, in which each program would first look for its libraries.
        for command in [&mut ours, &mut theirs] {
            command.env_remove("LD_LIBRARY_PATH");
        }
        let [life, golly] = fastest(WHOLE_PROCESS_ROUNDS, [ours, theirs]);
        print_row(&format!("{name} at generation 2^30"), life, golly, golly / life);
    }
}

/// Times the search for the fate of a block and a square fleet of gliders, ten cells apart.
fn fleets(folder: &Path) {
    let settle = |side: usize| {
        let rows = ["bo8b", "2bo7b", "3o7b"].map(|row| row.repeat(side)).join("$\n");
        let file = folder.join(format!("fleet{side}.rle"));
        fs::write(&file, format!("2o$2o9$\n{}!", format!("{rows}8$\n").repeat(side))).unwrap();
        let mut command = life("--unbounded --headless --json");
        command.arg(file);
        // The census calls a glider xq4_153.
        assert_eq!(json_number(&run(&mut command, "").ok(), "xq4_153"), (side * side) as u64);
        command
    };
    print_heading("Ten times the ships", "more ms", "fewer ms", "ratio");
    for (fewer, more) in [(14, 45), (45, 143)] {
        let [few, many] = fastest(SOME_ROUNDS, [settle(fewer), settle(more)]);
        print_row(
            &format!("{} gliders, not {}", more * more, fewer * fewer),
            many,
            few,
            many / few,
        );
    }
}

/// Times a search that finds nothing, among 2,000 gliders on their way to a target. `life` searches
/// only when it is asked for generation 12,000 or later, and then steps if it has found nothing.
fn salvo(_folder: &Path) {
    let file = Path::new(golly::PATTERNS).join("Life/Syntheses/slow-salvo-MWSS-oscillator.rle.gz");
    let commands = [12_000, 11_999].map(|at| life_command("--unbounded", Some(&file), at));
    let [searching, stepping] = fastest(FEW_ROUNDS, commands);
    print_heading("With the search, and without", "with ms", "plain ms", "ratio");
    print_row("Golly's slow salvo", searching, stepping, searching / stepping);
}

fn against_threads_and_lifealg() {
    // Each contender is two commands: one for 1000 generations, and one that only loads.
    let soup = |side: u32, threads: &str| {
        [1000, 0].map(|generations| {
            let mut command = life_command(&soup_flags(side), None, generations);
            command.env("RAYON_NUM_THREADS", threads);
            command
        })
    };
    let time_both = |rounds, [a, b]: [Command; 2], [c, d]: [Command; 2]| {
        without_loading(fastest(rounds, [a, b, c, d]))
    };
    print_heading("Two threads against one", "two ms", "one ms", "faster");
    let [two, one] = time_both(FEW_ROUNDS, soup(4096, "2"), soup(4096, "1"));
    print_row("4096x4096 soup, 1000 generations", two, one, one / two);

    let Some(program) = env::var_os("LIFEALG") else {
        return println!("\nSkipped: lifealg, since LIFEALG does not name its program");
    };
    print_heading("Against lifealg's best", "life ms", "its ms", "faster");
    for (side, threads, rounds) in
        [(1024, "1", SOME_ROUNDS), (4096, "1", FEW_ROUNDS), (4096, "2", FEW_ROUNDS)]
    {
        let races = ["avx2", "avx22", "avx23"].map(|kernel| {
            let peer = [1000, 0].map(|generations| {
                let flags = format!("-t {threads} -w {side} -h {side} -m {generations} -i 1000 -r");
                let mut command = Command::new(&program);
                command.args(flags.split(' ')).arg(kernel);
                command
            });
            time_both(rounds, soup(side, threads), peer)
        });
        let [life, peer] = races.into_iter().min_by(|a, b| a[1].total_cmp(&b[1])).unwrap();
        print_row(&format!("{side}x{side} soup, threads: {threads}"), life, peer, peer / life);
    }
}

/// Checks that `life` and bgolly reach the same population, and prints how long each takes.
fn compare_with_bgolly(
    name: &str,
    file: &Path,
    file_for_golly: &Path,
    generations: u64,
    rounds: u32,
) {
    let json = run(&mut life_command("", Some(file), generations), "").ok();
    assert_eq!(json_number(&json, "population"), golly::population(file, generations), "{name}");
    let [life, golly] = without_loading(fastest(
        rounds,
        [
            life_command("", Some(file), generations),
            life_command("", Some(file), 0),
            bgolly_command(file_for_golly, generations),
            bgolly_command(file_for_golly, 0),
        ],
    ));
    print_row(name, life, golly, golly / life);
}

fn life_command(flags: &str, file: Option<&Path>, generations: u64) -> Command {
    let mut command = life(&format!("{flags} --headless --json --generations {generations}"));
    command.args(file).env("RAYON_NUM_THREADS", "1");
    command
}

fn bgolly_command(file: &Path, generations: u64) -> Command {
    golly::bgolly(&["-q", "-q"], file, generations)
}

/// Runs the commands in turns, and returns each one's least milliseconds.
fn fastest<const N: usize>(rounds: u32, mut commands: [Command; N]) -> [f64; N] {
    let mut least = [f64::MAX; N];
    for _ in 0..rounds {
        for (command, least) in commands.iter_mut().zip(&mut least) {
            let start = Instant::now();
            assert!(
                command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success()
            );
            *least = least.min(start.elapsed().as_secs_f64() * 1000.0);
        }
    }
    least
}

/// Takes the times of two runs, each followed by its time for 0 generations, and returns each run's
/// time without its loading.
fn without_loading([first, first_loading, second, second_loading]: [f64; 4]) -> [f64; 2] {
    [first - first_loading, second - second_loading]
}

fn save_as_rle(folder: &Path, flags: &str) -> PathBuf {
    let path = folder.join(flags.replace(|c: char| !c.is_alphanumeric(), "") + ".rle");
    run(life(flags).arg("--output").arg(&path), "").ok();
    path
}

/// Copies `file` without the grid in its header. That makes bgolly several times faster on soups.
fn unbounded_copy(file: &Path) -> PathBuf {
    let rle = fs::read_to_string(file).unwrap();
    let (header, rest) = rle.split_once(":P").unwrap();
    let copy = file.with_extension("unbounded.rle");
    fs::write(&copy, format!("{header}{}", &rest[rest.find('\n').unwrap()..])).unwrap();
    copy
}

/// Returns a command's peak memory. It is read after the run, while the program is still blocked on
/// printing its grid.
fn peak_bytes(command: &mut Command) -> f64 {
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let kibibytes = process_status(child.id(), "VmHWM");
    child.kill().and_then(|()| child.wait()).unwrap();
    kibibytes as f64 * 1024.0
}

fn print_heading(title: &str, first: &str, second: &str, ratio: &str) {
    println!("\n{title:<40}{first:>10}{second:>10}{ratio:>8}");
}

fn print_row(name: &str, first: f64, second: f64, ratio: f64) {
    println!("{name:<40}{first:>10.1}{second:>10.1}{ratio:>8.2}");
}
