//! Finding a pattern among what was copied with it: prose, tags, fences, quotes and a mail's `>`.

use std::{borrow::Cow, ops::Range};

use super::{
    comment::loose_rule,
    looks::{
        TELLING_BYTES, catagolue_object, is_cells, is_code, is_comment, is_layout, is_prose,
        is_symbol, life_version, names_row_first, starts_array, starts_header,
    },
    text::{HORIZON, after, after_word, head, span, split_before, tails},
};

/// What opens and closes a block of code.
const FENCES: [(&str, &str); 5] =
    [("[code", "[/code]"), ("```", "```"), ("~~~", "~~~"), ("\"\"\"", "\"\"\""), ("'''", "'''")];
/// The same for quotes, which prose has other uses for.
const QUOTES: [(&str, &str); 5] = [("`", "`"), ("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")];

/// A file, cut around its pattern. Only the marks of a fence lie between the parts.
pub(super) struct Parts<'a> {
    pub above: Vec<&'a str>,
    /// The first line of prose, if nothing but its look tells it from the pattern below.
    pub title: Option<&'a str>,
    pub pattern: &'a str,
    pub below: Vec<&'a str>,
}

/// Turns a mail's `>` into spaces, so that columns stay. Returns where the quoted lines are.
pub(super) fn unquote(text: &mut Cow<'_, str>) -> Option<Range<usize>> {
    let is_quoted = |line: &str| line.trim_start().starts_with('>');
    let mut lines = head(text, HORIZON).lines().skip_while(|it| !is_quoted(it) && !is_pattern(it));
    let line = lines.next()?;
    let (start, first) = (split_before(text, line).0.len(), line.trim_start().strip_prefix('>')?);
    let next = lines.next().unwrap_or_default();
    // One `>` among rows is a slip for `.`.
    let is_set_off = first.is_empty() || first.starts_with([' ', '>']) || is_code(first);
    (is_quoted(next) || is_set_off && !is_cells(next)).then_some(())?;

    let (mut plain, mut end) = (String::with_capacity(text.len()), 0);
    for line in text.split_inclusive('\n') {
        let (marks, words) = span(line, |c| "> \t".contains(c));
        plain.extend(marks.chars().map(|c| if c == '>' { ' ' } else { c }));
        plain.push_str(words);
        end = if marks.contains('>') { plain.len() } else { end };
    }
    *text = plain.into();
    Some(start..end)
}

fn is_pattern(line: &str) -> bool {
    let line = line.trim();
    is_cells(line) || starts_header(line) || starts_array(line) || catagolue_object(line).is_some()
}

impl<'a> Parts<'a> {
    pub fn of(file: &'a str, quoted: Option<Range<usize>>) -> Self {
        let holds_pattern =
            |quoted: &str| quoted.lines().any(|line| is_pattern(line.trim_matches([' ', '`'])));
        match quoted.filter(|quoted| holds_pattern(head(&file[quoted.clone()], HORIZON))) {
            Some(Range { start, end }) => {
                Self::search(&file[start..end], false).between(&file[..start], &file[end..])
            }
            None => Self::search(file, false),
        }
    }

    fn between(mut self, above: &'a str, below: &'a str) -> Self {
        self.above.insert(0, above);
        self.below.push(below);
        self
    }

    fn search(text: &'a str, is_fenced: bool) -> Self {
        let (mut pattern, mut title) = (text, None);
        // Whether a line was neither prose nor cells. Only a mark or a header gets past one.
        let mut is_unsure = false;
        for whole in head(text, HORIZON).lines() {
            let line = whole.trim();
            if life_version(line).is_some() || names_row_first(line).is_some() || is_cells(line) {
                break;
            } else if line.chars().all(is_layout) || !line.starts_with('"') && is_comment(line) {
                continue;
            }
            match opening(text, line, is_fenced) {
                Some(Opening::Pattern(start)) => {
                    let is_inline = start.as_ptr() != line.as_ptr();
                    (pattern, title) = (if is_unsure || is_inline { start } else { pattern }, None);
                    break;
                }
                Some(Opening::Fence { outside, inside, below }) => {
                    return Self::search(inside, true).between(outside, below);
                }
                None if is_comment(line) => {}
                None if !is_unsure && loose_rule(line).is_some() => pattern = after(text, whole),
                None if !is_unsure && is_prose(line) && catagolue_object(line).is_none() => {
                    (pattern, title) = (after(text, whole), title.or(Some(line)));
                }
                None => is_unsure = true,
            }
        }
        Self { above: vec![split_before(text, pattern).0], title, pattern, below: Vec::new() }
    }
}

