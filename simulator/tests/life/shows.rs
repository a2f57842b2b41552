//! The flags of a show and of a board's panel.

use std::fs;

use life_simulator::export::uf2;
use tempfile::TempDir;

use crate::support::{json_number, life, run};

#[test]
fn files_examples_and_texts_play_in_the_order_given() {
    let flags =
        "--example glider - --text I --example blinker --size 7x5 --each 0 --every 1 --json";
    let printed = run(&mut life(flags), "OO").ok();
    let populations = Vec::from_iter(printed.lines().map(|it| json_number(it, "population")));
    // An I of three by five has nine cells.
    assert_eq!(populations, [5, 2, 9, 3]);
}

#[test]
fn a_looping_shows_gif_is_one_turn_with_each_hold() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("show.gif");
    let flags = "--text HI - --each 1 --loop --hold 3 --speed 4 --output";
    run(life(flags).arg(&path), "!Hold: 0.5\nOOO").ok();
    let mut gif = gif::Decoder::new(fs::File::open(&path).unwrap()).unwrap();
    let delays = std::iter::from_fn(|| gif.read_next_frame().unwrap().map(|frame| frame.delay));
    assert_eq!(Vec::from_iter(delays), [300, 25, 50, 25]);

    run(life("--example glider --each 5 --loop --output").arg(&path), "").ok();
    assert_eq!(gif::Decoder::new(fs::File::open(path).unwrap()).unwrap().into_iter().count(), 6);
}

#[test]
fn saving_onto_a_file_of_words_is_refused() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("name.cells");
    fs::write(&path, "!Text: ANNA").unwrap();
    assert!(run(life("--output").args([&path, &path]), "").err.contains("lose its !Text:"));
    assert_eq!(fs::read_to_string(path).unwrap(), "!Text: ANNA");
}

#[test]
fn flags_that_a_show_or_a_panel_cannot_use_are_usage_errors() {
    for (flags, words) in [
        ("- - --headless", "only once"),
        ("--text A --text B --output x.rle", "only generation 0"),
        ("--text A --text B --board pico-oled --generations 1 --output x.uf2", "from their start"),
        ("--colours reed", "CSS colour"),
        ("--colours #ff000080", "transparent"),
        ("--hold -1", "0 to 3600"),
        ("--board microbit --output x.uf2", "a micro:bit a .hex"),
        ("--board pico-oled --output x.hex", "a Pico takes a .uf2"),
        ("--board microbit --output x.hex", "--firmware"),
        ("--board microbit --milliamps 900", "no limit"),
        ("--board microbit --colour-order bgr", "no choice of colour order"),
        ("--board pico-display --scale 20", "at most 4096 pixels"),
        ("--panel 8x8", "--board"),
        ("--panel 8x8 --unbounded --headless", "--unbounded"),
        ("--board pico-ws2812 --panel 32x32", "--milliamps"),
        ("--board pico-oled --find-wiring --output x.uf2", "matrix"),
    ] {
        let ran = run(&mut life(flags), "");
        assert!(ran.status == Some(2) && ran.err.contains(words), "{flags}: {ran:?}");
    }
}

#[test]
fn only_the_boards_own_whole_firmware_is_joined_to_a_show() {
    let folder = TempDir::new().unwrap();
    let [image, gift, again] =
        ["image.uf2", "gift.uf2", "again.uf2"].map(|it| folder.path().join(it));
    let program = [&[7; 5000][..], b"life firmware for pico-display, record 4\0"].concat();
    let mut file = Vec::new();
    uf2::write(&mut file, [&program; 2].map(Vec::as_slice), &[]).unwrap();
    let join = |board: &str, from, to| {
        let flags = format!("--text HI --board {board} --firmware");
        run(life(&flags).arg(from).arg("--output").arg(to), "")
    };
    for (board, length) in [("pico-display-2", file.len()), ("pico-display", file.len() - 512)] {
        fs::write(&image, &file[..length]).unwrap();
        let ran = join(board, &image, &gift);
        assert!(ran.status == Some(1) && ran.err.contains("firmware/build") && !gift.exists());
    }
    fs::write(&image, &file).unwrap();
    join("pico-display", &image, &gift).ok();
    join("pico-display", &gift, &again).ok();
    let gift = fs::read(gift).unwrap();
    // A sector more for each chip.
    assert!(gift.len() == file.len() + 2 * 16 * 512 && gift == fs::read(again).unwrap());
}

