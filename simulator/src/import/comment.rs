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
    /// What follows `Note:`, which is only words however it looks.
    Aside(&'a str),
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
            Some((letter @ (b'R' | b'r'), rule)) if letter == b'r' || pair(rule).is_none() => {
                Self::Rule(rule)
            }
            Some((b'R' | b'P', _)) => Self::Note(NoteKind::Remark, &line[1..]),
            Some((_, remark)) => Self::Note(NoteKind::Remark, remark),
            None if line.starts_with("#CXRLE ") => Self::Extension(&line["#CXRLE".len()..]),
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
            ("note", Some(remark)) => Self::Aside(remark),
            ("rule", Some(rule)) => Self::Rule(rule),
            ("cxrle", _)
                if regex!(r"^( Pos=-?\d{1,18},-?\d{1,18})?( Gen=\d{1,38})?$").is_match(rest) =>
            {
                Self::Extension(rest)
            }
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
    let words = glance(words).trim_end_matches('.');
    let (label, last) = words.rsplit_once(' ').unwrap_or(("", words));
    if (label.is_empty() || is_rule_label(label)) && is_notation(last) {
        return Some(last);
    } else if let Some((rule, _)) = words.split_once(" (").filter(|it| is_notation(it.0)) {
        return Some(rule);
    }
    let label =
        regex!(r"(?i)^\W*(?:(?:\w+ )?rule[^:=\d]{0,9}([:=])|rule[a-z]*(?: string| is)? )[-\s*]*");
    let label = label.captures(words)?;
    let value = &words[label[0].len()..];
    let mut counts = regex!(r"(?i)\b([bs]\d*[/,] ?[bs]?|\d+/)\d[-+:,/\w]*").find_iter(value);
    // A name has capitals: "Rules: Day & Night", but not "Rules: as usual".
    let is_name = label.get(1).is_some() && regex!(r"^([A-Z&]\S* ?){1,3}$").is_match(value);
    match (counts.next().filter(|it| it.start() == 0 || label.get(1).is_some()), counts.next()) {
        (Some(only), None) => Some(only.as_str()),
        (first, _) => {
            (first.is_some() || is_name || value.parse::<RuleSpec>().is_ok()).then_some(value)
        }
    }
}

/// Whether it is `Rule:` or `Rules:`, perhaps with a slip in it.
fn is_rule_label(label: &str) -> bool {
    if label.len() > "!Rules:".len() {
        return false;
    }
    let label = label.to_lowercase();
    "rule".matches(|letter| label.contains(letter)).count() >= 3
        && label.matches(|c: char| c.is_alphabetic() && !"rules".contains(c)).count() <= 1
}

/// Whether a remark with these words, written after `!`, could be read as something else.
pub(crate) fn needs_label(words: &str) -> bool {
    // The core's reader takes no sentence that starts so, if it has a slash.
    regex!("(?i)^rule").is_match(words)
        || Comment::labelled(words) != Comment::Note(NoteKind::Remark, words.trim())
}
