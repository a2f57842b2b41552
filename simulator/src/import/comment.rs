//! What a line that is not cells says.

use super::{
    looks::{TELLING_BYTES, is_separator, letter_mark, life_version, pair},
    notes::NoteKind,
    rule::{RuleSpec, is_notation},
    text::{after_word, head, span},
};

#[derive(PartialEq)]
pub(super) enum Comment<'a> {
    Note(NoteKind, &'a str),
    /// In one of the spellings that the formats have for it.
    Rule(&'a str),
    /// What follows `#CXRLE`.
    Extension(&'a str),
    /// Such as `#Life 1.06`.
    Format,
    /// A spreadsheet's `sep=;`.
    Nothing,
}

impl<'a> Comment<'a> {
    /// Reads a line that [is marked](super::looks::is_marked).
    pub fn parse(line: &'a str) -> Self {
        let line = trim(line);
        let line = line.strip_prefix('"').map_or(line, |inside| inside.trim_end_matches('"'));
        let line = line.trim_start_matches([' ', '\t', '"']);
        match letter_mark(line) {
            Some((b'N', name)) => Self::Note(NoteKind::Name, name),
            Some((b'O', author)) => Self::Note(NoteKind::Author, author),
            // In old RLE files `#R` and `#P` give coordinates.
            Some((b'R' | b'r', rule)) if pair(rule).is_none() => Self::Rule(rule),
            Some((b'R' | b'r' | b'P', _)) => Self::Note(NoteKind::Remark, &line[1..]),
            Some((_, remark)) => Self::Note(NoteKind::Remark, remark),
            None if life_version(line).is_some() => Self::Format,
            None => line.strip_prefix(['!', '#']).map_or(Self::Nothing, Self::labelled),
        }
    }

    /// Plaintext's `Name: Glider`.
    fn labelled(words: &'a str) -> Self {
        let (label, rest) = span(words.trim(), |c| c.is_ascii_alphabetic());
        let value = rest.trim_start().strip_prefix([':', '=']).map(str::trim_start);
        match (&*head(label, TELLING_BYTES).to_lowercase(), value) {
            ("name", Some(name)) => Self::Note(NoteKind::Name, name),
            ("author", Some(author)) => Self::Note(NoteKind::Author, author),
            ("note", Some(remark)) => Self::Note(NoteKind::Remark, remark),
            ("rule", Some(rule)) => Self::Rule(rule),
            ("cxrle", _) if rest.contains("Pos=") || rest.contains("Gen=") => Self::Extension(rest),
            _ => Self::Note(NoteKind::Remark, words.trim()),
        }
    }
}

/// Drops blanks, and the empty columns that a spreadsheet adds.
fn trim(text: &str) -> &str {
    let text = text.trim();
    let bare = text.trim_end_matches(|c| is_separator(c) || c == ' ');
    // One comma or semicolon is just punctuation.
    if text.len() > bare.len() + 1 || bare.starts_with('"') && bare.ends_with('"') {
        bare
    } else {
        text
    }
}

/// The rule of words that are nearly a rule line, such as `Rulestring: B36/S23` or `B36/S23` alone.
pub(super) fn loose_rule(words: &str) -> Option<&str> {
    let words = head(words, TELLING_BYTES);
    let (label, last) = words.rsplit_once(' ').unwrap_or(("", words));
    // The label may have a slip in it.
    let letters = "rule".matches(|letter| label.to_lowercase().contains(letter)).count();
    if is_notation(last) && (label.is_empty() || label.len() <= "!Rules:".len() && letters >= 3) {
        return Some(last);
    }
    let rest = span(after_word(words, "rule")?, char::is_alphabetic).1;
    let rest =
        ["string", "is "].iter().find_map(|it| after_word(rest.trim_start(), it)).unwrap_or(rest);
    let (colon, value) = span(rest, |c| " \t:=-".contains(c));
    let first = span(value, |c| c != ' ').0;
    let is_one_name = colon.contains([':', '=']) && !value.is_empty() && first == value;
    let has_counts = first.contains('/') && first.contains(char::is_numeric);
    (is_one_name || has_counts || is_notation(first) || value.parse::<RuleSpec>().is_ok())
        .then_some(value)
}

/// Whether a remark with these words, written after `!`, could be read as something else.
pub(crate) fn needs_label(words: &str) -> bool {
    // The core's reader takes no sentence that starts so, if it has a slash.
    after_word(words, "rule").is_some()
        || Comment::labelled(words) != Comment::Note(NoteKind::Remark, words.trim())
}
