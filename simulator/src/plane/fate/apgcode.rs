//! Computes an object's apgcode: its name on Catagolue, such as `xs4_33` for the block.
//!
//! The prefix is `xs` and the population for a still life, `xp` and the period for an oscillator, or
//! `xq` and the period for a spaceship. The rest encodes the cells in extended Wechsler format.

use std::collections::BTreeMap;

use super::{cell_list::shifted, object::Object};
use crate::plane::position::{Bounds, Cell};

/// The rows that one digit of the encoding covers.
const BAND_HEIGHT: i64 = 5;
/// The longest run of empty columns that one code, `yz`, stands for.
const MAX_EMPTY_RUN: i64 = 39;

/// The four rotations, and their mirror images.
const ORIENTATIONS: [fn(Cell) -> Cell; 8] = [
    |(y, x)| (y, x),
    |(y, x)| (y, -x),
    |(y, x)| (-y, x),
    |(y, x)| (-y, -x),
    |(y, x)| (x, y),
    |(y, x)| (x, -y),
    |(y, x)| (-x, y),
    |(y, x)| (-x, -y),
];

/// Returns the apgcode of `object`. Of the encodings of all its phases and orientations, the code
/// uses the shortest, and among those the first in ASCII order.
pub(super) fn apgcode(object: &Object) -> String {
    let encodings = object.phases.iter().flat_map(|cells| {
        ORIENTATIONS.map(|orient| encode(&Vec::from_iter(cells.iter().copied().map(orient))))
    });
    let encoding = encodings.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b))).unwrap_or_default();
    match object.phases.len() {
        period if object.is_ship() => format!("xq{period}_{encoding}"),
        1 => format!("xs{}_{encoding}", object.phases[0].len()),
        period => format!("xp{period}_{encoding}"),
    }
}

/// Encodes `cells` in bands of five rows, with a `z` between bands. Each column of a band is one
/// base-32 digit, and runs of empty columns have short codes.
fn encode(cells: &[Cell]) -> String {
    let (top, left) = Bounds::enclosing(cells.iter().copied()).map_or((0, 0), Bounds::corner);
    let mut columns = BTreeMap::<(i64, i64), u32>::new();
    for (y, x) in shifted(cells, (-top, -left)) {
        *columns.entry((y / BAND_HEIGHT, x)).or_default() |= 1 << (y % BAND_HEIGHT);
    }

    let digit = |value: i64| char::from_digit(value as u32, 36).unwrap_or('0');
    let mut text = String::new();
    let (mut last_band, mut next_x) = (0, 0);
    for ((band, x), bits) in columns {
        text += &"z".repeat((band - last_band) as usize);
        let empty_columns = if band == last_band { x - next_x } else { x };
        text += &"yz".repeat((empty_columns / MAX_EMPTY_RUN) as usize);
        match empty_columns % MAX_EMPTY_RUN {
            0 => {}
            1 => text.push('0'),
            2 => text.push('w'),
            3 => text.push('x'),
            run => text.extend(['y', digit(run - 4)]),
        }
        text.push(digit(bits.into()));
        (last_band, next_x) = (band, x + 1);
    }
    text
}
