//! A game as a board's record, and the firmware that may go with it in one file.

use std::io;

use life_core::{
    Board,
    board::{PanelConfig, Record},
    internal::write_record,
};
use memchr::memmem;

use super::{format::Format, hex, uf2};
use crate::play::Session;

impl Session {
    /// A lone pattern as it is now, or a whole show, as a board stores it.
    pub fn record(&self) -> io::Result<Vec<u8>> {
        let (show, options) = (self.show(), self.setup().options);
        let worlds = show.playlist.worlds().chain([&show.world]);
        let items =
            self.setups.iter().zip(worlds).map(|(setup, world)| setup.to_record_item(world));
        let panel_config = options.board.map_or(PanelConfig::DEFAULT, |board| board.panel_config);
        let record: Vec<u8> = write_record(&Vec::from_iter(items), options.settings, panel_config);
        let (bytes, most) = (record.len(), Record::FLASH_BYTES);
        (bytes <= most).then_some(record).ok_or(io::Error::other(format!(
            "the show takes {bytes} bytes, but a board has {most} for it; use fewer patterns or \
             smaller grids"
        )))
    }

    /// One file for a board's drive, with the firmware of `image` if there is one.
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

/// A board's firmware, for each chip.
pub struct FirmwareImage([Vec<u8>; 2]);

impl FirmwareImage {
    /// Reads a file of `firmware/build`, and leaves out any record that has been added to it.
    pub fn read(file: &[u8], board: &Board) -> io::Result<Self> {
        // `run!` puts this into an image.
        let mark = format!("life firmware for {}, record {}\0", board.name, Record::VERSION);
        let read = match Format::for_board(board) {
            Some(Format::Uf2) => uf2::read_programs,
            Some(Format::Hex) => hex::read_programs,
            _ => return Err(io::Error::other("this board takes no known kind of file")),
        };
        let is_marked = |program: &Vec<u8>| memmem::find(program, mark.as_bytes()).is_some();
        let name = board.name;
        read(file).filter(|both| both.iter().all(is_marked)).map(Self).ok_or(io::Error::other(format!(
            "it is not all of this release's firmware for {name}; `firmware/build {name}` makes that"
        )))
    }
}
