//! RLE as it is really found: its header, its other letters, and the signs that it is damaged.

use std::borrow::Cow;

use life_core::{
    internal::{Extent, MAX_COORDINATE, rle},
    pattern::Mistake,
};
use memchr::memchr2;

use super::{CellsResult, Input, MetadataReader, PatternCells, cells::Encoded};
use crate::import::{
    ParseError, ParseResult,
    directive::Comment,
    line::{has_comment_mark, is_live_row, is_rle_cells, starts_rle_header},
    rule::normalized_name,
    text::{SEARCH_BYTES, first_line, regex, split_before, text_after, truncated},
};

const ALLOWED: &str = "RLE has counts, 'b' (dead), 'o' (alive), '$' (next row) and '!' (end); \
                       put a title or a comment on a line of its own that starts with '#C'";
const BAD_HEADER: &str = "the header is malformed; write it like x = 3, y = 3, rule = B3/S23";
const HEADER_IN_COMMENT: &str = "RLE's header has become a part of a comment; put it on a line of \
                                 its own, like x = 3, y = 3, rule = B3/S23";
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
const MIN_WRAPPED_LINE: usize = 40;

/// Whether a text with no header is RLE. A single `$` or `!` among rows is more likely a typo.
pub(super) fn matches_headerless(input: &Input<'_>) -> bool {
    let lines = truncated(input.body, SEARCH_BYTES).lines().map(str::trim);
    let lines =
        Vec::from_iter(lines.filter(|it| !it.is_empty() && !has_comment_mark(it)).take(100));
    let sample = lines.join("\n");
    let until_end = sample.split_inclusive("!\n").next().unwrap_or_default();
    let signs = regex!(r"(?m)\$|\d[boA]|!$").find_iter(until_end).take(2).count();
    match lines[..] {
        [] => header_in_comment(input).is_some(),
        [only] if is_rle_cells(only) || only == "b!" => signs > 0,
        // RLE below a picture is a second pattern, which the picture's reader refuses.
        [first, ..] if is_live_row(first) || first.starts_with("...") => false,
        _ => signs > 1 && sample.contains(char::is_alphabetic),
    }
}

/// A header that has been joined to the comment above it, and whose rule would be lost.
fn header_in_comment<'a>(input: &Input<'a>) -> Option<&'a str> {
    let header = regex!(r"(?i)(\bx\s*=.*)?\by\s*=\s*\d");
    header.find(truncated(input.preamble, SEARCH_BYTES)).map(|header| header.as_str())
}

pub(super) fn read<'a>(input: &Input<'a>, reader: &mut MetadataReader<'a>) -> CellsResult<'a> {
    if let Some(header) = header_in_comment(input).filter(|_| !starts_rle_header(input.body)) {
        return Err(ParseError::at(header, HEADER_IN_COMMENT));
    }
    reader.add_lines(input.preamble, has_comment_mark)?;
    let mut text = input.body;
    let declared = take_header(&mut text, reader)?;
    let (body, rest) = split_body(text, reader)?;
    if body.is_empty() && rest.is_none() {
        return Err(ParseError::at(body, NO_CELLS));
    }
    let mut live = Extent::EMPTY;
    let mut measure = |runs: &[u8]| {
        live = Extent::EMPTY;
        let end = rle::read(runs, |x, y, length| live.include(x, y, length));
        end.map(|end| end.sides).map_err(|error| (error.mistake, &body[error.offset(runs)..]))
    };
    // A large file is standard, and needs no copy.
    let mut runs = Cow::from(body.as_bytes());
    let mut sides = measure(&runs);
    if let Err((Mistake::Symbol, _)) = sides {
        runs = standardize(body, reader)?.into();
        sides = measure(&runs);
    }
    let [width, height] = sides.map_err(|(mistake, at)| match mistake {
        Mistake::Count => ParseError::at(at, BAD_COUNT),
        _ => ParseError::unexpected(at, ALLOWED),
    })?;
    refuse_damage(body, [width, height], declared, rest.is_some())?;
    let [declared_width, declared_height] = declared.unwrap_or_default();
    let drawn = Extent::sized([width.max(declared_width), height.max(declared_height)]);
    Ok(PatternCells { rest, ..PatternCells::new(Encoded::Rle(runs), drawn, live) })
}

