//! A pattern's cells in any format, behind one way to read them.

use super::{
    apgcode, array,
    detect::{Format, detect, explain_numbers},
    error::{PatternError, PatternErrorKind},
    extent::Extent,
    life10x,
    notice::Notice,
    pasted::refuse_more_cells,
    picture::Spelling,
    rle::Rle,
    text::Text,
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Body<'a> {
    Picture(Text<'a>, Spelling),
    Rle(Rle<'a>),
    Life105(Text<'a>),
    Life106(Text<'a>),
    Apgcode(Text<'a>),
    Array(Text<'a>),
}

/// What reading the cells tells, besides which of them live.
pub(super) struct Reading<'a> {
    /// The box of all that is drawn.
    pub drawn: Extent,
    pub notice: Option<Notice>,
    /// What follows the end of RLE, which is all comment.
    pub epilogue: Option<Text<'a>>,
}

impl<'a> Body<'a> {
    /// Tells the format. Also returns any rule that comes with the cells, and not in a comment.
    pub fn find(text: Text<'a>) -> Result<(Self, Option<Text<'a>>), PatternError> {
        let (format, first) = detect(text)?;
        Ok(match format {
            Format::Picture => match Spelling::survey(text) {
                Ok(spelling) => (Self::Picture(text, spelling), None),
                Err(error) if error.kind() != PatternErrorKind::Malformed => return Err(error),
                Err(error) => return Err(explain_numbers(text).unwrap_or(error)),
            },
            Format::Rle => Rle::split(text).map(|rle| (Self::Rle(rle), rle.rule))?,
            Format::Life105 => (Self::Life105(text), None),
            Format::Life106 => (Self::Life106(text), None),
            Format::Apgcode => {
                apgcode::split(text).map(|(code, rule)| (Self::Apgcode(code), rule))?
            }
            Format::Array => (Self::Array(first), None),
        })
    }

    /// Calls `live` with the column, row and length of each run of live cells.
    pub fn read(&self, live: impl FnMut(i64, i64, i64)) -> Result<Reading<'a>, PatternError> {
        let (drawn, notice, epilogue) = match *self {
            Self::Picture(text, spelling) => (spelling.read(text, live)?, spelling.notice, None),
            Self::Rle(rle) => rle.read(live).map(|(drawn, rest)| (drawn, None, rest))?,
            Self::Life105(text) => (life10x::read_105(text, live)?, None, None),
            Self::Life106(text) => (life10x::read_106(text, live)?, None, None),
            Self::Apgcode(code) => (apgcode::read(code, live)?, None, None),
            Self::Array(text) => {
                let (drawn, notice, rest) = array::read(text, live)?;
                refuse_more_cells(rest)?;
                (drawn, notice, None)
            }
        };
        Ok(Reading { drawn, notice, epilogue })
    }
}
