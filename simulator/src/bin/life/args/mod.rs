//! The command line. Its names are a promise to users' scripts.

mod choice;
mod clashes;
mod inputs;
mod panel;

use std::{
    env,
    io::{self, Write},
    num::NonZeroU64,
    path::PathBuf,
    process,
};

use clap::{
    Arg, CommandFactory, FromArgMatches, Parser, ValueHint,
    builder::{PathBufValueParser, TypedValueParser},
    value_parser,
};
use clap_complete::Shell;
use life_core::{
    Board, Settings, Speed, Theme,
    internal::{CellColors, ItemOptions},
    world::Sequel,
};
use life_simulator::{
    examples::{EXAMPLES, Example},
    export::Format,
    import::RuleSpec,
    setup::{
        Defaults, EdgeOption, GridOptions, Options, SizeOption, THEMES, parse_colors,
        parse_density, parse_each, parse_hold, parse_size, parse_speed,
    },
};

pub use self::panel::flags_for;
use self::{
    choice::one_of,
    inputs::{ANY_SEED, Seed, parse_seed},
    panel::Panel,
};
use crate::{
    input::Input,
    stdio::{Failure, print, printable},
};

const EXAMPLE_COMMANDS: &str = "\
Examples:
  life                                      Play the file lifedata
  life --example pulsar                     Play a famous pattern
  life gun.rle --speed 20 --start           Play another file, faster
  life gun.rle --headless --generations 99  Print generation 99
  life gun.rle --speed 20 --output gun.gif  Record an animation
  life --random --endless --size 80x50      Play one random soup after another
  life gun.rle --board pico-display --output gun.uf2
                                            Make a file to copy to a board
  life --text ANNA heart.cells --example acorn --each 100 --loop
                                            Play three patterns in turn, for ever";