/// Consumes `x = 3, y = 3, rule = B3/S23`, in any order and on any number of lines.
fn take_header<'a>(
    text: &mut &'a str,
    reader: &mut MetadataReader<'a>,
) -> ParseResult<'a, Option<[i32; 2]>> {
    let (start, mut sides, mut shares_line) = (*text, [None; 2], false);
    let key = regex!(r"(?i)^(x|y|rule)[ \t]*=[ \t]*");
    while let Some(key) = key.captures(truncated(text, SEARCH_BYTES)) {
        let line = first_line(&text[key[0].len()..]);
        let value = if let Some(axis) = "xy".find(&key[1].to_lowercase()) {
            let digits = line.split([' ', '\t', ',', ';']).next().unwrap_or_default();
            if digits.is_empty()
                || digits.contains(|c: char| !c.is_ascii_digit())
                || sides[axis].is_some()
            {
                return Err(ParseError::at(line, BAD_HEADER));
            }
            sides[axis] = Some(digits.parse().unwrap_or(MAX_COORDINATE).min(MAX_COORDINATE));
            digits
        } else {
            // A web page may have joined the cells to the header's line.
            let mut words = line.split([' ', '\t', '\r']).skip(1);
            let cells = words.find(|word| is_rle_cells(word) || word.contains('$'));
            let rule = cells.map_or(line, |cells| split_before(line, cells).0).trim_end();
            reader.rules.push(rule);
            rule
        };
        let rest = text_after(text, value).trim_start_matches([',', ';', ' ', '\t', '\r']);
        (*text, shares_line) = (rest.trim_start(), !rest.starts_with('\n'));
    }
    let line = first_line(text);
    let is_stray = shares_line && !line.is_empty() && !line.contains(['o', 'A', '$', '!']);
    let has_other_key = line.find('=').is_some_and(|at| {
        shares_line && !line.contains(['o', '$']) || !line[..at].contains(['#', '!'])
    });
    match sides {
        _ if is_stray || has_other_key => Err(ParseError::at(text, BAD_HEADER)),
        [Some(width), Some(height)] => Ok(Some([width, height])),
        [None, None] => Ok(None),
        _ => Err(ParseError::at(start, BAD_HEADER)),
    }
}

/// Returns the runs with any comment lines among them, and what follows the closing `!` if any.
fn split_body<'a>(
    text: &'a str,
    reader: &mut MetadataReader<'a>,
) -> ParseResult<'a, (&'a str, Option<&'a str>)> {
    let (mut start, mut below) = (None, text);
    while let Some(line) = below.lines().map(str::trim).find(|line| !line.is_empty()) {
        below = text_after(below, line);
        let words =
            line.strip_prefix('!').filter(|words| !words.is_empty() && !is_rle_cells(words));
        if is_comment_among_runs(line) || start.is_none() && words.is_some() {
            reader.add(Comment::parse(line))?;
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

/// Runs whose first character is mistyped as `#` are not a comment.
fn is_comment_among_runs(line: &str) -> bool {
    line.trim()
        .strip_prefix('#')
        .is_some_and(|words| !is_rle_cells(words) || words.starts_with(' '))
}

/// Rewrites other letters as `b` and `o`, and comments as blanks. Each byte keeps its offset.
fn standardize<'a>(body: &'a str, reader: &mut MetadataReader<'_>) -> ParseResult<'a, Vec<u8>> {
    // Golly's History and Super rules mark cells with extra states, up to these letters.
    let ends_in = |suffix| reader.rule_texts().any(|rule| normalized_name(rule).ends_with(suffix));
    let last_state = [("super", b'X'), ("history", b'F')].into_iter().find(|it| ends_in(it.0));
    let last_state = last_state.map(|(_, letter)| letter);
    reader.metadata.is_lossy |= last_state.is_some();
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
            let refuse = |message| Err(ParseError::at(&line[index..], message));
            runs.push(match symbol {
                b'F' if last_state.is_some() => return refuse(BLOCKED_CELL),
                // Golly's odd states are alive. Super's last, 25, is written `pA`.
                b'A'..=b'X' if Some(symbol) <= last_state => b"bo"[usize::from(symbol % 2)],
                b'p' if last_state == Some(b'X') && line[index..].starts_with("pA") => b' ',
                b'.' if last_state.is_some() => b'b',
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
) -> ParseResult<'_, ()> {
    let first_line = first_line(body);
    let is_one_row_on_many_lines = height == 1 && first_line.len() < body.trim_end().len();
    let expects_more_rows = |[columns, rows]: [i32; 2]| {
        rows != 1 && first_line.len() < MIN_WRAPPED_LINE || columns != 0 && width > columns
    };
    if is_one_row_on_many_lines && declared.is_some_and(expects_more_rows) {
        return Err(ParseError::at(body, ROWS_ON_LINES));
    } else if !is_closed && (declared.is_some_and(|[_, rows]| height < rows) || body.ends_with('$'))
    {
        return Err(ParseError::at(&body[body.len()..], CUT_SHORT));
    }
    // A space between two digits may stand where a letter did. A large file has no spaces.
    let lines = body.contains(' ').then(|| body.lines()).into_iter().flatten().map(str::trim);
    let mut lines = lines.filter(|line| line.contains(' ') && !is_comment_among_runs(line));
    let split_count = lines.find_map(|line| regex!(r"\d \d").find(line));
    split_count.map_or(Ok(()), |count| Err(ParseError::at(&count.as_str()[1..], BAD_COUNT)))
}
