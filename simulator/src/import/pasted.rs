//! Finding a pattern among what was copied with it: prose, tags, fences, quotes and a mail's `>`.

use std::{borrow::Cow, ops::Range};

use super::{
    comment::loose_rule,
    looks::{self, is_cells, is_comment, is_runs, starts_array, starts_header},
    text::{HORIZON, after, glance, head, regex, span, split_before},
};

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
    let (line, next) = (lines.next()?, lines.next().unwrap_or_default());
    let (start, words) = (split_before(text, line).0.len(), line.trim_start().strip_prefix('>')?);
    // One `>` among rows is a slip for `.`.
    let is_set_off = words.is_empty() || words.starts_with([' ', '>']) || is_code(words);
    (is_quoted(next) || is_set_off && !is_cells(next)).then_some(())?;

    let (mut plain, mut end) = (String::with_capacity(text.len()), 0);
    for line in text.split_inclusive('\n') {
        let (marks, words) = span(line, |c| "> \t".contains(c));
        plain.extend([&marks.replace('>', " "), words]);
        end = if marks.contains('>') { plain.len() } else { end };
    }
    *text = plain.into();
    Some(start..end)
}

fn is_pattern(line: &str) -> bool {
    let line = line.trim_matches([' ', '\t', '`']);
    is_cells(line) || is_code(line) || starts_array(line) || looks::catagolue_object(line).is_some()
}

/// Whether text starts as only RLE or an apgcode does.
fn is_code(text: &str) -> bool {
    starts_header(text) || is_runs(text) || looks::apgcode(text).is_some()
}

impl<'a> Parts<'a> {
    pub fn of(file: &'a str, quoted: Option<Range<usize>>) -> Self {
        let quoted = quoted.map(|lines| &file[lines]);
        match quoted.filter(|quoted| head(quoted, HORIZON).lines().any(is_pattern)) {
            Some(quoted) => Self::search(quoted, false)
                .within(split_before(file, quoted).0, after(file, quoted)),
            None => Self::search(file, false),
        }
    }

    fn within(mut self, above: &'a str, below: &'a str) -> Self {
        self.above.insert(0, above);
        self.below.push(below);
        self
    }

    fn search(text: &'a str, is_fenced: bool) -> Self {
        let (mut pattern, mut title) = (text, None);
        // Whether a line was neither prose nor cells. Only a mark or a header gets past one.
        let mut is_unsure = false;
        for line in head(text, HORIZON).lines().map(str::trim) {
            if looks::life_version(line).is_some()
                || looks::names_row_first(line).is_some()
                || is_cells(line)
            {
                break;
            } else if line.chars().all(looks::is_layout)
                || !line.starts_with('"') && is_comment(line)
            {
                continue;
            }
            // Within a sentence, "x = 5, y = 5" may be a place.
            let whole = regex!(r"^x *= *\d+, *y *= *\d+(, *rule *=| *\r?\n| +[\dbo]+[$!])");
            let is_header = |start, at| {
                if start == 0 { !line.contains("[[") } else { whole.is_match(glance(at)) }
            };
            // Where a fence, a quote, an array or a header could start.
            for sign in regex!(r#"[\[{`~"'“‘]|\bx|^[XYy]"#).find_iter(line) {
                let (outside, at) = split_before(text, sign.as_str());
                let enclosed = || fence(at).or_else(|| quote(at, sign.start() == 0));
                if let Some((inside, below)) = (!is_fenced).then(enclosed).flatten() {
                    return Self::search(inside, true).within(outside, below);
                } else if starts_array(at) || starts_header(at) && is_header(sign.start(), at) {
                    let pattern = if is_unsure || sign.start() > 0 { at } else { pattern };
                    return Self::plain(text, None, pattern);
                }
            }
            if is_unsure || is_comment(line) {
                continue;
            } else if loose_rule(line).is_some() {
                pattern = after(text, line);
            } else if looks::is_prose(line) && looks::catagolue_object(line).is_none() {
                (pattern, title) = (after(text, line), title.or(Some(line)));
            } else {
                is_unsure = true;
            }
        }
        Self::plain(text, title, pattern)
    }

    fn plain(text: &'a str, title: Option<&'a str>, pattern: &'a str) -> Self {
        Self { above: vec![split_before(text, pattern).0], title, pattern, below: Vec::new() }
    }
}

/// What lies within the fence that `text` starts with, and after it.
fn fence(text: &str) -> Option<(&str, &str)> {
    // A language's name has a letter that cells do not.
    let opener = regex!(
        r#"(?i)^(?:\[code(?:=\w*)?\]|(`{3,}|~{3,}|"""|''')(?: ?[a-z]*[ac-np-wyz][a-z]*\d?\s*?\n)?)"#
    );
    let opener = opener.captures(glance(text))?;
    let (inside, closer) =
        (&text[opener[0].len()..], opener.get(1).map_or("[/code]", |it| it.as_str()));
    let end = inside.lines().find_map(|line| {
        // A comment may quote a fence, but not end in one.
        let closes = |&at: &usize| !is_comment(line) || at + closer.len() == line.trim_end().len();
        Some(&line[line.to_ascii_lowercase().find(closer).filter(closes)?..][..closer.len()])
    });
    Some(end.map_or((inside, ""), |end| (split_before(inside, end).0, after(inside, end))))
}

/// The same for a quote, which prose has other uses for. It counts only around a plain pattern.
fn quote(text: &str, starts_line: bool) -> Option<(&str, &str)> {
    let mut quotes = [("`", "`"), ("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")].into_iter();
    let (inside, closer) =
        quotes.find_map(|(it, closer)| Some((text.strip_prefix(it)?, closer)))?;
    let line = glance(inside).lines().next()?;
    let first = line.split(closer).next()?;
    // A spreadsheet's quoted comment ends on its own line.
    let is_open_comment =
        is_comment(first) && !glance(inside).contains("\n\"") && line.matches('"').count() % 2 == 0;
    let goes_on_below = is_open_comment || first == line && is_cells(first);
    (is_code(first) || starts_line && goes_on_below).then_some(())?;
    let end =
        inside.lines().filter(|line| !is_comment(line)).find_map(|it| it.matches(closer).next())?;
    Some((split_before(inside, end).0, after(inside, end)))
}
