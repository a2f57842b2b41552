//! What a line that is not cells says.

use super::{
    looks::{letter_mark, life_version, pair},
    notes::NoteKind,
    rule::{RuleSpec, is_notation},
    text::{glance, regex, span},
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
            // A spreadsheet's `sep=;` says nothing.
            None => Self::labelled(line.strip_prefix(['!', '#']).unwrap_or_default()),
        }
    }

    /// Plaintext's `Name: Glider`.
    fn labelled(words: &'a str) -> Self {
        let (label, rest) = span(words.trim(), |c| c.is_ascii_alphabetic());
        let value = rest.trim_start().strip_prefix([':', '=']).map(str::trim_start);
        match (&*glance(label).to_lowercase(), value) {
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
    let bare = text.trim_end_matches([',', ';', '\t', ' ']);
    // One comma or semicolon is just punctuation.
    if text.len() > bare.len() + 1 || bare.starts_with('"') && bare.ends_with('"') {
        bare
    } else {
        text
    }
}

/// The rule of words that are nearly a rule line, such as `Rulestring: B36/S23` or `B36/S23` alone.
pub(super) fn loose_rule(words: &str) -> Option<&str> {
    let words = glance(words);
    let (label, last) = words.rsplit_once(' ').unwrap_or(("", words));
    // The label may have a slip in it.
    let letters = || "rule".matches(|letter| label.to_lowercase().contains(letter)).count();
    if (label.is_empty() || label.len() <= "!Rules:".len() && letters() >= 3) && is_notation(last) {
        return Some(last);
    }
    let label = regex!(r"(?i)^rule[a-z]*(?: string| is )?([\s:=-]*)").captures(words)?;
    let value = &words[label[0].len()..];
    let is_one_name = label[1].contains([':', '=']) && regex!(r"^\S+$").is_match(value);
    let starts_with_counts = regex!(r"(?i)^[bs]?\d+[^ ]*[/s]").is_match(value);
    (is_one_name || starts_with_counts || value.parse::<RuleSpec>().is_ok()).then_some(value)
}

/// Whether a remark with these words, written after `!`, could be read as something else.
pub(crate) fn needs_label(words: &str) -> bool {
    // The core's reader takes no sentence that starts so, if it has a slash.
    regex!("(?i)^rule").is_match(words)
        || Comment::labelled(words) != Comment::Note(NoteKind::Remark, words.trim())
}
