//! The lines in and above a picture that could be read in two ways.

use super::Input;
use crate::import::{
    ImportError, Result,
    directive::{Comment, Directive},
    line::{self, is_blank, is_comment},
    text::{regex, start_of},
};

const SECOND_PICTURE: &str = "a second pattern seems to start here; keep one pattern to a file";
const AFTER_GAP: &str = "a blank line and a comment between rows may start a second pattern; keep \
                         one pattern to a file, with its comments above it";
const TITLE_OR_SIZE: &str = "this line could be a title or the picture's size; start a title with \
                             '!Name:', or leave only the size on the line, like 5x5";
const TITLE_OR_NAMES: &str = "this line could be a title or the names of columns. For a list of \
    live cells, keep only those, in two columns below the line x,y or row,col. For a picture, \
    start the line with '!'";
const ROW_OR_COMMENT: &str = "in a picture drawn with '#', this line could be a row or a comment; \
                              mend the row, or start the comment with '!'";
const ROW_OR_DECORATION: &str = "this line could be a row of cells, or decorate the words beside it; \
                             remove it if it decorates, or else draw the picture in '.' and 'O'";

/// Refuses a picture that is really two files, or two generations, one below the other.
pub(super) fn refuse_second_pattern(text: &str) -> Result<()> {
    let frame_number =
        regex!(r"(?i)^(gen|generation|step|tick|round|frame)\W*\d+\W*($|population)");
    let is_heading = |line: &&str| match Comment::parse(line) {
        Comment { directive: Some(Directive::Name(_)), .. } => true,
        Comment { directive: Some(Directive::Rule(rule)), .. } => rule.contains(':'),
        Comment { words, .. } => frame_number.is_match(start_of(words)),
    };
    // This is the header of RLE, or cells such as `bo$2bo$3o!`.
    let rle = regex!(r"^x *= *\d+, *y|^[\dbo]+\$[\dbo$]*[$!]");
    // What has come since the last row: a blank line, a comment, and a comment that is a heading.
    let (mut has_blank, mut comment, mut heading) = (false, None, None);
    for line in text.lines().map(str::trim).skip_while(|line| is_blank(line) || is_comment(line)) {
        if is_comment(line) {
            (comment, heading) =
                (comment.or(Some(line)), heading.or(Some(line).filter(is_heading)));
        } else if is_blank(line) {
            has_blank = true;
        } else if heading.is_some()
            || start_of(line).contains(['=', '$']) && rle.is_match(start_of(line))
        {
            return Err(ImportError::at(heading.unwrap_or(line), SECOND_PICTURE));
        } else if let Some(comment) = comment.filter(|_| has_blank) {
            return Err(ImportError::at(comment, AFTER_GAP));
        } else {
            (has_blank, comment) = (false, None);
        }
    }
    Ok(())
}

/// Refuses an unmarked line above a picture that could be its size or the names of its columns.
pub(super) fn refuse_title<'a>(Input { titles, first_line, body, .. }: &Input<'a>) -> Result<()> {
    let size =
        regex!(r"(?i)\d ?(x|×|by) ?\d|\d ?(rows|col[su])|\b(size|rows|cols|width|height)\W*\d");
    if let Some(title) = titles.iter().find(|title| size.is_match(start_of(title))) {
        return Err(ImportError::at(title, TITLE_OR_SIZE));
    }
    let Some(title) = titles.last() else { return Ok(()) };
    let (separators, columns) = ([',', ';', '\t'], line::fields(first_line).count());
    let names = match title.contains(separators) || first_line.contains(separators) {
        true => title.trim_end_matches(separators).split(separators).count(),
        false => line::fields(title).count(),
    };
    let is_table = body.lines().take(2).all(|row| line::fields(row).count() == columns);
    let could_be_names =
        is_table && columns > 1 && names == columns && first_line.contains(char::is_numeric);
    if could_be_names { Err(ImportError::at(title, TITLE_OR_NAMES)) } else { Ok(()) }
}

