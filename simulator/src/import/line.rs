//! Telling what a single line looks like: a comment, prose, a size or cells.

use super::text::{first_line, regex, start_of};

/// A picture with more columns is refused without being measured, and so cannot be cropped.
pub(super) const MAX_COLUMNS: usize = 1 << 20;
/// The limit on a file's lines. It leaves room for a megabyte of comments of one letter each.
pub(super) const MAX_LINES: usize = 2 * MAX_COLUMNS;

/// The usual symbols for a live cell.
pub(super) const LIVE_SYMBOLS: &str = "Oo*Xx#@1█■●";
/// The usual symbols for a dead cell. Word processors turn three dots into `…`.
const DEAD_SYMBOLS: &str = ".-_0…·□○░";

pub(super) fn is_cell_symbol(c: char) -> bool {
    LIVE_SYMBOLS.contains(c) || DEAD_SYMBOLS.contains(c)
}

/// Whether `c` may stand between or around a picture's cells without being one.
pub(super) fn is_filler(c: char) -> bool {
    matches!(c, ' ' | '"' | ',' | ';' | '\t')
}

/// Whether a line is empty, or an empty row of a spreadsheet.
pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(is_filler)
}

/// Whether a line starts with a comment's mark. A spreadsheet may have put it in quotes.
pub(super) fn has_comment_mark(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"']);
    line.starts_with(['!', '#']) || line.starts_with("sep=")
}

/// Whether a line is a comment even in a picture, where a row may start with `#`.
///
/// A row with a typo in it is not a comment, since it must cause an error and not vanish. The
/// other formats have a test of their own for the same reason, which knows what their cells look like.
pub(super) fn is_comment(line: &str) -> bool {
    let line = start_of(line.trim_matches([' ', '\t', '"']));
    // These few decorate comments more often than they stand beside a `#` in a row.
    let is_cell = |c: char| is_cell_symbol(c) && !"■●□○░".contains(c);
    if !line.starts_with('#') || letter_mark(line).is_some() {
        let is_row = line.starts_with("#O") && line.chars().all(|c| is_cell(c) || is_filler(c));
        return has_comment_mark(line) && !is_row;
    }
    // After a space, even letters that are cell symbols make a word, as in `# Box`.
    let has_word = line.split(|c: char| !c.is_alphanumeric() || is_cell(c)).any(|it| it.len() > 1)
        || line.starts_with("# ") && has_three_letters_in_a_row(line);
    let is_mostly_cells =
        2 * line.matches(is_cell).count() > line.matches(|c| !is_filler(c)).count();
    (has_word || !is_mostly_cells) && !starts_with_failed_cell(line)
}

/// Whether a line starts with a spreadsheet's `#N/A`, `#REF!` or `#NAME?`.
fn starts_with_failed_cell(line: &str) -> bool {
    line.contains(['/', '!', '?']) && regex!(r"^#(N/A|[A-Z/0]+[!?])([,;\t]|$)").is_match(line)
}

/// For a comment in the style of RLE, such as `#C Words` or `#P-1 4`, its letter and its text.
pub(super) fn letter_mark(line: &str) -> Option<(u8, &str)> {
    match *line.as_bytes() {
        [b'#', letter @ b'P', b'0'..=b'9' | b'-' | b'+', ..]
        | [b'#', letter, b' ' | b'\t', ..]
        | [b'#', letter] => b"CcDNOPRr".contains(&letter).then(|| (letter, line[2..].trim())),
        _ => None,
    }
}

/// The version in a line such as `#Life 1.06`.
pub(super) fn life_version(line: &str) -> Option<&str> {
    let (name, version) = line.strip_prefix('#')?.trim_start().get(..9)?.split_once(' ')?;
    (name.eq_ignore_ascii_case("Life") && ["1.05", "1.06"].contains(&version)).then_some(version)
}

