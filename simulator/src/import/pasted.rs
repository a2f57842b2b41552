//! Finding a pattern among what was copied with it: prose, tags, fences, quotes and a mail's `>`.

use std::{borrow::Cow, ops::Range};

use super::{
    directive::Comment,
    format::{self, Signature},
    line::{self, is_comment, is_rle_cells, starts_apgcode, starts_rle_header},
    text::{
        SEARCH_BYTES, first_line, regex, split_before, split_while, start_of, text_after, truncated,
    },
};

/// A file, split around its pattern. Only the marks of a fence or a quote lie between the parts.
pub(super) struct Parts<'a> {
    pub above: Vec<&'a str>,
    /// The lines of prose in `above` that nothing but their look separates from the pattern.
    pub titles: Vec<&'a str>,
    pub pattern: &'a str,
    pub below: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    /// If `file` has `quoted_lines` from a mail, and those hold a pattern, that is the one found.
    pub fn find(file: &'a str, quoted_lines: Option<Range<usize>>) -> Self {
        let quoted = quoted_lines.map(|lines| &file[lines]);
        match quoted.filter(|quoted| truncated(quoted, SEARCH_BYTES).lines().any(starts_pattern)) {
            Some(quoted) => Self::search(quoted, false)
                .between(split_before(file, quoted).0, text_after(file, quoted)),
            None => Self::search(file, false),
        }
    }

    /// Adds the text that stands `above` and `below` these parts.
    fn between(mut self, above: &'a str, below: &'a str) -> Self {
        self.above.insert(0, above);
        self.below.push(below);
        self
    }

    /// Goes down the lines of `text` until the pattern starts. Fences do not nest.
    fn search(text: &'a str, is_fenced: bool) -> Self {
        let (mut pattern, mut titles) = (text, Vec::new());
        // A line that is neither prose nor cells may be a row with a typo. The pattern then starts
        // there, unless a fence or a format's signature follows.
        let mut is_unsure = false;
        for line in truncated(text, SEARCH_BYTES).lines().map(str::trim) {
            if is_cells(line) || format::signature_at(line) == Signature::OwnLine {
                break;
            } else if line::is_blank(line) || !line.starts_with('"') && is_comment(line) {
                continue;
            }
            match find_in_line(text, line, is_fenced) {
                Some(Found::Enclosed { before, inside, below }) => {
                    return Self::search(inside, true).between(before, below);
                }
                Some(Found::Signature { rest, starts_line }) => {
                    titles.clear();
                    pattern = if is_unsure || !starts_line { rest } else { pattern };
                    break;
                }
                None => {}
            }
            if is_unsure || is_comment(line) {
                continue;
            } else if Comment::parse(line).directive.is_some() {
                pattern = text_after(text, line);
            } else if line::is_prose(line) {
                pattern = text_after(text, line);
                titles.push(line);
            } else {
                is_unsure = true;
            }
        }
        Self { above: vec![split_before(text, pattern).0], titles, pattern, below: Vec::new() }
    }
}

/// A sure sign of a pattern, within a line of prose.
enum Found<'a> {
    /// A fence or quotes, with the text before, inside and below those.
    Enclosed { before: &'a str, inside: &'a str, below: &'a str },
    /// A format's signature, with the `rest` of the text from there on.
    Signature { rest: &'a str, starts_line: bool },
}

/// Looks for a pattern at each bracket, fence, quote or `x` in `line`, which is a slice of `text`.
fn find_in_line<'a>(text: &'a str, line: &'a str, is_fenced: bool) -> Option<Found<'a>> {
    regex!(r#"[\[{(=`~"'“‘]|\bx|^[XYy]"#).find_iter(line).find_map(|opener| {
        let (before, rest) = split_before(text, opener.as_str());
        let starts_line = opener.start() == 0;
        let enclosed = || within_fence(rest).or_else(|| within_quotes(rest, starts_line));
        if let Some((inside, below)) = (!is_fenced).then(enclosed).flatten() {
            return Some(Found::Enclosed { before, inside, below });
        }
        let has_signature = format::signature_at(rest) == Signature::Anywhere;
        (has_signature && !is_false_header(rest, starts_line))
            .then_some(Found::Signature { rest, starts_line })
    })
}

/// Whether an `x =` is not RLE's header, but code such as `x = [[0, 1]]` or a place in a sentence.
fn is_false_header(text: &str, starts_line: bool) -> bool {
    let whole_header = regex!(r"^x *= *\d+, *y *= *\d+(, *rule *=| *\r?\n| +[\dbo]+[$!])");
    let (text, line) = (start_of(text), first_line(start_of(text)));
    starts_rle_header(text)
        && if starts_line { line.contains("[[") } else { !whole_header.is_match(text) }
}

