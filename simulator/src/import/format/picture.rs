//! A picture with a symbol for each cell, and perhaps its size above it.

use life_core::{
    Edges,
    internal::{Extent, GridSpec, Span},
};

use super::{
    body::Found,
    decoration, list,
    survey::{Layout, rows, survey},
};
use crate::import::{
    error::{Read, Slip},
    looks::{LONGEST_ROW, MOST_LINES, is_alive},
    text::{HORIZON, after, head, regex, split_before},
};

pub(super) fn read<'a>(text: &'a str, title: Option<&'a str>) -> Read<'a, Found<'a>> {
    if text.lines().enumerate().any(|(y, line)| y > MOST_LINES || line.len() > LONGEST_ROW) {
        return Err(Slip::huge());
    }
    // Numbers that can be rows are rows: 1, 1 and 1 are a blinker.
    read_rows(text, title).or_else(|as_rows| {
        below_size(text)
            .unwrap_or(Err(as_rows))
            .or_else(|slip| list::refuse_bare(text).and(Err(slip)))
    })
}

/// Reads a picture with two numbers above it, on one line or on two, if it has those.
fn below_size(text: &str) -> Option<Read<'_, Found<'_>>> {
    let first = rows(text).map(str::trim).find(|row| !row.is_empty())?;
    let size = regex!(r"^([1-9]\d*)[\s,;xX×]+([1-9]\d*)[ \t,;]*\r?\n");
    let size = size.captures(head(split_before(text, first).1, HORIZON))?;
    let (numbers, below) =
        ([size[1].parse::<i32>().ok()?, size[2].parse().ok()?], after(text, size.get(0)?.as_str()));
    let next = rows(below).map(str::trim).find(|row| !row.is_empty())?;
    let sized = read_rows(below, None).and_then(|found| {
        let drawn = found.frame.unwrap_or(found.drawn);
        let sides @ [width, height] = drawn.sides();
        let cause = format!(
            "this looks like a size, but the picture is {width} by {height}; mend the numbers, or \
             remove them and ask for the size that you want"
        );
        (numbers == sides || numbers == [height, width])
            .then_some(())
            .ok_or(Slip::at(first, cause))?;
        Ok(Found { drawn, grid: Some(GridSpec { edges: Edges::Dead, sides }), ..found })
    });
    // They are more likely rows of 1 and 0, with a slip.
    let may_be_rows = next.contains(['0', '1']) && next.len() == first.len();
    (sized.is_ok() || !may_be_rows).then_some(sized)
}

fn read_rows<'a>(text: &'a str, title: Option<&'a str>) -> Read<'a, Found<'a>> {
    decoration::refuse_second_name(text)?;
    // Large pictures are standard, and need no copy. A `*` may be the other symbol, or a banner.
    if rows(text).all(|row| !row.contains('*'))
        && let Ok(found) = Found::in_plaintext(text.as_bytes().into())
    {
        return Ok(Found { frame: frame(text), ..found });
    }
    let spelling = survey(text);
    decoration::refuse(text, title, spelling.alive)?;
    let plain = spelling.translate(text)?;
    if spelling.alive == Some('1') && !matches!(spelling.layout, Layout::Even { stride: 1, .. }) {
        list::refuse_as_matrix(&plain, text)?;
    }
    let frame = if let Layout::Spaces { .. } = spelling.layout { frame(text) } else { None };
    Ok(Found { frame, ..Found::in_plaintext(plain.into())? })
}

/// The rectangle of rows of spaces and live cells that are all as long, with any blank ones among them.
fn frame(text: &str) -> Option<Extent> {
    let rows = || rows(text).skip_while(|row| row.is_empty());
    let width = rows().next()?.chars().count();
    let is_full =
        |row: &str| row.chars().all(|c| c == ' ' || is_alive(c)) && row.chars().count() == width;
    rows().all(|row| row.is_empty() || is_full(row)).then_some(())?;
    let left = rows().filter_map(|row| row.find(is_alive)).min()? as i32;
    let top = rows().position(|row| row.contains(is_alive))? as i32;
    let (last, _) = rows().enumerate().filter(|(_, row)| !row.is_empty()).last()?;
    let span = |before: i32, length: usize| Span { start: -before, end: length as i32 - before };
    Some(Extent([span(left, width), span(top, last + 1)]))
}
