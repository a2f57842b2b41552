//! What a line looks like, where no mark says: words or cells.

use super::{
    apgcode,
    comment::{TELLING_BYTES, is_comment},
    rle,
    symbols::{is_alive, is_symbol},
    text::{Text, is_layout, is_separator},
};

/// Whether a line is words. A row with a slip or two in it is not, nor is a mistyped header.
pub(super) fn is_prose(line: Text<'_>) -> bool {
    let line = line.head(TELLING_BYTES);
    let letters = || line.filter(|&c| c.is_alphabetic() && !is_symbol(c));
    let first = letters().next();
    line.tails().any(|at| at.take(3).filter(|c| c.is_alphabetic()).count() == 3)
        && letters().any(|letter| Some(letter) != first)
        && letters().count() >= line.filter(|&c| is_symbol(c)).count()
        && !line.has(|c| c == '$' || c == '=')
        && !has_lone_cells(line)
}

/// Whether cells stand among a line's words, as in a spreadsheet's `NaN,1` or NumPy's `nan 1 0`.
fn has_lone_cells(line: Text<'_>) -> bool {
    let mut lone = line.tails().filter_map(|mut at| {
        let (before, c) = (at.next()?, at.next()?);
        (is_layout(before) && is_symbol(c) && at.peek().is_none_or(is_layout))
            .then_some((before, c))
    });
    let mut digits = 0;
    lone.any(|(before, c)| {
        digits += usize::from(c.is_ascii_digit());
        is_separator(before) || digits > 1
    })
}

/// Whether a line could be live cells, in any format.
pub(super) fn is_cells(line: Text<'_>) -> bool {
    let line = line.head(TELLING_BYTES);
    let is_row = line.has_only(|c| is_symbol(c) || is_layout(c)) && line.has(is_alive);
    (is_row || is_runs(line) || apgcode::starts(line) || line.only_coordinates().is_some())
        && !is_comment(line)
}

/// Whether text starts as only RLE or an apgcode does.
pub(super) fn is_code(text: Text<'_>) -> bool {
    rle::starts_with_header(text) || is_runs(text.head(TELLING_BYTES)) || apgcode::starts(text)
}

fn is_runs(line: Text<'_>) -> bool {
    let is_syntax = |c: char| c.is_ascii_digit() || c == '$' || c == '!';
    line.has_only(|c| is_syntax(c) || "bo.A ".contains(c))
        && line.has(is_syntax)
        && line.has(|c| c == 'o' || c == 'A')
}
