//! One game, as a window or a page plays it: keys, a pointer and the time go in.

use std::{mem::replace, time::Duration};

use embedded_graphics::{
    pixelcolor::{BinaryColor, Rgb565, Rgb888},
    prelude::*,
};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{
    Button, Key, Keypad, Mode, Pointer,
    board::{Family, Pixels},
    game::Game,
    grid::{OutOfMemory, fits},
    world::{Next, Playable, Sight},
};

use super::{
    keys::{Keystroke, Meaning},
    report::{Outcome, Report},
    run::{Goal, Host, run},
    screen::{Desktop, Steer, framed},
    timeline::Timeline,
};
use crate::{
    plane::{Census, Plane, Scout},
    setup::{AnyShow, AnyWorld, Setup, SetupError, Source, Wishes, set_up, show_of},
};

/// On a larger grid, a window would show the whole with cells too small to have lines.
const SHOWN_WHOLE: Size = Size::new(156, 120);

const USUAL_SCREEN: Size = Size::new(800, 500);
/// A fast game is drawn no more often than this, and steps no longer between looks at the input.
const FRAME_TIME: Duration = Duration::from_millis(16);

/// With more live cells, a census is taken only if it is wished.
const MOST_COUNTED: u32 = 20_000;

/// A finger that taps also moves a little.
const TAP_PIXELS: u32 = 6;

/// What the game is drawn on, for a screen or a picture.
pub type Canvas = SimulatorDisplay<Rgb888>;

pub struct Session {
    pub game: Game<Timeline, Desktop>,
    /// One for each item of the show.
    pub setups: Vec<Setup>,
    /// Shown under the grid, unless the game is going back.
    pub message: String,
    /// Of a board's keys A and B.
    held: [bool; 2],
    keypad: Keypad,
    pointer: Option<Point>,
    /// Where the grid is held, and how far from there the pointer may stray before it drags.
    grip: Option<(Point, u32)>,
    drawn_generation: u64,
    drawn_item: usize,
}

impl Session {
    /// Of one pattern.
    pub fn new(source: Source, wishes: Wishes) -> Result<Self, SetupError> {
        Ok(Self::of(vec![set_up(source, wishes)?]))
    }

    /// At generation 0 and time zero, with one item or more that were set up with the same wishes.
    pub fn of(items: Vec<(AnyWorld, Setup)>) -> Self {
        let (show, setups) = show_of(items);
        let mut game = Game::of(Timeline::new(show), Desktop::new(&setups[0].wishes));
        game.begin(setups[0].settings, Duration::ZERO);
        Self {
            game,
            setups,
            message: String::new(),
            held: [false; 2],
            keypad: Keypad::default(),
            pointer: None,
            grip: None,
            drawn_generation: 0,
            drawn_item: 0,
        }
    }

    pub fn show(&self) -> &AnyShow {
        &self.game.world().present
    }

    /// That of the item on show.
    pub fn world(&self) -> &AnyWorld {
        &self.show().world
    }

    /// Likewise.
    pub fn setup(&self) -> &Setup {
        &self.setups[self.show().index()]
    }

    /// What holds the grid on show and each item's first. With no edges, a grid is the live cells
    /// and a margin.
    pub fn grid_size(&self) -> Size {
        self.show().items.worlds().map(grid_size).fold(grid_size(self.world()), Size::component_max)
    }

    /// Runs with nobody watching, to the wished end but for at most `most` generations.
    pub fn run(&mut self, most: Option<u64>, host: &mut dyn Host) -> Result<Report, OutOfMemory> {
        let goal = Goal::new(self.setup().wishes.generations, most);
        self.run_to(goal, host)
    }

    pub(crate) fn run_to(
        &mut self,
        goal: Goal,
        host: &mut dyn Host,
    ) -> Result<Report, OutOfMemory> {
        let mut report = run(self.game.world_mut(), goal, host)?;
        let Sight { generation, age, next, .. } = self.show().sight();
        let is_early = self.setup().wishes.generations > Some(generation) && next == Next::End;
        if is_early && self.show().cue().is_up(age) {
            host.notice(&format!("stopped at generation {generation}, since its Each is {age}"));
        }
        let is_quick = report.population <= MOST_COUNTED || self.setup().wishes.census;
        if let (Outcome::Periodic(period), true) = (report.outcome, is_quick) {
            report.census =
                Census::of_cycle(&Sight { period: Some(period), ..self.world().sight() });
        }
        Ok(report)
    }

    /// How many cells have been born since the generation before, and how many have died.
    pub fn births_and_deaths(&self) -> (u32, u32) {
        if let Some([now, before]) = self.world().plane().and_then(Plane::afar) {
            let kept = now.iter().filter(|it| before.binary_search(it).is_ok()).count();
            return ((now.len() - kept) as u32, (before.len() - kept) as u32);
        }
        let Sight { cells, previous, .. } = self.world().sight();
        let words =
            (0..cells.strips()).flat_map(|it| cells.strip(it).iter().zip(previous.strip(it)));
        words.fold((0, 0), |(births, deaths), (now, before)| {
            (births + (now & !before).count_ones(), deaths + (before & !now).count_ones())
        })
    }

