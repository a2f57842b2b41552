//! The manual says what the program does.

use std::{collections::BTreeSet, fs};

use crate::support::{life, project_root, run};

fn page(path: &str) -> String {
    fs::read_to_string(project_root().join(path)).unwrap()
}

fn flags_in<'t>(lines: impl Iterator<Item = &'t str>) -> BTreeSet<&'t str> {
    let words = lines.flat_map(|line| line.split(|c: char| !c.is_ascii_alphabetic() && c != '-'));
    words.filter(|word| word.len() > 2 && word.starts_with("--") && !word.ends_with('-')).collect()
}

#[test]
fn the_table_of_flags_matches_the_help() {
    let (help, manual) = (run(&mut life("--help"), "").ok(), page("docs/usage.md"));
    let first_cells =
        manual.lines().filter_map(|line| line.strip_prefix("| ")?.split(" | ").next());
    assert_eq!(flags_in(first_cells), flags_in(help.lines()));
    assert!(flags_in(help.lines()).len() > 10);
}

#[test]
fn each_example_in_the_readme_is_a_glider() {
    let readme = page("README");
    let (_, section) = readme.split_once("\nWriting a pattern file\n").unwrap();
    let (section, _) = section.split_once("\nMore ways to play\n").unwrap();
    let examples: Vec<_> = section
        .split("\n\n")
        .filter(|block| block.starts_with("    ") && !block.contains("Directive"))
        .collect();
    assert!(examples.len() >= 3);
    for example in examples {
        let printed = run(&mut life("- --headless --generations 0"), example).ok();
        let rows: Vec<_> =
            printed.lines().filter(|row| !row.starts_with('!') && row.contains('O')).collect();
        let left = rows[2].find('O').unwrap();
        assert!(rows.iter().map(|row| &row[left..left + 3]).eq([".O.", "..O", "OOO"]), "{example}");
        assert_eq!(rows.concat().matches('O').count(), 5);
    }
}

/// The anchor that GitHub gives a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase();
    words.replace(|c: char| !c.is_alphanumeric() && c != ' ' && c != '-', "").replace(' ', "-")
}

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_a_heading() {
    let (docs, mut broken) = (project_root().join("docs"), Vec::new());
    for entry in fs::read_dir(&docs).unwrap() {
        let path = entry.unwrap().path();
        let Ok(text) = fs::read_to_string(&path) else { continue };
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { docs.join(file) };
            let is_heading = |line: &str| line.starts_with('#') && anchor(line) == heading;
            let has_heading = || fs::read_to_string(&target).unwrap().lines().any(is_heading);
            if !target.exists() || !heading.is_empty() && !has_heading() {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
