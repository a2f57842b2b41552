//! The command line. Its names are a promise to users' scripts.

use std::path::{Path, PathBuf};

use clap::{
    CommandFactory, Parser, ValueHint,
    builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser},
    error::ErrorKind,
};
use clap_complete::Shell;
use embedded_graphics::geometry::Size;
use life_core::{Board, Controls, Grid, GridOptions, RuleSpec, Settings, Speed, Theme};

use crate::export::{Format, Output};

const THEMES: &[(&str, Theme)] =
    &[("classic", Theme::Classic), ("dark", Theme::Dark), ("age", Theme::Age)];

const EXAMPLES: &str = "\
Examples:
  life                                      Play the file lifedata
  life gun.rle --speed 20 --start           Play another file, faster
  life gun.rle --headless --generations 99  Print generation 99
  life gun.rle --speed 20 --output gun.gif  Record an animation
  life --random --endless --size 80x50      Play one random soup after another
  life gun.rle --board pico-display --output gun.uf2
                                            Make a pattern to drop on a board";

/// Conway's Game of Life. Draw a pattern in a text file, with '.' for a dead cell and 'O' for a
/// live one, and name it here.
#[derive(Parser)]
#[command(name = "life", version, after_help = EXAMPLES, args_override_self = true)]
pub struct Args {
    /// The pattern: plaintext, RLE, Life 1.05, Life 1.06 or an apgcode; - is standard input
    /// [default: lifedata]
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// Width and height in cells [default: the file's, or 20x10, or larger if the pattern needs it]
    #[arg(long, value_name = "WxH", value_parser = parse_size, help_heading = "Grid")]
    size: Option<Size>,

    /// Drop live cells that fall outside the grid
    #[arg(long, help_heading = "Grid")]
    crop: bool,

    /// Join opposite edges, as on a torus
    #[arg(long, help_heading = "Grid")]
    wrap: bool,

    /// A Life-like rule, such as B36/S23 [default: the file's, or B3/S23]
    #[arg(long, help_heading = "Grid")]
    rule: Option<RuleSpec>,

    /// A random soup in place of a file; the same seed gives the same soup
    #[arg(long, value_name = "SEED", require_equals = true, help_heading = "Grid")]
    pub random: Option<Option<u64>>,

    /// Generations a second, such as 10 or 0.5, or max
    #[arg(
        long,
        value_name = "N",
        default_value_t,
        allow_negative_numbers = true,
        help_heading = "Play"
    )]
    speed: Speed,

    /// Begin without the click
    #[arg(long, help_heading = "Play")]
    start: bool,

    /// When the grid dies or repeats, go on with a new soup
    #[arg(long, help_heading = "Play")]
    pub endless: bool,

    /// End at generation N, or at extinction if that is sooner
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = "Play")]
    pub generations: Option<u64>,

    /// The colours
    #[arg(long, value_name = "NAME", default_value = "classic", help_heading = "Play",
        value_parser = one_of(THEMES.to_vec()))]
    theme: Theme,

    /// Show exactly this board's screen
    #[arg(long, value_name = "NAME", help_heading = "Play",
        value_parser = one_of(Board::ALL.iter().map(|&board| (board.name, board)).collect()))]
    pub board: Option<Board>,

    /// No window: run until the grid dies or repeats, and print it
    #[arg(long, help_heading = "Output")]
    pub headless: bool,

    /// Print the result as one JSON object
    #[arg(long, help_heading = "Output")]
    pub json: bool,

    /// No window: save as .cells, .rle, .png, .gif, or .uf2 for a board
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath, help_heading = "Output",
        value_parser = PathBufValueParser::new().try_map(Output::try_from))]
    pub output: Option<Output>,

    /// Print shell completions
    #[arg(long, value_name = "SHELL", help_heading = "Output")]
    pub completions: Option<Shell>,
}

impl Args {
    /// Exits with status 2 on bad usage.
    pub fn from_command_line() -> Self {
        let args = Self::parse();
        let problem = if args.random.is_some() && args.file.is_some() {
            "--random takes the place of a file; write a seed with '=', as in --random=5"
        } else if args.endless && args.headless && args.generations.is_none() {
            "--endless with --headless would never end; add --generations N"
        } else if args.saves_uf2() && args.board.is_none() {
            "a .uf2 file is made for one board; add --board NAME"
        } else {
            return args;
        };
        Self::command().error(ErrorKind::ArgumentConflict, problem).exit()
    }

    pub fn file(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("lifedata"))
    }

    /// Whether the game runs before its grid is saved.
    pub fn runs_before_saving(&self) -> bool {
        self.headless || self.generations.is_some()
    }

    /// Whether `--random` is to draw its seed on a board, at each power-on.
    pub fn leaves_seed_to_board(&self) -> bool {
        self.random == Some(None) && self.saves_uf2() && !self.runs_before_saving()
    }

    fn saves_uf2(&self) -> bool {
        self.output.as_ref().is_some_and(|output| output.format == Format::Uf2)
    }

    pub fn grid_options(&self) -> GridOptions {
        let mut options = GridOptions::default();
        options.size = self.size;
        options.rule = self.rule;
        options.wrap = self.wrap;
        options.crop = self.crop;
        options.max_size = self.board.map_or(Grid::MAX_SIZE, |board| board.max_grid());
        options
    }

    /// `controls` are those to show unless the screen is a board's.
    pub fn settings(&self, controls: Controls) -> Settings {
        let mut settings = Settings::default();
        settings.speed = self.speed;
        settings.start = self.start;
        settings.theme = self.theme;
        settings.controls = if self.board.is_some() { Controls::Abxy } else { controls };
        settings.last_generation = self.generations;
        settings
    }
}

pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "life", &mut script);
    script
}

fn parse_size(text: &str) -> Result<Size, String> {
    let Size { width: most_across, height: most_down } = Grid::MAX_SIZE;
    let side = |text: &str, most| text.trim().parse().ok().filter(|side| (1..=most).contains(side));
    text.split_once(['x', 'X', '×', ','])
        .and_then(|(width, height)| {
            Some(Size::new(side(width, most_across)?, side(height, most_down)?))
        })
        .ok_or(format!(
            "write it like 40x20, from 1x1 to the size limit of {most_across}x{most_down}"
        ))
}

fn one_of<T>(choices: Vec<(&'static str, T)>) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(move |chosen| {
        let choice = choices.iter().find(|&&(name, _)| name == chosen);
        choice.map(|&(_, value)| value).ok_or("no such name")
    })
}
