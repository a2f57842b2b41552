//! The lines in and above a picture that could be read in two ways.
//!
//! Each check takes the picture's lines, comments included, without the blanks around them.

use super::Input;
use crate::import::{
    Result,
    directive::{Comment, Directive},
    line::{self, is_blank, is_comment},
    refuse_if_found,
    text::{regex, start_of},
};

const SECOND_PICTURE: &str = "a second pattern seems to start here; keep one pattern to a file, \
                              with its comments above it";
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
pub(super) fn refuse_second_pattern(lines: &[&str]) -> Result<()> {
    let frame = regex!(r"(?i)^(gen|generation|step|tick|round|frame)\W*\d+\W*($|population)");
    let is_heading = |line: &str| match Comment::parse(line) {
        Comment { directive: Some(Directive::Name(_)), .. } => true,
        Comment { directive: Some(Directive::Rule(rule)), .. } => rule.contains(':'),
        Comment { words, .. } => frame.is_match(start_of(words)),
    };
    // The first gap is above all the rows, and the last is below them.
    let mut gaps = lines.split(|line| !is_blank(line) && !is_comment(line));
    gaps.next_back();
    let comment = gaps.skip(1).find_map(|gap| {
        let has_blank = gap.iter().any(|line| is_blank(line));
        gap.iter().find(|line| is_comment(line) && (has_blank || is_heading(line)))
    });
    // This is the header of RLE, or cells such as `bo$2bo$3o!`.
    let rle = regex!(r"^x *= *\d+, *y|^[\dbo]+\$[\dbo$]*[$!]");
    let is_rle = |row: &str| row.starts_with(char::is_alphanumeric) && rle.is_match(start_of(row));
    refuse_if_found(comment.or(lines.iter().find(|row| is_rle(row))).copied(), SECOND_PICTURE)
}

/// Refuses an unmarked line above a picture that could be its size or the names of its columns.
pub(super) fn refuse_title(Input { titles, first_line, body, .. }: &Input<'_>) -> Result<()> {
    let size =
        regex!(r"(?i)\d ?(x|×|by) ?\d|\d ?(rows|col[su])|\b(size|rows|cols|width|height)\W*\d");
    let with_size = titles.iter().find(|title| size.is_match(start_of(title)));
    refuse_if_found(with_size.copied(), TITLE_OR_SIZE)?;
    let (separators, columns) = ([',', ';', '\t'], line::fields(first_line).count());
    let names = |title: &str| match title.contains(separators) || first_line.contains(separators) {
        true => title.trim_end_matches(separators).split(separators).count(),
        false => line::fields(title).count(),
    };
    let is_table = columns > 1
        && first_line.contains(char::is_numeric)
        && body.lines().take(2).all(|row| line::fields(row).count() == columns);
    let with_names = titles.last().filter(|title| is_table && names(title) == columns);
    refuse_if_found(with_names.copied(), TITLE_OR_NAMES)
}

/// How many bytes at the top are comments framed by `#`, if the picture has another live symbol.
pub(super) fn banner_length(Input { preamble, body, .. }: &Input<'_>) -> usize {
    let is_banner = preamble.lines().any(is_hash_comment)
        && preamble.lines().all(|line| is_comment(line) || is_blank(&line.replace('#', "")))
        && !is_drawn_in_hashes(body.lines());
    preamble.rfind('\n').filter(|_| is_banner).map_or(0, |end| end + 1)
}

/// In a picture drawn with `#`, refuses a comment that could be a row: with a typo, or with words
/// after it. `# Glider` and `#C Glider` start as comments do, but `### glider` does not.
pub(super) fn refuse_hash_comment(lines: &[&str]) -> Result<()> {
    let could_be_row = |line: &&str| {
        let others = line.matches(|c| !line::is_cell_symbol(c) && !line::is_filler(c)).count();
        let has_word = regex!(r"^# \s*\S*[^-#._\s]").is_match(start_of(line));
        !has_word && (line::letter_mark(line).is_none() || !line.starts_with("# ") && others < 2)
    };
    let comment = lines.iter().copied().filter(|line| is_hash_comment(line)).find(could_be_row);
    refuse_if_found(comment.filter(|_| is_drawn_in_hashes(lines.iter().copied())), ROW_OR_COMMENT)
}

/// Refuses a row of one mark, such as `*****`, that could underline the `title` or frame a comment.
pub(super) fn refuse_decoration(lines: &[&str], title: Option<&str>) -> Result<()> {
    let rows = || lines.iter().copied().filter(|line| !is_blank(line) && !is_comment(line));
    let length = |line: &str| line.chars().count();
    // A picture's only row can be nothing else.
    let (Some(first), Some(widest)) = (rows().next(), rows().skip(1).map(length).max()) else {
        return Ok(());
    };
    let mut neighbors = lines.windows(2).flat_map(|pair| [[pair[0], pair[1]], [pair[1], pair[0]]]);
    let border = neighbors.find(|&[row, neighbor]| {
        let is_hashes = || row.contains('#') && is_blank(&row.replace('#', ""));
        is_hash_comment(neighbor) && line::letter_mark(neighbor).is_none() && is_hashes()
    });
    refuse_if_found(border.map(|[row, _]| row), ROW_OR_DECORATION)?;

    let underlines = |title: &str| {
        let is_as_long = length(first).abs_diff(length(title)) <= 1 && !first.contains(['-', '_']);
        length(first) >= 3 && (is_as_long || length(first) > widest)
    };
    let mut below =
        lines.iter().skip_while(|&&line| line != first).skip(1).filter(|it| !is_blank(it));
    let frames_comment =
        below.next().is_some_and(|it| is_comment(it)) && rows().nth(1) == Some(first);
    let is_one_mark =
        "*-_@█=+".chars().any(|mark| first.trim_matches('#').chars().all(|c| c == mark));
    let could_decorate = is_one_mark && (frames_comment || title.is_some_and(underlines));
    refuse_if_found(could_decorate.then_some(first), ROW_OR_DECORATION)
}

/// Whether `#` may be the live symbol: some row has it, or no row has another usual one.
fn is_drawn_in_hashes<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let mut rows = lines.filter(|line| !is_comment(line));
    let is_alive = |c| line::LIVE_SYMBOLS.contains(c);
    rows.clone().any(|row| row.contains('#')) || !rows.any(|row| row.contains(is_alive))
}

fn is_hash_comment(line: &str) -> bool {
    line.trim_start().starts_with('#') && is_comment(line)
}
