//! RLE as it is found: its header, its other letters, and the signs that it has been damaged.

use std::borrow::Cow;

use life_core::{
    internal::{Extent, MAX_COORDINATE, rle},
    pattern::Mistake,
};
use memchr::memchr2;

use super::body::{Body, Found};
use crate::import::{
    error::{Read, Slip},
    looks::{is_marked, is_runs},
    margin::Margin,
    rule::plain_name,
    text::{HORIZON, after, head, regex, span, split_before},
};

const ALLOWED: &str = "RLE has counts, 'b' (dead), 'o' (alive), '$' (next row) and '!' (end); \
                       put a title or a comment on a line of its own that starts with '#C'";
const BAD_HEADER: &str = "the header is malformed; write it like x = 3, y = 3, rule = B3/S23";
const BAD_COUNT: &str = "a count must be at least 1, and be followed by 'b', 'o' or '$'";
const MANY_STATES: &str = "this cell is neither dead nor alive; save the pattern in a two-state \
                           rule, or say rule = LifeHistory if it is one";
const BLOCKED_CELL: &str = "state F blocks births, which two states cannot do; remove those cells \
                            in Golly";
const NO_CELLS: &str = "the file ends before its cells; they belong on the lines below the header";
const CUT_SHORT: &str = "the RLE ends before its last row, with no '!'; copy it again, whole";
const ROWS_ON_LINES: &str = "this looks like a picture or a row on each line, but RLE needs '$' \
                             between its rows; for a picture, remove the header's x and y";

/// Writers wrap their lines at about 70 characters, so a shorter one was ended for a reason.
const WRAPPED_LINE: usize = 40;

/// Whether text with no header is RLE. One `$` or `!` among rows is more likely a slip.
pub(super) fn is_headerless(text: &str) -> bool {
    let lines =
        || head(text, HORIZON).lines().map(str::trim).filter(|it| !it.is_empty() && !is_marked(it));
    let sample = lines().take(100).collect::<Vec<_>>().join("\n");
    let until_end = sample.split_inclusive("!\n").next().unwrap_or_default();
    let signs = regex!(r"(?m)\$|\d[boA]|!$").find_iter(until_end).take(2).count();
    signs > 1 || signs == 1 && lines().count() == 1 && lines().all(|it| is_runs(it) || it == "b!")
}

pub(super) fn read<'a>(mut text: &'a str, margin: &mut Margin<'a>) -> Read<'a, Found<'a>> {
    let declared = take_header(&mut text, margin)?;
    let (body, rest) = split_body(text, margin)?;
    if body.is_empty() && rest.is_none() {
        return Err(Slip::at(body, NO_CELLS));
    }
    let mut live = Extent::EMPTY;
    let mut measure = |runs: &[u8]| {
        live = Extent::EMPTY;
        let end = rle::read(runs, |x, y, length| live.include(x, y, length));
        end.map(|end| end.sides).map_err(|fault| (fault.mistake, &body[fault.offset(runs)..]))
    };
    // A large file is standard, and needs no copy.
    let mut runs = Cow::from(body.as_bytes());
    let mut sides = measure(&runs);
    if let Err((Mistake::Symbol, _)) = sides {
        runs = standardise(body, margin)?.into();
        sides = measure(&runs);
    }
    let [width, height] = sides.map_err(|(mistake, at)| match mistake {
        Mistake::Count => Slip::at(at, BAD_COUNT),
        _ => Slip::unexpected(at, ALLOWED),
    })?;
    refuse_damage(body, [width, height], declared, rest.is_some())?;
    let [declared_width, declared_height] = declared.unwrap_or_default();
    let drawn = Extent::sized([width.max(declared_width), height.max(declared_height)]);
    Ok(Found { rest, ..Found::new(Body::Rle(runs), drawn, live) })
}

/// Consumes `x = 3, y = 3, rule = B3/S23`, in any order and on any number of lines.
fn take_header<'a>(text: &mut &'a str, margin: &mut Margin<'a>) -> Read<'a, Option<[i32; 2]>> {
    let (start, mut sides, mut shares_line) = (*text, [None; 2], false);
    while let Some(key) = regex!(r"(?i)^(x|y|rule)[ \t]*=[ \t]*").captures(head(text, HORIZON)) {
        let value = span(&text[key[0].len()..], |c| c != '\n').0;
        let length = if let Some(axis) = "xy".find(&key[1].to_lowercase()) {
            let digits = regex!(r"^\d+([\s,;]|$)").find(value).filter(|_| sides[axis].is_none());
            let digits = digits.ok_or(Slip::at(value, BAD_HEADER))?.as_str();
            let digits = span(digits, |c| c.is_ascii_digit()).0;
            sides[axis] =
                Some(digits.parse().map_or(MAX_COORDINATE, |side: i32| side.min(MAX_COORDINATE)));
            digits.len()
        } else {
            // A web page may have joined the cells to the header's line.
            let mut words = value.split([' ', '\t', '\r']).skip(1);
            let cells = words.find(|word| is_runs(word) || word.contains('$'));
            let rule = cells.map_or(value, |cells| split_before(value, cells).0);
            margin.rules.push(rule.trim_end());
            rule.len()
        };
        let rest = text[key[0].len() + length..].trim_start_matches([',', ';', ' ', '\t', '\r']);
        (*text, shares_line) = (rest.trim_start(), !rest.starts_with('\n'));
    }
    let line = span(text, |c| c != '\n').0;
    let is_stray = shares_line && !line.is_empty() && !line.contains(['o', 'A', '$', '!']);
    match sides {
        _ if is_stray || regex!("^[^#!]*=").is_match(head(line, HORIZON)) => {
            Err(Slip::at(text, BAD_HEADER))
        }
        [Some(width), Some(height)] => Ok(Some([width, height])),
        [None, None] => Ok(None),
        _ => Err(Slip::at(start, BAD_HEADER)),
    }
}

