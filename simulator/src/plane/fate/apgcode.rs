//! An object's name on Catagolue, which spells out its cells.

use std::collections::BTreeMap;

use super::object::{Object, shifted};
use crate::plane::position::{Bounds, Cell};

/// Of all its phases and ways to lie, the shortest spelling, and of those the first in ASCII.
pub(super) fn apgcode(object: &Object) -> String {
    let spellings = object.phases.iter().flat_map(|cells| {
        (0..8).map(move |way| {
            let lay = |&(y, x): &Cell| {
                let (y, x) = if way & 4 == 0 { (y, x) } else { (x, y) };
                (y * (1 - (way & 2)), x * (1 - 2 * (way & 1)))
            };
            spelled(Vec::from_iter(cells.iter().map(lay)))
        })
    });
    let spelling = spellings.min_by(|a, b| (a.len(), a).cmp(&(b.len(), b))).unwrap_or_default();
    match object.phases.len() {
        period if object.is_ship() => format!("xq{period}_{spelling}"),
        1 => format!("xs{}_{spelling}", object.phases[0].len()),
        period => format!("xp{period}_{spelling}"),
    }
}

/// In strips of five rows, with a digit for each column, and letters for runs of empty ones.
fn spelled(cells: Vec<Cell>) -> String {
    let (top, left) = Bounds::enclosing(cells.iter().copied()).map_or((0, 0), Bounds::corner);
    let mut columns = BTreeMap::<Cell, u32>::new();
    for (y, x) in shifted(&cells, (-top, -left)) {
        *columns.entry((y / 5, x)).or_default() |= 1 << (y % 5);
    }
    let digit = |value: i64| char::from_digit(value as u32, 36).unwrap_or('0');
    let (mut text, mut next) = (String::new(), (0, 0));
    for ((strip, x), bits) in columns {
        text += &"z".repeat((strip - next.0) as usize);
        let empty = if strip == next.0 { x - next.1 } else { x };
        text += &"yz".repeat(empty as usize / 39);
        match empty % 39 {
            rest @ 0..4 => text += ["", "0", "w", "x"][rest as usize],
            rest => text.extend(['y', digit(rest - 4)]),
        }
        text.push(digit(bits.into()));
        next = (strip, x + 1);
    }
    text
}
