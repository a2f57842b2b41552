//! What the help says: the rule in force, the colours and edges, and the controls.

use super::layout::Layout;
use crate::{
    game::{settings::Controls, text::TextBuf},
    grid::rule::{Edges, Rule, counts},
    world::{Sequel, WorldState},
};

/// The columns that a swatch takes.
pub(super) const SWATCH_COLUMNS: usize = 3;

/// What the help is about.
#[derive(Debug)]
pub struct HelpContext<'a> {
    /// The world.
    pub state: WorldState<'a>,
    /// What the player has to press.
    pub controls: Controls,
    /// That of its pages.
    pub layout: Layout,
    pub(super) legend: &'static [(usize, &'static str)],
}

/// A paragraph of the help.
#[derive(Clone, Copy, Debug)]
pub struct Paragraph<'t> {
    /// What it is.
    pub kind: ParagraphKind,
    /// Its words, in ASCII.
    pub text: &'t str,
    /// The columns that are left free before it, for a picture.
    pub indent: usize,
    /// The rows that are left free around it, for the same.
    pub spare_rows: usize,
}

impl<'t> Paragraph<'t> {
    /// With room for no picture but a swatch.
    pub fn new(kind: ParagraphKind, text: &'t str) -> Self {
        let indent = if let ParagraphKind::Swatch(_) = kind { SWATCH_COLUMNS } else { 0 };
        Self { kind, text, indent, spare_rows: 0 }
    }
}

/// The kinds of [`Paragraph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParagraphKind {
    /// It is left out of small pages.
    Heading,
    /// Just words.
    Plain,
    /// It starts with a square in this one of the palette's colours for cells.
    Swatch(usize),
    /// It tells of the cells that are alive or not before a step, and after it.
    Rule(bool, bool),
    /// A row of a table, which is never broken.
    Table,
}

/// Calls `visit` with each paragraph in turn. For [`Controls::Desktop`] it ends with a heading.
pub fn help_paragraphs(context: &HelpContext<'_>, visit: &mut dyn FnMut(Paragraph<'_>)) {
    use ParagraphKind::{Heading, Plain, Swatch};
    let state @ WorldState { rule, .. } = context.state;
    let mut say = |kind, text: &str| visit(Paragraph::new(kind, text));

    let mut heading = TextBuf::default();
    let _ = rule.write_notation(heading.push_str("Rules ("));
    say(Heading, heading.push_str(")"));
    for (is_alive, set, [never, before, after]) in [
        (false, rule.birth, ["1. No dead cell is ever born.", "1. A dead", " is born."]),
        (true, rule.survival, ["2. No live cell ever survives.", "2. A live", " survives."]),
    ] {
        let mut words = TextBuf::default();
        match set {
            0 => words.push_str(never),
            _ => {
                put_neighbours(words.push_str(before).push_str(" cell with "), set).push_str(after)
            }
        };
        say(ParagraphKind::Rule(is_alive, true), &words);
    }
    let why = if rule == Rule::CONWAY { ", lonely or crowded." } else { "." };
    say(
        ParagraphKind::Rule(true, false),
        TextBuf::default().push_str("3. Any other live cell dies").push_str(why),
    );
    say(Plain, "Each cell has 8 neighbours.");

    say(Heading, "Grid");
    context.legend.iter().for_each(|&(state, words)| say(Swatch(state), words));
    let edges = match state.edges {
        None => "There are no edges: the grid grows with the pattern.",
        Some(Edges::Dead) => "Cells beyond the edges are ignored.",
        Some(Edges::Wrapped) => "The edges wrap around to the other side.",
    };
    say(Plain, edges);
    let sequel = match state.sequel {
        Sequel::Nothing => "The game ends when every cell has died.",
        Sequel::Soup => "When the grid dies or repeats, a new one follows.",
        Sequel::FirstGrid => "When the grid dies or settles, it starts again.",
        Sequel::NextItem => "When the grid dies or repeats, the next one follows.",
    };
    say(Plain, sequel);

    say(Heading, "Controls");
    let controls: &[&str] = match context.controls {
        Controls::Desktop => &[],
        Controls::Abxy => &[
            "A starts. Y pauses.",
            "B stops; on a board, A then wakes it.",
            "With A held, X is faster, Y is slower, and B changes the brightness.",
        ],
        Controls::Buttons | Controls::Hidden => &["Start runs the game, and Stop ends it."],
    };
    controls.iter().for_each(|words| say(Plain, words));
    if (context.controls, state.sequel) == (Controls::Abxy, Sequel::NextItem) {
        say(Plain, "A long A skips a grid.");
    }
}

/// Puts a set of counts as "2, 3 or 5 live neighbours".
fn put_neighbours(words: &mut TextBuf, set: u16) -> &mut TextBuf {
    words.push_str(if set.is_power_of_two() { "exactly " } else { "" });
    for count in counts(set) {
        let joint = match set >> (count + 1) {
            0 => "",
            later if later.is_power_of_two() => " or ",
            _ => ", ",
        };
        words.push_number(count.into()).push_str(joint);
    }
    words.push_str(if set == 1 << 1 { " live neighbour" } else { " live neighbours" })
}
