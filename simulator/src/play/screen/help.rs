//! Adds to the core's help what a desktop has room for: a picture of each rule, and a table of keys.

use std::mem::replace;

use embedded_graphics::prelude::*;
use life_core::{
    Controls,
    internal::{
        ColorDisplay, HelpContext, HelpLine, Layout, Painter, Paragraph, ParagraphKind, Pen, help,
    },
};

use super::{font, renderer::TerminalScreen, rule_picture};

/// The lines that the default game's help takes, on a screen that is wide enough for all of it.
const PAGE_LINES: u32 = 24;

/// The fewest text columns in which a rule fits on two lines beside its picture.
const COLUMNS_FOR_PICTURES: usize = 42;

/// The keys that a window and a terminal share, each with its effect.
const KEYS: [(&str, &str); 13] = [
    ("Enter", "Start"),
    ("Esc", "Stop"),
    ("H, F1", "Help"),
    ("Space", "pause or resume"),
    ("Right, Left", "step forward or back"),
    ("R", "go back to the start"),
    ("N", "play the next pattern"),
    ("+, -", "play faster or slower"),
    ("E", "explain each cell"),
    ("Up, Down, wheel", "zoom in and out"),
    ("Shift+arrows", "pan, as dragging does"),
    ("F", "follow the pattern"),
    ("0", "show everything"),
];
const WINDOW_KEY: (&str, &str) =
    (if cfg!(target_os = "macos") { "Ctrl+Cmd+F" } else { "F11" }, "fill the screen");
const TERMINAL_KEY: (&str, &str) = ("Q, Ctrl-C", "quit");

/// The text columns of a key and of its effect, in the table of keys.
const KEY_COLUMNS: usize = 16;
const EFFECT_COLUMNS: usize = 24;

/// The main keys, for a screen that is too narrow for the table.
const KEYS_IN_WORDS: [&str; 4] = [
    "Start or Enter runs the game. Stop or Esc ends it. Help is H or F1.",
    "Space pauses, and the right arrow then steps.",
    "+ and - change the speed. R goes back to the start.",
    "On a large grid the wheel zooms, dragging pans, and 0 shows it all.",
];

/// Returns whether the screen is tall enough to show the whole help at once.
pub(super) fn fits_on_one_page(layout: &Layout) -> bool {
    layout.content_area().size.height >= layout.gap() + PAGE_LINES * layout.line_height
}

/// Calls `say` with each paragraph of the help: the core's, adapted to this screen, and then the keys.
/// `source` says where the grid came from, or is empty.
pub(super) fn help_paragraphs(
    context: &HelpContext<'_>,
    source: &str,
    terminal: Option<TerminalScreen>,
    say: &mut dyn FnMut(Paragraph<'_>),
) {
    use ParagraphKind::{Plain, Rule, Swatch};
    let (_, columns) = context.layout.text_columns();
    let has_pictures = font::is_roomy(&context.layout) && columns >= COLUMNS_FOR_PICTURES;
    let has_colors = terminal.is_none_or(|terminal| terminal.has_colors);
    let mut is_in_legend = false;
    help::help_paragraphs(context, &mut |paragraph| {
        // The legend of the cells' colours opens the section on the grid, and the source follows it.
        let was_in_legend = replace(&mut is_in_legend, matches!(paragraph.kind, Swatch(_)));
        if was_in_legend && !is_in_legend && !source.is_empty() {
            say(Paragraph::new(Plain, source));
        }
        match paragraph.kind {
            Rule(..) if has_pictures => say(Paragraph {
                indent: rule_picture::COLUMNS,
                spare_rows: rule_picture::ROWS - 1,
                ..paragraph
            }),
            Rule(..) => say(Paragraph { kind: Plain, ..paragraph }),
            Swatch(_) if !has_colors && was_in_legend => {}
            Swatch(_) if !has_colors => {
                // A swatch's number is 1 for a live cell and 0 for a dead one.
                say(Paragraph::new(Swatch(1), "Filled cells are alive."));
                say(Paragraph::new(Swatch(0), "Empty cells are dead."));
            }
            _ => say(paragraph),
        }
    });
    match context.controls {
        Controls::Desktop => {
            list_keys(if terminal.is_some() { TERMINAL_KEY } else { WINDOW_KEY }, columns, say)
        }
        Controls::Buttons => {
            say(Paragraph::new(Plain, "On a large grid, pinch to zoom and drag to pan."))
        }
        _ => {}
    }
}

/// Calls `say` with each row of the table of keys, which ends with `last_key`. As many keys stand side
/// by side as fit in `columns`.
fn list_keys(last_key: (&str, &str), columns: usize, say: &mut dyn FnMut(Paragraph<'_>)) {
    let keys_per_row = columns / (KEY_COLUMNS + EFFECT_COLUMNS);
    if keys_per_row == 0 {
        return KEYS_IN_WORDS
            .iter()
            .for_each(|text| say(Paragraph::new(ParagraphKind::Plain, text)));
    }
    let keys = Vec::from_iter(KEYS.into_iter().chain([last_key]));
    let rows = keys.len().div_ceil(keys_per_row);
    for row in 0..rows {
        let entries = keys.iter().skip(row).step_by(rows);
        let text =
            entries.map(|(key, effect)| format!("{key:KEY_COLUMNS$}\t{effect:EFFECT_COLUMNS$}\t"));
        say(Paragraph::new(ParagraphKind::Table, &String::from_iter(text)));
    }
}

/// Paints one line of the help, and the picture that goes beside it if it has one.
pub(super) fn draw_help_line<D: ColorDisplay>(
    line: &HelpLine<'_>,
    context: &HelpContext<'_>,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let (glyph, pen) = (painter.layout.glyph, painter.pen());
    match line.kind {
        ParagraphKind::Rule(before, after) => {
            // The text lies half a row lower than its picture, level with the middle cell.
            let back = Size::new(rule_picture::COLUMNS as u32 * glyph.width, glyph.height / 2);
            rule_picture::draw(before, after, context.state.rule, line.top_left - back, painter)?;
        }
        ParagraphKind::Table => {
            // A row alternates between keys and their effects, each padded to its column's width.
            let mut place = line.top_left;
            for (cell, is_key) in line.text.split('\t').zip([true, false].into_iter().cycle()) {
                painter.write(cell, place, Pen { is_bold: is_key, ..pen })?;
                place.x += (cell.len() as u32 * glyph.width) as i32;
            }
            return Ok(());
        }
        _ => {}
    }
    help::draw_help_line(line, painter)
}
