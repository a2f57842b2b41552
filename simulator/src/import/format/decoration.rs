//! Lines in a picture that could be cells, or a part of a title.

use crate::import::{
    comment::Comment,
    error::{Read, Slip},
    looks::{is_alive, is_comment, is_layout, is_symbol, letter_mark},
    notes::NoteKind,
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
    let is_underline = |title: &str| {
        let is_as_long = length(first) == length(title) && first.starts_with(is_alive);
        length(first) >= 3 && is_ruling(first) && (is_as_long || length(first) > widest)
    };
    let is_hashes = |line: &str| line.chars().all(|c| c == '#' || is_layout(c));
    let is_remark = |line: &str| line.starts_with('#') && is_comment(line);
    let mut neighbours = lines().zip(lines().skip(1));
    let beside_remark = neighbours.find_map(|(upper, lower)| {
        [(upper, lower), (lower, upper)].into_iter().find(|&(a, b)| is_hashes(a) && is_remark(b))
    });
    let mut top = lines().skip_while(|line| is_comment(line)).skip(1);
    let is_banner = is_ruling(first)
        && top.next().is_some_and(is_comment)
        && top.find(|line| !is_comment(line)) == Some(first);
    let ruling = (is_banner || title.is_some_and(is_underline)).then_some(first);
    ruling
        .or(beside_remark.map(|(row, _)| row))
        .map_or(Ok(()), |at| Err(Slip::at(at, ROW_OR_RULING)))
}

/// Refuses a name between rows, as two files have that were joined.
pub(super) fn refuse_second_name(text: &str) -> Read<'_, ()> {
    let is_row = |line: &&str| !line.trim().is_empty() && !is_comment(line);
    let mut lines = text.lines().skip_while(|line| !is_row(line));
    let is_name = |line: &&str| {
        is_comment(line) && matches!(Comment::parse(line), Comment::Note(NoteKind::Name, _))
    };
    let name = lines.find(is_name).filter(|_| lines.any(|line| is_row(&line)));
    name.map_or(Ok(()), |name| Err(Slip::at(name, SECOND_NAME)))
}

/// Whether a line is one mark, over and over.
fn is_ruling(line: &str) -> bool {
    let mark = line.chars().next().filter(|&c| is_symbol(c) && !c.is_alphanumeric() && c != '.');
    mark.is_some_and(|mark| line.chars().all(|c| c == mark))
}

/// Whether a comment could as well be cells: with one slip, or with words after them.
fn may_be_row(line: &str) -> bool {
    let first_word = line.get(1..).and_then(|rest| rest.split_whitespace().next());
    let is_set_off =
        line.starts_with("# ") && first_word.is_some_and(|it| !it.chars().all(is_symbol));
    let others = line.chars().filter(|&c| !is_symbol(c) && !is_layout(c));
    line.starts_with('#')
        && is_comment(line)
        && (others.take(2).count() < 2 || letter_mark(line).is_none() && !is_set_off)
}
