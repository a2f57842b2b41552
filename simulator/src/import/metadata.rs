//! Collecting what a file says besides its cells, so that it is obeyed, and kept when saving.

use life_core::{
    Rule,
    internal::{GridSpec, ItemOptions},
};

use super::{
    ImportError, Result,
    directive::{Comment, Directive},
    error::SECOND_PATTERN,
    line::MAX_LINES,
    refuse_if_found, rule,
    text::{printable, truncated},
};

/// Comments are kept up to this many bytes, which leaves a saved copy within the input limit.
const MAX_NOTE_BYTES: usize = 1 << 20;
const TEXT_NEEDS_NO_CELLS: &str = "words are drawn only in a file with no cells";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    Name,
    Author,
    Remark,
}

/// A line of a file's comments, without its mark. The text is [printable].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub kind: NoteKind,
    pub text: String,
}

/// Everything that a file says apart from its cells, its rule and its grid.
#[derive(Clone, Default)]
pub struct Metadata {
    pub notes: Vec<Note>,
    /// The file's own hold, length and colors.
    pub item_options: ItemOptions,
    /// The lines of words to draw, if the file has `!Text:` lines in place of cells.
    pub text: Vec<String>,
    /// The top left corner that `#CXRLE` gives, in Golly's coordinates.
    pub position: Option<[i64; 2]>,
    /// The generation that `#CXRLE` gives.
    pub generation: Option<u128>,
    /// Whether the file has a rule or a grid of its own.
    pub names_rule: bool,
    /// Whether there were more comments than `notes` holds.
    pub is_truncated: bool,
    /// Whether a character has become `�`, or Golly's marks on cells have been dropped.
    pub is_lossy: bool,
    /// The first thing in the file that was read in a way that may surprise its author.
    pub notice: Option<String>,
    note_bytes: usize,
}

impl Metadata {
    pub fn add_note(&mut self, kind: NoteKind, words: &str) {
        if words.is_empty() || self.is_truncated {
            return;
        }
        let kept = truncated(words, MAX_NOTE_BYTES - self.note_bytes);
        self.note_bytes += kept.len();
        self.is_truncated = kept.len() < words.len();
        let text = printable(kept);
        self.is_lossy |= text != kept.replace('\t', " ");
        self.notes.extend((!kept.is_empty()).then_some(Note { kind, text }));
    }

    /// The name that the file gives its pattern.
    pub fn name(&self) -> Option<&str> {
        self.notes.iter().find(|note| note.kind == NoteKind::Name).map(|note| &*note.text)
    }
}

/// Builds [`Metadata`] from the lines that are not cells, and decides the file's rule.
#[derive(Default)]
pub(super) struct MetadataReader<'a> {
    pub metadata: Metadata,
    /// The rules that stand in the place that their format has for them.
    pub rules: Vec<&'a str>,
    pub informal_rules: Vec<&'a str>,
    /// The first rule other than Conway's that pasted prose mentions.
    pub mentioned_rule: Option<&'a str>,
    has_version: bool,
    line_count: usize,
}

impl<'a> MetadataReader<'a> {
    /// Reads the lines of `text` that are comments by the test of its format.
    pub fn add_lines(&mut self, text: &'a str, is_comment: fn(&str) -> bool) -> Result<()> {
        text.lines().filter(|it| is_comment(it)).try_for_each(|it| self.add(Comment::parse(it)))
    }

    /// Keeps a comment, and obeys it if it is a directive.
    pub fn add(&mut self, Comment { words, directive }: Comment<'a>) -> Result<()> {
        let metadata = &mut self.metadata;
        match directive {
            Some(Directive::Name(name)) => metadata.add_note(NoteKind::Name, name),
            Some(Directive::Author(author)) => metadata.add_note(NoteKind::Author, author),
            // A saved file gets a new line for each of these.
            Some(Directive::Rule(_) | Directive::Position(..) | Directive::Version) => {}
            _ => metadata.add_note(NoteKind::Remark, words),
        }
        match directive {
            Some(Directive::Rule(rule)) => self.rules.push(rule),
            Some(Directive::InformalRule(rule)) => self.informal_rules.push(rule),
            Some(Directive::Colors(colors)) => metadata.item_options.colors = Some(colors),
            Some(Directive::Hold(millis)) => metadata.item_options.hold_millis = Some(millis),
            Some(Directive::Each(age)) => metadata.item_options.max_age = Some(age),
            Some(Directive::Position(corner, generation)) => {
                metadata.position = corner.or(metadata.position);
                metadata.generation = generation.or(metadata.generation);
            }
            Some(Directive::Version) if self.has_version => {
                return Err(ImportError::at(words, SECOND_PATTERN));
            }
            Some(Directive::Version) => self.has_version = true,
            Some(Directive::Invalid(advice)) => self.tell_of_comment(words, advice),
            Some(Directive::Text(_)) => self.tell_of_comment(words, TEXT_NEEDS_NO_CELLS),
            _ => {}
        }
        self.line_count += 1;
        if self.line_count > MAX_LINES { Err(ImportError::huge()) } else { Ok(()) }
    }

    /// Tells the user that a line which looks like a directive has no effect.
    fn tell_of_comment(&mut self, words: &str, advice: &str) {
        let line = || printable(truncated(words, 60));
        self.metadata
            .notice
            .get_or_insert_with(|| format!("'{}' is only a comment; {advice}", line()));
    }

    /// The one rule that the file names, or else Conway's.
    pub fn rule(&self) -> Result<Rule> {
        match (self.agreed(|text| rule::parse_rule(text).map(Some))?, self.mentioned_rule) {
            (None, Some(name)) => {
                let advice = format!("start the file with the line !Rule: {name} or !Rule: B3/S23");
                Err(ImportError::at(name, format!("{name} is named only in passing; {advice}")))
            }
            (rule, _) => Ok(rule.unwrap_or(Rule::CONWAY)),
        }
    }

    /// The one grid that the file's rules name, if they name any.
    pub fn grid(&self) -> Result<Option<GridSpec>> {
        self.agreed(rule::parse_grid)
    }

    /// The text of every rule that counts.
    pub fn rule_texts(&self) -> impl Iterator<Item = &'a str> {
        // `life` saves a rule with its grid, below whatever the comments of the original said.
        let is_saved = self.rules.iter().any(|rule| rule.contains(':'));
        // Beside a proper rule line, an informal one that cannot be played is only words.
        let is_playable = |text: &str| rule::playable_rule(text).is_ok();
        let counts = move |text: &&&str| !is_saved && (self.rules.is_empty() || is_playable(text));
        self.rules.iter().chain(self.informal_rules.iter().filter(counts)).copied()
    }

    /// What `parse` finds in the rules, which must all agree.
    fn agreed<T: PartialEq>(&self, parse: fn(&str) -> Result<Option<T>>) -> Result<Option<T>> {
        let mut agreed = None;
        for text in self.rule_texts() {
            let value = parse(text)?;
            let disagrees = agreed.is_some() && value.is_some() && value != agreed;
            refuse_if_found(
                disagrees.then_some(text),
                "this rule disagrees with another; keep only one",
            )?;
            agreed = agreed.or(value);
        }
        Ok(agreed)
    }
}