/// Conway's Game of Life. Draw a pattern in a text file, with '.' for a dead cell and 'O' for a
/// live one, and name it here.
#[derive(Parser)]
#[command(name = "life", version, after_help = after_help(), args_override_self = true)]
#[command(mut_args = allow_negative_value)]
pub struct Args {
    /// The pattern file, in plaintext, RLE, CSV, Life 1.05 or Life 1.06, or - for standard input.
    /// If you name several files, examples, texts or soups, they play one after another
    /// [default: lifedata]
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    /// Play a built-in pattern from the list below
    #[arg(long, value_name = "NAME",
        hide_possible_values = true,
        value_parser = one_of(EXAMPLES.iter().map(|example| (example.name(), example)).collect()))]
    example: Vec<&'static Example>,

    /// Play words, drawn in the largest letters that fit the grid. Words that are too wide scroll
    #[arg(long)]
    text: Vec<String>,

    /// The files, examples, texts and soups together, in the order given.
    #[arg(skip)]
    named: Vec<Input>,

    /// Set the grid's width and height, or give 'picture' to make the grid exactly the rows in the file [default: the file's, or
    /// 20x10, or larger if the pattern needs it]
    #[arg(long, value_name = "WxH", value_parser = parse_size, help_heading = "Grid")]
    size: Option<SizeOption>,

    /// Drop any live cells that fall outside the grid, instead of refusing the pattern
    #[arg(long, help_heading = "Grid")]
    crop: bool,

    /// Join opposite edges, so that what leaves on one side comes back on the other
    #[arg(long, help_heading = "Grid")]
    wrap: bool,

    /// Play with no edges, on a grid that grows with the pattern
    #[arg(long, conflicts_with_all = ["wrap", "board"], help_heading = "Grid")]
    unbounded: bool,

    /// Play by another rule. In B36/S23, a cell is born with 3 or 6 neighbours and survives with 2 or 3 [default: the file's, or B3/S23]
    #[arg(long, help_heading = "Grid")]
    rule: Option<RuleSpec>,

    /// Play a soup, which is a grid of random cells. The same seed always gives the same soup. Among
    /// other patterns, it is a new soup each time that they loop
    #[arg(long, value_name = "SEED", require_equals = true, num_args = 0..=1,
        default_missing_value = ANY_SEED, value_parser = parse_seed, help_heading = "Grid")]
    random: Vec<Seed>,

    /// Set the percentage of a soup's cells that are alive [default: 50]
    #[arg(long, value_name = "PERCENT", value_parser = parse_density, help_heading = "Grid")]
    density: Option<f64>,

    /// Set the generations per second, such as 10, 0.5 or max [default: 1, or 8 on an LED matrix
    /// and 3 on a micro:bit]
    #[arg(
        long,
        value_name = "N",
        value_parser = parse_speed,
        help_heading = "Play"
    )]
    speed: Option<Speed>,

    /// Start at once, without waiting for the Start button
    #[arg(long, help_heading = "Play")]
    start: bool,

    /// When the grid dies or repeats, go on with a new soup
    #[arg(long, help_heading = "Play")]
    endless: bool,

    /// When the last pattern dies or repeats, start again from the first
    #[arg(long = "loop", conflicts_with = "endless", help_heading = "Play")]
    looped: bool,

    /// Play each pattern for at most N generations, and then go on to the next
    #[arg(long, value_name = "N", value_parser = parse_each, help_heading = "Play")]
    each: Option<u32>,

    /// Pause for this long before each pattern starts [default: 0, or 2 on an LED matrix]
    #[arg(long, value_name = "SECONDS", value_parser = parse_hold, help_heading = "Play")]
    hold: Option<u32>,

    /// End the game at generation N, unless every cell has died sooner
    #[arg(long, value_name = "N", help_heading = "Play")]
    generations: Option<u64>,

    /// Choose the colour scheme. In rainbow, cells inherit their colours [default: classic]
    #[arg(long, value_name = "NAME", help_heading = "Look",
        value_parser = one_of(THEMES.to_vec()))]
    theme: Option<Theme>,

    /// Colour the live cells, and perhaps the dead ones, with CSS colours such as red or gold,navy
    #[arg(long = "colours", alias = "colors", value_name = "LIVE[,DEAD]", value_parser = parse_colors,
        help_heading = "Look")]
    colors: Option<CellColors>,

    /// Preview this board's screen, or with --output make a file for the board
    #[arg(long, value_name = "NAME", help_heading = "Look",
        value_parser = one_of(Board::ALL.iter().map(|&board| (board.name, board)).collect()))]
    pub board: Option<Board>,

    /// Show how many live neighbours each cell has, and which cells are born or die next
    #[arg(long, help_heading = "Look")]
    pub explain: bool,

    /// Hide the status line and the buttons, so that the grid fills the display
    #[arg(long, help_heading = "Look")]
    grid_only: bool,

    /// Dim a board or the window, from 1 to 100 [default: 100]
    #[arg(long, value_name = "N", help_heading = "Look", value_parser = value_parser!(u8).range(1..=100))]
    brightness: Option<u8>,

    /// Play in the terminal. This is the default where no window can open
    #[arg(long, conflicts_with_all = ["headless", "every", "output"], help_heading = "Look")]
    pub terminal: bool,

    /// Run without a window until the pattern dies or repeats, and print the result
    #[arg(long, help_heading = "Output")]
    pub headless: bool,

    /// Run without a window, and print generation 0 and every Nth after it. With --output
    /// NAME.csv, save a table of their populations instead
    #[arg(long, value_name = "N", help_heading = "Output")]
    pub every: Option<NonZeroU64>,

    /// With --headless, count the objects that are left even if they have over 20,000 cells
    #[arg(long, conflicts_with = "generations", help_heading = "Output")]
    census: bool,

    /// Print the result as one JSON object
    #[arg(long, help_heading = "Output")]
    pub json: bool,

    /// Save a file instead of opening a window. The name ends in .cells, .rle, .csv or .lif for a
    /// pattern, .png or .gif for a picture, and .uf2 or .hex for a board
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath, help_heading = "Output",
        value_parser = PathBufValueParser::new().try_map(Output::try_from))]
    pub output: Option<Output>,

    /// Print a script that lets your shell complete life's flags
    #[arg(long, value_name = "SHELL", exclusive = true, help_heading = "Output")]
    pub completions: Option<Shell>,

    #[command(flatten)]
    pub panel: Panel,
}

