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
mod survey;

use regex_lite::Regex;

pub(crate) use self::body::Found;
use super::{
    error::{Read, Slip},
    looks::{self, MOST_LINES, is_comment, is_layout, is_marked},
    margin::Margin,
    text::{HORIZON, after, head, regex, split_before},
};

const JOINED: &str = "RLE's header has become a part of a comment; put it on a line of its own, \
                      like x = 3, y = 3, rule = B3/S23";

/// Reads the cells of `text`, and gives its other lines to `margin`.
pub(super) fn read<'a>(
    text: &'a str,
    title: Option<&'a str>,
    margin: &mut Margin<'a>,
) -> Read<'a, Found<'a>> {
    // A line such as `###` tells nothing: it is a row in a picture, but a comment above RLE.
    let tells = |line: &&str| {
        !is_marked(line) && !line.chars().all(is_layout) || looks::life_version(line).is_some()
    };
    let first = text.lines().take(MOST_LINES).map(str::trim).find(tells);
    let first = first.unwrap_or(&text[text.len()..]);
    let (preamble, cells) = split_before(text, first);
    let (version, names) = (looks::life_version(first), looks::names_row_first(first));
    let is_headerless = version.is_none() && rle::is_headerless(cells);
    let in_preamble = |regex: &Regex| regex.find(head(preamble, HORIZON));

    if version == Some('6') || names.is_some() {
        margin.comments(text, list::is_note)?;
        let names_grid = margin.surface().is_ok_and(|surface| surface.is_some());
        list::read(after(text, first), names == Some(true), names_grid)
    } else if let Some(code) = looks::apgcode(first).or(looks::catagolue_object(first)) {
        margin.comments(preamble, is_marked)?;
        Ok(Found { rest: Some(after(text, first)), ..apgcode::read(code, margin)? })
    } else if looks::starts_array(cells) {
        margin.comments(preamble, is_marked).and_then(|()| array::read(cells, margin))
    } else if (is_headerless || first.is_empty())
        && !looks::starts_header(first)
        && let Some(header) = in_preamble(regex!(r"(?i)(\bx\s*=.*)?\by\s*=\s*\d"))
    {
        Err(Slip::at(header.as_str(), JOINED))
    } else if is_headerless || looks::starts_header(first) {
        margin.comments(preamble, is_marked).and_then(|()| rle::read(cells, margin))
    } else if version.is_some() || in_preamble(regex!(r"(?m)^\s*#P([-+\d\s]|$)")).is_some() {
        margin.comments(text, life105::is_note).and_then(|()| life105::read(text))
    } else {
        margin.comments(text, is_comment).and_then(|()| picture::read(text, title))
    }
}
