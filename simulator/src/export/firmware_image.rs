//! Saving a game for a board: as a record for its flash, optionally together with its firmware.

use std::io;

use life_core::{
    Board,
    board::{PanelConfig, Record},
    internal::{Playable, write_record},
};
use memchr::memmem;

use super::{format::Format, hex, uf2};
use crate::play::Session;

impl Session {
    /// Encodes the game as the record that a board keeps in flash. A single pattern is stored at
    /// its current generation, and a show is stored whole.
    pub fn record(&self) -> io::Result<Vec<u8>> {
        let (show, options) = (self.show(), self.setup().options);
        let worlds = show.playlist.worlds().chain([&show.world]);
        let is_at_start = show.state().generation == 0;
        let items = self
            .setups
            .iter()
            .zip(worlds)
            .map(|(setup, world)| setup.to_record_item(world, is_at_start));
        let panel_config = options.board.map_or(PanelConfig::DEFAULT, |board| board.panel_config);
        let record: Vec<u8> =
            write_record(&Vec::from_iter(items), self.setup().record_settings(), panel_config);
        if record.len() > Record::FLASH_BYTES {
            return Err(io::Error::other(format!(
                "the show takes {} bytes, but a board has {} for it; use fewer patterns or \
                 smaller grids",
                record.len(),
                Record::FLASH_BYTES
            )));
        }
        Ok(record)
    }

    /// Writes the file to copy to a board's USB drive: the record, and the firmware if one is given.
    pub(super) fn write_for_board(
        &self,
        format: Format,
        image: Option<&FirmwareImage>,
        out: &mut dyn io::Write,
    ) -> io::Result<()> {
        let programs = image.map(|FirmwareImage(both)| both.each_ref().map(Vec::as_slice));
        let (programs, record) = (programs.unwrap_or_default(), self.record()?);
        match format {
            Format::Uf2 => uf2::write(out, programs, &record),
            Format::Hex => hex::write(out, programs, &record),
            _ => Err(io::Error::other("no board takes this kind of file")),
        }
    }
}

/// A board's firmware, as one program for each of the two chips in its family.
pub struct FirmwareImage([Vec<u8>; 2]);

impl FirmwareImage {
    /// Reads a file that `firmware/build` made for `board`. Any record in that file is dropped.
    pub fn read(file: &[u8], board: &Board) -> io::Result<Self> {
        // The firmware's `run!` macro puts this text into every program.
        let mark = format!("life firmware for {}, record {}\0", board.name, Record::VERSION);
        let read = match Format::for_board(board) {
            Some(Format::Uf2) => uf2::read_programs,
            Some(Format::Hex) => hex::read_programs,
            _ => return Err(io::Error::other("this board takes no known kind of file")),
        };
        let is_marked = |program: &Vec<u8>| memmem::find(program, mark.as_bytes()).is_some();
        let name = board.name;
        match read(file) {
            Some(programs) if programs.iter().all(is_marked) => Ok(Self(programs)),
            _ => Err(io::Error::other(format!(
                "it is not all of this release's firmware for {name}; `firmware/build {name}` \
                 makes that"
            ))),
        }
    }
}