/// The file to save, with the format that its extension names.
#[derive(Clone)]
pub struct Output {
    pub path: PathBuf,
    pub format: Format,
}

impl TryFrom<PathBuf> for Output {
    type Error = &'static str;

    fn try_from(path: PathBuf) -> Result<Self, Self::Error> {
        let format =
            Format::from_extension(&path.extension().unwrap_or_default().to_string_lossy());
        Ok(Self {
            format: format
                .ok_or("end the name with .cells, .rle, .csv, .lif, .png, .gif, .uf2 or .hex")?,
            path,
        })
    }
}

impl Args {
    /// Exits with status 2 on bad usage, and with 0 once it has printed the help or the version.
    pub fn from_command_line() -> Result<Self, Failure> {
        let read = |matches| {
            let args = Self::from_arg_matches(&matches)?;
            Self { named: args.named_inputs(&matches), ..args }.checked()
        };
        match Self::command().try_get_matches().and_then(read) {
            Ok(args) => Ok(args),
            Err(help) if !help.use_stderr() => {
                print(|_| help.print().and_then(|()| io::stdout().flush()))?;
                process::exit(0)
            }
            // The message quotes the arguments, so it is made again with control characters replaced.
            Err(error) => {
                Self::try_parse_from(env::args_os().map(printable)).err().unwrap_or(error).exit()
            }
        }
    }

    pub fn is_headless(&self) -> bool {
        self.headless || self.every.is_some()
    }

    pub fn options(&self) -> Options {
        let Self { size, rule, crop, generations, .. } = *self;
        let edges = match (self.wrap, self.unbounded) {
            (true, _) => EdgeOption::Wrapped,
            (_, true) => EdgeOption::Unbounded,
            _ => EdgeOption::AsNamed,
        };
        let has_named_pattern = !self.named.is_empty() || self.panel.find_wiring;
        let defaults = Defaults::new(self.board.as_ref(), has_named_pattern);
        let options = Options {
            grid: GridOptions { size, rule, edges, crop },
            settings: (Settings::new()
                .with_speed(self.speed.unwrap_or(defaults.speed))
                .with_start(self.start))
            .with_theme(self.theme.unwrap_or(defaults.theme))
            .with_grid_only(self.grid_only)
            .with_brightness(self.brightness.unwrap_or(100)),
            sequel: match (self.endless, self.looped) {
                (true, _) => Sequel::Soup,
                (_, true) => Sequel::FirstGrid,
                _ => Sequel::Nothing,
            },
            item_options: ItemOptions {
                hold_millis: self.hold,
                max_age: self.each,
                colors: self.colors,
                ..ItemOptions::DEFAULT
            },
            explain: self.explain,
            census: self.census,
            density: self.density,
            generations,
            board: self.board,
            is_headless: self.is_headless(),
            scale: self.panel.scale,
            board_picks_seed: false,
        };
        let options = if has_named_pattern { options } else { options.for_default_pattern() };
        // This applies only to the soups for which the user has given no seed.
        let board_picks_seed = self.saves_for_board() && !options.runs_before_saving();
        Options { board_picks_seed, ..options }
    }

    fn saves_for_board(&self) -> bool {
        self.output.as_ref().is_some_and(|output| output.format.is_for_board())
    }
}

/// Lets a flag's value start with a minus, so that `--speed -1` gets advice and `--text -40` plays.
fn allow_negative_value(flag: Arg) -> Arg {
    let has_value = !flag.is_positional() && flag.get_action().takes_values();
    flag.allow_negative_numbers(has_value)
}

fn after_help() -> String {
    let line = |example: &Example| format!("\n  {:16}{}", example.name(), example.summary());
    format!(
        "{EXAMPLE_COMMANDS}\n\nPatterns for --example:{}",
        String::from_iter(EXAMPLES.iter().map(line))
    )
}

pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "life", &mut script);
    script
}