/// Whether a line is words. A size is not, nor is a row or a header with a typo or two in it.
pub(super) fn is_prose(line: &str) -> bool {
    let line = start_of(line);
    let letters = || line.chars().filter(|&c| c.is_alphabetic() && !is_cell_symbol(c));
    // This also matches a spreadsheet's `NaN,1` and NumPy's `nan 1 0`.
    let has_cells =
        regex!(r"(?i)[$=]|[,;\t]([-.01ox*#@_]|nan|na|null|true|false)([,;\t]|$)|\b[01] +[01]\b");
    let has_two_different_letters = letters().min() != letters().max();
    has_three_letters_in_a_row(line)
        && has_two_different_letters
        && letters().count() >= line.matches(is_cell_symbol).count()
        && !has_cells.is_match(line)
        && !fields(line).all(|field| cell_value(field).is_some())
        && size_numbers(line).is_none()
}

fn has_three_letters_in_a_row(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() >= 3)
}

/// The numbers of a line that is only a size, such as `3 5`, `Size 5x5` or `rows: 5, cols: 5`.
pub(super) fn size_numbers(line: &str) -> Option<Vec<i32>> {
    let size = regex!(
        r"(?i)^(\d|[\s,;:=x×y]|by|size|grid|board|rows?|col(umn)?s?|width|height|dimensions?)+$"
    );
    // A leading `x` or `0` is more likely a cell.
    (line.len() < 64 && !line.trim_start().starts_with(['x', 'X']) && size.is_match(line))
        .then_some(())?;
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers = numbers.map(|digits| digits.parse().ok().filter(|_| !digits.starts_with('0')));
    numbers.collect::<Option<Vec<_>>>().filter(|numbers| !numbers.is_empty())
}

/// Whether a line holds live cells, in any format.
pub(super) fn is_cells(line: &str) -> bool {
    let line = start_of(line);
    (is_live_row(line) || is_rle_cells(line) || starts_apgcode(line) || number_pair(line).is_some())
        && !is_comment(line)
}

/// Whether a line is a picture's row in the usual symbols, with at least one live cell.
pub(super) fn is_live_row(line: &str) -> bool {
    line.chars().all(|c| is_cell_symbol(c) || is_filler(c))
        && line.contains(|c| LIVE_SYMBOLS.contains(c))
}

/// Whether a line is written in RLE's symbols, with a live cell and a count, a `$` or a `!`.
pub(super) fn is_rle_cells(line: &str) -> bool {
    let is_control = |c: char| c.is_ascii_digit() || c == '$' || c == '!';
    start_of(line).chars().all(|c| is_control(c) || "bo.AB ".contains(c))
        && line.contains(['o', 'A'])
        && start_of(line).contains(is_control)
}

/// Whether `text` starts with RLE's `x =` or `y =`. A row with a typo and `x = [[1]]` do not.
pub(super) fn starts_rle_header(text: &str) -> bool {
    regex!(r"^[xyXY][ \t]*=.*\d").is_match(start_of(text))
        && !first_line(start_of(text)).contains("[[")
}

/// Whether `text` starts like `xq4_153`. A phone types the first letter as a capital.
pub(super) fn starts_apgcode(text: &str) -> bool {
    regex!(r"^[xX][spq]\d+_").is_match(start_of(text))
}

/// The plaintext symbol for a cell that a program has written as `1`, `0.0`, `1.0e+00` or `TRUE`.
pub(super) fn cell_value(word: &str) -> Option<u8> {
    let is_decimal =
        matches!(word.as_bytes(), [b'0' | b'1'] | [b'0' | b'1', b'.' | b'e' | b'E', ..]);
    match word.parse::<f64>().ok().filter(|_| is_decimal) {
        Some(1.0) => Some(b'O'),
        Some(0.0) => Some(b'.'),
        _ if word.eq_ignore_ascii_case("true") => Some(b'O'),
        _ => word.eq_ignore_ascii_case("false").then_some(b'.'),
    }
}

/// The two whole numbers that are all of `text`, apart from brackets, commas and blanks.
pub(super) fn number_pair(text: &str) -> Option<[i64; 2]> {
    let mut numbers = fields(text).map(str::parse);
    let pair = [numbers.next()?.ok()?, numbers.next()?.ok()?];
    numbers.next().is_none().then_some(pair)
}

/// The parts of `text` between brackets, commas and blanks.
pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c| is_filler(c) || matches!(c, '(' | ')' | '[' | ']' | '{' | '}' | '\r' | '\n');
    text.split(is_gap).filter(|field| !field.is_empty())
}