/// The runs with the comment lines among them, and what follows the closing `!` if there is one.
fn split_body<'a>(text: &'a str, margin: &mut Margin<'a>) -> Read<'a, (&'a str, Option<&'a str>)> {
    let (mut start, mut below) = (None, text);
    while let Some(line) = below.lines().map(str::trim).find(|line| !line.is_empty()) {
        below = after(below, line);
        let words = line.strip_prefix('!').filter(|words| !words.is_empty() && !is_runs(words));
        if is_comment_among_runs(line) || start.is_none() && words.is_some() {
            margin.comment(line)?;
            continue;
        }
        let body = *start.get_or_insert(split_before(text, line).1);
        if let Some(end) = line.find('!') {
            let (body, rest) = split_before(body, &line[end..]);
            return Ok((body, Some(&rest[1..])));
        }
        // A large file has millions of lines, and only one with a mark can matter.
        let mark = memchr2(b'!', b'#', below.as_bytes()).unwrap_or(below.len());
        below = &below[below[..mark].rfind('\n').unwrap_or(0)..];
    }
    Ok((start.map_or(&text[text.len()..], str::trim_end), None))
}

/// Runs whose first character has slipped are no comment.
fn is_comment_among_runs(line: &str) -> bool {
    line.trim().strip_prefix('#').is_some_and(|words| !is_runs(words) || words.starts_with(' '))
}

/// `body` with its letters as `b` and `o`, and its comments as blanks. Each byte keeps its place.
fn standardise<'a>(body: &'a str, margin: &mut Margin<'_>) -> Read<'a, Vec<u8>> {
    let ends_in = |suffix| margin.rule_texts().any(|rule| plain_name(rule).ends_with(suffix));
    let last_mark = [("super", b'X'), ("history", b'F')].into_iter().find(|it| ends_in(it.0));
    let last_mark = last_mark.map_or(0, |(_, letter)| letter);
    margin.notes.are_damaged |= last_mark != 0;
    let mut runs = Vec::with_capacity(body.len());
    // `B` is a dead cell in `BO$2BO$3O`, but a third state beside `.` and `A`.
    let (mut saw_capital_b, mut saw_state) = (false, false);
    for line in body.split_inclusive('\n') {
        if is_comment_among_runs(line) {
            runs.resize(runs.len() + line.len(), b' ');
            continue;
        }
        for (index, symbol) in line.bytes().enumerate() {
            saw_capital_b |= symbol == b'B';
            saw_state |= symbol == b'.' || symbol == b'A';
            let refuse = |cause| Err(Slip::at(&line[index..], cause));
            runs.push(match symbol {
                b'F' if last_mark != 0 => return refuse(BLOCKED_CELL),
                // Golly's odd states are alive. Super's last, 25, is written `pA`.
                b'A'..=b'X' if symbol <= last_mark => b"bo"[usize::from(symbol % 2)],
                b'p' if last_mark == b'X' && line[index..].starts_with("pA") => b' ',
                b'.' if last_mark != 0 => b'b',
                b'O' if saw_state => return refuse(ROWS_ON_LINES),
                b'.' | b'A' | b'B' if saw_capital_b && saw_state => return refuse(MANY_STATES),
                b'C'..=b'X' if saw_state => return refuse(MANY_STATES),
                b'A' | b'O' | b'x' | b'y' => b'o',
                b'.' | b'B' => b'b',
                _ => symbol,
            });
        }
    }
    Ok(runs)
}

/// Refuses runs that can be read, but are hardly what was meant.
fn refuse_damage(
    body: &str,
    [width, height]: [i32; 2],
    declared: Option<[i32; 2]>,
    is_closed: bool,
) -> Read<'_, ()> {
    let first_line = span(body, |c| c != '\n').0.trim_end();
    let is_on_lines = height == 1 && first_line.len() < body.trim_end().len();
    let is_flattened = |[columns, rows]: [i32; 2]| {
        rows != 1 && first_line.len() < WRAPPED_LINE || columns != 0 && width > columns
    };
    let lacks_rows = declared.is_some_and(|[_, rows]| height < rows) || body.ends_with('$');
    // A space between two digits may stand where a letter did.
    let spaced = if body.contains(' ') { body } else { "" };
    let lines = spaced
        .lines()
        .map(str::trim)
        .filter(|line| line.contains(' ') && !is_comment_among_runs(line));
    let mut split_counts = lines.filter_map(|line| regex!(r"\d \d").find(line));
    if is_on_lines && declared.is_some_and(is_flattened) {
        Err(Slip::at(body, ROWS_ON_LINES))
    } else if !is_closed && lacks_rows {
        Err(Slip::at(&body[body.len()..], CUT_SHORT))
    } else {
        split_counts.next().map_or(Ok(()), |count| Err(Slip::at(&count.as_str()[1..], BAD_COUNT)))
    }
}
