//! RLE as it is really found: its header, its other letters, and the signs that it is damaged.

use std::borrow::Cow;

use life_core::{
    internal::{Extent, MAX_COORDINATE, rle},
    pattern::Mistake,
};

use super::{CellsResult, Input, MetadataReader, PatternCells, cells::Encoded};
use crate::import::{
    ImportError, Result,
    directive::Comment,
    line::{has_comment_mark, is_live_row, is_rle_cells, starts_rle_header},
    refuse_if_found,
    rule::normalized_name,
    text::{first_line, regex, split_before, start_of, top_lines},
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

pub(super) fn has_header(input: &Input<'_>) -> bool {
    starts_rle_header(input.first_line)
}

/// Whether a text with no header is RLE. A single `$` or `!` among rows is more likely a typo.
pub(super) fn is_bare_runs(input: &Input<'_>) -> bool {
    let lines = top_lines(input.body).filter(|line| !line.is_empty() && !has_comment_mark(line));
    let lines = Vec::from_iter(lines.take(100));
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
    (!has_header(input)).then_some(())?;
    let header = regex!(r"(?i)(\bx\s*=.*)?\by\s*=\s*\d");
    top_lines(input.preamble).find_map(|line| header.find(line)).map(|header| header.as_str())
}

pub(super) fn read<'a>(input: &Input<'a>, reader: &mut MetadataReader<'a>) -> CellsResult<'a> {
    refuse_if_found(header_in_comment(input), HEADER_IN_COMMENT)?;
    reader.add_lines(input.preamble, has_comment_mark)?;
    let (declared, body) = read_header(input.body, reader)?;
    let mut live = Extent::EMPTY;
    let mut measure = |runs: &[u8]| match rle::read(runs, |x, y, count| live.include(x, y, count)) {
        Ok(end) => Ok((end.sides, end.rest.map(|rest| &body[runs.len() - rest.len()..]))),
        Err(error) => Err((error.mistake, &body[error.offset(runs)..])),
    };
    // A large file is standard, and needs no copy.
    let mut runs = Cow::from(body.as_bytes());
    let mut measured = measure(&runs);
    if let Err((Mistake::Symbol, _)) = measured {
        runs = standardize(body, reader)?.into();
        measured = measure(&runs);
    }
    let (sides, rest) = measured.map_err(|(mistake, at)| match mistake {
        Mistake::Count => ImportError::at(at, BAD_COUNT),
        _ => ImportError::unexpected(at, ALLOWED),
    })?;
    refuse_damage(rest.map_or(body, |rest| split_before(body, rest).0), sides, declared)?;
    let drawn = Extent::sized([0, 1].map(|axis| declared[axis].unwrap_or(0).max(sides[axis])));
    Ok(PatternCells { rest, ..PatternCells::new(Encoded::Rle(runs), drawn, live) })
}

/// Reads `x = 3, y = 3, rule = B3/S23`, on any number of lines. Returns its size, and the runs.
fn read_header<'a>(
    text: &'a str,
    reader: &mut MetadataReader<'a>,
) -> Result<([Option<i32>; 2], &'a str)> {
    let grammar = regex!(r"(?i)^(?:(?:x\s*=\s*(\d+)|y\s*=\s*(\d+))\b[\s,;]*)*(?:rule\s*=\s*(.*))?");
    let mut size = [None; 2];
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if is_comment_among_runs(line) {
            reader.add(Comment::parse(line))?;
            continue;
        }
        // A web page may have joined the runs to the header's line.
        let mut words = start_of(line).split_whitespace();
        let mut runs = words.find(|word| is_rle_cells(word) || word.contains(['$', '!']));
        let header = runs.map_or(start_of(line), |runs| split_before(line, runs).0);
        if let Some(fields) = grammar.captures(header).filter(|_| header.contains('=')) {
            let stray = &header[fields[0].len()..];
            refuse_if_found((!stray.is_empty()).then_some(stray), BAD_HEADER)?;
            let side = |index| Some(fields.get(index)?.as_str().parse().unwrap_or(MAX_COORDINATE));
            size = [side(1).or(size[0]), side(2).or(size[1])];
            reader.rules.extend(fields.get(3).map(|rule| rule.as_str().trim_end()));
        } else {
            runs = Some(line);
        }
        match (runs, size) {
            (None, _) => {}
            (_, [None, Some(_)] | [Some(_), None]) => {
                return Err(ImportError::at(text, BAD_HEADER));
            }
            (Some(runs), _) => return Ok((size, split_before(text, runs).1.trim_end())),
        }
    }
    Err(ImportError::at(&text[text.len()..], NO_CELLS))
}

