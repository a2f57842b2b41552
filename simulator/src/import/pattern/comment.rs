//! Comment lines, and the few among them that mean something.

use super::{
    symbols::suggests_row,
    text::{Text, is_blank, is_layout, is_separator},
};

/// So much of a line tells what it is.
pub(super) const TELLING_BYTES: usize = 256;

/// What a [`Note`] tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoteKind {
    /// The pattern's name.
    Name,
    /// Who found it.
    Author,
    /// Anything else.
    Remark,
}

/// A line of a file's comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note<T> {
    /// What the line tells.
    pub kind: NoteKind,
    /// Its words, without the marks that made it a comment.
    pub text: T,
}

pub(super) enum Comment<'a> {
    Note(Note<Text<'a>>),
    Rule(Text<'a>),
    /// `#CXRLE Pos=x,y`: the top left corner.
    Position((i64, i64)),
    /// `#P`, and what follows it: the start of a block in Life 1.05.
    Block(Text<'a>),
    /// Nothing to keep.
    Other,
}

impl<'a> Comment<'a> {
    /// Reads `line` if it is a comment.
    pub fn parse(line: Text<'a>) -> Option<Self> {
        let whole = comment_in(line)?;
        let mut words = whole;
        Some(match words.next()? {
            '!' => Self::labelled(words),
            '#' => Self::lettered(whole, words),
            _ => Self::Other,
        })
    }

    /// Reads a line that needs no mark, such as a title or what follows the end of RLE.
    pub fn unmarked(kind: NoteKind, line: Text<'a>) -> Self {
        Self::parse(line).unwrap_or_else(|| Self::note(kind, line))
    }

    /// Plaintext's `Name: Glider`.
    fn labelled(words: Text<'a>) -> Self {
        let mut value = words.trim_start();
        let label = value.take_all(|c| c.is_ascii_alphabetic());
        let is = |word: &str| label.count() == word.len() && label.starts_with(word);
        value.skip_blanks();
        let has_colon = value.eat(":") || value.eat("=");
        // A looser label may start a sentence, so it counts only before a rule.
        let is_rule = || super::rule_name::parse(trim(value).take_while(|&c| c != ':')).is_ok();
        if is("rule") && has_colon || (is("rule") || is("rules")) && is_rule() {
            Self::Rule(trim(value))
        } else if !has_colon {
            Self::note(NoteKind::Remark, words)
        } else if is("name") {
            Self::note(NoteKind::Name, value)
        } else if is("author") {
            Self::note(NoteKind::Author, value)
        } else {
            Self::note(NoteKind::Remark, if is("note") { value } else { words })
        }
    }

    /// The `N Glider` of RLE and of Life 1.05.
    fn lettered(line: Text<'a>, words: Text<'a>) -> Self {
        let mut rest = words;
        if rest.eat("CXRLE") {
            rest.take_all(|c| c != 'P');
            let position = rest.eat("Pos=").then(|| rest.coordinates()).flatten();
            return position.map_or(Self::Other, Self::Position);
        }
        let letter = rest.next().filter(|_| has_letter_mark(line));
        match letter {
            Some('N') => Self::note(NoteKind::Name, rest),
            Some('O') => Self::note(NoteKind::Author, rest),
            Some('C' | 'c' | 'D') => Self::note(NoteKind::Remark, rest),
            Some('P') => Self::Block(rest),
            // In old RLE files `#R` gives coordinates.
            Some('R') if { rest }.coordinates().is_some() => Self::Other,
            Some('R' | 'r') => Self::Rule(trim(rest)),
            _ if words.trim_start().starts_with("Life 1.0") => Self::Other,
            _ => Self::labelled(words),
        }
    }

    fn note(kind: NoteKind, text: Text<'a>) -> Self {
        let text = trim(text);
        if text.is_empty() { Self::Other } else { Self::Note(Note { kind, text }) }
    }
}

pub(super) fn is_comment(line: Text<'_>) -> bool {
    comment_in(line).is_some()
}

/// The line from its comment mark on, if it is a comment.
#[inline(always)]
fn comment_in(mut line: Text<'_>) -> Option<Text<'_>> {
    // A spreadsheet quotes a comment that holds a comma.
    line.take_all(|c| is_blank(c) || c == '"');
    let is_comment = match line.peek()? {
        '!' => true,
        '#' => !looks_like_row(line),
        first => first == 's' && line.starts_with("sep="),
    };
    is_comment.then_some(line)
}

/// Drops blanks, and the empty columns that a spreadsheet adds.
fn trim(text: Text<'_>) -> Text<'_> {
    let text = text.trim_start().trim_end(is_blank);
    let bare = text.trim_end(|c| is_separator(c) || c == ' ');
    // One comma or semicolon is just punctuation.
    if text.count() > bare.count() + 1 { bare } else { text }
}

/// Whether a line that starts with `#` is a row of cells.
///
/// A row with a slip in it counts too. It must end in an error, not vanish as a comment.
fn looks_like_row(line: Text<'_>) -> bool {
    if has_letter_mark(line) {
        return false;
    }
    let line = line.head(TELLING_BYTES);
    let is_wordy = |c: char| c.is_alphanumeric() && !suggests_row(c);
    // A spreadsheet's `#N/A` or `#REF!`, with cells after it.
    let mut later_fields = line;
    later_fields.take_all(|c| !is_layout(c));
    if later_fields.peek().is_some_and(is_separator)
        && later_fields.has(suggests_row)
        && later_fields.all(|c| suggests_row(c) || is_layout(c))
    {
        return true;
    }
    let has_word = line.zip(line.skip(1)).any(|(c, next)| is_wordy(c) && is_wordy(next));
    !has_word
        && 2 * line.filter(|&c| suggests_row(c)).count() > line.filter(|&c| !is_layout(c)).count()
}

/// Whether a line starts like `#C ` or `#P-1`, with one of the letters of RLE and Life 1.05.
fn has_letter_mark(line: Text<'_>) -> bool {
    let mut after_hash = line.skip(1);
    match (after_hash.next(), after_hash.next()) {
        (Some('P'), Some('0'..='9' | '-' | '+')) => true,
        (letter, next) => {
            letter.is_some_and(|c| "CcDNOPRr".contains(c)) && next.is_none_or(is_blank)
        }
    }
}

/// Whether a comment could as well be cells with something after them, like `### glider`.
pub(super) fn is_doubtful_comment(line: Text<'_>) -> bool {
    let mut first_word = line.skip(1).skip_while(|&c| is_blank(c)).take_while(|&c| !is_blank(c));
    line.starts_with("#")
        && !has_letter_mark(line)
        && !looks_like_row(line)
        && (!line.starts_with("# ") || first_word.all(suggests_row))
}

/// Whether a remark with these words, written after `!`, would be read as something else.
pub fn needs_label(words: &str) -> bool {
    let words = Text::new(words.as_bytes());
    !matches!(
        Comment::labelled(words),
        Comment::Note(Note { kind: NoteKind::Remark, text }) if text.eq(trim(words))
    )
}
