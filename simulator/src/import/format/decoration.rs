//! Lines in a picture that could be cells, or a part of a title.

use crate::import::{
    error::{Read, Slip},
    looks::{is_alive, is_comment, is_layout, is_symbol, letter_mark},
    text::regex,
};

const ROW_OR_COMMENT: &str = "in a picture drawn with '#', this line could be a row or a comment; \
                              mend the row, or start the comment with '!'";
const ROW_OR_RULING: &str = "this line could be a row of cells, or decorate the words beside it; \
                             remove it if it decorates, or else draw the picture in '.' and 'O'";
const SECOND_NAME: &str = "a second pattern seems to start here; keep one pattern to a file";

/// `alive` is the picture's live symbol.
pub(super) fn refuse<'a>(
    text: &'a str,
    title: Option<&'a str>,
    alive: Option<char>,
) -> Read<'a, ()> {
    let lines = || text.lines().map(str::trim).filter(|line| !line.chars().all(is_layout));
    if alive.is_none_or(|alive| alive == '#')
        && let Some(line) = lines().find(|line| may_be_row(line))
    {
        return Err(Slip::at(line, ROW_OR_COMMENT));
    }
    let rows = || lines().filter(|line| !is_comment(line));
    let length = |line: &str| line.chars().count();
    // A picture's only row can be nothing else.
    let (Some(first), Some(widest)) = (rows().next(), rows().skip(1).map(length).max()) else {
        return Ok(());
    };
    let is_ruling = regex!(r"^(\*+|#+|-+|_+|@+|█+)$").is_match(first);
    let is_underline = |title: &str| {
        let is_as_long = length(first).abs_diff(length(title)) <= 1 && first.starts_with(is_alive);
        length(first) >= 3 && is_ruling && (is_as_long || length(first) > widest)
    };
    let mut top = lines().skip_while(|line| is_comment(line)).skip(1);
    let is_banner = is_ruling
        && top.next().is_some_and(is_comment)
        && top.find(|line| !is_comment(line)) == Some(first);
    let is_hashes =
        |line: &str| line.contains('#') && line.chars().all(|c| c == '#' || is_layout(c));
    let pairs = text
        .lines()
        .zip(text.lines().skip(1))
        .flat_map(|(upper, lower)| [(upper, lower), (lower, upper)]);
    let mut hashes =
        pairs.filter(|&(a, b)| is_hashes(a) && b.trim_start().starts_with('#') && is_comment(b));
    match hashes.next().map(|(row, _)| row) {
        _ if is_banner || title.is_some_and(is_underline) => Err(Slip::at(first, ROW_OR_RULING)),
        row => row.map_or(Ok(()), |row| Err(Slip::at(row, ROW_OR_RULING))),
    }
}

/// Refuses a heading between rows, as two files or two generations have that were joined.
pub(super) fn refuse_second_name(text: &str) -> Read<'_, ()> {
    let is_row = |line: &&str| !line.trim().is_empty() && !is_comment(line);
    let mut lines = text.lines().skip_while(|line| !is_row(line));
    let heading = regex!(r"(?i)^\s*[!#]\s*(name:|n |rule:.*:|generation \d)");
    let name = lines
        .find(|it| is_comment(it) && heading.is_match(it))
        .filter(|_| lines.any(|it| is_row(&it)));
    name.map_or(Ok(()), |name| Err(Slip::at(name, SECOND_NAME)))
}

/// Whether a comment could as well be cells: with one slip, or with words after them.
fn may_be_row(line: &str) -> bool {
    let others = line.chars().filter(|&c| !is_symbol(c) && !is_layout(c));
    let is_set_off = letter_mark(line).is_some() || regex!(r"^# \s*\S*[^-#._\s]").is_match(line);
    line.starts_with('#')
        && is_comment(line)
        && (others.count() < 2 && !line.starts_with("# ") || !is_set_off)
}