#[test]
fn a_run_that_a_files_each_line_ends_says_so_once() {
    let notice = "life: stopped at generation 10, because the file has the line '!Each: 10'\n";
    for (flags, is_told) in [
        ("--headless", true),
        ("--every 5", true),
        ("--headless --generations 11", true),
        ("--headless --generations 10", false),
        ("--headless --generations 9", false),
    ] {
        let ran = run(&mut life(&format!("- {flags}")), "!Each: 10\n.O\n..O\nOOO");
        assert_eq!(ran.err, if is_told { notice } else { "" }, "{flags}");
    }
}

#[test]
fn a_soup_plays_at_its_place_among_other_patterns() {
    let flags = "--example glider --random=1 --density 100 --example blinker --random=2 --size 7x5";
    let printed = run(&mut life(&format!("{flags} --each 0 --every 1 --json")), "").ok();
    let populations = Vec::from_iter(printed.lines().map(|it| json_number(it, "population")));
    assert_eq!(populations, [5, 35, 3, 35]);
}

#[test]
fn a_gift_with_no_timing_goes_round_in_a_minute_and_shows_its_name_for_a_fifth_of_that() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("gift.gif");
    // The last screenful of Christopher comes after 24 columns.
    for (name, readable_frames) in [("ANNA", 1), ("Christopher", 25)] {
        let flags = "--example heart --example glider --board pico-ws2812 --panel 32x8 --output";
        run(life(&format!("--text {name} {flags}")).arg(&path), "").ok();
        let mut gif = gif::Decoder::new(fs::File::open(&path).unwrap()).unwrap();
        assert_eq!((gif.width(), gif.height()), (640, 160));
        let delays = std::iter::from_fn(|| gif.read_next_frame().unwrap().map(|it| it.delay));
        let delays = Vec::from_iter(delays);
        let [readable, round] =
            [readable_frames, delays.len()].map(|n| delays[..n].iter().sum::<u16>());
        assert!(round < 6000 && 5 * readable >= round, "{name}: {readable} of {round}");
    }
}

#[test]
fn a_scaled_picture_of_a_matrix_has_round_leds_and_that_of_a_screen_square_pixels() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("leds.gif");
    let lit_pixels = |flags: &str| {
        run(life(&format!("- --generations 0 {flags} --output")).arg(&path), "O").ok();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut gif = options.read_info(fs::File::open(&path).unwrap()).unwrap();
        let frame = gif.read_next_frame().unwrap().unwrap();
        frame.buffer.chunks(4).filter(|pixel| pixel[0] == 255).count()
    };
    // A disc of 35 pixels across has an area of 962.
    assert!(lit_pixels("--board microbit --scale 40").abs_diff(962) < 20);
    assert_eq!(lit_pixels("--board microbit --scale 3"), 9);
    assert_eq!(lit_pixels("--board pico-oled --scale 5"), 25 * lit_pixels("--board pico-oled"));
}

#[test]
fn the_wiring_test_lists_the_colour_that_each_order_gives() {
    let folder = TempDir::new().unwrap();
    let printed = |board: &str| {
        let flags = format!("--board {board} --find-wiring --output");
        run(life(&flags).arg(folder.path().join("test.uf2")), "").ok()
    };
    // Orange is much red and a little green. Swapping green and blue makes that pink.
    assert!(printed("pico-hub75").contains("pink             --colour-order rbg\n"));
    assert!(printed("pico-ws2812").contains("yellowish green  --colour-order rgb\n"));
    assert!(!printed("pico-max7219").contains("--colour-order"));
}
