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
use super::{Result, line, metadata::MetadataReader, text};

/// Every format. The first that matches is read.
const FORMATS: [Format; 8] = [
    Format { has_signature: false, matches: words::matches, read: words::read },
    Format { has_signature: true, matches: rle::has_header, read: rle::read },
    Format { has_signature: true, matches: coordinates::matches, read: coordinates::read },
    Format { has_signature: true, matches: apgcode::matches, read: apgcode::read },
    Format { has_signature: true, matches: array::matches, read: array::read },
    Format { has_signature: false, matches: rle::is_bare_runs, read: rle::read },
    Format { has_signature: true, matches: life105::matches, read: life105::read },
    Format { has_signature: false, matches: |_| true, read: picture::read },
];

struct Format {
    /// Whether `matches` is sure enough to find the start of a pattern among pasted prose.
    has_signature: bool,
    matches: fn(&Input<'_>) -> bool,
    /// Reads the cells, and gives every line that is not cells to the `MetadataReader`.
    read: for<'a> fn(&Input<'a>, &mut MetadataReader<'a>) -> CellsResult<'a>,
}

type CellsResult<'a> = Result<PatternCells<'a>>;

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
    let format = FORMATS.iter().find(|format| (format.matches)(&input));
    (format.expect("the last format matches every text").read)(&input, reader)
}

/// Whether `text` starts with the signature of a format.
pub(super) fn has_signature(text: &str) -> bool {
    let first_line = text::first_line(text::start_of(text));
    let input = Input { text, body: text, first_line, ..Input::default() };
    FORMATS.iter().any(|format| format.has_signature && (format.matches)(&input))
}
