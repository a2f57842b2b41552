//! What a line looks like: a comment, words, or the start of a pattern.

use super::text::{HORIZON, after_word, head, span, tails};

/// So much of a line tells what it is.
pub(super) const TELLING_BYTES: usize = 256;

/// A picture with more columns is refused unmeasured, and so cannot be cropped.
pub(super) const LONGEST_ROW: usize = 1 << 20;
/// The same for lines. It leaves room for a megabyte of comments of one letter each.
pub(super) const MOST_LINES: usize = 2 * LONGEST_ROW;

pub(super) fn is_alive(c: char) -> bool {
    matches!(c, 'O' | 'o' | '*' | 'X' | 'x' | '#' | '@' | '█' | '1' | '■' | '●')
}

/// Whether people draw cells with `c`.
pub(super) fn is_symbol(c: char) -> bool {
    is_alive(c) || matches!(c, '.' | '-' | '_' | '0' | '…' | '□' | '○' | '░')
}

/// Whether spreadsheets put `c` between cells.
pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '\t')
}

/// Whether `c` may stand around a picture's cells without being one.
pub(super) fn is_layout(c: char) -> bool {
    c == ' ' || c == '"' || is_separator(c)
}

/// Whether a line starts with a comment's mark. A spreadsheet may have put it in quotes.
pub(super) fn is_marked(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"']);
    line.starts_with(['!', '#']) || line.starts_with("sep=")
}

/// Whether a line is a comment even in a picture, where a row may start with `#`.
pub(super) fn is_comment(line: &str) -> bool {
    is_marked(line) && !is_row_from_hash(head(line.trim_matches([' ', '\t', '"']), TELLING_BYTES))
}

/// A row with a slip in it counts too. It must end in an error, and not vanish as a comment.
fn is_row_from_hash(line: &str) -> bool {
    // These few decorate comments more often than they stand beside a `#`.
    let is_cell = |c: char| is_symbol(c) && !"■●□○░".contains(c);
    let is_cells = |text: &str| text.chars().all(|c| is_cell(c) || is_layout(c));
    if !line.starts_with('#') || letter_mark(line).is_some() {
        return line.starts_with("#O") && is_cells(line);
    }
    // A spreadsheet's `#N/A` or `#REF!`, with cells after it.
    let later = span(line, |c| !is_layout(c)).1;
    let is_field = later.starts_with(is_separator) && later.contains(is_cell) && is_cells(later);
    let has_word = line.split(|c: char| !c.is_alphanumeric() || is_cell(c)).any(|it| it.len() > 1);
    is_field
        || !has_word && 2 * line.matches(is_cell).count() > line.matches(|c| !is_layout(c)).count()
}

/// The letter of a line like `#C Words` or `#P-1 4`, and what follows it.
pub(super) fn letter_mark(line: &str) -> Option<(u8, &str)> {
    match *line.as_bytes() {
        [b'#', letter, ref rest @ ..] if b"CcDNOPRr".contains(&letter) => {
            let is_place = letter == b'P' && matches!(rest, [b'0'..=b'9' | b'-' | b'+', ..]);
            (is_place || matches!(rest, [] | [b' ' | b'\t', ..]))
                .then(|| (letter, line[2..].trim()))
        }
        _ => None,
    }
}

/// The `5` of `#Life 1.05`, or the `6` of `#Life 1.06`.
pub(super) fn life_version(line: &str) -> Option<char> {
    let version = after_word(line.strip_prefix('#')?.trim_start(), "Life 1.0")?;
    version.chars().next().filter(|digit| matches!(digit, '5' | '6'))
}

/// Whether a line is words. A row with a slip or two in it is not, nor is a mistyped header.
pub(super) fn is_prose(line: &str) -> bool {
    let line = head(line, TELLING_BYTES);
    let letters = || line.chars().filter(|&c| c.is_alphabetic() && !is_symbol(c));
    let first = letters().next();
    // As in a spreadsheet's `NaN,1` or NumPy's `nan 1 0`.
    let is_lone = |word: &&str| word.chars().count() == 1 && word.starts_with(is_symbol);
    let has_cells = line.split(is_separator).skip(1).any(|field| is_lone(&field))
        || line.split(is_layout).filter(|&word| word == "0" || word == "1").count() > 1;
    line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() >= 3)
        && letters().any(|letter| Some(letter) != first)
        && letters().count() >= line.matches(is_symbol).count()
        && !line.contains(['$', '='])
        && !has_cells
}

/// Whether a line could be live cells, in any format.
pub(super) fn is_cells(line: &str) -> bool {
    let line = head(line, TELLING_BYTES);
    let is_row = line.chars().all(|c| is_symbol(c) || is_layout(c)) && line.contains(is_alive);
    (is_row || is_runs(line) || starts_apgcode(line) || pair(line).is_some()) && !is_comment(line)
}

