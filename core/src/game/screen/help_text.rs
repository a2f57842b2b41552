//! What the help says: the rule in force, the colours and edges, and the controls.

use core::fmt::{self, Write};

use super::{desktop::rule_picture::Case, face::HAS_DESKTOP, palette::Palette, sight::Sight};
use crate::{
    game::keys::{Button, Key},
    game::settings::Controls,
    grid::rule::{Edges, Rule, counts},
    world::Sequel,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Heading,
    Plain,
    /// Starts with a square in the colour of this kind of cell.
    Swatch(usize),
    /// May start with a picture of this case.
    Rule(Case),
    /// A row of a table, with tabs between its cells.
    Keys,
}

/// Each key with its effect. The two halves stand side by side where there is room.
const KEYS: [(&str, &str); 13] = [
    ("Enter", "Start"),
    ("Esc", "Stop"),
    ("H, F1", "Help"),
    ("Space", "pause or resume"),
    ("Right, Left", "step, and step back"),
    ("R", "back to the first grid"),
    ("+, -", "faster, slower"),
    ("E", "explain each cell"),
    ("Up, Down, wheel", "zoom in and out"),
    ("Shift+arrows", "pan, as dragging does"),
    ("F", "fit the live cells"),
    ("0", "fit the whole grid"),
    ("F11", "fill the screen"),
];
const KEY_COLUMNS: usize = 16;
const EFFECT_COLUMNS: usize = 24;

/// Calls `visit` with each paragraph in turn.
pub(super) fn for_each_paragraph(
    sight: &Sight<'_>,
    palette: &Palette,
    columns: usize,
    visit: &mut dyn FnMut(Kind, &str),
) {
    use Kind::{Heading, Plain, Swatch};
    let rule = sight.rule;
    let mut say = |kind, words: fmt::Arguments<'_>| {
        let mut text = heapless::String::<128, u8>::new();
        let _ = text.write_fmt(words);
        visit(kind, &text);
    };
    let [birth, survival, death] = [(false, true), (true, true), (true, false)]
        .map(|(before, after)| Kind::Rule(Case { before, after }));
    say(Heading, format_args!("Rules ({rule})"));
    match rule.birth {
        0 => say(birth, format_args!("1. No dead cell is ever born.")),
        set => say(birth, format_args!("1. A dead cell with {} is born.", Neighbours(set))),
    }
    match rule.survival {
        0 => say(survival, format_args!("2. No live cell ever survives.")),
        set => say(survival, format_args!("2. A live cell with {} survives.", Neighbours(set))),
    }
    let why = if rule == Rule::CONWAY { ", lonely or crowded" } else { "" };
    say(death, format_args!("3. Any other live cell dies{why}."));
    say(Plain, format_args!("Each cell has 8 neighbours."));

    say(Heading, format_args!("Grid"));
    for &(state, words) in palette.legend {
        say(Swatch(state), format_args!("{words}"));
    }
    let edges = match sight.edges {
        _ if sight.origin.is_some() => "There are no edges: the grid grows with the pattern.",
        Edges::Dead => "Cells beyond the edges are ignored.",
        Edges::Wrapped => "The edges wrap around to the other side.",
    };
    let sequel = match sight.sequel {
        Sequel::Nothing => "The game ends when every cell has died.",
        Sequel::Soup => "When the grid dies or repeats, a new one follows.",
        Sequel::FirstGrid => "When the grid dies or settles, it starts again.",
    };
    [edges, sequel].iter().for_each(|words| say(Plain, format_args!("{words}")));

    say(Heading, format_args!("Controls"));
    let controls: &[&str] = match sight.play.settings.controls {
        Controls::Desktop if HAS_DESKTOP && columns >= KEY_COLUMNS + EFFECT_COLUMNS => {
            let halves = if columns >= 2 * (KEY_COLUMNS + EFFECT_COLUMNS) { 2 } else { 1 };
            let rows = KEYS.len().div_ceil(halves);
            for row in 0..rows {
                let mut cells = heapless::String::<128, u8>::new();
                for (key, effect) in KEYS.iter().skip(row).step_by(rows) {
                    let _ = write!(cells, "{key:KEY_COLUMNS$}\t{effect:EFFECT_COLUMNS$}\t");
                }
                say(Kind::Keys, format_args!("{cells}"));
            }
            &[]
        }
        Controls::Desktop => &[
            "Start or Enter runs the game. Stop or Esc ends it. Help is H or F1.",
            "Space pauses, and the right arrow then steps.",
            "+ and - change the speed. R goes back to the first grid.",
            "On a large grid the wheel zooms, dragging pans, and 0 shows it all.",
        ],
        Controls::Abxy => {
            use Button::*;
            let [start, stop, pause, faster, slower, dimmer] =
                [Start, Stop, Pause, Faster, Slower, Dimmer].map(Key::letter_for);
            say(Plain, format_args!("{start} starts. {pause} pauses."));
            say(Plain, format_args!("{stop} stops; on a board, {start} then wakes it."));
            say(
                Plain,
                format_args!(
                    "With A held, {faster} is faster, {slower} is slower, and {dimmer} changes the brightness."
                ),
            );
            &[]
        }
        Controls::Buttons | Controls::Hidden => &["Start runs the game, and Stop ends it."],
    };
    controls.iter().for_each(|words| say(Plain, format_args!("{words}")));
}

/// Prints a set of counts as "2, 3 or 5 live neighbours".
struct Neighbours(u16);

impl fmt::Display for Neighbours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_power_of_two() {
            f.write_str("exactly ")?;
        }
        for count in counts(self.0) {
            let joint = match (self.0 >> (count + 1)).count_ones() {
                0 => "",
                1 => " or ",
                _ => ", ",
            };
            write!(f, "{count}{joint}")?;
        }
        f.write_str(if self.0 == 1 << 1 { " live neighbour" } else { " live neighbours" })
    }
}