    /// The result, if the game were to end now.
    pub fn report(&self) -> Report {
        Report::new(self.show(), Outcome::Stopped)
    }

    /// What the cells are known to be, if they repeat: "a spaceship of period 4, c/4 diagonal".
    pub fn kind(&self) -> Option<String> {
        if let Some(ash) = self.game.world().settled() {
            let Sight { generation, age, .. } = self.show().sight();
            let since = generation - age + ash.generation;
            return Some(format!("settled, from generation {since} on: {}", ash.census()));
        }
        Some(match (self.game.world().sight().period?, self.world().velocity()) {
            (period, Some(velocity)) => format!("a spaceship of period {period}, {velocity}"),
            (1, None) => "a still life".into(),
            (period, None) => format!("an oscillator of period {period}"),
        })
    }

    /// The result in words, for a game that was watched.
    pub fn ending(&self) -> String {
        self.report().to_string() + &self.kind().map_or(String::new(), |it| format!(" It is {it}."))
    }

    /// How much of its pixels' values a screen is to show. A board's has that board's steps.
    pub fn dimming(&self) -> f32 {
        let (level, levels) = self.light();
        // A screen's light goes with about the square of a pixel's value.
        (f32::from(level) / f32::from(levels)).sqrt()
    }

    /// The level of light, and how many there are.
    pub fn light(&self) -> (u16, u16) {
        let (percent, board) = (self.game.settings().brightness(), self.setup().wishes.board);
        board.map_or((percent.into(), 100), |board| (board.level(percent), board.levels()))
    }

    /// Begins to play for someone to see.
    pub fn begin(&mut self, now: Duration) {
        self.game.begin(self.game.settings(), now);
        self.show_first_grid();
    }

    fn show_first_grid(&mut self) {
        if self.setup().wishes.board.is_none() {
            let is_small = fits(grid_size(self.world()), SHOWN_WHOLE);
            self.game.stage_mut().steer(if is_small { Steer::Fit } else { Steer::Follow });
        }
    }

    /// Begins `next` in this game's place, with the speed, the brightness and the explaining that
    /// the player has chosen.
    pub fn replace_with(&mut self, next: Self, now: Duration) {
        let last = replace(self, next).game;
        self.game.set_settings(last.settings(), now);
        self.game.stage_mut().explains = last.stage().explains;
        self.begin(now);
    }

    /// Acts on a key, and says whether it is one of the game's.
    pub fn key(&mut self, stroke: Keystroke<'_>, now: Duration) -> bool {
        let Some(meaning) = stroke.meaning(self.setup().wishes.board.is_some()) else {
            return false;
        };
        let meaning = match meaning {
            Meaning::Board(key) => self.board_key(key, stroke, now).map_or(meaning, Meaning::Press),
            _ => meaning,
        };
        match meaning {
            _ if !stroke.is_down || stroke.is_repeat && meaning.acts_once() => {}
            Meaning::Press(button) => self.game.press(button, now),
            Meaning::Steer(steer) => self.steer(steer),
            Meaning::Explain if self.shows_grid() => self.game.stage_mut().explains ^= true,
            _ => {}
        }
        true
    }

    /// What a board's key asks for as it goes down. A long A acts as it comes up.
    fn board_key(&mut self, key: Key, stroke: Keystroke<'_>, now: Duration) -> Option<Button> {
        let [was_a_held, was_b_held] = self.held;
        self.held.get_mut(key as usize).into_iter().for_each(|it| *it = stroke.is_down);
        if self.setup().wishes.board?.family == Family::Microbit {
            let is_other_held =
                *[was_b_held, was_a_held].get(key as usize).filter(|_| !stroke.is_repeat)?;
            return Some(key.of_two(is_other_held, !self.game.is_over()));
        } else if key == Key::A && was_a_held && !stroke.is_down {
            self.game.press(self.keypad.release_a(now)?, now);
        }
        let is_press = stroke.is_down && !(key == Key::A && stroke.is_repeat);
        is_press.then(|| self.keypad.press(key, self.held[0], now))
    }

    /// Takes all keys to be up, as when the focus is lost and their release will not be seen.
    pub fn let_go(&mut self) {
        (self.held, self.keypad) = ([false; 2], Keypad::default());
    }