/// Whether text starts as only RLE or an apgcode does.
pub(super) fn is_code(text: &str) -> bool {
    starts_header(text) || is_runs(text) || starts_apgcode(text)
}

pub(super) fn is_runs(line: &str) -> bool {
    let line = head(line, TELLING_BYTES);
    let is_syntax = |c: char| c.is_ascii_digit() || c == '$' || c == '!';
    line.chars().all(|c| is_syntax(c) || "bo.AB ".contains(c))
        && line.contains(is_syntax)
        && line.contains(['o', 'A'])
}

/// What follows `name =`, if `text` starts so.
pub(super) fn value_of<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let value = after_word(text, name)?.trim_start_matches([' ', '\t']).strip_prefix('=')?;
    Some(value.trim_start_matches([' ', '\t']))
}

/// Whether `text` starts with RLE's `x =` or `y =`.
pub(super) fn starts_header(text: &str) -> bool {
    // With no number, it is a row of `X` with a slip in it.
    let value = value_of(text, "x").or_else(|| value_of(text, "y")).unwrap_or_default();
    span(head(value, TELLING_BYTES), |c| c != '\n').0.contains(char::is_numeric)
}

/// Where a whole header stands in a line, with both its numbers.
pub(super) fn header_within(line: &str) -> Option<&str> {
    let number = |text, name| value_of(text, name).filter(|it| it.starts_with(char::is_numeric));
    let line = head(line, HORIZON);
    let height = tails(line).find(|&at| number(at, "y").is_some())?;
    tails(line).find(|&at| number(at, "x").is_some()).or(Some(height))
}

pub(super) fn starts_apgcode(text: &str) -> bool {
    let period = ["xs", "xp", "xq"].iter().find_map(|kind| after_word(text, kind));
    let (digits, rest) = span(period.unwrap_or_default(), |c| c.is_ascii_digit());
    !digits.is_empty() && rest.starts_with('_')
}

/// The apgcode and the rule that end the address of an object's page on Catagolue.
pub(super) fn catagolue_object(line: &str) -> Option<&str> {
    let (site, object) = head(line, HORIZON).split_once("/object/")?;
    let is_address = site.contains("catagolue.") && !site.contains(' ') && starts_apgcode(object);
    is_address.then(|| &line[site.len() + "/object/".len()..])
}

/// Whether `text` starts with an array, and not with an index or a reference such as `[1]`.
pub(super) fn starts_array(text: &str) -> bool {
    let is_bracket = |c| "[]{}".contains(c);
    let mut openers = 0;
    let mut rest = text;
    while let Some(inside) = rest.strip_prefix(['[', '{']).filter(|_| openers < 4) {
        (rest, openers) = (skip_code_comments(head(inside, HORIZON)), openers + 1);
    }
    if openers == 0 {
        return false;
    }
    let (row, end) = span(head(rest, TELLING_BYTES), |c| !is_bracket(c) && c != ':');
    let items = || row.split([',', ';', ' ', '\t', '\r', '\n']).filter(|item| !item.is_empty());
    let is_number = |item: &str| {
        item.parse::<f64>().is_ok() || ["true", "false"].contains(&&*item.to_lowercase())
    };
    // A row of 1 and 0 whose first cell has slipped is no array: nothing closes it.
    let is_closed = end.starts_with([']', '}']) || end.is_empty() && rest.contains([']', '}']);
    is_closed && openers + items().count() > 2 && items().any(is_number)
}

/// Passes over white space, and the comments of C and Python.
pub(super) fn skip_code_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_ascii_start();
        if !text.starts_with("//") && !text.starts_with('#') {
            return text;
        }
        text = span(text, |c| c != '\n').1;
    }
}

/// The two whole numbers that are all of `text`, but for any brackets, commas and blanks.
pub(super) fn pair(text: &str) -> Option<[i64; 2]> {
    let mut numbers = fields(text).map(str::parse);
    let pair = [numbers.next()?.ok()?, numbers.next()?.ok()?];
    numbers.next().is_none().then_some(pair)
}

pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c| is_layout(c) || matches!(c, '(' | ')' | '[' | ']' | '{' | '}');
    text.split(is_gap).filter(|field| !field.is_empty())
}

/// If a line names two columns of coordinates, whether the row comes first.
pub(super) fn names_row_first(line: &str) -> Option<bool> {
    let is_row = |name: &str| match &*name.to_lowercase() {
        "y" | "row" | "rows" => Some(true),
        "x" | "col" | "cols" | "column" | "columns" => Some(false),
        _ => None,
    };
    let mut names = fields(head(line, TELLING_BYTES)).map(is_row);
    let (first, second) = (names.next()??, names.next()??);
    (first != second && names.next().is_none()).then_some(first)
}