enum Opening<'a> {
    /// A header or an array, and all that follows.
    Pattern(&'a str),
    Fence {
        outside: &'a str,
        inside: &'a str,
        below: &'a str,
    },
}

/// The pattern or the fence that starts in a line of `text`.
fn opening<'a>(text: &'a str, line: &'a str, is_fenced: bool) -> Option<Opening<'a>> {
    let places = || tails(line).map(|at| split_before(text, at));
    // `x = [[0, 1]]` is no header.
    let array = places().map(|(_, at)| at).find(|at| starts_array(at));
    let other = places().find_map(|(outside, at)| {
        let is_first = at.as_ptr() == line.as_ptr();
        let starts_x = at.starts_with('x') && !outside.ends_with(char::is_alphanumeric);
        if (is_first || starts_x) && array.is_none() && starts_header(at) {
            return Some(Opening::Pattern(at));
        }
        let (inside, below) = (!is_fenced).then(|| fence(at).or_else(|| quote(at, is_first)))??;
        Some(Opening::Fence { outside, inside, below })
    });
    match (other, array) {
        (Some(Opening::Fence { inside, .. }), Some(array)) if array.as_ptr() < inside.as_ptr() => {
            Some(Opening::Pattern(array))
        }
        (other, array) => other.or(array.map(Opening::Pattern)),
    }
}

/// What lies within the fence that `text` starts with, and after it.
fn fence(text: &str) -> Option<(&str, &str)> {
    let (rest, closer) =
        FENCES.iter().find_map(|&(opener, closer)| Some((after_word(text, opener)?, closer)))?;
    let inside = if closer == "[/code]" {
        let rest = span(rest, |c| c != ']' && c != '\n').1;
        rest.strip_prefix(']').unwrap_or(rest)
    } else {
        let rest = rest.trim_start_matches(|c| closer.contains(c));
        let (language, below) = span(rest, |c| c.is_ascii_alphanumeric() || "+ \t\r".contains(c));
        let may_be_cells =
            language.trim().chars().all(|c| "b ".contains(c) || c.is_numeric() || is_symbol(c));
        if below.starts_with('\n') && !may_be_cells { below } else { rest }
    };
    // A comment may quote a fence, but not end in one.
    let closes = |line: &'_ str, at: &str| !is_comment(line) || at.trim_end().len() == closer.len();
    let end = inside.lines().find_map(|line| {
        tails(line).find(|at| after_word(at, closer).is_some() && closes(line, at))
    });
    Some(end.map_or((inside, ""), |end| closed(inside, end, closer)))
}

/// The same for a quote, which counts only where it plainly holds a pattern.
fn quote(text: &str, starts_line: bool) -> Option<(&str, &str)> {
    let (inside, closer) =
        QUOTES.iter().find_map(|&(opener, closer)| Some((text.strip_prefix(opener)?, closer)))?;
    let line = head(inside, TELLING_BYTES).lines().next()?;
    let (first, rest) = line.split_once(closer).map_or((line, None), |(a, b)| (a, Some(b)));
    // A spreadsheet's quoted comment ends on its own line.
    let is_open_comment = is_comment(first) && line.matches('"').count() % 2 == 0;
    let goes_on_below = is_open_comment || rest.is_none() && is_cells(first);
    (is_code(first) || starts_line && goes_on_below).then_some(())?;
    let mut lines = inside.lines().filter(|line| !is_comment(line));
    Some(closed(inside, lines.find_map(|line| Some(&line[line.find(closer)?..]))?, closer))
}

/// The text before the `closer` that `end` starts with, and after it.
fn closed<'a>(text: &'a str, end: &str, closer: &str) -> (&'a str, &'a str) {
    let (inside, rest) = split_before(text, end);
    (inside, &rest[closer.len()..])
}
