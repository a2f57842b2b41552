//! Finding a pattern among what was copied with it: prose, tags, fences, quotes and `> `.

use core::cmp::Ordering;

use super::{
    array,
    comment::{Comment, NoteKind, is_comment},
    detect::{HORIZON, named_format},
    error::{Cause, PatternError},
    fence::{opening, split_at_closer, starts_quotation},
    looks::{is_cells, is_prose},
    notice::{Doubt, Notice},
    text::{Text, is_layout},
};

const MORE_CELLS: &str = "this looks like more cells, but the pattern has ended; \
                          keep one pattern to a file, all within the same tags or quotes";

/// A file, cut around its pattern.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pasted<'a> {
    /// What lies above the pattern: outside any fence, and inside it.
    pub before: [Text<'a>; 2],
    /// The first line of prose, if nothing but its look tells it from the pattern below.
    pub title: Option<Text<'a>>,
    pub pattern: Text<'a>,
    pub after: Text<'a>,
}

impl<'a> Pasted<'a> {
    /// A file that is all pattern.
    pub fn whole(file: Text<'a>) -> Self {
        Self { before: [file.head(0); 2], title: None, pattern: file, after: file.head(0) }
    }

    /// Looks for the pattern in a file that is not one as it stands.
    pub fn find(file: Text<'a>) -> Option<Self> {
        let mut found = Self::whole(file);
        let (mut rest, mut fenced, mut is_quoted) = (file, None, false);
        // Whether a line was neither prose nor cells. Only a mark or a header gets past one.
        let mut is_unsure = false;
        while !rest.is_empty() && rest.offset() < HORIZON {
            let start = rest;
            let line = rest.line().head(HORIZON).unquoted().trim_start();
            let was_quoted = is_quoted;
            is_quoted = was_quoted && fenced.is_some() || starts_quotation(start);
            if is_quoted && !was_quoted {
                (found.pattern, found.title, is_unsure) = (start, None, false);
            }
            if named_format(line).is_some() || is_cells(line) {
                rest = start;
                break;
            } else if line.has_only(is_layout) || !line.starts_with("\"") && is_comment(line) {
                continue;
            }
            match opening(line, start, fenced.is_some()) {
                Some((inside, None)) => {
                    if is_unsure || inside.offset() > line.offset() {
                        found.pattern = inside;
                    }
                    (found.title, rest) = (None, start);
                    break;
                }
                Some((inside, Some(closer))) => {
                    (found.pattern, found.after) = split_at_closer(inside, closer);
                    (found.title, rest, fenced, is_unsure) =
                        (None, found.pattern, Some(inside), false);
                }
                None if is_comment(line) => {}
                None if !is_unsure && is_prose(line) => {
                    found.title.get_or_insert(line);
                    found.pattern = rest;
                }
                None => is_unsure = true,
            }
        }
        let fenced = fenced.unwrap_or(file);
        found.before = [file.before(fenced), fenced.before(found.pattern)].map(Text::quoted);
        if is_quoted {
            rest.line();
            let mut lines = rest.lines().map(Text::trim_start);
            if let Some(reply) = lines.find(|line| line.peek().is_some_and(|c| c != '>')) {
                (found.pattern, found.after) = (found.pattern.before(reply), file.resume(reply));
            }
            found.pattern = found.pattern.quoted();
        }
        let mut passed = found.before.into_iter().flat_map(Text::lines);
        let passes_runs = passed.any(|line| !is_comment(line) && line.seek("o$").is_some());
        ((is_quoted || found.pattern.offset() > 0) && !passes_runs).then_some(found)
    }

    /// The comments above the pattern and in it. A title and the words below it count too.
    pub fn comments(self) -> impl Iterator<Item = Comment<'a>> {
        let lines = self.before.into_iter().flat_map(Text::lines).map(Text::trim_start);
        let title = self.title.map_or(usize::MAX, Text::offset);
        let above = lines.filter_map(move |line| match line.offset().cmp(&title) {
            Ordering::Less => Comment::parse(line),
            Ordering::Equal => Some(Comment::unmarked(NoteKind::Name, line)),
            Ordering::Greater => Some(Comment::unmarked(NoteKind::Remark, line)),
        });
        above.chain(self.pattern.lines().filter_map(Comment::parse))
    }

    pub fn title_notice(self) -> Option<Notice> {
        self.title.map(|title| Doubt::Title { pattern_line: self.pattern.position().0 }.at(title))
    }
}

/// Refuses cells in what follows a pattern, since they would be lost.
pub(super) fn refuse_more_cells(after: Text<'_>) -> Result<(), PatternError> {
    let is_mark = |c: char| "`\"'“”‘’[".contains(c);
    let has_cells = |line: &Text<'_>| {
        let mut words = line.trim_start();
        words.take_all(|c| c != '[' && is_mark(c));
        is_cells(words.take_all(|c| !is_mark(c))) || line.tails().any(array::starts)
    };
    let more = after.head(HORIZON).quoted().lines().find(has_cells);
    more.map_or(Ok(()), |line| Err(Cause::Malformed(MORE_CELLS).at(line)))
}
