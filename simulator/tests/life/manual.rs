//! The manual's commands run, and print what the manual shows.
//!
//! In a `console` block, a line that starts with `$ ` is a command, and the lines below it are its
//! output on a terminal. A line of `...` stands for any lines. `cat` of a file that does not exist
//! yet creates that file.

use std::{env, fs, fs::File, io::Read, path::Path, process::Command};

use nix::pty::{Winsize, openpty};
use tempfile::TempDir;

use crate::support::project_root;

/// Each command in the `console` blocks of `page`, with the lines of its output.
fn commands(page: &str) -> Vec<(&str, Vec<&str>)> {
    let mut commands = Vec::<(_, Vec<_>)>::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| !line.starts_with("```")) {
            match line.strip_prefix("$ ") {
                Some(command) => commands.push((command, Vec::new())),
                None => commands.last_mut().unwrap().1.push(line),
            }
        }
    }
    commands
}

/// Runs `command` in a shell, and returns the lines that stay on its terminal.
fn run_on_terminal(command: &str, folder: &Path) -> Vec<String> {
    let size = Winsize { ws_row: 50, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0 };
    let terminal = openpty(&size, None).unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_life")).parent().unwrap().display();
    let mut shell = Command::new("sh")
        .args(["-c", command])
        .env("PATH", format!("{programs}:{}", env::var("PATH").unwrap()))
        .current_dir(folder)
        .stdout(terminal.slave.try_clone().unwrap())
        .stderr(terminal.slave)
        .spawn()
        .unwrap();
    let mut text = Vec::new();
    // Linux ends a terminal's output with an error.
    let _ = File::from(terminal.master).read_to_end(&mut text);
    shell.wait().unwrap();
    // A carriage return within a line erases the progress of a long run.
    let text = String::from_utf8(text).unwrap();
    let visible = text.split("\r\n").map(|line| line.rsplit('\r').next().unwrap());
    Vec::from_iter(visible).join("\n").lines().map(String::from).collect()
}

fn is_shown_as(output: &[String], shown: &[&str]) -> bool {
    match (shown, output) {
        (["...", rest @ ..], _) => {
            (0..=output.len()).any(|skip| is_shown_as(&output[skip..], rest))
        }
        ([line, rest @ ..], [first, others @ ..]) => line == first && is_shown_as(others, rest),
        _ => shown.is_empty() && output.is_empty(),
    }
}

#[test]
fn the_manuals_commands_print_what_it_shows() {
    let (mut count, mut wrong) = (0, String::new());
    for entry in fs::read_dir(project_root().join("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "md") {
            continue;
        }
        let (page, folder) = (fs::read_to_string(&path).unwrap(), TempDir::new().unwrap());
        for (command, shown) in commands(&page) {
            let file = command.strip_prefix("cat ").map(|name| folder.path().join(name));
            if let Some(file) = file.filter(|file| !file.exists()) {
                fs::write(file, shown.join("\n") + "\n").unwrap();
                continue;
            }
            let output = run_on_terminal(command, folder.path());
            if !is_shown_as(&output, &shown) {
                wrong += &format!("{}\n$ {command}\n{}\n\n", path.display(), output.join("\n"));
            }
            count += 1;
        }
    }
    assert!(wrong.is_empty() && count >= 15, "{count} commands ran\n{wrong}");
}
