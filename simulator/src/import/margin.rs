//! All the lines that are not cells. Each is kept, heeded or refused, and none is dropped.

use life_core::{Rule, internal::GridSpec};

use super::{
    comment::{Comment, loose_rule},
    error::{Read, Slip},
    looks::{self, MOST_LINES, is_cells, is_marked, starts_header},
    notes::{NoteKind, Notes},
    rule::{read_rule, read_surface},
    text::{HORIZON, head, regex},
};

const MORE_CELLS: &str = "this looks like more cells, outside the pattern; keep one pattern to a \
                          file, all within the same tags or quotes, and end RLE with one '!'";
const TWO_RULES: &str = "this rule disagrees with one above it; keep only one";
const BAD_EXTENSION: &str = "this line is malformed; write it like #CXRLE Pos=-7,4 Gen=12";

#[derive(Default)]
pub(super) struct Margin<'a> {
    pub notes: Notes,
    /// The rules that stand where a format has its rule.
    pub rules: Vec<&'a str>,
    /// Those of lines that are nearly rule lines.
    loose_rules: Vec<&'a str>,
    /// The first rule but Conway's that stands among words with no comment mark.
    mention: Option<&'a str>,
    names_format: bool,
    lines: usize,
}

impl<'a> Margin<'a> {
    /// Takes the lines of a pattern that are comments in its format.
    pub fn comments(&mut self, text: &'a str, is_comment: fn(&str) -> bool) -> Read<'a, ()> {
        text.lines().filter(|line| is_comment(line)).try_for_each(|line| self.comment(line))
    }

    /// Takes a line that [is marked](is_marked).
    pub fn comment(&mut self, line: &'a str) -> Read<'a, ()> {
        match Comment::parse(line) {
            Comment::Note(kind, words) => return self.note(kind, words),
            Comment::Aside(words) => self.notes.add(NoteKind::Remark, words),
            Comment::Rule(rule) => self.rules.push(rule),
            Comment::Extension(keys) => self.extend(keys).ok_or(Slip::at(line, BAD_EXTENSION))?,
            Comment::Format if self.names_format => return Err(Slip::at(line, MORE_CELLS)),
            Comment::Format => self.names_format = true,
        }
        self.note(NoteKind::Remark, "")
    }

    /// Takes the lines above or below a pattern, of which one may be its `title`.
    pub fn surroundings(&mut self, text: &'a str, title: Option<&str>) -> Read<'a, ()> {
        let (mut previous, mut remarks, mut is_exhibit) = ("", 0, false);
        for line in text.lines().map(str::trim) {
            // One of Golly's own files shows a later state as RLE, which its comments lead up to.
            let is_introduced = remarks > 1 && previous.ends_with(':');
            is_exhibit &= !previous.contains('!');
            is_exhibit |= is_introduced && starts_header(line);
            (previous, remarks) = (line, if line.starts_with("#C ") { remarks + 1 } else { 0 });
            if is_remark(line) {
                self.comment(line)?;
            } else if !is_exhibit && has_cells(head(line, HORIZON)) {
                return Err(Slip::at(line, MORE_CELLS));
            } else {
                let is_title = title.is_some_and(|title| title.as_ptr() == line.as_ptr());
                // What is left of a fence, or of the code around an array, says nothing.
                let words = if line.contains(char::is_alphanumeric) { line } else { "" };
                self.note(if is_title { NoteKind::Name } else { NoteKind::Remark }, words)?;
                self.look_for_rule(head(if is_exhibit { "" } else { words }, HORIZON));
            }
        }
        Ok(())
    }

    /// The one rule that the file names, or else Conway's.
    pub fn rule(&self) -> Read<'a, Rule> {
        let rule = self.agreed(|text| read_rule(text).map(Some))?;
        let Some(word) = self.mention.filter(|_| rule.is_none()) else {
            return Ok(rule.unwrap_or(Rule::CONWAY));
        };
        let advice = format!("start the file with the line !Rule: {word} or !Rule: B3/S23");
        Err(Slip::at(
            word,
            format!("{word} is named only in passing; to choose the rule, {advice}"),
        ))
    }

    /// The one grid that it names.
    pub fn surface(&self) -> Read<'a, Option<GridSpec>> {
        self.agreed(read_surface)
    }

    /// The text of every rule that counts.
    pub fn rule_texts(&self) -> impl Iterator<Item = &'a str> {
        // `life` saves a rule with its grid, below whatever an older file's comments said.
        let is_settled = self.rules.iter().any(|rule| rule.contains(':'));
        // Beside a proper rule line, words that are no rule are just words.
        let counts =
            move |text: &&&str| !is_settled && (self.rules.is_empty() || read_rule(text).is_ok());
        self.rules.iter().chain(self.loose_rules.iter().filter(counts)).copied()
    }

