//! Adds to the core's help what a desktop has room for: a picture of each rule, and a table of keys.

use embedded_graphics::prelude::*;
use life_core::{
    Controls,
    internal::{ColorDisplay, HelpContext, HelpLine, Painter, Paragraph, ParagraphKind, Pen, help},
};

use super::{font, rule_picture};

/// The fewest text columns in which a rule fits on two lines beside its picture.
const COLUMNS_FOR_PICTURES: usize = 42;

/// Each key with its effect. The two halves stand side by side where there is room.
const KEYS: [(&str, &str); 14] = [
    ("Enter", "Start"),
    ("Esc", "Stop"),
    ("H, F1", "Help"),
    ("Space", "pause or resume"),
    ("Right, Left", "step, and step back"),
    ("R", "back to the first grid"),
    ("N", "next pattern or soup"),
    ("+, -", "faster, slower"),
    ("E", "explain each cell"),
    ("Up, Down, wheel", "zoom in and out"),
    ("Shift+arrows", "pan, as dragging does"),
    ("F", "fit the live cells"),
    ("0", "fit the whole grid"),
    (if cfg!(target_os = "macos") { "Ctrl+Cmd+F" } else { "F11" }, "fill the screen"),
];
const KEY_COLUMNS: usize = 16;
const EFFECT_COLUMNS: usize = 24;

/// The main keys, for a screen that is too narrow for the table.
const KEYS_IN_WORDS: [&str; 4] = [
    "Start or Enter runs the game. Stop or Esc ends it. Help is H or F1.",
    "Space pauses, and the right arrow then steps.",
    "+ and - change the speed. R goes back to the first grid.",
    "On a large grid the wheel zooms, dragging pans, and 0 shows it all.",
];

const GESTURES: &str = "On a large grid, pinch to zoom and drag to pan.";

/// Calls `say` with each paragraph of the help.
pub(super) fn help_paragraphs(context: &HelpContext<'_>, say: &mut dyn FnMut(Paragraph<'_>)) {
    let (_, columns) = context.layout.text_columns();
    let has_pictures = font::is_roomy(&context.layout) && columns >= COLUMNS_FOR_PICTURES;
    let (indent, spare_rows) = (rule_picture::COLUMNS, rule_picture::ROWS - 1);
    help::help_paragraphs(context, &mut |paragraph| {
        say(match paragraph.kind {
            ParagraphKind::Rule(..) if has_pictures => {
                Paragraph { indent, spare_rows, ..paragraph }
            }
            ParagraphKind::Rule(..) => Paragraph { kind: ParagraphKind::Plain, ..paragraph },
            _ => paragraph,
        });
    });
    match columns / (KEY_COLUMNS + EFFECT_COLUMNS) {
        _ if context.controls == Controls::Buttons => {
            say(Paragraph::new(ParagraphKind::Plain, GESTURES))
        }
        _ if context.controls != Controls::Desktop => {}
        0 => {
            KEYS_IN_WORDS.iter().for_each(|words| say(Paragraph::new(ParagraphKind::Plain, words)))
        }
        halves => {
            let rows = KEYS.len().div_ceil(halves);
            for row in 0..rows {
                let cells = (KEYS.iter().skip(row).step_by(rows))
                    .map(|(key, effect)| format!("{key:KEY_COLUMNS$}\t{effect:EFFECT_COLUMNS$}\t"));
                say(Paragraph::new(ParagraphKind::Table, &String::from_iter(cells)));
            }
        }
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
