//! The file formats that a game can be saved in.

use life_core::{Board, board::Family};

/// A file format that a game can be saved in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Plaintext,
    Rle,
    Csv,
    Life106,
    Png,
    Gif,
    /// A file for a Pico's USB drive.
    Uf2,
    /// A file for a micro:bit's USB drive.
    Hex,
}

impl Format {
    /// The format that a file name's extension stands for, in upper or lower case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "cells" => Some(Self::Plaintext),
            "rle" => Some(Self::Rle),
            "csv" => Some(Self::Csv),
            "lif" => Some(Self::Life106),
            "png" => Some(Self::Png),
            "gif" => Some(Self::Gif),
            "uf2" => Some(Self::Uf2),
            "hex" => Some(Self::Hex),
            _ => None,
        }
    }

    /// The format that a board's drive takes, or `None` if its family of chips has none yet.
    pub fn for_board(board: &Board) -> Option<Self> {
        match board.family {
            Family::Pico => Some(Self::Uf2),
            Family::Microbit => Some(Self::Hex),
            _ => None,
        }
    }

    /// Whether it is a pattern file, which `life` can load again.
    pub fn is_pattern(self) -> bool {
        matches!(self, Self::Plaintext | Self::Rle | Self::Csv | Self::Life106)
    }

    /// Whether a file of this format is meant to be copied to a board.
    pub fn is_for_board(self) -> bool {
        matches!(self, Self::Uf2 | Self::Hex)
    }

    /// Whether this format can store a pattern's comments, its rule and its edges.
    pub fn keeps_notes(self) -> bool {
        matches!(self, Self::Plaintext | Self::Rle | Self::Life106)
    }
}
