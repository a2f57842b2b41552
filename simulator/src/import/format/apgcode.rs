//! Catagolue's names for objects, such as `xq4_153`, which spell out their cells.

use life_core::internal::{Extent, MAX_COORDINATE};

use super::{CellsResult, Input, MetadataReader, PatternCells, cells::OnRun};
use crate::import::{ImportError, Result, line, refuse, text, text::regex};

const ALLOWED: &str = "after its '_' an apgcode has only digits and small letters";
const CUT_SHORT: &str = "the apgcode is cut short or mistyped; copy it again, whole";

/// A code is strips of this many rows, and each digit is one column of a strip.
const STRIP_ROWS: i32 = 5;

pub(super) fn matches(input: &Input<'_>) -> bool {
    line::starts_apgcode(without_address(input.first_line))
}

/// The address of an object's page on Catagolue ends in its code.
fn without_address(line: &str) -> &str {
    let address = regex!(r"^[\w:/.]*catagolue\.[\w:/.]*?/object/").find(text::start_of(line));
    &line[address.map_or(0, |address| address.end())..]
}

/// Reads a code, and any rule after it, as in `xq4_153/b3s23`.
pub(super) fn read<'a>(input: &Input<'a>, reader: &mut MetadataReader<'a>) -> CellsResult<'a> {
    reader.add_lines(input.preamble, line::has_comment_mark)?;
    let line = without_address(input.first_line);
    let (code, rule) = line.split_once('/').unwrap_or((line, ""));
    reader.rules.extend(Some(rule.trim_end_matches('/')).filter(|rule| !rule.is_empty()));
    let cells = PatternCells::from_fn(move |on_run| decode(code, on_run))?;
    Ok(PatternCells { rest: Some(text::text_after(input.text, line)), ..cells })
}

fn decode(code: &str, on_run: OnRun<'_>) -> Result<Extent> {
    let (prefix, mut rest) = code.split_once('_').unwrap_or_default();
    let (mut drawn, mut x, mut top, mut population) = (Extent::EMPTY, 0, 0, 0_u64);
    while !rest.is_empty() {
        match take_digit(&mut rest)? {
            _ if x.max(top) >= MAX_COORDINATE => return Err(ImportError::huge()),
            column @ 0..32 => {
                for y in (0..STRIP_ROWS).filter(|y| column >> y & 1 == 1) {
                    on_run(x, top + y, 1);
                    drawn.include(x, top + y, 1);
                    population += 1;
                }
                x += 1;
            }
            // The letters w, x and y skip empty columns, and z starts the next strip.
            32 => x += 2,
            33 => x += 3,
            34 => x += 4 + take_digit(&mut rest)?,
            _ => (x, top) = (0, top + STRIP_ROWS),
        }
    }
    // The code of a still life states its population.
    let stated = prefix[1..].strip_prefix('s').map_or(Ok(population), str::parse);
    refuse((population == 0 || stated != Ok(population)).then_some(rest), CUT_SHORT)?;
    Ok(drawn)
}

fn take_digit(code: &mut &str) -> Result<i32> {
    let found = code.chars().next().ok_or_else(|| ImportError::at(code, CUT_SHORT))?;
    let digit = found.to_digit(36).filter(|_| !found.is_uppercase());
    let digit = digit.ok_or_else(|| ImportError::unexpected(code, ALLOWED))?;
    *code = &code[1..];
    Ok(digit as i32)
}
