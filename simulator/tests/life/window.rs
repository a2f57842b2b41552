//! The real window, with real clicks and keys.
//!
//! What it must show comes from a twin game in this process, which is told the same in the core's
//! own terms. The core's tests read that picture: its cells, its words and its buttons.

use std::{fs, thread::sleep, time::Duration};

use embedded_graphics::{
    pixelcolor::{BinaryColor, Rgb888},
    prelude::*,
};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{Button, Controls, FixedGame, Pointer, Settings, words_for};
use life_simulator::import::pattern::{GridOptions, Pattern};

use tempfile::TempDir;

use crate::support::{
    life, run,
    x11::{Server, Window, wait_for},
};

const GLIDER: &str = "!Name: Glider\n!Rule: B3/S23:T20,10\n.O.\n..O\nOOO";
const START: u32 = 0;
const STOP: u32 = 1;
const HELP: u32 = 2;

struct Twin {
    game: Box<FixedGame<1, 1, { words_for(2000, 2000) }>>,
    size: Size,
}

impl Twin {
    fn new(file: &str, size: Size, controls: Controls) -> Self {
        let pattern = Pattern::read(file.as_bytes(), &GridOptions::default()).unwrap();
        let build = move || {
            let mut game = Box::new(FixedGame::new());
            pattern.fill(game.world_mut().clear(pattern.size()).unwrap());
            game.world_mut().begin(pattern.plan());
            game.begin(Settings::new().with_controls(controls), Duration::ZERO);
            game
        };
        let roomy = std::thread::Builder::new().stack_size(1 << 26);
        let game = std::thread::scope(|scope| roomy.spawn_scoped(scope, build).unwrap().join());
        Self { game: game.unwrap(), size }
    }

    fn picture<C: PixelColor + From<Rgb888> + From<BinaryColor>>(&mut self) -> SimulatorDisplay<C> {
        let mut display = SimulatorDisplay::new(self.size);
        self.game.invalidate();
        self.game.draw(&mut display).unwrap();
        display
    }

    fn press(&mut self, button: Button) -> &mut Self {
        self.game.press(button, Duration::ZERO);
        self
    }

    fn point(&mut self, actions: &[Pointer]) -> &mut Self {
        actions.iter().for_each(|&action| self.game.point(action, Duration::ZERO));
        self
    }

    #[track_caller]
    fn is_shown_in(&mut self, window: &Window) {
        let expected = self.picture();
        wait_for("the picture", || (window.screenshot(self.size) == expected).then_some(()));
    }

    /// Waits until the window shows one of the next generations.
    #[track_caller]
    fn runs_in(&mut self, window: &Window) {
        let mut next = || {
            self.game.tick(self.game.deadline().unwrap());
            self.picture()
        };
        let pictures: Vec<_> = (0..20).map(|_| next()).collect();
        wait_for("a step", || pictures.contains(&window.screenshot(self.size)).then_some(()));
    }
}

