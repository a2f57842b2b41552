//! Catagolue's names for objects, such as `xq4_153`, which spell out their cells.

use super::{
    comment::is_comment,
    error::{Cause, PatternError},
    extent::Extent,
    text::{Text, is_blank},
};

const ALLOWED: &str = "after its '_' an apgcode has only digits and small letters";
const CUT_SHORT: &str = "the apgcode is cut short or mistyped; copy it again, whole";
const SECOND_CODE: &str = "there is more after the apgcode; keep one code to a file, \
                           and start a comment line with '!'";

/// A code is strips of this many rows, and each digit is one column of a strip.
const STRIP_ROWS: i64 = 5;

/// Finds the code in a file, and any rule after it, as in `xq4_153/b3s23`.
pub(super) fn split(text: Text<'_>) -> Result<(Text<'_>, Option<Text<'_>>), PatternError> {
    let mut lines = text
        .lines()
        .map(Text::trim_start)
        .filter(|&line| line.peek().is_some_and(|c| c != '#') && !is_comment(line));
    let mut line = lines.next().ok_or(Cause::NoPattern)?.trim_end(is_blank);
    if let Some(second) = lines.next() {
        return Err(Cause::Malformed(SECOND_CODE).at(second));
    }
    let code = line.take_all(|c| c != '/');
    Ok((code, line.eat("/").then_some(line)))
}

pub(super) fn starts(mut text: Text<'_>) -> bool {
    (text.eat("xs") || text.eat("xp") || text.eat("xq")) && text.number().is_some() && text.eat("_")
}

/// Calls `live` with the column and row of each live cell, and a length of 1.
pub(super) fn read(
    mut code: Text<'_>,
    mut live: impl FnMut(i64, i64, i64),
) -> Result<Extent, PatternError> {
    let mut prefix = code.take_all(|c| c != '_');
    let stated_population = prefix.eat("xs").then(|| prefix.number()).flatten();
    code.next();

    let mut drawn = Extent::EMPTY;
    let (mut x, mut top, mut population) = (0, 0, 0);
    while !code.is_empty() {
        match take_digit(&mut code)? {
            column @ 0..32 => {
                for y in (0..STRIP_ROWS).filter(|y| column >> y & 1 == 1) {
                    live(x, top + y, 1);
                    drawn.include(x, top + y, 1);
                    population += 1;
                }
                x += 1;
            }
            // The letters w, x, y and z.
            32 => x += 2,
            33 => x += 3,
            34 => x += 4 + take_digit(&mut code)?,
            _ => (x, top) = (0, top + STRIP_ROWS),
        }
    }
    if population == 0 || stated_population.is_some_and(|stated| stated != population) {
        return Err(Cause::Malformed(CUT_SHORT).at(code));
    }
    Ok(drawn)
}

fn take_digit(code: &mut Text<'_>) -> Result<i64, PatternError> {
    let at = *code;
    let found = code.next().ok_or_else(|| Cause::Malformed(CUT_SHORT).at(at))?;
    let digit =
        found.to_digit(36).ok_or_else(|| Cause::Unexpected { found, allowed: ALLOWED }.at(at));
    digit.map(i64::from)
}