/// Whether a line is a comment, and neither the closing `!` nor runs with a mistyped start.
fn is_comment_among_runs(line: &str) -> bool {
    let words = line.strip_prefix(['#', '!']).filter(|_| line != "!");
    words.is_some_and(|words| words.starts_with(' ') || !is_rle_cells(words))
}

/// Rewrites other letters as `b` and `o`, and comments as blanks. Each byte keeps its offset.
fn standardize<'a>(body: &'a str, reader: &mut MetadataReader<'a>) -> Result<Vec<u8>> {
    // Golly's History and Super rules mark cells with extra states, up to these letters.
    let ends_in = |suffix| reader.rule_texts().any(|rule| normalized_name(rule).ends_with(suffix));
    let last_state = ends_in("super").then_some(b'X').or(ends_in("history").then_some(b'F'));
    reader.metadata.is_lossy |= last_state.is_some();
    let mut runs = Vec::with_capacity(body.len());
    // `B` is a dead cell in `BO$2BO$3O`, but a third state beside `.` and `A`.
    let (mut saw_capital_b, mut saw_state) = (false, false);
    for line in body.split_inclusive('\n') {
        if line.trim().starts_with('#') && is_comment_among_runs(line.trim()) {
            reader.add(Comment::parse(line))?;
            runs.resize(runs.len() + line.len(), b' ');
            continue;
        }
        for (index, symbol) in line.bytes().enumerate() {
            saw_capital_b |= symbol == b'B';
            saw_state |= symbol == b'.' || symbol == b'A';
            let fail = |message| Err(ImportError::at(&line[index..], message));
            runs.push(match symbol {
                b'F' if last_state.is_some() => return fail(BLOCKED_CELL),
                // Golly's odd states are alive. Super's last, 25, is written `pA`.
                b'A'..=b'X' if Some(symbol) <= last_state => b"bo"[usize::from(symbol % 2)],
                b'p' if last_state == Some(b'X') && line[index..].starts_with("pA") => b' ',
                b'.' if last_state.is_some() => b'b',
                b'O' if saw_state => return fail(ROWS_ON_LINES),
                b'.' | b'A' | b'B' if saw_capital_b && saw_state => return fail(MANY_STATES),
                b'C'..=b'X' if saw_state => return fail(MANY_STATES),
                b'A' | b'O' | b'x' | b'y' => b'o',
                b'.' | b'B' => b'b',
                b'!' => return Ok([&runs[..], b"!"].concat()),
                _ => symbol,
            });
        }
    }
    Ok(runs)
}

/// Refuses `runs` that can be read, with these `sides`, but are hardly what was meant.
fn refuse_damage(runs: &str, sides: [i32; 2], declared: [Option<i32>; 2]) -> Result<()> {
    let ([width, height], [columns, rows]) = (sides, declared);
    let (is_closed, runs) = (runs.ends_with('!'), runs.trim_end_matches('!').trim_end());
    let line_length = first_line(runs).len();
    let expects_more_rows = rows.is_some_and(|rows| rows != 1 && line_length < MIN_WRAPPED_LINE)
        || columns.is_some_and(|columns| columns != 0 && width > columns);
    let is_one_row_on_many_lines = height == 1 && line_length < runs.len();
    refuse_if_found(
        (is_one_row_on_many_lines && expects_more_rows).then_some(runs),
        ROWS_ON_LINES,
    )?;
    let is_cut_short = !is_closed && (Some(height) < rows || runs.ends_with('$'));
    refuse_if_found(is_cut_short.then_some(&runs[runs.len()..]), CUT_SHORT)?;
    // A space between two digits may stand where a letter did. A large file has no spaces.
    let lines = if runs.contains(' ') { runs } else { "" }.lines().map(str::trim);
    let mut lines = lines.filter(|line| line.contains(' ') && !is_comment_among_runs(line));
    let split_count = lines.find_map(|line| regex!(r"\d \d").find(line));
    refuse_if_found(split_count.map(|count| &count.as_str()[1..]), BAD_COUNT)
}
