//! Golly's `bgolly`, as an independent judge of how a pattern evolves.

use std::{fs, path::Path, process::Command};

use super::run;

/// Where Debian keeps the patterns that come with Golly.
pub const PATTERNS: &str = "/usr/share/golly/Patterns";

pub fn bgolly(flags: &[&str], file: &Path, generations: u64) -> Command {
    let mut command = Command::new("bgolly");
    command.args(["-m", &generations.to_string(), "-i", &generations.max(1).to_string()]);
    command.args(["-a", "QuickLife"]).args(flags).arg(file);
    command
}

pub fn population(file: &Path, generations: u64) -> u64 {
    let printed = run(&mut bgolly(&[], file, generations), "").ok().replace(',', "");
    let label = format!("{generations}: ");
    let population = printed.lines().find_map(|line| line.strip_prefix(&label));
    population.unwrap_or_else(|| panic!("{}: {printed}", file.display())).trim().parse().unwrap()
}

/// The cells of a bounded grid after some generations, as rows of `.` and `O`.
pub fn picture(file: &Path, (width, height): (usize, usize), generations: usize) -> String {
    let corners = |side: usize| (-(side as i64 / 2), (side - side / 2) as i64 - 1);
    let ((left, right), (top, bottom)) = (corners(width), corners(height));
    // On a bounded grid a larger step still moves on only one generation.
    let steps = "step 1\n".repeat(generations);
    let script = file.with_extension("commands");
    fs::write(&script, format!("{steps}copy {left} {top} {right} {bottom}\nshowcut\n")).unwrap();

    let mut rows = vec![vec!['.'; width]; height];
    for line in run(Command::new("bgolly").arg("--exec").arg(script).arg(file), "").ok().lines() {
        let numbers: Result<Vec<usize>, _> = line.split(' ').map(str::parse).collect();
        if let Ok(&[x, y]) = numbers.as_deref() {
            rows[y][x] = 'O';
        }
    }
    rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
}
