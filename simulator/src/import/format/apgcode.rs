//! Catagolue's names for objects, such as `xq4_153`, which spell out their cells.

use super::{CellsResult, Input, MetadataReader, PatternCells};
use crate::import::{ImportError, Result, line, refuse_if_found, text, text::regex};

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
    let cells = PatternCells::from_list(decode(code)?);
    Ok(PatternCells { rest: Some(text::text_after(input.text, line)), ..cells })
}

fn decode(code: &str) -> Result<Vec<[i32; 2]>> {
    let (prefix, digits) = code.split_once('_').unwrap_or_default();
    let (digits, rest) = text::split_while(digits, |c| matches!(c, '0'..='9' | 'a'..='z'));
    if !rest.is_empty() {
        return Err(ImportError::unexpected(rest, ALLOWED));
    } else if digits.len() > line::MAX_COLUMNS {
        return Err(ImportError::huge());
    }
    let mut digits = digits.chars().filter_map(|c| c.to_digit(36)).map(|digit| digit as i32);
    let (mut cells, mut x, mut top) = (Vec::new(), 0, 0);
    while let Some(digit) = digits.next() {
        match digit {
            0..32 => {
                cells.extend((0..STRIP_ROWS).filter(|y| digit >> y & 1 == 1).map(|y| [x, top + y]));
                x += 1;
            }
            // The letters w, x and y skip empty columns, and z starts the next strip.
            32 => x += 2,
            33 => x += 3,
            34 => x += 4 + digits.next().ok_or_else(|| ImportError::at(rest, CUT_SHORT))?,
            _ => (x, top) = (0, top + STRIP_ROWS),
        }
    }
    // The code of a still life states its population.
    let stated = prefix[1..].strip_prefix('s').map_or(Ok(cells.len()), str::parse);
    refuse_if_found((cells.is_empty() || stated != Ok(cells.len())).then_some(rest), CUT_SHORT)?;
    Ok(cells)
}
