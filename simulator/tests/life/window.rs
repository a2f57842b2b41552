//! The real window, with real clicks and keys.
//!
//! The expected pictures come from a twin game in this process, which gets the same input through
//! the library. The library's own tests check what is in those pictures.

use std::{fs, thread::sleep, time::Duration};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{Board, Pointer, Settings};
use life_simulator::{
    play::{Canvas, Keystroke, Session},
    setup::{Options, Source, set_up},
};

use tempfile::TempDir;

use crate::support::{
    life, process_status, run,
    x11::{Server, Window, wait_for},
};

const GLIDER: &str = "!Name: Glider\n!Rule: B3/S23:T20,10\n.O.\n..O\nOOO";
const START: u32 = 0;
const STOP: u32 = 1;
const HELP: u32 = 2;

/// A game in this process that should look exactly like the one in the window.
struct Twin {
    session: Session,
    size: Size,
    scale: u32,
}

impl Twin {
    fn new(file: &str, size: Size, options: Options) -> Self {
        let mut session = Session::new(Source::File(file.into()), options).unwrap();
        session.begin(Duration::ZERO);
        Self { session, size, scale: 1 }
    }

    fn picture(&mut self) -> SimulatorDisplay<Rgb888> {
        let mut canvas = Canvas::new(self.size);
        self.session.game.invalidate();
        self.session.draw(&mut canvas, self.scale);
        canvas
    }

    /// Presses a key, given by its W3C name, perhaps after `Shift+`.
    fn press(&mut self, name: &str) -> &mut Self {
        let key = name.strip_prefix("Shift+").unwrap_or(name);
        self.session.key(Keystroke { shift: key != name, ..Keystroke::new(key) }, Duration::ZERO);
        self
    }

    fn point(&mut self, actions: &[Pointer]) -> &mut Self {
        actions.iter().for_each(|&action| self.session.point(action, Duration::ZERO));
        self
    }

    #[track_caller]
    fn assert_shown_in(&mut self, window: &Window) {
        let expected = self.picture();
        wait_for("the picture", || (window.screenshot(self.size) == expected).then_some(()));
    }

    /// Waits until the window shows one of the next generations.
    #[track_caller]
    fn assert_running_in(&mut self, window: &Window) {
        let mut next = || {
            self.session.tick(self.session.game.deadline().unwrap());
            self.picture()
        };
        let pictures: Vec<_> = (0..20).map(|_| next()).collect();
        wait_for("a step", || pictures.contains(&window.screenshot(self.size)).then_some(()));
    }
}

/// Waits until every pixel of the window has its `expected` colour.
#[track_caller]
fn assert_shows(window: &Window, expected: impl Fn(Point) -> Rgb888) {
    let size = window.size();
    wait_for("the picture", || {
        let shot = window.screenshot(size);
        let is_right = |point| shot.get_pixel(point) == expected(point);
        shot.bounding_box().points().all(is_right).then_some(())
    });
}

