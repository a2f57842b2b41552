//! A picture with a symbol for each cell, and perhaps its size above it.

use life_core::{Edges, pattern::Surface};

use super::{
    body::Found,
    decoration, list,
    spelling::{Spelling, rows},
};
use crate::import::{
    error::{Read, Slip},
    looks::{LONGEST_ROW, MOST_LINES, TELLING_BYTES, is_layout},
    text::{after, head},
};

pub(super) fn read<'a>(text: &'a str, title: Option<&'a str>) -> Read<'a, Found<'a>> {
    if text.lines().enumerate().any(|(y, line)| y > MOST_LINES || line.len() > LONGEST_ROW) {
        return Err(Slip::huge());
    }
    // Numbers that can be rows are rows: 1, 1 and 1 are a blinker.
    let as_rows = match read_rows(text, title) {
        Ok(found) => return Ok(found),
        Err(slip) => slip,
    };
    let size = size_above(text);
    let sized = size.map(|size| (size, read_rows(size.below, None)));
    if let Some((size, Ok(found))) = &sized
        && let [width, height] = found.drawn.sides()
        && !size.numbers.iter().eq(&[width, height])
        && !size.numbers.iter().eq(&[height, width])
    {
        list::refuse_bare(text)?;
        let cause = format!(
            "this looks like a size, but the picture is {width} by {height}; mend the numbers, or \
             remove them and ask for the size that you want"
        );
        return Err(if size.may_be_rows { as_rows } else { Slip::at(size.start, cause) });
    }
    match sized {
        Some((_, Ok(found))) => {
            let grid = Surface { edges: Edges::Dead, sides: found.drawn.sides() };
            Ok(Found { grid: Some(grid), ..found })
        }
        Some((size, Err(slip))) if !size.may_be_rows => list::refuse_bare(text).and(Err(slip)),
        _ => list::refuse_bare(text).and(Err(as_rows)),
    }
}

fn read_rows<'a>(text: &'a str, title: Option<&'a str>) -> Read<'a, Found<'a>> {
    decoration::refuse_second_name(text)?;
    // Large pictures are standard, and need no copy. A `*` may be the other symbol, or a banner.
    if rows(text).all(|row| !row.contains('*'))
        && let Ok(found) = Found::in_plaintext(text.as_bytes().into())
    {
        return Ok(found);
    }
    let spelling = Spelling::survey(text);
    decoration::refuse(text, title, spelling.alive)?;
    let plain = spelling.translate(text)?;
    if spelling.is_numbers() {
        list::refuse_as_matrix(&plain, text)?;
    }
    Found::in_plaintext(plain.into())
}

/// Two numbers at the top of a picture, on one line or on two.
#[derive(Clone, Copy)]
struct SizeLines<'a> {
    start: &'a str,
    numbers: [i32; 2],
    /// Whether they are as like rows of 1 and 0, with a slip.
    may_be_rows: bool,
    below: &'a str,
}

fn size_above(text: &str) -> Option<SizeLines<'_>> {
    let mut lines = rows(text).map(str::trim).filter(|line| !line.is_empty());
    let (start, mut numbers) = (lines.next()?, Vec::new());
    let mut last = start;
    loop {
        let words = head(last, TELLING_BYTES).split(|c| is_layout(c) || "xX×".contains(c));
        for word in words.filter(|word| !word.is_empty()) {
            numbers.push(word.parse().ok().filter(|&side| side > 0 && !word.starts_with('0'))?);
        }
        if numbers.len() != 1 {
            break;
        }
        last = lines.next()?;
    }
    let first_row = lines.next()?;
    Some(SizeLines {
        start,
        numbers: numbers.try_into().ok()?,
        may_be_rows: first_row.contains(['0', '1']) && first_row.len() == start.len(),
        below: after(text, last),
    })
}
