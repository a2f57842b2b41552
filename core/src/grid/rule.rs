//! The rule by which cells are born and survive, its notation, and the kinds of edge.

use core::{
    fmt::{self, Write},
    str::FromStr,
};

/// What lies beyond the edges of a grid.
///
/// ```
/// use life_core::{Edges, FixedGrid};
///
/// // A blinker in the top row turns upright, and one of its cells appears at the bottom.
/// let mut grid = FixedGrid::<5, 4>::new();
/// grid.set_edges(Edges::Wrapped);
/// grid.load(".OOO.\n.....\n.....\n.....")?;
/// grid.step();
/// assert_eq!(grid.to_string(), "..O..\n..O..\n.....\n..O..\n");
/// # Ok::<(), life_core::pattern::PatternError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Edges {
    /// Every cell outside the grid is dead, and stays dead.
    #[default]
    Dead,
    /// Each edge is joined to the opposite one, which makes the grid a torus.
    Wrapped,
}

/// A Life-like rule: the numbers of live neighbours with which a dead cell is born, and with which
/// a live cell survives. The default is [Conway's](Self::CONWAY).
///
/// A rule prints as `B3/S23`. It parses from that, and from `S23/B3`, `B3S23`, `B3/23` and `23/3`,
/// in upper or lower case.
///
/// ```
/// use life_core::Rule;
///
/// let high_life: Rule = "B36/S23".parse()?;
/// assert_eq!(high_life, Rule::new(&[3, 6], &[2, 3])?);
/// assert!(high_life.lives(false, 6) && !Rule::CONWAY.lives(false, 6));
/// # Ok::<(), life_core::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Rule {
    /// Bit `n` is set if `n` neighbours bring a dead cell to life. Bit 0 is never set.
    pub(crate) birth: u16,
    /// Bit `n` is set if a live cell with `n` neighbours survives.
    pub(crate) survival: u16,
}

impl Rule {
    /// Conway's rule, B3/S23.
    pub const CONWAY: Self = Self { birth: 1 << 3, survival: (1 << 2) | (1 << 3) };

    /// Creates a rule from its neighbour counts. Conway's is `Rule::new(&[3], &[2, 3])`.
    ///
    /// # Errors
    ///
    /// If a count is above 8, or if `birth` contains 0.
    pub const fn new(birth: &[u8], survival: &[u8]) -> Result<Self, RuleError> {
        /// A count above 8 sets every bit, which `from_masks` then refuses.
        const fn mask_of(counts: &[u8]) -> u16 {
            match *counts {
                [] => 0,
                [count @ 0..=8, ref rest @ ..] => (1 << count) | mask_of(rest),
                _ => u16::MAX,
            }
        }
        Self::from_masks(mask_of(birth), mask_of(survival))
    }

    /// Whether a cell is alive in the next generation, given its state and its live neighbours.
    pub fn lives(self, is_alive: bool, neighbours: u32) -> bool {
        let mask = if is_alive { self.survival } else { self.birth };
        mask.unbounded_shr(neighbours) & 1 == 1
    }

    /// Creates a rule from two masks, in which bit `n` stands for `n` neighbours.
    pub(crate) const fn from_masks(birth: u16, survival: u16) -> Result<Self, RuleError> {
        if (birth | survival) >> 9 != 0 {
            Err(RuleError::NineNeighbours)
        } else if birth & 1 != 0 {
            Err(RuleError::BirthFromNothing)
        } else {
            Ok(Self { birth, survival })
        }
    }

    /// Parses `B3/S23`, `S23/B3`, `B3S23`, `B3/23`, `B3` or `23/3`, in either case.
    pub(crate) fn parse(mut text: &[u8]) -> Result<Self, RuleError> {
        let (first_letter, first) = take_counts(&mut text);
        let after_slash = text.strip_prefix(b"/");
        text = after_slash.unwrap_or(text);
        let (second_letter, second) = take_counts(&mut text);
        if !text.is_empty() {
            return Err(RuleError::Notation);
        }
        let (birth, survival) = match (first_letter, second_letter) {
            (Some(b'b'), Some(b's') | None) | (None, Some(b's')) => (first, second),
            (Some(b's'), Some(b'b') | None) | (None, Some(b'b')) => (second, first),
            // With no letters, the convention is that survival comes first.
            (None, None) if after_slash.is_some() => (second, first),
            _ => return Err(RuleError::Notation),
        };
        Self::from_masks(birth, survival)
    }

    /// Writes the rule as `B3/S23`. Going through `Display` would bring the formatter into flash.
    pub(crate) fn write_notation(self, out: &mut impl Write) -> fmt::Result {
        for (prefix, mask) in [("B", self.birth), ("/S", self.survival)] {
            out.write_str(prefix)?;
            for count in counts(mask) {
                out.write_char(char::from(b'0' + count))?;
            }
        }
        Ok(())
    }
}

/// Yields the neighbour counts in a rule's `birth` or `survival` mask, lowest first.
pub(crate) fn counts(mask: u16) -> impl Iterator<Item = u8> {
    (0..=8).filter(move |count| (mask >> count) & 1 == 1)
}

/// Removes one half of a rule, such as `S23` or `23`, from the front of `text`. Returns its letter
/// in lower case, if it has one, and its digits as a mask.
fn take_counts(text: &mut &[u8]) -> (Option<u8>, u16) {
    let mut letter = None;
    if let [first @ (b'B' | b'b' | b'S' | b's'), rest @ ..] = *text {
        letter = Some(first.to_ascii_lowercase());
        *text = rest;
    }
    let mut mask = 0;
    while let [digit @ b'0'..=b'9', rest @ ..] = *text {
        mask |= 1 << (digit - b'0');
        *text = rest;
    }
    (letter, mask)
}

impl Default for Rule {
    fn default() -> Self {
        Self::CONWAY
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_notation(f)
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::parse(text.as_bytes())
    }
}

/// The error for a [`Rule`] that is malformed or cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RuleError {
    /// The text is not in a notation like `B3/S23`.
    Notation,
    /// The rule has B0. An empty grid would come to life, so no game could end.
    BirthFromNothing,
    /// The rule has a count above 8.
    NineNeighbours,
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Notation => "it is a custom rule, or not in B/S notation",
            Self::BirthFromNothing => "B0 rules bring an empty grid to life",
            Self::NineNeighbours => "a cell has only 8 neighbours",
        })
    }
}

impl core::error::Error for RuleError {}