/// If `text` starts with a fence or a `[code]` tag, what lies within that and what follows it.
fn within_fence(text: &str) -> Option<(&str, &str)> {
    // The opener is `[code]`, or three backticks, tildes or quotes, or MakeCode's "(`". A language's
    // name may follow the backticks, and is told from cells by a letter that cells do not have.
    let opener = regex!(
        r#"(?i)^(?:\[code(?:=\w*)?\]|(`{3,}|~{3,}|"""|''')(?: ?[a-z]*[ac-np-wyz][a-z]*\d?\s*?\n)?|[(=] ?(`)\r?\n)"#
    );
    let opener = opener.captures(start_of(text))?;
    let inside = &text[opener[0].len()..];
    let closer = opener.get(1).or(opener.get(2)).map_or("[/code]", |mark| mark.as_str());
    let end = inside.lines().find_map(|line| {
        // A comment may mention a fence, but not end in one.
        let closes = |&at: &usize| !is_comment(line) || at + closer.len() == line.trim_end().len();
        Some(&line[line.to_ascii_lowercase().find(closer).filter(closes)?..][..closer.len()])
    });
    Some(end.map_or((inside, ""), |end| (split_before(inside, end).0, text_after(inside, end))))
}

/// If `text` starts with a pattern in quotes, that pattern and what follows it.
///
/// Prose has other uses for quotes, so they count only if they clearly hold a pattern.
fn within_quotes(text: &str, starts_line: bool) -> Option<(&str, &str)> {
    let mut quotes = [("`", "`"), ("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")].into_iter();
    let (inside, closer) =
        quotes.find_map(|(it, closer)| Some((text.strip_prefix(it)?, closer)))?;
    let line = start_of(inside).lines().next()?;
    let quoted = line.split(closer).next()?;
    // A spreadsheet's quoted comment ends on its own line.
    let is_spreadsheet = start_of(inside).contains("\n\"") || line.matches('"').count() % 2 == 1;
    let goes_on_below = is_comment(quoted) && !is_spreadsheet || quoted == line && is_cells(line);
    (starts_encoded(quoted) || starts_line && goes_on_below).then_some(())?;
    let end =
        inside.lines().filter(|it| !is_comment(it)).find_map(|it| it.matches(closer).next())?;
    Some((split_before(inside, end).0, text_after(inside, end)))
}

/// Turns a mail's `>` marks into spaces, which keeps the columns. Returns where those lines are.
pub(super) fn remove_mail_quotes(text: &mut Cow<'_, str>) -> Option<Range<usize>> {
    let is_quoted = |line: &str| line.trim_start().starts_with('>');
    let lines = truncated(text, SEARCH_BYTES).lines();
    let mut lines = lines.skip_while(|line| !is_quoted(line) && !starts_pattern(line));
    let (line, next) = (lines.next()?, lines.next().unwrap_or_default());
    let (start, words) = (split_before(text, line).0.len(), line.trim_start().strip_prefix('>')?);
    // A single `>` among rows is a typo for `.`.
    let is_set_off = words.is_empty() || words.starts_with([' ', '>']) || starts_encoded(words);
    (is_quoted(next) || is_set_off && !is_cells(next)).then_some(())?;

    let (mut unquoted, mut end) = (String::with_capacity(text.len()), 0);
    for line in text.split_inclusive('\n') {
        let (marks, words) = split_while(line, |c| "> \t".contains(c));
        unquoted.extend([&marks.replace('>', " "), words]);
        end = if marks.contains('>') { unquoted.len() } else { end };
    }
    *text = unquoted.into();
    Some(start..end)
}

/// Whether a line could be the first of a pattern.
fn starts_pattern(line: &str) -> bool {
    let line = line.trim_matches([' ', '\t', '`']);
    is_cells(line) || format::signature_at(line) != Signature::None
}

/// Whether `text` starts as only RLE or an apgcode does.
fn starts_encoded(text: &str) -> bool {
    starts_rle_header(text) || is_rle_cells(text) || starts_apgcode(text)
}

/// Whether a line holds live cells, in any format.
pub(super) fn is_cells(line: &str) -> bool {
    let line = start_of(line);
    (line::is_live_row(line)
        || is_rle_cells(line)
        || starts_apgcode(line)
        || line::number_pair(line).is_some())
        && !is_comment(line)
}