fn open(flags: &str, file: &str) -> (Window, Twin) {
    let window = Window::open(flags, file);
    let mut twin = Twin::new(file, window.size(), Controls::Desktop);
    twin.is_shown_in(&window);
    (window, twin)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_three_buttons() {
    let (window, mut twin) = open("-", GLIDER);
    assert_eq!(window.xdotool("getwindowname WINDOW"), "Glider (<stdin>) - Life\n");
    window.click(Point::new(400, 200));
    sleep(Duration::from_millis(2500));
    twin.is_shown_in(&window);

    for _ in ["opens", "returns"] {
        window.click(window.button(HELP));
        twin.press(Button::Help).is_shown_in(&window);
    }
    window.click(window.button(START));
    twin.press(Button::Start).runs_in(&window);
    window.click(window.button(STOP));
    assert!(window.output().starts_with("Stopped at generation "));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_button_shows_hover_and_press_and_acts_only_on_release() {
    let (window, mut twin) = open("- --json", GLIDER);
    let stop = window.button(STOP);
    window.xdotool(&format!("mousemove {} {}", stop.x, stop.y));
    twin.point(&[Pointer::Moved(stop)]).is_shown_in(&window);
    window.xdotool("mousedown 1");
    twin.point(&[Pointer::Down]).is_shown_in(&window);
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
fn the_keys() {
    use Button::*;
    let (window, mut twin) = open("-", GLIDER);
    let keys = [
        ("h", Help),
        ("Escape", Back),
        ("F1", Help),
        ("H", Help),
        ("Right", Step),
        ("e", Explain),
        ("E", Explain),
    ];
    for (key, button) in
        keys.into_iter().chain([("plus", Faster), ("minus", Slower), ("r", Restart)])
    {
        window.xdotool(&format!("key {key}"));
        twin.press(button).is_shown_in(&window);
    }
    for (key, button) in [("Return", Start), ("space", Pause)] {
        window.xdotool(&format!("key {key}"));
        twin.press(button).runs_in(&window);
        window.xdotool("key r");
        twin.press(Restart).is_shown_in(&window);
    }
    window.xdotool("key --delay 0 Return space");
    twin.press(Start).press(Pause).is_shown_in(&window);
    window.xdotool("key Escape");
    assert_eq!(window.output(), "Stopped at generation 0, population 5.\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn zooming_panning_and_resizing() {
    let soup = run(&mut life("--random=1 --size 900x900 --headless --generations 50"), "").ok();
    let (window, mut twin) = open("-", &soup);
    let whole = twin.picture::<Rgb888>();
    // Only the press of a wheel button: X11 counts its release as a second notch.
    window.xdotool("mousemove 350 300 mousedown 4");
    twin.point(&[Pointer::Moved(Point::new(350, 300)), Pointer::WheelUp]).is_shown_in(&window);
    let zoomed = twin.picture();
    window.xdotool("mousedown 1 mousemove 420 260 mouseup 1");
    twin.point(&[Pointer::Down, Pointer::Moved(Point::new(420, 260)), Pointer::Up])
        .is_shown_in(&window);
    assert!(whole != zoomed && zoomed != twin.picture());
    for (key, button) in
        [("Up", Button::ZoomIn), ("shift+Left", Button::PanLeft), ("0", Button::Fit)]
    {
        window.xdotool(&format!("key {key}"));
        twin.press(button).is_shown_in(&window);
    }

    for (width, height) in [(1500, 990), (320, 240)] {
        window.xdotool(&format!("mousemove 1599 999 windowsize WINDOW {width} {height}"));
        twin.size = Size::new(width, height);
        twin.point(&[Pointer::Left]).is_shown_in(&window);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_dense_display_gets_its_own_pixels() {
    let window = Window::open_with(life("-").env("WINIT_X11_SCALE_FACTOR", "2"), GLIDER);
    assert!(window.size().height < 1000, "the buttons are off the screen");
    let mut twin = Twin::new(GLIDER, window.size(), Controls::Desktop);
    twin.game.set_scale(2);
    twin.is_shown_in(&window);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_boards_pixels_are_scaled_by_a_whole_number() {
    let window = Window::open("- --board pico-oled", GLIDER);
    let (size, screen) = (window.size(), Size::new(128, 64));
    let scale = size.width / screen.width;
    assert!(scale > 1 && size == screen * scale);
    let expected = Twin::new(GLIDER, screen, Controls::Abxy).picture::<BinaryColor>();
    wait_for("the picture", || {
        let shot = window.screenshot(size);
        let is_right =
            |point| shot.get_pixel(point) == expected.get_pixel(point / scale as i32).into();
        shot.bounding_box().points().all(is_right).then_some(())
    });
    window.click(window.button(STOP));
    assert!(window.output().starts_with("Stopped"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_display_of_16_bits_is_refused_in_words() {
    let server = Server::start("1024x768x16");
    let ran = run(life("").env("DISPLAY", &server.display), "");
    assert!(ran.status == Some(1) && ran.err.contains("needs 24-bit colour"), "{ran:?}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_grid_alone_waits_for_start_and_takes_the_keys() {
    let window = Window::open("- --grid-only", GLIDER);
    let mut twin = Twin::new(GLIDER, window.size(), Controls::Desktop);
    let settings = Settings::new().with_controls(Controls::Desktop).with_grid_only(true);
    twin.game.begin(settings, Duration::ZERO);
    twin.is_shown_in(&window);
    for (key, button) in [("h", Button::Help), ("Escape", Button::Back)] {
        window.xdotool(&format!("key {key}"));
        twin.press(button).is_shown_in(&window);
    }
    window.xdotool("key Return");
    twin.press(Button::Start).runs_in(&window);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn nine_steps_forward_and_eight_back_show_generation_1() {
    let (window, mut twin) = open("-", GLIDER);
    window.xdotool(&format!("key{}{}", " Right".repeat(9), " Left".repeat(8)));
    twin.press(Button::Step).is_shown_in(&window);
    window.xdotool("key Escape");
    assert_eq!(window.output(), "Stopped at generation 1, population 5.\n");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_last_cell_is_stepped_to_its_death_and_the_window_stays() {
    let (window, mut twin) = open("-", "OO");
    window.xdotool("key Right Right");
    sleep(Duration::from_millis(2500));
    twin.press(Button::Step).is_shown_in(&window);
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
    let twin = |file| Twin::new(file, window.size(), Controls::Desktop);
    twin("OOO").is_shown_in(&window);

    // By renaming, and onto a grid in other storage.
    let wide = "!Name: Wide\nx = 25, y = 1\no23bo!";
    fs::write(&draft, wide).and_then(|()| fs::rename(&draft, &file)).unwrap();
    twin(wide).is_shown_in(&window);
    assert_eq!(window.xdotool("getwindowname WINDOW"), "Wide (link) - Life\n");
    fs::write(&file, GLIDER).unwrap();
    twin(GLIDER).is_shown_in(&window);

    window.xdotool("key Right");
    fs::write(&file, ".O.\n..?").unwrap();
    let cause = Pattern::read(b".O.\n..?", &GridOptions::default()).unwrap_err();
    let mut kept = twin(GLIDER);
    kept.game.show_message(&format!("link:2:3: {cause}"));
    kept.press(Button::Step).is_shown_in(&window);
    fs::write(&file, "x = 3, y = 3\nbo$2b").unwrap();
    kept.game.show_message(
        "link: it may be half written, since its last line has no '!'; end RLE with one",
    );
    kept.is_shown_in(&window);

    fs::write(&file, "OOO").unwrap();
    let mut blinker = twin("OOO");
    blinker.is_shown_in(&window);
    window.xdotool("key Right");
    blinker.press(Button::Step).is_shown_in(&window);
    fs::set_permissions(&file, fs::metadata(&file).unwrap().permissions()).unwrap();
    sleep(Duration::from_secs(1));
    blinker.is_shown_in(&window);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_large_grid_opens_on_its_live_cells() {
    let file = "!Rule: B3/S23:P2000,2000\n.OO\nOO\n.O";
    let window = Window::open("-", file);
    let mut twin = Twin::new(file, window.size(), Controls::Desktop);
    twin.press(Button::Follow).is_shown_in(&window);
    for (key, button) in [("0", Button::Fit), ("f", Button::Follow)] {
        window.xdotool(&format!("key {key}"));
        twin.press(button).is_shown_in(&window);
    }
}
