//! The speed of a game, in generations a second.

use core::{fmt, time::Duration};

use super::text::TextBuf;

/// A number of generations a second, from 0.001 to 1,000,000, or [`MAX`](Self::MAX). The default
/// is 1.
///
/// ```
/// use life_core::Speed;
///
/// let slow = Speed::from_thousandths(500).unwrap();
/// assert!(slow < Speed::per_second(20));
/// assert_eq!(format!("{slow} or {}", Speed::MAX), "0.5 or max");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Speed {
    thousandths: u32,
}

impl Speed {
    /// As fast as the machine can step, with no timer.
    pub const MAX: Self = Self { thousandths: u32::MAX };

    /// The fastest speed that still uses the timer, in thousandths.
    const MAX_TIMED: u32 = 1_000_000_000;

    /// The speeds that Faster and Slower move between, in thousandths.
    const PRESETS: [u32; 14] = [
        100,
        250,
        500,
        1000,
        2000,
        5000,
        10_000,
        20_000,
        50_000,
        100_000,
        200_000,
        500_000,
        1_000_000,
        u32::MAX,
    ];

    /// Creates a speed from whole generations a second. It is clamped to the range from 0.001 to
    /// 1,000,000.
    pub const fn per_second(generations: u32) -> Self {
        let thousandths = match generations {
            0 => 1,
            1..1_000_000 => 1000 * generations,
            _ => Self::MAX_TIMED,
        };
        Self { thousandths }
    }

    /// Creates a speed from thousandths of a generation a second, so 500 is one step in two
    /// seconds. `u32::MAX` gives [`MAX`](Self::MAX), and any other number out of range gives `None`.
    pub const fn from_thousandths(thousandths: u32) -> Option<Self> {
        let is_in_range = matches!(thousandths, 1..=Self::MAX_TIMED | u32::MAX);
        if is_in_range { Some(Self { thousandths }) } else { None }
    }

    /// The speed in thousandths of a generation a second, or `u32::MAX` for [`MAX`](Self::MAX).
    pub const fn thousandths(self) -> u32 {
        self.thousandths
    }

    /// The time from one generation to the next.
    pub(crate) const fn interval(self) -> Duration {
        match self {
            Self::MAX => Duration::ZERO,
            _ => Duration::from_nanos(1_000_000_000_000 / self.thousandths as u64),
        }
    }

    /// Formats the speed like `2`, `0.5` or `max`.
    pub(super) fn to_text(self) -> TextBuf {
        let mut text = TextBuf::default();
        if self == Self::MAX {
            text.push_str("max");
            return text;
        }
        text.push_number((self.thousandths / 1000).into());
        let mut fraction = self.thousandths % 1000;
        if fraction > 0 {
            text.push_str(".");
        }
        while fraction > 0 {
            text.push_number((fraction / 100).into());
            fraction = fraction % 100 * 10;
        }
        text
    }

    /// The next faster preset, or the same speed if there is none.
    pub(crate) fn faster(self) -> Self {
        let preset = Self::PRESETS.iter().find(|&&preset| preset > self.thousandths);
        preset.map_or(self, |&thousandths| Self { thousandths })
    }

    /// The next slower preset, or the same speed if there is none.
    pub(crate) fn slower(self) -> Self {
        let preset = Self::PRESETS.iter().rfind(|&&preset| preset < self.thousandths);
        preset.map_or(self, |&thousandths| Self { thousandths })
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::per_second(1)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_text())
    }
}