/// How many bytes at the top are comments framed by `#`, if the picture has another live symbol.
pub(super) fn banner_length(Input { preamble, body, .. }: &Input<'_>) -> usize {
    let is_banner = preamble.lines().any(is_hash_comment)
        && preamble.lines().all(|line| is_comment(line) || is_blank(&line.replace('#', "")));
    let length = preamble.rfind('\n').map_or(0, |end| end + 1);
    if is_banner && !is_drawn_in_hashes(body) { length } else { 0 }
}

/// In a picture drawn with `#`, refuses a comment that could be a row, and a row that could be the
/// border of a comment.
pub(super) fn refuse_unclear_hashes(text: &str) -> Result<()> {
    let unclear_comment = text.lines().map(str::trim).find(|line| could_be_row(line));
    if let Some(line) = unclear_comment.filter(|_| is_drawn_in_hashes(text)) {
        return Err(ImportError::at(line, ROW_OR_COMMENT));
    }
    let is_hashes = |row: &str| row.contains('#') && is_blank(&row.replace('#', ""));
    let mut neighbors = text.lines().zip(text.lines().skip(1)).flat_map(|(a, b)| [(a, b), (b, a)]);
    let border = neighbors.find(|&(row, neighbor)| {
        is_hash_comment(neighbor) && line::letter_mark(neighbor).is_none() && is_hashes(row)
    });
    // A picture's only row can be nothing else.
    let has_other_rows = text.lines().filter(|it| !is_blank(it) && !is_comment(it)).count() > 1;
    border
        .filter(|_| has_other_rows)
        .map_or(Ok(()), |it| Err(ImportError::at(it.0, ROW_OR_DECORATION)))
}

/// Refuses a first row such as `*****` that could underline the `title`, or frame a comment.
pub(super) fn refuse_underline<'a>(text: &'a str, title: Option<&str>) -> Result<()> {
    let lines = || text.lines().map(str::trim).filter(|line| !is_blank(line));
    let rows = || lines().filter(|line| !is_comment(line));
    let length = |line: &str| line.chars().count();
    let (Some(first), Some(widest)) = (rows().next(), rows().skip(1).map(length).max()) else {
        return Ok(());
    };
    let underlines = |title: &str| {
        let is_as_long = length(first).abs_diff(length(title)) <= 1 && !first.contains(['-', '_']);
        length(first) >= 3 && (is_as_long || length(first) > widest)
    };
    let mut below = lines().skip_while(|line| is_comment(line)).skip(1);
    let frames_comment =
        below.next().is_some_and(is_comment) && below.find(|it| !is_comment(it)) == Some(first);
    let is_one_mark = "*#-_@█=+".chars().any(|mark| first.chars().all(|c| c == mark));
    let could_decorate = is_one_mark && (frames_comment || title.is_some_and(underlines));
    if could_decorate { Err(ImportError::at(first, ROW_OR_DECORATION)) } else { Ok(()) }
}

/// Whether `#` may be the live symbol: some row has it, or no row has another usual one.
fn is_drawn_in_hashes(text: &str) -> bool {
    let rows = || text.lines().filter(|line| !is_comment(line));
    let is_alive = |c| line::LIVE_SYMBOLS.contains(c);
    rows().any(|row| row.contains('#')) || !rows().any(|row| row.contains(is_alive))
}

fn is_hash_comment(line: &str) -> bool {
    line.trim_start().starts_with('#') && is_comment(line)
}

/// Whether a comment could as well be a row of `#`: with one typo, or with words after it.
fn could_be_row(line: &str) -> bool {
    let other_characters =
        line.chars().filter(|&c| !line::is_cell_symbol(c) && !line::is_filler(c));
    // `# Glider` and `#C Glider` start as comments do, but `### glider` and `# # # glider` do not.
    let starts_as_comment = || {
        line::letter_mark(line).is_some() || regex!(r"^# \s*\S*[^-#._\s]").is_match(start_of(line))
    };
    is_hash_comment(line)
        && (!line.starts_with("# ") && other_characters.count() < 2 || !starts_as_comment())
}