    fn agreed<T: Copy + PartialEq>(
        &self,
        read: impl Fn(&'a str) -> Read<'a, Option<T>>,
    ) -> Read<'a, Option<T>> {
        let mut first = None;
        for text in self.rule_texts() {
            let Some(said) = read(text)? else { continue };
            let (agreed, other) = *first.get_or_insert((said, text));
            if said != agreed {
                let later = if text.as_ptr() > other.as_ptr() { text } else { other };
                return Err(Slip::at(later, TWO_RULES));
            }
        }
        Ok(first.map(|(said, _)| said))
    }

    pub fn note(&mut self, kind: NoteKind, words: &'a str) -> Read<'a, ()> {
        self.loose_rules.extend(loose_rule(words).filter(|_| kind == NoteKind::Remark));
        self.notes.add(kind, words);
        self.lines += 1;
        if self.lines > MOST_LINES { Err(Slip::huge()) } else { Ok(()) }
    }

    fn look_for_rule(&mut self, line: &'a str) {
        let in_json = regex!(r#"(?i)["']rule\w*["']\s*:\s*["']([^"']*)"#).captures(line);
        self.loose_rules.extend(in_json.and_then(|it| it.get(1)).map(|rule| rule.as_str()));
        let mentions =
            regex!(r"(?i)\b(?:rule\W+(\d*/\d+)|(b\d[-\w]*/s[-\w]*|s\d+/b\d+|b\d+_?s\d+|highlife))");
        let mut rules =
            mentions.captures_iter(line).filter_map(|it| Some(it.get(1).or(it.get(2))?.as_str()));
        self.mention =
            self.mention.or_else(|| rules.find(|it| read_rule(it).ok() != Some(Rule::CONWAY)));
    }

    /// Reads `Pos=-7,4 Gen=12`.
    fn extend(&mut self, keys: &str) -> Option<()> {
        for key in keys.replace(", ", ",").split_whitespace() {
            match key.split_once('=')? {
                ("Pos", place) => self.notes.position = Some(looks::pair(place)?),
                ("Gen", count) => self.notes.generation = Some(count.parse().ok()?),
                _ => self.notes.add(NoteKind::Remark, key),
            }
        }
        Some(())
    }
}

/// Whether a line outside the pattern is a comment. A banner is, but not a row or runs.
fn is_remark(line: &str) -> bool {
    is_marked(line)
        && (looks::is_comment(line) || !line.contains('.'))
        && !line.strip_prefix('!').is_some_and(looks::is_runs)
}

/// Whether words are a part of a pattern, or hold one.
fn has_cells(line: &str) -> bool {
    let mut parts = line.split(|c| "`\"'“”‘’[".contains(c)).filter(|part| !part.is_empty());
    let pattern =
        regex!(r"^x *= *\d+, *y *=|y *= *\d.*[o\d][$!]|o\$|`x[spq]\d+_|[\[{]\s*[\[{]\s*[01][,. ]");
    parts.next().is_some_and(|first| is_cells(first.trim())) || pattern.is_match(line)
}
