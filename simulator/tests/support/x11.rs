//! `life` in a real window on a private Xvfb, driven by xdotool.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_graphics_simulator::SimulatorDisplay;
use tempfile::TempDir;

use super::{life, run};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Ends a process even if the test panics.
struct Reaped(Child);

impl Drop for Reaped {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Server {
    pub display: String,
    _process: Reaped,
    folder: TempDir,
}

impl Server {
    /// Starts a screen of 1600 by 1000, whose pixels have `depth` bits.
    pub fn start(depth: u32) -> Self {
        let screen = &format!("1600x1000x{depth}");
        let folder = TempDir::new().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", screen, "-fbdir"])
            .arg(folder.path());
        let process = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = Reaped(process.expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), _process: process, folder }
    }
}

/// With no window manager, it lies in the screen's top left corner.
pub struct Window {
    game: Reaped,
    server: Server,
    id: String,
}

impl Window {
    pub fn open(flags: &str, input: &str) -> Self {
        Self::open_with(&mut life(flags), input)
    }

    pub fn open_with(life: &mut Command, input: &str) -> Self {
        Self::open_on(Server::start(24), life, input)
    }

    pub fn open_on(server: Server, life: &mut Command, input: &str) -> Self {
        let game =
            life.env("DISPLAY", &server.display).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut game = Reaped(game.spawn().unwrap());
        game.0.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let mut window = Self { game, server, id: String::new() };
        // The pointer starts in the middle of the screen, where it may be drawn over the window.
        window.xdotool("mousemove 1599 999");
        window.id = wait_for("the window", || {
            let found = run(&mut window.command("search --onlyvisible --name Life"), "");
            found.out.lines().next().map(String::from)
        });
        window.xdotool("windowfocus WINDOW");
        window
    }

    /// Runs xdotool's commands, in which `WINDOW` stands for this window.
    pub fn xdotool(&self, commands: &str) -> String {
        run(&mut self.command(commands), "").ok()
    }

    pub fn size(&self) -> Size {
        let geometry = self.xdotool("getwindowgeometry WINDOW");
        let (width, height) = geometry.split_whitespace().last().unwrap().split_once('x').unwrap();
        Size::new(width.parse().unwrap(), height.parse().unwrap())
    }

    /// The middle of Start, Stop or Help, as 0, 1 or 2.
    pub fn button(&self, index: u32) -> Point {
        let Size { width, height } = self.size();
        Point::zero() + Size::new(width * (2 * index + 1) / 6, height - 30)
    }

    /// Clicks, and takes the pointer away.
    pub fn click(&self, Point { x, y }: Point) {
        // xdotool's own `click` sleeps for 100 ms afterwards.
        self.xdotool(&format!("mousemove {x} {y} mousedown 1 mouseup 1 mousemove 1599 999"));
    }

    /// The top left `size` pixels of the screen, from the XWD file that Xvfb keeps up to date.
    /// Where the screen has fewer than 8 bits for a colour, the low bits are zero.
    pub fn screenshot(&self, size: Size) -> SimulatorDisplay<Rgb888> {
        let xwd = fs::read(self.server.folder.path().join("Xvfb_screen0")).unwrap();
        let field = |index: usize| u32::from_be_bytes(xwd.as_chunks().0[index]) as usize;
        let (bytes_per_pixel, bytes_per_row) = (field(11) / 8, field(12));
        let masks = [field(14), field(15), field(16)].map(|mask| mask as u32);
        let start = field(0) + 12 * field(19);
        let mut shot = SimulatorDisplay::new(size);
        let pixels = shot.bounding_box().points().map(|point| {
            let at = start + point.y as usize * bytes_per_row + point.x as usize * bytes_per_pixel;
            let value = u32::from_le_bytes(*xwd[at..].first_chunk().unwrap());
            let [r, g, b] = masks.map(|mask| ((value & mask) << mask.leading_zeros() >> 24) as u8);
            Pixel(point, Rgb888::new(r, g, b))
        });
        shot.draw_iter(pixels).unwrap();
        shot
    }

    pub fn process_id(&self) -> u32 {
        self.game.0.id()
    }

    /// Waits for the game to end by itself with status 0, and returns what it printed.
    pub fn output(mut self) -> String {
        let status = wait_for("the game to end", || self.game.0.try_wait().unwrap());
        assert_eq!(status.code(), Some(0));
        let mut printed = String::new();
        self.game.0.stdout.take().unwrap().read_to_string(&mut printed).unwrap();
        printed
    }

    fn command(&self, commands: &str) -> Command {
        let mut xdotool = Command::new("xdotool");
        xdotool
            .env("DISPLAY", &self.server.display)
            .args(commands.replace("WINDOW", &self.id).split(' '));
        xdotool
    }
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        sleep(Duration::from_millis(2));
    }
}
