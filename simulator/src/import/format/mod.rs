//! The formats of pattern files. [`FORMATS`] is the one place that decides which a text is in.

mod apgcode;
mod array;
mod cells;
mod coordinates;
mod life105;
mod picture;
mod rle;
mod words;

pub(crate) use self::cells::PatternCells;
use super::{ParseResult, line, metadata::MetadataReader, text};

/// Every format, with its signature, its test and its reader. The first that matches is read.
const FORMATS: [(Signature, Test, Reader); 10] = [
    (Signature::None, words::matches, words::read),
    (Signature::OwnLine, coordinates::matches, coordinates::read),
    (Signature::OwnLine, apgcode::matches, apgcode::read),
    (Signature::Anywhere, coordinates::matches_json, coordinates::read_json),
    (Signature::Anywhere, array::matches, array::read),
    (Signature::Anywhere, array::matches_strings, array::read_strings),
    (Signature::Anywhere, |input| line::starts_rle_header(input.first_line), rle::read),
    (Signature::None, rle::matches_headerless, rle::read),
    (Signature::OwnLine, life105::matches, life105::read),
    (Signature::None, |_| true, picture::read),
];

type Test = fn(&Input<'_>) -> bool;
/// Reads a format's cells, and gives every line that is not cells to the `MetadataReader`.
type Reader = for<'a> fn(&Input<'a>, &mut MetadataReader<'a>) -> CellsResult<'a>;
type CellsResult<'a> = ParseResult<'a, PatternCells<'a>>;

/// Where a format's test is sure enough to find the start of a pattern among pasted prose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Signature {
    /// Even in the middle of a line.
    Anywhere,
    /// At the start of a line.
    OwnLine,
    /// Nowhere: the pattern starts where the prose ends.
    None,
}

/// A pattern's text, split at its first line that is neither blank nor a comment.
#[derive(Default)]
struct Input<'a> {
    text: &'a str,
    /// The comments above `body`. A line such as `###` is among them, though it may be a row.
    preamble: &'a str,
    body: &'a str,
    /// The first line of `body`, without its blanks. `#Life 1.06` is not a comment here.
    first_line: &'a str,
    /// The lines of unmarked prose just above `text`.
    titles: Vec<&'a str>,
}

/// Reads the cells of `text`, which stands below `titles`, in the first format that matches.
pub(super) fn read<'a>(
    text: &'a str,
    titles: Vec<&'a str>,
    reader: &mut MetadataReader<'a>,
) -> CellsResult<'a> {
    let starts_body = |it: &&str| {
        !line::has_comment_mark(it) && !line::is_blank(it) || line::life_version(it).is_some()
    };
    let first_line = text.lines().take(line::MAX_LINES).map(str::trim).find(starts_body);
    let first_line = first_line.unwrap_or(&text[text.len()..]);
    let (preamble, body) = text::split_before(text, first_line);
    let input = Input { text, preamble, body, first_line, titles };
    let format = FORMATS.iter().find(|(_, matches, _)| matches(&input));
    format.expect("the last format matches every text").2(&input, reader)
}

/// The signature of the format that `text` starts in.
pub(super) fn signature_at(text: &str) -> Signature {
    let first_line = text::first_line(text::start_of(text));
    let input = Input { text, body: text, first_line, ..Input::default() };
    let mut formats = FORMATS.iter().filter(|(signature, ..)| *signature != Signature::None);
    formats.find(|(_, matches, _)| matches(&input)).map_or(Signature::None, |format| format.0)
}
