//! Lists as JSON, C, Python and NumPy write them: of rows of 1 and 0, of strings, or of objects.

use super::{CellsResult, Input, MetadataReader, PatternCells, coordinates, picture};
use crate::import::{
    ImportError, Result,
    directive::Comment,
    line, refuse_if_found,
    text::{self, regex},
};

const MALFORMED: &str = "an array has rows of 1 and 0, each in its own brackets; write it like \
                         [[0, 1, 0], [1, 1, 1]], or like [\".O.\", \"OOO\"]";
const RAGGED: &str = "this row is not as long as the first; give every row all its cells";

/// Whether the text starts with an array, and not with a reference such as `[1]` or `[Guy 1970]`.
pub(super) fn matches(input: &Input<'_>) -> bool {
    let start = regex!(
        r#"(?ix) ^ [\[{] (\s | (//|\#).*)*                       # A bracket and any comments, then
        ( ["'] [-._\ O*X\#@01]{2,} (["']\s*[,\]}] | $)           # a row in quotes,
        | \{ \s* ["']?[xy]["']? \s* :                            # or an object,
        | [\[{] \s* "? (-?\d|true|false)                         # or a row in brackets,
        | (-?\d[\d.e+]*|true|false) [\s,;]+ (-?\d|true|false)    # or a flat row,
        | [\[{]? [^\[\]{}:]* , \s* \d \s* [,\]}] )               # or one with a wrong first cell."#
    );
    // Nothing closes a picture's row whose first cell has been mistyped as a bracket.
    start.is_match(text::start_of(input.body))
        && text::top_lines(input.body).any(|line| line.contains([']', '}', '"', '\'']))
}

pub(super) fn read<'a>(input: &Input<'a>, reader: &mut MetadataReader<'a>) -> CellsResult<'a> {
    reader.add_lines(input.preamble, line::has_comment_mark)?;
    let (rows, rest) = split_rows(input.body, reader)?;
    let cells = match text::split_before(input.body, rows[0]).0.chars().last() {
        Some('"' | '\'') => picture::read_rows(&rows)?,
        _ if code_lines(rows[0]).any(|(code, _)| code.contains(':')) => {
            coordinates::read_objects(rows)?
        }
        _ => read_values(&rows, reader)
            .or_else(|error| coordinates::refuse_unnamed(input.body).and(Err(error)))?,
    };
    Ok(PatternCells { rest: Some(rest), ..cells })
}

/// Returns what each row's brackets or quotes hold, and the text that follows the array.
fn split_rows<'a>(
    array: &'a str,
    reader: &mut MetadataReader<'a>,
) -> Result<(Vec<&'a str>, &'a str)> {
    let inside = skip_to_item(&array[1..], reader)?;
    let is_nested = inside.starts_with(['[', '{', '"', '\'']);
    let (mut rows, mut rest) = (Vec::new(), if is_nested { inside } else { array });
    while let Some(closer) = rest.chars().next().and_then(closer_of) {
        let (row, end) = text::split_while(&rest[1..], |c| c != closer && c != '[' && c != '{');
        match closer {
            // MATLAB ends its rows with semicolons.
            ']' => rows.extend(row.trim_end().trim_end_matches(';').split(';')),
            _ => rows.push(row),
        }
        let after = end.strip_prefix(closer).ok_or_else(|| ImportError::at(end, MALFORMED))?;
        rest = skip_to_item(after, reader)?;
    }
    let end = match is_nested {
        true => rest.strip_prefix([']', '}']),
        // A flat list may be a whole grid, of a width that it does not tell.
        false if rows.len() == 1 => return Err(ImportError::at(inside, MALFORMED)),
        // Without brackets around all the rows, only the end shows that none is left out.
        false => Some(rest).filter(|rest| rest.is_empty() || rest.starts_with(';')),
    };
    Ok((rows, end.ok_or_else(|| ImportError::at(rest, MALFORMED))?))
}

fn closer_of(opener: char) -> Option<char> {
    "[{\"'".find(opener).and_then(|index| "]}\"'".chars().nth(index))
}

/// Skips commas and white space, and reads any comments of C and Python among them.
fn skip_to_item<'a>(code: &'a str, reader: &mut MetadataReader<'a>) -> Result<&'a str> {
    let gap = regex!(r"^([\s,]|(//|#[ \[]|#\w\w).*)*").find(code).map_or("", |gap| gap.as_str());
    for comment in gap.lines().map(|line| line.trim_matches([' ', '\t', ',', '/', '#'])) {
        reader.add(Comment::parse(comment))?;
    }
    Ok(&code[gap.len()..])
}

/// Each line of a row, as its code and any comment. A comment on the last would hide the bracket.
fn code_lines(row: &str) -> impl Iterator<Item = (&str, &str)> {
    row.split_inclusive('\n').map(|line| {
        let comment = line.find("//").or(line.find("# ")).filter(|_| line.ends_with('\n'));
        line.split_at(comment.unwrap_or(line.len()))
    })
}

fn read_values<'a>(rows: &[&'a str], reader: &mut MetadataReader<'a>) -> CellsResult<'a> {
    let fields = |row| code_lines(row).flat_map(|(code, _)| line::fields(code));
    // Lines within the only row could be rows themselves.
    let lines_of_values = code_lines(rows[0]).filter(|(code, _)| line::fields(code).count() > 1);
    if rows.len() == 1 && lines_of_values.count() > 1 {
        return Err(ImportError::at(rows[0], MALFORMED));
    }
    let (width, mut plaintext) = (fields(rows[0]).count(), Vec::new());
    for row in rows {
        for (_, comment) in code_lines(row).filter(|(_, comment)| !comment.is_empty()) {
            reader.add(Comment::parse(comment.trim_start_matches(['/', '#'])))?;
        }
        for field in fields(row) {
            let cell = line::cell_value(field).ok_or_else(|| ImportError::at(field, MALFORMED))?;
            plaintext.push(cell);
        }
        let lacks_a_cell = row.trim().split_terminator(',').any(|item| item.trim().is_empty());
        if lacks_a_cell || fields(row).count() != width {
            return Err(ImportError::at(row.trim_start(), RAGGED));
        }
        plaintext.push(b'\n');
    }
    let cells = PatternCells::from_plaintext(plaintext.into())?;
    let could_be_pairs = coordinates::could_be_pairs(&cells) && rows[0].contains(['0', '1']);
    refuse_if_found(could_be_pairs.then_some(rows[0]), coordinates::UNNAMED)?;
    Ok(cells)
}
