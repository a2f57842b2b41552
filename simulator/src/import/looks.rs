//! What a line looks like: a comment, words, or the start of a pattern.

use super::text::{HORIZON, glance, head, regex};

/// A picture with more columns is refused unmeasured, and so cannot be cropped.
pub(super) const LONGEST_ROW: usize = 1 << 20;
/// The same for lines. It leaves room for a megabyte of comments of one letter each.
pub(super) const MOST_LINES: usize = 2 * LONGEST_ROW;

pub(super) fn is_alive(c: char) -> bool {
    matches!(c, 'O' | 'o' | '*' | 'X' | 'x' | '#' | '@' | '█' | '1' | '■' | '●')
}

/// Whether people draw cells with `c`. Word processors turn three dots into `…`.
pub(super) fn is_symbol(c: char) -> bool {
    is_alive(c) || matches!(c, '.' | '-' | '_' | '0' | '…' | '□' | '○' | '░')
}

/// Whether `c` may stand around a picture's cells without being one.
pub(super) fn is_layout(c: char) -> bool {
    matches!(c, ' ' | '"' | ',' | ';' | '\t')
}

/// Whether a line starts with a comment's mark. A spreadsheet may have put it in quotes.
pub(super) fn is_marked(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"']);
    line.starts_with(['!', '#']) || line.starts_with("sep=")
}

/// Whether a line is a comment even in a picture, where a row may start with `#`.
///
/// A row with a slip in it is none. It must end in an error, and not vanish.
pub(super) fn is_comment(line: &str) -> bool {
    let line = glance(line.trim_matches([' ', '\t', '"']));
    // These few decorate comments more often than they stand beside a `#`.
    let is_cell = |c: char| is_symbol(c) && !"■●□○░".contains(c);
    let is_cells = |text: &str| text.chars().all(|c| is_cell(c) || is_layout(c));
    if !line.starts_with('#') || letter_mark(line).is_some() {
        return is_marked(line) && !(line.starts_with("#O") && is_cells(line));
    }
    let has_word = line.split(|c: char| !c.is_alphanumeric() || is_cell(c)).any(|it| it.len() > 1);
    let is_mostly_cells =
        2 * line.matches(is_cell).count() > line.matches(|c| !is_layout(c)).count();
    // A spreadsheet's `#N/A` or `#REF!` is a cell that has gone wrong.
    (has_word || !is_mostly_cells) && !regex!(r"^#(N/A|[A-Z/0]+[!?])([,;\t]|$)").is_match(line)
}

/// The letter of a line like `#C Words` or `#P-1 4`, and what follows it.
pub(super) fn letter_mark(line: &str) -> Option<(u8, &str)> {
    match *line.as_bytes() {
        [b'#', letter @ b'P', b'0'..=b'9' | b'-' | b'+', ..]
        | [b'#', letter, b' ' | b'\t', ..]
        | [b'#', letter] => b"CcDNOPRr".contains(&letter).then(|| (letter, line[2..].trim())),
        _ => None,
    }
}

/// The `5` of `#Life 1.05`, or the `6` of `#Life 1.06`.
pub(super) fn life_version(line: &str) -> Option<char> {
    regex!(r"(?i)^#\s*Life 1\.0[56]").find(glance(line))?.as_str().chars().last()
}

/// Whether a line is words. A row with a slip or two in it is not, nor is a mistyped header.
pub(super) fn is_prose(line: &str) -> bool {
    let line = glance(line);
    let letters = || line.chars().filter(|&c| c.is_alphabetic() && !is_symbol(c));
    // Also a spreadsheet's `NaN,1`, and NumPy's `nan 1 0`.
    let has_values =
        regex!(r"(?i)[$=]|[,;\t]([-.01ox*#@_]|nan|na|null|true|false)([,;\t]|$)|\b[01] +[01]\b");
    line.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() >= 3)
        && letters().min() != letters().max()
        && letters().count() >= line.matches(is_symbol).count()
        && !has_values.is_match(line)
}

/// Whether a line could be live cells, in any format.
pub(super) fn is_cells(line: &str) -> bool {
    let line = glance(line);
    let is_row = line.chars().all(|c| is_symbol(c) || is_layout(c)) && line.contains(is_alive);
    (is_row || is_runs(line) || apgcode(line).is_some() || pair(line).is_some())
        && !is_comment(line)
}

/// Whether a line is in RLE's symbols, with a live cell and a count, a `$` or a `!`.
pub(super) fn is_runs(line: &str) -> bool {
    let is_in_symbols = regex!(r"^[\d$!bo.AB ]+$").is_match(glance(line));
    is_in_symbols && line.contains(['o', 'A']) && regex!(r"[\d$!]").is_match(glance(line))
}

/// Whether `text` starts with RLE's `x =` or `y =`. With no number, that is a row with a slip.
pub(super) fn starts_header(text: &str) -> bool {
    regex!(r"^[xyXY][ \t]*=.*\d").is_match(glance(text))
}

/// The apgcode that starts a line, and all after it.
pub(super) fn apgcode(line: &str) -> Option<&str> {
    regex!(r"^x[spq]\d+_").is_match(glance(line)).then_some(line)
}

/// The same, at the end of the address of an object's page on Catagolue.
pub(super) fn catagolue_object(line: &str) -> Option<&str> {
    apgcode(&line[regex!(r"^\S*catagolue\.\S+/object/").find(glance(line))?.end()..])
}

/// Whether `text` starts with an array, and not with a reference such as `[1]` or `[Guy 1970]`.
pub(super) fn starts_array(text: &str) -> bool {
    let start = regex!(r"^[\[{](?:\s|(?://|#).*)*([\[{]\s*)?([^\[\]{}:]+)([\]}]|$)");
    let Some(parts) = start.captures(glance(text)) else { return false };
    let items = || parts[2].split([',', ';', ' ', '\t', '\r', '\n']).filter(|it| !it.is_empty());
    let is_number = |item| regex!(r"(?i)^(-?[\d.]+|true|false)$").is_match(item);
    // Nothing closes a row of 1 and 0 whose first cell has slipped.
    (parts.get(1).is_some() || items().count() > 1)
        && (items().all(is_number)
            || parts[2].contains(',') && items().any(|it| it.len() == 1 && is_number(it)))
        && head(text, HORIZON).contains([']', '}'])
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
    let names = Vec::from_iter(fields(glance(line))).join(",");
    let either = regex!(r"(?i)^(?:(x,y|col(?:umn)?s?,rows?)|y,x|rows?,col(?:umn)?s?)$");
    Some(either.captures(&names)?.get(1).is_none())
}
