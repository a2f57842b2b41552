//! Finding a pattern among what was copied with it: prose, tags, fences, quotes and a mail's `>`.

use std::{borrow::Cow, ops::Range};

use super::{
    directive::Comment,
    format::has_signature,
    line::{self, is_cells, is_comment},
    text::{self, regex, split_before, split_while, start_of, text_after, top_lines},
};

/// A file, split around its pattern. Only the marks of a fence or a quote lie between the parts.
#[derive(Default)]
pub(super) struct Parts<'a> {
    pub above: Vec<&'a str>,
    /// The lines of prose in `above` that nothing but their look separates from the pattern.
    pub titles: Vec<&'a str>,
    pub pattern: &'a str,
    pub below: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    /// Closes in on the pattern: to a mail's `quoted_lines`, to a fence, and then to its start.
    pub fn find(file: &'a str, quoted_lines: Option<Range<usize>>) -> Self {
        let mut parts = Self { pattern: file, ..Self::default() };
        let has_pattern = |quoted: &&str| top_lines(quoted).any(starts_pattern);
        if let Some(quoted) = quoted_lines.map(|lines| &file[lines]).filter(has_pattern) {
            parts.keep_only(quoted);
        }
        let mut above = openings(parts.pattern).take_while(|text| !has_signature(text));
        if let Some((opener, closer)) = above.find_map(|it| fence(it).or_else(|| quotes(it))) {
            parts.keep_between(opener, closer);
        }
        let start = openings(parts.pattern).find(|text| has_signature(text));
        let start = start.unwrap_or_else(|| parts.take_titles());
        parts.keep_only(start);
        parts
    }

    /// Cuts the pattern down to a slice of it.
    fn keep_only(&mut self, part: &str) {
        self.keep_between(&part[..0], &part[part.len()..]);
    }

    /// Cuts the pattern down to what lies between two slices of it.
    fn keep_between(&mut self, opener: &str, closer: &str) {
        self.above.push(split_before(self.pattern, opener).0);
        self.below.insert(0, text_after(self.pattern, closer));
        self.pattern = split_before(text_after(self.pattern, opener), closer).0;
    }

    /// Returns the text below the titles and directives. Any other line may be a row with a typo.
    fn take_titles(&mut self) -> &'a str {
        let is_directive = |line: &str| Comment::parse(line).directive.is_some();
        let lines = top_lines(self.pattern).take_while(|line| !starts_pattern(line));
        let lines = lines.filter(|line| !line::is_blank(line) && !is_comment(line));
        self.titles = lines.take_while(|line| line::is_prose(line) || is_directive(line)).collect();
        let below = self.titles.last().map_or(self.pattern, |last| text_after(self.pattern, last));
        self.titles.retain(|line| !is_directive(line));
        below
    }
}

/// The rest of `text` from each bracket, fence, quote or RLE header, down to the pattern's start.
fn openings(text: &str) -> impl Iterator<Item = &str> {
    // Within a sentence, only a whole header is sure to be one.
    let opening =
        regex!(r#"[\[{(=`~"'“‘]|^[xyXY]\s*=|\bx *= *\d+, *y *= *\d+(, *rule *=|$| +[\dbo]+[$!])"#);
    // A quote may open a pattern that starts with a comment.
    let is_unmarked = |line: &&str| line.starts_with('"') || !is_comment(line);
    let lines = || top_lines(text).filter(is_unmarked).take_while(|line| !is_cells(line));
    // Below a line such as `x,y`, brackets belong to the pattern that has already started.
    let end = lines().position(has_signature).map_or(usize::MAX, |index| index + 1);
    let found = lines().take(end).flat_map(|line| opening.find_iter(line));
    found.map(|opening| split_before(text, opening.as_str()).1)
}

/// If `text` starts with a fence or a `[code]` tag, the marks that open and close that.
fn fence(text: &str) -> Option<(&str, &str)> {
    // The opener is `[code]`, or three backticks, tildes or quotes, or MakeCode's "(`". A language's
    // name may follow the backticks, and is told from cells by a letter that cells do not have.
    let opener = regex!(
        r#"(?i)^(?:\[code(?:=\w*)?\]|(`{3,}|~{3,}|"""|''')(?: ?[a-z]*[ac-np-wyz][a-z]*\d?\s*?\n)?|[(=] ?(`)\r?\n)"#
    );
    let parts = opener.captures(start_of(text))?;
    let (opener, inside) = text.split_at(parts[0].len());
    let mark = parts.get(1).or(parts.get(2)).map_or("[/code]", |mark| mark.as_str());
    let closer = inside.lines().find_map(|line| {
        // A comment may mention a fence, but not end in one.
        let closes = |&at: &usize| !is_comment(line) || at + mark.len() == line.trim_end().len();
        Some(&line[line.to_ascii_lowercase().find(mark).filter(closes)?..][..mark.len()])
    });
    Some((opener, closer.unwrap_or(&inside[inside.len()..])))
}

/// If `text` starts with a pattern in quotes, those quotes.
fn quotes(text: &str) -> Option<(&str, &str)> {
    let (opener, inside) = text.split_at(regex!(r#"^[`"'“‘]"#).find(start_of(text))?.end());
    let mark = opener.replace('“', "”").replace('‘', "’");
    // Prose has other uses for quotes, so they must hold RLE, an apgcode, or rows on several lines.
    let first = top_lines(inside).take(100).find(|line| !is_comment(line))?;
    (starts_encoded(first.split(&mark).next()?) || is_cells(first) && !first.contains(&mark))
        .then_some(())?;
    let lines = top_lines(inside).filter(|line| !is_comment(line));
    Some((opener, lines.flat_map(|line| line.matches(&mark)).next()?))
}

/// Turns a mail's `>` marks into spaces, which keeps the columns. Returns where those lines are.
pub(super) fn remove_mail_quotes(text: &mut Cow<'_, str>) -> Option<Range<usize>> {
    let is_quoted = |line: &str| line.trim_start_matches([' ', '\t']).starts_with('>');
    let top = Some(text::truncated(text, text::SEARCH_BYTES)).filter(|top| top.contains('>'))?;
    let mut lines = top.lines().skip_while(|it| !is_quoted(it) && !starts_pattern(it.trim()));
    let (line, next) = (lines.next().filter(|it| is_quoted(it))?, lines.next().unwrap_or_default());
    let (start, words) = (split_before(text, line).0.len(), line.split_once('>')?.1);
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

/// Whether a line is surely the first of a pattern, or among its cells.
fn starts_pattern(line: &str) -> bool {
    is_cells(line.trim_matches('`')) || has_signature(line)
}

/// Whether `text` starts as only RLE or an apgcode does.
fn starts_encoded(text: &str) -> bool {
    line::starts_rle_header(text) || line::is_rle_cells(text) || line::starts_apgcode(text)
}
