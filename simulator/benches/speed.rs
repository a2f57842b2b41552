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

const SOUP: &str = "--random=1 --size";

fn main() {
    let folder = TempDir::new().unwrap();
    guns_against_hashlife(folder.path());
    fleets(folder.path());
    // `cargo bench --bench speed -- unbounded` runs only those two.
    if env::args().any(|argument| argument == "unbounded") {
        return;
    }
    let soup = |side: u32| save_as_rle(folder.path(), &format!("{SOUP} {side}x{side}"));
    let on_4096 =
        |name: &str| save_as_rle(folder.path(), &format!("--example {name} --size 4096x4096"));

    print_heading("Against bgolly", "life ms", "bgolly ms", "faster");
    let small = soup(1024);
    compare_with_bgolly(
        "1024x1024 soup, 1000 generations",
        &small,
        &unbounded_copy(&small),
        1000,
        25,
    );
    let large = soup(4096);
    compare_with_bgolly(
        "4096x4096 soup, 1000 generations",
        &large,
        &unbounded_copy(&large),
        1000,
        7,
    );
    compare_with_bgolly(
        "1024x1024 soup, 20,000 generations",
        &small,
        &unbounded_copy(&small),
        20_000,
        7,
    );
    let (acorn, gun) = (on_4096("acorn"), on_4096("gosper-gun"));
    compare_with_bgolly("Acorn on 4096x4096, 5206 generations", &acorn, &acorn, 5206, 100);
    compare_with_bgolly("Gosper gun on 4096x4096, 10,000", &gun, &gun, 10_000, 9);

    let with_no_edges =
        |name: &str| save_as_rle(folder.path(), &format!("--example {name} --unbounded"));
    let (acorn, gun) = (with_no_edges("acorn"), with_no_edges("gosper-gun"));
    compare_with_bgolly("Acorn, unbounded, 5206 generations", &acorn, &acorn, 5206, 100);
    compare_with_bgolly("Gosper gun, unbounded, 10,000", &gun, &gun, 10_000, 9);

    let rabbits = folder.path().join("rabbits.rle");
    fs::write(&rabbits, "x = 7, y = 3\no3b3o$3o2bo$bo!").unwrap();
    for (name, file, lifespan) in [("Acorn", &acorn, 5206), ("Rabbits", &rabbits, 17_331)] {
        let mut settle = life("--unbounded --headless --json");
        assert_eq!(json_number(&run(settle.arg(file), "").ok(), "generation"), lifespan);
        let times = [
            settle,
            life_command("", Some(file), 0),
            bgolly_command(file, lifespan),
            bgolly_command(file, 0),
        ];
        let [life, golly] = without_loading(fastest(100, times));
        print_row(&format!("{name}, until settled"), life, golly, golly / life);
    }

    let (ten, hundred) = (unbounded_copy(&soup(3650)), unbounded_copy(&soup(11540)));
    let load =
        |file: &Path, side: u32| life_command(&format!("--size {side}x{side}"), Some(file), 0);
    let [ours_10, theirs_10, ours_100] =
        fastest(5, [load(&ten, 3650), bgolly_command(&ten, 0), load(&hundred, 11540)]);
    print_row("Loading a soup of 10 MB", ours_10, theirs_10, theirs_10 / ours_10);

    print_heading("Against the plain case", "ms", "plain ms", "ratio");
    print_row("Loading a soup of 100 MB, not 10", ours_100, ours_10, ours_100 / ours_10);
    for flags in [
        "1024x1024 --wrap",
        "1025x1024",
        "1025x1024 --wrap",
        "1024x1024 --rule B36/S23",
        "1024x1024 --rule B1357/S1357",
    ] {
        let of =
            |flags: &str, generations| life_command(&format!("{SOUP} {flags}"), None, generations);
        let [cost, plain] = without_loading(fastest(
            15,
            [of(flags, 1000), of(flags, 0), of("1024x1024", 1000), of("1024x1024", 0)],
        ));
        print_row(flags, cost, plain, cost / plain);
    }

    against_threads_and_lifealg();

    if cfg!(target_os = "linux") {
        print_heading("Peak memory, 16384x16384 soup", "MB", "file MB", "bits");
        let file = soup(16384);
        let file_megabytes = fs::metadata(&file).unwrap().len() as f64 / 1e6;
        let flags = "--headless --generations 100";
        let random = peak_bytes(&mut life(&format!("{SOUP} 16384x16384 {flags}")));
        let loaded = peak_bytes(life(flags).arg(file));
        for (name, bytes, file) in [("--random", random, 0.0), ("RLE", loaded, file_megabytes)] {
            print_row(name, bytes / 1e6, file, 8.0 * bytes / (16384.0 * 16384.0));
        }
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
        let [life, golly] = fastest(200, [ours, theirs]);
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
        assert_eq!(json_number(&run(&mut command, "").ok(), "xq4_153"), (side * side) as u64);
        command
    };
    print_heading("Ten times the ships", "more ms", "fewer ms", "ratio");
    for (fewer, more) in [(14, 45), (45, 143)] {
        let [few, many] = fastest(15, [settle(fewer), settle(more)]);
        print_row(
            &format!("{} gliders, not {}", more * more, fewer * fewer),
            many,
            few,
            many / few,
        );
    }
}

fn against_threads_and_lifealg() {
    let soup = |side: u32, threads: &str| {
        [1000, 0].map(|generations| {
            let mut command = life_command(&format!("{SOUP} {side}x{side}"), None, generations);
            command.env("RAYON_NUM_THREADS", threads);
            command
        })
    };
    let pair = |rounds, [a, b]: [Command; 2], [c, d]: [Command; 2]| {
        without_loading(fastest(rounds, [a, b, c, d]))
    };
    print_heading("Two threads against one", "two ms", "one ms", "faster");
    let [two, one] = pair(9, soup(4096, "2"), soup(4096, "1"));
    print_row("4096x4096 soup, 1000 generations", two, one, one / two);

    let Some(program) = env::var_os("LIFEALG") else {
        return println!("\nSkipped: lifealg, since LIFEALG does not name its program");
    };
    print_heading("Against lifealg's best", "life ms", "its ms", "faster");
    for (side, threads, rounds) in [(1024, "1", 50), (4096, "1", 9), (4096, "2", 9)] {
        let races = ["avx2", "avx22", "avx23"].map(|kernel| {
            let peer = [1000, 0].map(|generations| {
                let flags = format!("-t {threads} -w {side} -h {side} -m {generations} -i 1000 -r");
                let mut command = Command::new(&program);
                command.args(flags.split(' ')).arg(kernel);
                command
            });
            pair(rounds, soup(side, threads), peer)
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
