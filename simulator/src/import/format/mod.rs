//! Telling a pattern's format from its content, and reading its cells.
//!
//! Pictures and RLE, however they are spelled, are put into their standard forms for the core.

mod apgcode;
mod array;
mod body;
mod decoration;
mod life105;
mod list;
mod picture;
mod rle;
mod spelling;

pub(super) use self::body::{Body, Found};
use super::{
    error::{Read, Slip},
    looks::{
        MOST_LINES, catagolue_object, header_within, is_comment, is_layout, is_marked, letter_mark,
        life_version, names_row_first, starts_apgcode, starts_array, starts_header,
    },
    margin::Margin,
    text::{after, split_before},
};

const JOINED: &str = "RLE's header has become a part of a comment; put it on a line of its own, \
                      like x = 3, y = 3, rule = B3/S23";

enum Format {
    Picture,
    Rle,
    Life105,
    /// Life 1.06, or coordinates below the names of their columns.
    List {
        is_row_first: bool,
    },
    Apgcode,
    Array,
}

/// Reads the cells of `text`, and gives its other lines to `margin`.
pub(super) fn read<'a>(
    text: &'a str,
    title: Option<&'a str>,
    margin: &mut Margin<'a>,
) -> Read<'a, Found<'a>> {
    let (format, start) = detect(text)?;
    let (preamble, cells) = split_before(text, start);
    let mut take_comments = |text: &'a str, is_comment: fn(&str) -> bool| {
        text.lines().filter(|line| is_comment(line)).try_for_each(|line| margin.comment(line))
    };
    take_comments(preamble, is_marked)?;
    match format {
        Format::Picture => {
            take_comments(text, is_comment).and_then(|()| picture::read(text, title))
        }
        Format::Life105 => take_comments(text, life105::is_note).and_then(|()| life105::read(text)),
        Format::List { is_row_first } => {
            take_comments(cells, is_marked)?;
            let names_grid = margin.surface().is_ok_and(|surface| surface.is_some());
            list::read(cells, is_row_first, names_grid)
        }
        Format::Rle => rle::read(cells, margin),
        Format::Apgcode => apgcode::read(cells, margin),
        Format::Array => array::read(cells),
    }
}

/// The format, and the text from where its reader takes over.
fn detect(text: &str) -> Read<'_, (Format, &str)> {
    let (mut has_blocks, mut joined, mut first) = (false, None, &text[text.len()..]);
    for (count, line) in text.lines().map(str::trim).enumerate() {
        match life_version(line) {
            Some('5') => return Ok((Format::Life105, text)),
            Some(_) => {
                return Ok((Format::List { is_row_first: false }, split_before(text, line).1));
            }
            None if count > MOST_LINES => return Err(Slip::huge()),
            // A line such as `###` tells nothing: it is a row in a picture, but a comment above RLE.
            None if is_marked(line) || line.chars().all(is_layout) => {
                has_blocks |= letter_mark(line).is_some_and(|(letter, _)| letter == b'P');
                joined = joined.or_else(|| header_within(line).filter(|_| is_marked(line)));
            }
            None => {
                first = line;
                break;
            }
        }
    }
    let rest = split_before(text, first).1;
    let is_headerless = rle::is_headerless(rest);
    Ok(if starts_apgcode(first) || catagolue_object(first).is_some() {
        (Format::Apgcode, rest)
    } else if starts_header(first) {
        (Format::Rle, rest)
    } else if starts_array(rest) {
        (Format::Array, rest)
    } else if let Some(is_row_first) = names_row_first(first) {
        (Format::List { is_row_first }, after(text, first))
    } else if let Some(header) = joined.filter(|_| is_headerless || first.is_empty()) {
        return Err(Slip::at(header, JOINED));
    } else if is_headerless {
        (Format::Rle, rest)
    } else {
        (if has_blocks { Format::Life105 } else { Format::Picture }, text)
    })
}
