//! Pattern files: detect the format, measure the pattern, place it, and only then fill a grid.
//!
//! Nothing is allocated. A pattern's place can depend on the last byte of its file, so the cells
//! are read twice.

mod apgcode;
mod array;
mod body;
mod comment;
mod detect;
mod error;
mod extent;
mod fence;
mod life10x;
mod looks;
mod notice;
mod options;
mod pasted;
mod picture;
mod placement;
mod rle;
mod rule_name;
mod rule_spec;
mod symbols;
mod text;

use core::fmt;

use embedded_graphics::geometry::Size;

use self::{
    body::{Body, Reading},
    comment::Comment,
    detect::{HORIZON, refuse_foreign},
    extent::Extent,
    notice::Doubt,
    pasted::{Pasted, refuse_more_cells},
    placement::{Outline, Placement, place},
    text::Text,
};
pub(crate) use self::{comment::needs_label, text::printable};
pub use self::{
    comment::{Note, NoteKind},
    error::{PatternError, PatternErrorKind},
    notice::Notice,
    options::GridOptions,
    rule_spec::RuleSpec,
};
use life_core::{
    Edges, Rule,
    grid::{CellBuffer, Storage},
};

/// A pattern file that has been checked and given its place in a grid.
///
/// It may be plaintext, RLE, Life 1.05, Life 1.06, an apgcode or an array of 1 and 0, in UTF-8,
/// UTF-16 or Latin-1.
#[derive(Clone, Copy, Debug)]
pub struct Pattern<'a> {
    body: Body<'a>,
    /// The file, with its pattern cut to the part that has comment lines.
    commented: Pasted<'a>,
    notices: [Option<Notice>; 3],
    /// What follows the end of RLE, which is all comment.
    epilogue: Option<Text<'a>>,
    rule: Rule,
    placement: Placement,
}

impl<'a> Pattern<'a> {
    /// Reads a file's bytes.
    ///
    /// # Errors
    ///
    /// If the file is malformed or ambiguous, has a rule that is not Life-like, or does not fit.
    pub fn read(bytes: &'a [u8], options: &GridOptions) -> Result<Self, PatternError> {
        refuse_foreign(bytes)?;
        let file = Text::new(bytes);
        // Only a file that makes no sense as it stands is searched, so no other changes meaning.
        Self::read_part(file, Pasted::whole(file), options).or_else(|error| {
            let is_malformed = error.kind() == PatternErrorKind::Malformed;
            let pasted = is_malformed.then(|| Pasted::find(file)).flatten();
            match pasted.map(|pasted| Self::read_part(file, pasted, options)) {
                Some(Err(inner)) if inner.kind() == PatternErrorKind::NoPattern => Err(error),
                inner => inner.unwrap_or(Err(error)),
            }
        })
    }

    fn read_part(
        file: Text<'a>,
        pasted: Pasted<'a>,
        options: &GridOptions,
    ) -> Result<Self, PatternError> {
        let (body, header_rule) = Body::find(pasted.pattern)?;
        let rle = if let Body::Rle(rle) = body { Some(rle) } else { None };
        let commented =
            Pasted { pattern: rle.map_or(pasted.pattern, |rle| rle.preamble), ..pasted };

        let mut rule_text = None;
        let mut origin = matches!(body, Body::Life105(_) | Body::Life106(_)).then_some((0, 0));
        for comment in commented.comments() {
            match comment {
                Comment::Rule(rule) => rule_text = Some(rule),
                Comment::Position(position) if rle.is_some() => origin = Some(position),
                _ => {}
            }
        }
        // The rule comes before the cells, since it explains why they look strange.
        let rule_text = header_rule.or(rule_text);
        let rule = match options.rule {
            Some(spec) => spec.rule,
            None => rule_text.map_or(Ok(Rule::CONWAY), rule_spec::read_rule)?,
        };
        let surface = match rule_text.map_or(Ok(None), rule_spec::read_surface) {
            _ if options.unbounded => None,
            Err(_) if options.surface().is_some() => None,
            surface => surface?,
        };

        let mut live = Extent::EMPTY;
        let Reading { drawn, notice, epilogue } =
            body.read(|x, y, length| live.include(x, y, length))?;
        refuse_more_cells(pasted.after)?;
        let placement = place(&Outline { drawn, live, origin, surface }, options)?;

        // Words that were passed over may hold the rule, as may a header that became a comment.
        let has_lost_words = pasted.pattern.offset() > 0
            || matches!(body, Body::Array(_))
            || rle.is_some_and(|rle| !rle.has_header());
        let mention = (has_lost_words && rule_text.is_none() && options.rule.is_none())
            .then(|| rule_spec::mention_of_rule(file.head(HORIZON)));
        let unused_rule = mention.flatten().map(|word| Doubt::UnusedRule.at(word));
        let notices = [pasted.title_notice(), unused_rule, notice];
        Ok(Self { body, commented, notices, epilogue, rule, placement })
    }

    /// The size of the grid: as asked, else as the file says, else the default or grown to fit.
    pub fn size(&self) -> Size {
        self.placement.size
    }

    /// Whether the grid is larger than the default only because the pattern would not fit.
    pub fn has_grown(&self) -> bool {
        self.placement.has_grown
    }

    /// Whether it is RLE with no closing `!`, as a file is that has only been half written.
    pub fn is_unfinished(&self) -> bool {
        matches!(self.body, Body::Rle(_)) && self.epilogue.is_none()
    }

    /// Whether it is to be played with no edges, so that [`size`](Self::size) is only a start.
    ///
    /// The options ask for that, or a rule ends in `:P0,0`. Their wrap overrides such a rule, and
    /// their size does if it is the file's.
    pub fn is_unbounded(&self) -> bool {
        self.placement.is_unbounded
    }

    /// The rule to play by.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// What lies beyond the grid.
    pub fn edges(&self) -> Edges {
        self.placement.edges
    }

    /// The file's name for the pattern, its credits and its other comments, in order. They print
    /// without any control character.
    pub fn notes(&self) -> impl Iterator<Item = Note<impl fmt::Display + use<'a>>> + use<'a> {
        let epilogue = self.epilogue.into_iter().flat_map(Text::lines);
        let epilogue = epilogue.map(|line| Comment::unmarked(NoteKind::Remark, line));
        self.commented.comments().chain(epilogue).filter_map(|comment| match comment {
            Comment::Note(note) => Some(note),
            _ => None,
        })
    }

    /// The lines that may have been meant otherwise than they were read. A clean file has none.
    pub fn notices(&self) -> impl Iterator<Item = Notice> + use<> {
        self.notices.into_iter().flatten()
    }

    /// Draws the pattern in its place on `cells`, which are of [its size](Self::size).
    pub fn fill(&self, cells: &mut CellBuffer<impl Storage>) {
        let (right, down) = self.placement.shift;
        // The same bytes were read without an error before.
        let _ = self.body.read(|x, y, length| {
            let n = |it: i64| it.clamp(-1 << 30, 1 << 30) as i32;
            cells.set_run(
                n(x + right).max(0),
                n(y + down),
                n(x + right + length) - n(x + right).max(0),
            )
        });
    }
}
