//! Catagolue's names for objects, such as `xq4_153`, which spell out their cells.

use life_core::internal::{Extent, MAX_COORDINATE};

use super::body::{Found, Live};
use crate::import::{
    error::{Read, Slip},
    margin::Margin,
};

const ALLOWED: &str = "after its '_' an apgcode has only digits and small letters";
const CUT_SHORT: &str = "the apgcode is cut short or mistyped; copy it again, whole";

/// A code is strips of this many rows, and each digit is one column of a strip.
const STRIP_ROWS: i32 = 5;

/// Reads a code, and any rule after it, as in `xq4_153/b3s23`.
pub(super) fn read<'a>(line: &'a str, margin: &mut Margin<'a>) -> Read<'a, Found<'a>> {
    let (code, rule) = line.split_once('/').unwrap_or((line, ""));
    margin.rules.extend(Some(rule.trim_end_matches('/')).filter(|rule| !rule.is_empty()));
    Found::by(move |live| cells(code, live))
}

fn cells<'a>(code: &'a str, live: Live<'_>) -> Read<'a, Extent> {
    let (prefix, mut rest) = code.split_once('_').unwrap_or_default();
    let (mut drawn, mut x, mut top, mut population) = (Extent::EMPTY, 0, 0, 0_u64);
    while !rest.is_empty() {
        match take_digit(&mut rest)? {
            _ if x.max(top) >= MAX_COORDINATE => return Err(Slip::huge()),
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
            34 => x += 4 + take_digit(&mut rest)?,
            _ => (x, top) = (0, top + STRIP_ROWS),
        }
    }
    let stated = prefix.strip_prefix("xs").map_or(Ok(population), str::parse);
    if population > 0 && stated == Ok(population) {
        Ok(drawn)
    } else {
        Err(Slip::at(rest, CUT_SHORT))
    }
}

fn take_digit<'a>(code: &mut &'a str) -> Read<'a, i32> {
    let found = code.chars().next().ok_or_else(|| Slip::at(code, CUT_SHORT))?;
    let digit = found.to_digit(36).filter(|_| !found.is_uppercase());
    let digit = digit.ok_or_else(|| Slip::unexpected(code, ALLOWED))?;
    *code = &code[1..];
    Ok(digit as i32)
}
