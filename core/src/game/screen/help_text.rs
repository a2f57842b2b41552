//! The words of the help. They describe the game's own rule, colours, edges and controls.

use super::{layout::Layout, palette::Legend};
use crate::{
    game::{settings::Controls, text::TextBuf},
    grid::rule::{Edges, Rule, counts},
    world::{Sequel, WorldState},
};

/// The indent of a paragraph that starts with a colour swatch, in characters.
pub(super) const SWATCH_COLUMNS: usize = 3;

/// The facts about a game that its help depends on.
#[derive(Debug)]
pub struct HelpContext<'a> {
    /// The state of the world, with its rule and its edges.
    pub state: WorldState<'a>,
    /// The controls that the player has.
    pub controls: Controls,
    /// The layout of the screen while the help is open.
    pub layout: Layout,
    pub(super) legend: Legend,
}

/// A paragraph of the help.
#[derive(Clone, Copy, Debug)]
pub struct Paragraph<'t> {
    /// How the paragraph is laid out and drawn.
    pub kind: ParagraphKind,
    /// The text of the paragraph, in ASCII.
    pub text: &'t str,
    /// The number of columns to leave free on its left, for a picture.
    pub indent: usize,
    /// The number of extra rows to leave around it, for a picture that is taller than the text.
    pub spare_rows: usize,
}

impl<'t> Paragraph<'t> {
    /// Creates a paragraph that is indented only if it starts with a swatch.
    pub fn new(kind: ParagraphKind, text: &'t str) -> Self {
        let indent = if let ParagraphKind::Swatch(_) = kind { SWATCH_COLUMNS } else { 0 };
        Self { kind, text, indent, spare_rows: 0 }
    }
}

/// How a [`Paragraph`] is laid out and drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParagraphKind {
    /// The heading of a section. Small pages leave headings out.
    Heading,
    /// Ordinary text.
    Plain,
    /// Text after a coloured square. The number is an index into the palette's cell colours.
    Swatch(usize),
    /// One clause of the rule, about cells that are alive or not before a step, and after it. A
    /// renderer may illustrate it.
    Rule(bool, bool),
    /// A row of a table, which is never wrapped.
    Table,
}

/// Calls `visit` with each paragraph of the help.
///
/// For [`Controls::Desktop`], the last one is the heading "Controls", and the simulator adds its
/// own keys below that.
pub fn help_paragraphs(context: &HelpContext<'_>, visit: &mut dyn FnMut(Paragraph<'_>)) {
    use ParagraphKind::{Heading, Plain, Swatch};
    let WorldState { rule, edges, sequel, .. } = context.state;
    let mut add = |kind, text: &str| visit(Paragraph::new(kind, text));

    let mut heading = TextBuf::default();
    let _ = rule.write_notation(heading.push_str("Rules ("));
    add(Heading, heading.push_str(")"));
    for (is_alive, mask, [if_never, subject, verb]) in [
        (false, rule.birth, ["1. No dead cell is ever born.", "1. A dead", " is born."]),
        (true, rule.survival, ["2. No live cell ever survives.", "2. A live", " survives."]),
    ] {
        let mut clause = TextBuf::default();
        if mask == 0 {
            clause.push_str(if_never);
        } else {
            clause.push_str(subject).push_str(" cell with ");
            push_neighbor_counts(&mut clause, mask);
            clause.push_str(verb);
        }
        add(ParagraphKind::Rule(is_alive, true), &clause);
    }
    let mut deaths = TextBuf::default();
    deaths.push_str("3. Any other live cell dies");
    deaths.push_str(if rule == Rule::CONWAY { ", lonely or crowded." } else { "." });
    add(ParagraphKind::Rule(true, false), &deaths);
    add(Plain, "Each cell has 8 neighbours.");

    add(Heading, "Grid");
    for &(color_index, meaning) in context.legend {
        add(Swatch(color_index), meaning);
    }
    let about_edges = match edges {
        None => "There are no edges: the grid grows with the pattern.",
        Some(Edges::Dead) => "Cells beyond the edges are ignored.",
        Some(Edges::Wrapped) => "The edges wrap around to the other side.",
    };
    add(Plain, about_edges);
    let about_sequel = match sequel {
        Sequel::Nothing => "The game ends when every cell has died.",
        Sequel::Soup => "When the grid dies or repeats, a new one follows.",
        Sequel::FirstGrid => "When the grid dies or settles, it starts again.",
        Sequel::NextItem => "When the grid dies or repeats, the next one follows.",
    };
    add(Plain, about_sequel);

    add(Heading, "Controls");
    let about_controls: &[&str] = match context.controls {
        Controls::Desktop => &[],
        Controls::Abxy => &[
            "A starts. Y pauses.",
            "B stops; on a board, A then wakes it.",
            "With A held, X is faster, Y is slower, and B changes the brightness.",
        ],
        Controls::Buttons | Controls::Hidden => &["Start runs the game, and Stop ends it."],
    };
    for sentence in about_controls {
        add(Plain, sentence);
    }
    if context.controls == Controls::Abxy && sequel == Sequel::NextItem {
        add(Plain, "A long A skips a grid.");
    }
}

/// Appends the counts in a rule's mask, as in "2, 3 or 5 live neighbours".
fn push_neighbor_counts(text: &mut TextBuf, mask: u16) {
    let has_one_count = |mask: u16| mask.is_power_of_two();
    if has_one_count(mask) {
        text.push_str("exactly ");
    }
    for count in counts(mask) {
        let separator = match mask >> (count + 1) {
            0 => "",
            higher_counts if has_one_count(higher_counts) => " or ",
            _ => ", ",
        };
        text.push_number(count.into()).push_str(separator);
    }
    text.push_str(if mask == 1 << 1 { " live neighbour" } else { " live neighbours" });
}
