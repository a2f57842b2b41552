//! Reading the text above and below a pattern, in which neither cells nor a rule may be lost.

use life_core::Rule;

use super::{
    ImportError, Result,
    directive::{Comment, Directive},
    error::SECOND_PATTERN,
    line::{self, is_cells, is_comment, is_rle_cells, starts_rle_header},
    metadata::MetadataReader,
    rule::playable_rule,
    text::{SEARCH_BYTES, regex, truncated},
};

/// Keeps the lines above or below a pattern as comments, and refuses any cells among them.
///
/// If one of the lines is `title`, it becomes the pattern's name.
pub(super) fn read_surroundings<'a>(
    text: &'a str,
    title: Option<&str>,
    reader: &mut MetadataReader<'a>,
) -> Result<()> {
    // One of Golly's own files shows a later state as RLE, which several `#C` lines introduce.
    let (mut previous, mut comment_count, mut is_illustration) = ("", 0, false);
    for line in text.lines().map(str::trim) {
        is_illustration &= !previous.contains('!');
        is_illustration |= comment_count > 1 && previous.ends_with(':') && starts_rle_header(line);
        (previous, comment_count) =
            (line, if line.starts_with("#C ") { comment_count + 1 } else { 0 });
        // A banner of `#` is a comment here, but a row or runs are not.
        let is_marked = line::has_comment_mark(line)
            && (is_comment(line) || !line.contains('.'))
            && !line.strip_prefix('!').is_some_and(is_rle_cells);
        if is_illustration {
            reader.add(Comment { words: line, directive: None })?;
        } else if is_marked {
            reader.add(Comment::parse(line))?;
        } else if contains_cells(truncated(line, SEARCH_BYTES)) {
            return Err(ImportError::at(line, SECOND_PATTERN));
        } else if title.is_some_and(|title| title.as_ptr() == line.as_ptr()) {
            reader.add(Comment { words: line, directive: Some(Directive::Name(line)) })?;
            find_rules(line, reader);
        } else {
            // What is left of a fence, or of the code around an array, says nothing.
            let words = if line.contains(char::is_alphanumeric) { line } else { "" };
            reader.add(Comment::parse(words))?;
            find_rules(truncated(words, SEARCH_BYTES), reader);
        }
    }
    Ok(())
}

/// Takes code's `rule: "23/36"` from an unmarked line, and notes any rule that its prose mentions.
fn find_rules<'a>(line: &'a str, reader: &mut MetadataReader<'a>) {
    let in_code =
        regex!(r#"(?i)(?:["'{,] ?|const )rule\w*["']?\s*[:=]\s*["']([^"']*)"#).captures(line);
    reader.informal_rules.extend(in_code.and_then(|it| it.get(1)).map(|rule| rule.as_str()));
    // These are like `rule is 23/36`, `B36/S23`, `S23/B36`, `b36s23` and the surest names.
    let mentions = regex!(
        r"(?i)\b(?:rule\W+(?:is )?(\d*/\d+)|(b\d[-\w]* ?/ ?s[-\w]*|s\d+/b\d+|b\d+_?s\d+|highlife|day & night))"
    );
    let mut rules =
        mentions.captures_iter(line).filter_map(|it| Some(it.get(1).or(it.get(2))?.as_str()));
    let is_other = |rule: &&str| playable_rule(rule).ok() != Some(Rule::CONWAY);
    reader.mentioned_rule = reader.mentioned_rule.or_else(|| rules.find(is_other));
}

/// Whether a line of prose is a part of a pattern, or quotes one.
fn contains_cells(line: &str) -> bool {
    let first_part = line.split(|c| "`\"'“”‘’[".contains(c)).find(|part| !part.is_empty());
    // These are like `x = 3, y = 3`, `y = 3 3o!`, `bo$`, "`xq4_", `[[0,` and `[".O`.
    let pattern = regex!(
        r#"^x *= *\d+, *y *=|y *= *\d.*[o\d][$!]|[oOA]\$|`x[spq]\d+_|[\[{]\s*([\[{]\s*[01][,. ]|["'][-.O*#01]{2})"#
    );
    first_part.is_some_and(|part| is_cells(part.trim())) || pattern.is_match(line)
}
