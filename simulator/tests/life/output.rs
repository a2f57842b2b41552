//! `--output`, in each format.

use std::{collections::HashSet, fs, path::PathBuf};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_graphics_simulator::SimulatorDisplay;
use tempfile::TempDir;

use crate::support::{Ran, life, run};

const GLIDER: &str = "#N Glider\n#O Richard K. Guy\n#C It moves.\nx = 3, y = 3\nbo$2bo$3o!";

struct Saved {
    path: PathBuf,
    ran: Ran,
    _folder: TempDir,
}

impl Saved {
    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }
}

fn save(name: &str, flags: &str, input: &str) -> Saved {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    let ran = run(life(flags).arg("--output").arg(&path), input);
    assert_eq!(ran.status, Some(0), "{ran:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    Saved { path, ran, _folder: folder }
}

/// Each frame's pixels and its delay.
fn frames(saved: &Saved) -> Vec<(Vec<u8>, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(fs::File::open(&saved.path).unwrap()).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    decoder
        .into_iter()
        .map(Result::unwrap)
        .map(|frame| (frame.buffer.into(), frame.delay))
        .collect()
}

#[test]
fn patterns_keep_the_grid_and_the_credits() {
    let flags = "- --size 5x4 --wrap --rule B36/S23";
    let cells = save("a.CELLS", flags, GLIDER).text();
    let notes = "!Name: Glider\n!Author: Richard K. Guy\n!It moves.\n";
    assert_eq!(cells, format!("{notes}!Rule: B36/S23:T5,4\n.....\n..O..\n...O.\n.OOO.\n"));
    let rle = save("a.rle", "-", &cells).text();
    assert_eq!(save("b.cells", "-", &rle).text(), cells);
}

#[test]
fn headless_and_generations_run_the_game_first() {
    let population = |saved: Saved| saved.text().matches('O').count();
    assert_eq!(population(save("a.cells", "-", "3o$bo!")), 4);
    assert_eq!(population(save("a.cells", "- --generations 8", "3o$bo!")), 20);
    assert_eq!(population(save("a.cells", "- --headless", "3o$bo!")), 12);
    assert!(save("a.png", "- --headless --json", "3o$bo!").ran.out.contains("\"period\":2"));
}

#[test]
fn a_png_is_the_grid_alone_or_a_boards_screen() {
    let open =
        |flags| SimulatorDisplay::<Rgb888>::load_png(&save("a.png", flags, "O.\n..").path).unwrap();
    let grid = open("-");
    assert_eq!(grid.size(), Size::new(641, 321));
    let cell = |x: i32, y: i32| grid.get_pixel(Point::new(32 * x + 16, 32 * y + 16));
    assert!(cell(9, 4).b() > 4 * cell(9, 4).r() && cell(10, 4) == Rgb888::WHITE);
    assert_eq!(open("- --board pico-display").size(), Size::new(240, 135));
    assert!(open("- --board pico-oled") != open("- --board pico-oled --generations 0"));
}

#[test]
fn a_gif_of_a_cycle_loops_without_a_seam() {
    let flags = "- --wrap --size 5x5 --speed 10 --theme age";
    let one_turn = frames(&save("a.gif", flags, GLIDER));
    let two_turns = frames(&save("a.gif", &format!("{flags} --generations 39"), GLIDER));
    assert_eq!((one_turn.len(), one_turn[0].1), (20, 10));
    assert!(one_turn == two_turns[20..]);
}

#[test]
fn a_gif_of_a_cycle_is_whole_however_soon_its_each_ends_it() {
    for each in [16, 20, 28, 29, 30] {
        let gif = save("a.gif", &format!("--example pentadecathlon --each {each} --json"), "");
        let is_cycle = gif.ran.out.contains(r#""period":15"#);
        assert!(frames(&gif).len() == 15 && is_cycle, "{each}");
    }
}

#[test]
fn a_gif_ends_with_the_empty_grid_or_at_its_cap() {
    assert_eq!(frames(&save("a.gif", "-", "OO")).len(), 2);
    let capped = save("a.gif", "--random=1 --endless --board pico-oled", "");
    assert!(frames(&capped).len() == 1000 && capped.ran.err.contains("capped"));
}

#[test]
fn a_path_that_cannot_be_written_has_status_1() {
    let ran = run(&mut life("--output no/such/folder.rle"), "");
    assert!(
        ran.status == Some(1) && ran.err.starts_with("no/such/folder.rle: cannot write"),
        "{ran:?}"
    );
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_the_old_file_and_a_good_one_follows_a_link() {
    let old = save("a.rle", "-", GLIDER);
    let before = fs::read(&old.path).unwrap();
    let mut limited = std::process::Command::new("sh");
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" --random=1 --size 500x500 --output "$1""#;
    let ran = run(limited.args(["-c", script, env!("CARGO_BIN_EXE_life")]).arg(&old.path), "");
    assert_eq!((ran.status, fs::read(&old.path).unwrap()), (Some(1), before.clone()));
    assert_eq!(fs::read_dir(old.path.parent().unwrap()).unwrap().count(), 1);

    let link = old.path.with_file_name("link.rle");
    std::os::unix::fs::symlink(&old.path, &link).unwrap();
    run(life("--output").arg(&link), "").ok();
    assert!(link.is_symlink() && fs::read(&old.path).unwrap() != before);
}

#[test]
#[cfg(unix)]
fn a_dangling_link_gets_its_file_and_a_circle_of_links_an_error() {
    let folder = TempDir::new().unwrap();
    let link = |name: &str, target: &str| {
        std::os::unix::fs::symlink(target, folder.path().join(name)).unwrap();
        folder.path().join(name)
    };
    let (first, second) = (link("a.rle", "b.rle"), link("b.rle", "new.rle"));
    run(life("--output").arg(&first), "").ok();
    assert!(first.is_symlink() && second.is_symlink() && folder.path().join("new.rle").is_file());

    let circle = link("c.rle", "c.rle");
    let ran = run(life("--output").arg(&circle), "");
    assert!(ran.status == Some(1) && ran.err.contains("circle") && circle.is_symlink(), "{ran:?}");
}

#[test]
fn a_gif_has_its_speed_on_the_whole() {
    for (speed, hundredths) in [(30, 400), (40, 300), (7, 1714), (1000, 240)] {
        let gif = save(
            "a.gif",
            &format!("- --size 3x3 --board pico-oled --generations 119 --speed {speed}"),
            "OOO",
        );
        assert_eq!(frames(&gif).iter().map(|(_, delay)| delay).sum::<u16>(), hundredths);
    }
}

#[test]
fn a_gif_reports_the_generation_that_it_was_made_for() {
    for (flags, first_line) in [
        ("", "!Period 2 from generation 9, population 12."),
        ("--generations 8", "!Stopped at generation 8, population 20."),
        ("--generations 9999", "!Stopped at generation 999, population 12."),
    ] {
        let printed =
            save("a.gif", &format!("- --board pico-oled --headless {flags}"), "3o$bo!").ran.out;
        let plain =
            run(&mut life(&format!("- --headless {}", flags.replace("9999", "999"))), "3o$bo!");
        assert!(printed.starts_with(first_line) && printed == plain.ok(), "{printed}");
    }
}

#[test]
fn a_picture_of_a_cycles_start_is_that_of_its_generation() {
    let png = |flags: &str, input| fs::read(&save("a.png", flags, input).path).unwrap();
    for (input, start) in [(GLIDER, 15), ("3o$bo!", 9), ("bo$3bo$2o2b3o!", 65), ("3o!", 0)] {
        let by_number = png(&format!("- --theme age --generations {start}"), input);
        assert!(png("- --theme age --headless", input) == by_number, "{input}");
    }
    // Only the period in the status line can make these differ.
    for input in ["3o!", "2bo4bo$2ob4ob2o$2bo4bo!"] {
        let unknown = png("- --board pico-display --generations 0", input);
        assert!(png("- --board pico-display --headless", input) != unknown, "{input}");
    }
}

#[test]
fn a_matrix_has_a_pixel_for_each_led_and_loops_unless_it_is_run_to_its_fate() {
    let lit = |flags: &str, input| {
        let png = SimulatorDisplay::<Rgb888>::load_png(&save("a.png", flags, input).path).unwrap();
        let points = png.bounding_box().points();
        (png.size(), points.filter(|&point| png.get_pixel(point) != Rgb888::BLACK).count())
    };
    for (board, size) in [("pico-max7219", Size::new(32, 8)), ("pico-ws2812", Size::new(16, 16))] {
        assert_eq!(lit(&format!("--board {board}"), ""), (size, 34));
        assert_eq!(lit(&format!("- --board {board} --generations 2"), "O").1, 1);
        assert_eq!(lit(&format!("- --board {board} --headless"), "O").1, 0);
    }
}

#[test]
fn a_uf2_is_of_version_1_unless_it_needs_more() {
    for (flags, version) in [
        ("pico-display --endless --theme age --brightness 100", 1),
        ("pico-ws2812 lifedata", 1),
        ("pico-ws2812", 4),
        ("pico-oled --loop", 2),
        ("pico-oled --brightness 99", 2),
        ("pico-oled --grid-only --size 128x64", 2),
    ] {
        let uf2 = fs::read(&save("a.uf2", &format!("--board {flags}"), "").path).unwrap();
        assert_eq!(uf2[32..40], [b'L', b'I', b'F', b'E', version, 0, 0, 0], "{flags}");
    }
}

#[test]
fn with_no_edges_a_gif_keeps_one_size_and_every_frame_has_cells() {
    let gif = frames(&save("a.gif", "- --unbounded --generations 150", "b2o$2o$bo!"));
    let is_blue = |pixel: &[u8]| pixel[2] > 200 && pixel[0] < 60;
    assert_eq!(gif.len(), 151);
    assert!(
        gif.iter()
            .all(|(pixels, _)| pixels.len() == gif[0].0.len() && pixels.chunks(4).any(is_blue))
    );
}

#[test]
fn explaining_goes_into_pictures_in_every_theme() {
    for theme in ["classic", "dark", "age"] {
        // This rule has all four marks.
        let flags = format!("--random=1 --rule B36/S235 --explain --theme {theme} --generations 3");
        let png = SimulatorDisplay::<Rgb888>::load_png(&save("a.png", &flags, "").path).unwrap();
        let colors =
            HashSet::<_>::from_iter(png.bounding_box().points().map(|at| png.get_pixel(at)));
        assert!(
            (30..200).contains(&colors.len()),
            "{} colours would outgrow a palette",
            colors.len()
        );
        let pixels = png.bounding_box().points().map(|at| png.get_pixel(at));
        let (last_frame, _) = frames(&save("a.gif", &flags, "")).pop().unwrap();
        assert!(pixels.flat_map(|it| [it.r(), it.g(), it.b(), 255]).eq(last_frame));
    }
    assert!(save("a.png", "--explain --size 400x10", "").ran.err.contains("too small"));
}

#[test]
fn saving_onto_the_file_that_was_read_keeps_its_words_or_is_refused() {
    let folder = TempDir::new().unwrap();
    let save_in_place = |name: &str, bytes: &[u8]| {
        fs::write(folder.path().join(name), bytes).unwrap();
        let ran = run(life(&format!("{name} --output ./{name}")).current_dir(folder.path()), "");
        (ran, fs::read(folder.path().join(name)).unwrap())
    };
    let (ran, text) =
        save_in_place("a.cells", b"Hi Al,\n```\n.O.\n! between\n..O\nOOO\n```\nBye now");
    assert!(ran.ok().is_empty() && text.starts_with(b"!Hi Al,\n!between\n!Bye now\n!Rule:"));
    assert!(save_in_place("a.csv", b"1,1,1").0.ok().is_empty());
    for (name, bytes) in [
        ("a.cells", &b"!Author: Fran\xe7ois\nOOO"[..]),
        ("a.rle", &[b"#C a long remark\n".repeat(100_000), b"3o!".into()].concat()),
        ("a.csv", b"!Rule: B36/S23\n1,1,1"),
        ("a.png", b"OOO"),
    ] {
        let (ran, text) = save_in_place(name, bytes);
        assert!(
            ran.status == Some(1) && ran.err.contains("would lose") && text == bytes,
            "{ran:?}"
        );
    }
}

/// If the view has moved as far as the ship, a loop's first frame follows on from its last.
#[test]
fn a_spaceships_gif_slides_the_grid_by_an_even_share_of_its_move() {
    let gif = frames(&save("a.gif", "- --unbounded", GLIDER));
    let width = 641;
    // The grid's lines are 32 pixels apart, and a glider moves by one of those in four frames.
    let first_line = |(pixels, _): &(Vec<u8>, u16)| {
        let is_line = |x: &usize| (40..80).all(|y| pixels[4 * (y * width + x)] < 250);
        (32..64).find(is_line).unwrap() % 32
    };
    let lines = Vec::from_iter(gif.iter().map(first_line));
    assert_eq!(lines.len(), 4);
    assert!((0..4).all(|frame| (lines[frame] + 24) % 32 == lines[(frame + 1) % 4]), "{lines:?}");
}

#[test]
fn cells_too_far_apart_to_load_never_replace_the_file_that_was_read() {
    let folder = TempDir::new().unwrap();
    let (original, flags) = ("b2o$2o$bo!", "r.rle --unbounded --generations 1000000 --output");
    fs::write(folder.path().join("r.rle"), original).unwrap();
    let save_as = |name| run(life(flags).arg(name).current_dir(folder.path()), "");
    let refused = save_as("r.rle");
    assert!(refused.status == Some(1) && refused.err.contains("another name"), "{refused:?}");
    assert_eq!(fs::read_to_string(folder.path().join("r.rle")).unwrap(), original);
    let saved = save_as("later.rle");
    assert!(saved.status == Some(0) && saved.err.contains("for another program"), "{saved:?}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn every_saves_a_table_of_populations() {
    // A blinker loses two cells and gains two in every step.
    let table = save("a.csv", "- --every 2 --generations 5", "OOO").text();
    assert_eq!(table, "generation,population,births,deaths\n0,3,0,0\n2,3,2,2\n4,3,2,2\n");
}