    pub fn point(&mut self, pointer: Pointer, now: Duration) {
        match pointer {
            Pointer::Moved(to) => {
                // No display is this large, and sums of such coordinates cannot overflow.
                let far = Point::new_equal(1 << 20);
                let to = to.component_max(-far).component_min(far);
                self.pointer = Some(to);
                self.drag(to);
            }
            Pointer::Left => self.pointer = None,
            Pointer::Down => self.grip = self.pointer_on_grid().map(|at| (at, TAP_PIXELS)),
            Pointer::Up => self.grip = None,
        }
        self.game.point(pointer, now);
    }

    fn drag(&mut self, to: Point) {
        let Some((from, slack)) = self.grip else { return };
        let Point { x, y } = (to - from).abs();
        if x.max(y) as u32 > slack * self.game.stage().scale {
            self.grip = Some((to, 0));
            self.steer(Steer::Drag(to - from));
        }
    }

    /// One notch, which zooms about the pointer.
    pub fn turn_wheel(&mut self, closer: bool) {
        if let Some(at) = self.pointer_on_grid() {
            self.steer(Steer::Zoom { closer, at: Some(at) });
        }
    }

    pub fn steer(&mut self, steer: Steer) {
        // A board's screen always shows the whole grid.
        if self.shows_grid() && self.setup().wishes.board.is_none() {
            self.game.stage_mut().steer(steer);
        }
    }

    /// Every shell's frame: does the steps that are due, and says when to call it again, unless only
    /// the player can cause any. The shell draws, and waits until then or for input.
    pub fn advance(&mut self, clock: impl Fn() -> Duration) -> Option<Duration> {
        let frame_end = clock() + FRAME_TIME;
        loop {
            let (due, now) = (self.game.deadline()?, clock());
            if now < due || now >= frame_end {
                return Some(due.max(frame_end));
            }
            self.tick(now);
        }
    }

    pub fn tick(&mut self, now: Duration) {
        self.game.tick(now);
        self.game.world_mut().keep_copy_if_due(now);
        self.scout_ahead();
    }

    /// Keeps far enough ahead to know that the grid has settled as soon as it has.
    fn scout_ahead(&mut self) {
        for _ in 0..8 {
            if self.game.world().is_scout_behind() {
                self.game.world_mut().scout().into_iter().for_each(Scout::advance);
            }
        }
    }

    /// [Draws](Self::draw) for a screen of `size` pixels, which `canvas` takes on, or else the
    /// board's size. Text grows with the pixels' `density`, and on a screen twice the usual size.
    pub fn fill(&mut self, canvas: &mut Canvas, size: Size, density: u32) -> bool {
        let size = self.setup().wishes.board.map_or(size, |board| board.screen);
        if canvas.size() != size {
            *canvas = Canvas::new(size);
        }
        let Size { width, height } = size.component_div(USUAL_SCREEN);
        self.draw(canvas, density.max(width.min(height)))
    }

    /// Says whether anything has changed. Text and spacing are magnified by `scale`.
    pub fn draw(&mut self, canvas: &mut Canvas, scale: u32) -> bool {
        self.prepare(scale);
        // Through a board's own type of colour, the pixels are the very same as its.
        let Ok(has_changed) = match self.setup().wishes.board.map(|board| board.pixels) {
            Some(Pixels::Lcd) => self.game.draw(&mut canvas.color_converted::<Rgb565>()),
            Some(pixels) if pixels.is_monochrome() => {
                self.game.draw(&mut canvas.color_converted::<BinaryColor>())
            }
            _ => self.game.draw(canvas),
        };
        has_changed
    }

    pub(super) fn prepare(&mut self, scale: u32) {
        // After a restart the view could be far from the cells. Going back leaves the game paused.
        let (generation, item) = (self.show().sight().generation, self.show().index());
        let is_back = replace(&mut self.drawn_generation, generation) > 0 && generation == 0;
        let is_new = replace(&mut self.drawn_item, item) != item;
        if is_new || is_back && self.game.mode() != Mode::Paused {
            self.show_first_grid();
        }
        // A step by hand is no tick.
        self.scout_ahead();
        let settled = self.game.world().settled().map(|ash| ash.generation);
        if self.game.stage().settled != settled {
            self.game.stage_mut().settled = settled;
        }
        let going_back = self.game.target().map(|to| format!("Going back to generation {to}..."));
        let message = going_back.as_ref().unwrap_or(&self.message);
        if (&self.game.stage().message, self.game.stage().scale) != (message, scale) {
            let stage = self.game.stage_mut();
            (stage.message, stage.scale) = (message.clone(), scale);
        }
    }

    pub fn shows_grid(&self) -> bool {
        !matches!(self.game.mode(), Mode::Help | Mode::Over)
    }

    fn pointer_on_grid(&self) -> Option<Point> {
        self.pointer.filter(|&at| self.game.stage().layout.middle().contains(at))
    }
}

fn grid_size(world: &AnyWorld) -> Size {
    let size = world.shape().area.size;
    if world.plane().is_some() { framed(size) } else { size }
}