fn open(flags: &str, file: &str) -> (Window, Twin) {
    let window = Window::open(flags, file);
    let mut twin = Twin::new(file, window.size(), Options::default());
    twin.assert_shown_in(&window);
    (window, twin)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_three_buttons_answer_clicks() {
    let (window, mut twin) = open("-", GLIDER);
    assert_eq!(window.xdotool("getwindowname WINDOW"), "Glider (<stdin>) - Life\n");
    window.click(Point::new(400, 200));
    twin.point(&[Pointer::Moved(Point::new(400, 200)), Pointer::Down, Pointer::Up]);
    sleep(Duration::from_millis(2500));
    twin.assert_shown_in(&window);

    for _ in ["opens", "returns"] {
        window.click(window.button(HELP));
        twin.press("h").assert_shown_in(&window);
    }
    window.click(window.button(START));
    twin.press("Enter").assert_running_in(&window);
    window.click(window.button(STOP));
    assert!(window.output().starts_with("Stopped at generation "));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_button_shows_hover_and_press_and_acts_only_on_release() {
    let (window, mut twin) = open("- --json", GLIDER);
    let stop = window.button(STOP);
    window.xdotool(&format!("mousemove {} {}", stop.x, stop.y));
    twin.point(&[Pointer::Moved(stop)]).assert_shown_in(&window);
    window.xdotool("mousedown 1");
    twin.point(&[Pointer::Down]).assert_shown_in(&window);
    window.xdotool("mouseup 1");
    assert!(window.output().contains(r#""generation":0,"population":5,"outcome":"stopped""#));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_pattern_that_dies_ends_the_game() {
    let (window, _) = open("-", "OO");
    window.click(window.button(START));
    assert_eq!(window.output(), "Extinct at generation 1.\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn each_key_does_what_it_does_in_the_library() {
    let (window, mut twin) = open("-", GLIDER);
    let keys = [
        ("h", "h"),
        ("Escape", "Escape"),
        ("F1", "h"),
        ("H", "h"),
        ("Right", "ArrowRight"),
        ("e", "e"),
        ("E", "e"),
    ];
    for (key, button) in keys.into_iter().chain([("plus", "+"), ("minus", "-"), ("r", "r")]) {
        window.xdotool(&format!("key {key}"));
        twin.press(button).assert_shown_in(&window);
    }
    for (key, button) in [("Return", "Enter"), ("space", " ")] {
        window.xdotool(&format!("key {key}"));
        twin.press(button).assert_running_in(&window);
        window.xdotool("key r");
        twin.press("r").assert_shown_in(&window);
    }
    window.xdotool("key --delay 0 Return space");
    twin.press("Enter").press(" ").assert_shown_in(&window);
    window.xdotool("key Escape");
    assert_eq!(window.output(), "Stopped at generation 0, population 5.\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn zooming_panning_and_resizing() {
    let soup = run(&mut life("--random=1 --size 900x900 --headless --generations 50"), "").ok();
    let (window, mut twin) = open("-", &soup);
    let whole = twin.picture();
    // Only the press of a wheel button: X11 counts its release as a second notch.
    window.xdotool("mousemove 350 300 mousedown 4");
    twin.point(&[Pointer::Moved(Point::new(350, 300))]).session.turn_wheel(true);
    twin.assert_shown_in(&window);
    let zoomed = twin.picture();
    window.xdotool("mousedown 1 mousemove 420 260 mouseup 1");
    twin.point(&[Pointer::Down, Pointer::Moved(Point::new(420, 260)), Pointer::Up])
        .assert_shown_in(&window);
    assert!(whole != zoomed && zoomed != twin.picture());
    for (key, button) in [("Up", "ArrowUp"), ("shift+Left", "Shift+ArrowLeft"), ("0", "0")] {
        window.xdotool(&format!("key {key}"));
        twin.press(button).assert_shown_in(&window);
    }

    for (width, height) in [(1500, 990), (320, 240)] {
        window.xdotool(&format!("mousemove 1599 999 windowsize WINDOW {width} {height}"));
        twin.size = Size::new(width, height);
        twin.point(&[Pointer::Left]).assert_shown_in(&window);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_dense_display_gets_its_own_pixels() {
    let window = Window::open_with(life("-").env("WINIT_X11_SCALE_FACTOR", "2"), GLIDER);
    assert!(window.size().height < 1000, "the buttons are off the screen");
    let mut twin = Twin::new(GLIDER, window.size(), Options::default());
    twin.scale = 2;
    twin.assert_shown_in(&window);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_boards_pixels_are_scaled_by_a_whole_number() {
    let window = Window::open("- --board pico-oled", GLIDER);
    let (size, screen) = (window.size(), Size::new(128, 64));
    let scale = size.width / screen.width;
    assert!(scale > 1 && size == screen * scale);
    let expected =
        Twin::new(GLIDER, screen, Options { board: Some(Board::PICO_OLED), ..Options::default() })
            .picture();
    assert_shows(&window, |point| expected.get_pixel(point / scale as i32));
    window.click(window.button(STOP));
    assert!(window.output().starts_with("Stopped"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn displays_of_16_and_30_bits_show_the_game() {
    // A pixel of 16 bits has five for red, six for green and five for blue.
    for (depth, [red, green, blue]) in [(16, [0xf8, 0xfc, 0xf8]), (30, [0xff; 3])] {
        let window = Window::open_on(Server::start(depth), &mut life("-"), GLIDER);
        let picture = Twin::new(GLIDER, window.size(), Options::default()).picture();
        assert_shows(&window, |point| {
            let color = picture.get_pixel(point);
            Rgb888::new(color.r() & red, color.g() & green, color.b() & blue)
        });
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_display_of_8_bits_is_refused_in_words() {
    let server = Server::start(8);
    let ran = run(life("").env("DISPLAY", &server.display), "");
    assert!(ran.status == Some(1) && ran.err.contains("too few colours"), "{ran:?}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_window_that_was_hidden_is_painted_again() {
    let (window, mut twin) = open("-", GLIDER);
    let picture = twin.picture();
    window.xdotool("windowunmap WINDOW");
    wait_for("the window to go", || (window.screenshot(twin.size) != picture).then_some(()));
    window.xdotool("windowmap WINDOW");
    twin.assert_shown_in(&window);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_step_sends_the_server_only_what_has_changed() {
    let (window, mut twin) = open("-", GLIDER);
    window.xdotool("key Right");
    twin.press("ArrowRight").assert_shown_in(&window);
    let bytes_written = || {
        let counts = fs::read_to_string(format!("/proc/{}/io", window.process_id())).unwrap();
        counts.lines().find_map(|line| line.strip_prefix("wchar: ")?.parse::<u32>().ok()).unwrap()
    };
    let before = bytes_written();
    window.xdotool("key Right");
    twin.press("ArrowRight").assert_shown_in(&window);
    // The step changes 4 of the 200 cells, and a few digits.
    let (sent, whole) = (bytes_written() - before, 4 * twin.size.width * twin.size.height);
    assert!((whole / 100..whole / 10).contains(&sent), "{sent} bytes of {whole}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_grid_alone_waits_for_start_and_takes_the_keys() {
    let window = Window::open("- --grid-only", GLIDER);
    let settings = Settings::new().with_grid_only(true);
    let mut twin = Twin::new(GLIDER, window.size(), Options { settings, ..Options::default() });
    twin.assert_shown_in(&window);
    for (key, button) in [("h", "h"), ("Escape", "Escape")] {
        window.xdotool(&format!("key {key}"));
        twin.press(button).assert_shown_in(&window);
    }
    window.xdotool("key Return");
    twin.press("Enter").assert_running_in(&window);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn nine_steps_forward_and_eight_back_show_generation_1() {
    let (window, mut twin) = open("-", GLIDER);
    window.xdotool(&format!("key{}{}", " Right".repeat(9), " Left".repeat(8)));
    twin.press("ArrowRight").assert_shown_in(&window);
    window.xdotool("key Escape");
    assert_eq!(window.output(), "Stopped at generation 1, population 5.\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_last_cell_is_stepped_to_its_death_and_the_window_stays() {
    let (window, mut twin) = open("-", "OO");
    window.xdotool("key Right Right");
    sleep(Duration::from_millis(2500));
    twin.press("ArrowRight").assert_shown_in(&window);
    window.xdotool("key Return");
    assert_eq!(window.output(), "Extinct at generation 1.\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_follows_its_file_through_good_saves_and_bad() {
    let folder = TempDir::new().unwrap();
    let [file, draft, link] = ["pattern", "draft", "link"].map(|name| folder.path().join(name));
    fs::write(&file, "OOO").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    let window = Window::open_with(life("").arg(&link), "");
    let twin = |file| Twin::new(file, window.size(), Options::default());
    twin("OOO").assert_shown_in(&window);

    // By renaming, and onto a grid in other storage.
    let wide = "!Name: Wide\nx = 25, y = 1\no23bo!";
    fs::write(&draft, wide).and_then(|()| fs::rename(&draft, &file)).unwrap();
    twin(wide).assert_shown_in(&window);
    assert_eq!(window.xdotool("getwindowname WINDOW"), "Wide (link) - Life\n");
    fs::write(&file, GLIDER).unwrap();
    twin(GLIDER).assert_shown_in(&window);

    window.xdotool("key Right");
    fs::write(&file, ".O.\n..?").unwrap();
    let refused = Session::new(Source::File(".O.\n..?".into()), Options::default());
    let Err(cause) = refused else { panic!() };
    let mut kept = twin(GLIDER);
    kept.session.message = format!("link:2:3: {cause}");
    kept.press("ArrowRight").assert_shown_in(&window);
    fs::write(&file, "x = 3, y = 3\nbo$2bo$o").unwrap();
    kept.session.message =
        "link: it may be half written, since its last line has no '!'; end RLE with one".into();
    kept.assert_shown_in(&window);

    fs::write(&file, "OOO").unwrap();
    let mut blinker = twin("OOO");
    blinker.assert_shown_in(&window);
    window.xdotool("key Right");
    blinker.press("ArrowRight").assert_shown_in(&window);
    fs::set_permissions(&file, fs::metadata(&file).unwrap().permissions()).unwrap();
    sleep(Duration::from_secs(1));
    blinker.assert_shown_in(&window);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_large_grid_opens_on_its_live_cells() {
    let file = "!Rule: B3/S23:P2000,2000\n.OO\nOO\n.O";
    let window = Window::open("-", file);
    let mut twin = Twin::new(file, window.size(), Options::default());
    twin.assert_shown_in(&window);
    assert!(twin.picture() != twin.press("0").picture());
    for (key, button) in [("0", "0"), ("f", "f")] {
        window.xdotool(&format!("key {key}"));
        twin.press(button).assert_shown_in(&window);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_follows_its_file_into_a_folder_that_is_made_anew() {
    let root = TempDir::new().unwrap();
    let (folder, file) = (root.path().join("out"), root.path().join("out/pattern"));
    let make = |text| fs::create_dir(&folder).and_then(|()| fs::write(&file, text)).unwrap();
    make("OOO");
    let window = Window::open_with(life("").arg(&file), "");
    let shows = |text| Twin::new(text, window.size(), Options::default()).assert_shown_in(&window);
    shows("OOO");
    for (text, pause) in [(GLIDER, 0), ("OO", 1)] {
        fs::remove_dir_all(&folder).unwrap();
        sleep(Duration::from_secs(pause));
        make(text);
        shows(text);
    }
    fs::rename(&folder, root.path().join("old")).unwrap();
    make("OOOO");
    shows("OOOO");
    fs::write(&file, "O").unwrap();
    shows("O");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_window_plays_a_show_and_follows_each_of_its_files() {
    let folder = TempDir::new().unwrap();
    let [first, second] = ["first", "second"].map(|name| folder.path().join(name));
    fs::write(&first, "OOO").and_then(|()| fs::write(&second, "OO")).unwrap();
    let window = Window::open_with(life("").args([&first, &second]), "");
    let twin = |files: [&str; 2]| {
        let mut twin = Twin::new("O", window.size(), Options::default());
        let item = |file: &str| set_up(Source::File(file.into()), Options::default()).unwrap();
        twin.session = Session::from_items(files.map(item).into());
        twin
    };
    assert_eq!(window.xdotool("getwindowname WINDOW"), "first and 1 more - Life\n");
    window.xdotool("key n");
    twin(["OOO", "OO"]).press("n").assert_shown_in(&window);
    let red = "!Colours: red\nOOOO";
    fs::write(&second, red).unwrap();
    twin(["OOO", red]).assert_shown_in(&window);
    window.xdotool("key n");
    twin(["OOO", red]).press("n").assert_shown_in(&window);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_waiting_window_sleeps() {
    for flags in ["", "--example acorn", "--board pico-hub75 lifedata --speed 0.001"] {
        let window = Window::open(flags, "");
        // The kernel counts each time that the main thread gives up a processor, or loses it.
        let switches = || {
            ["voluntary_ctxt_switches", "nonvoluntary_ctxt_switches"]
                .map(|key| process_status(window.process_id(), key))
        };
        wait_for("the window to sleep", || {
            let before = switches();
            sleep(Duration::from_millis(500));
            (switches() == before).then_some(())
        });
    }
}
